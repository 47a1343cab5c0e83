"""The text of the clubs' page. A dialog's body is under its title's name plus "-about"."""

from ...builder import text as words
from ...builder.pentathlon_text import PENTATHLON, TODAY, TOTAL
from ...engine.simulate.text import Text

_SIGN_OUT = Text("Sign out on this device", "이 기기에서 로그아웃")
_DEVICE_CAPTION = Text("Sign in to {name} as {nickname}", "{name}에 {nickname}(으)로 로그인")

PHRASES = {
    # Starting, joining and signing in.
    "pitch": Text("Who won today?", "오늘은 누가 이겼을까?"),
    "point-boards": Text(
        "Boards for your family, office or class. Results go there by themselves.",
        "가족, 회사, 학급을 위한 순위표. 기록은 자동으로 올라갑니다.",
    ),
    "point-replays": Text(
        "Every score is a replay. Watch it, then beat it.",
        "모든 점수는 리플레이입니다. 보고, 도전하세요.",
    ),
    "point-private": Text(
        "By invitation only. No e-mail and no password.",
        "초대받은 사람만 들어옵니다. 이메일도 비밀번호도 없습니다.",
    ),
    "start": Text("Start a club", "클럽 만들기"),
    "club-name": Text("The club's name", "클럽 이름"),
    "club-name-example": Text("Class 4", "4학년 2반"),
    "nickname": Text("Nickname", "별명"),
    "your-nickname": Text("Your nickname", "내 별명"),
    "send-bests": Text(
        "Send the best results on this device ({count})", "이 기기의 최고 기록 보내기 ({count}개)"
    ),
    "paste": Text("Invited? Open the link, or paste it here", "초대 링크가 있다면 붙여 넣으세요"),
    "open": Text("Open", "열기"),
    "not-an-invitation": Text(
        "That is not a club's link, or it was cut short.", "클럽 링크가 아니거나 잘린 링크입니다."
    ),
    "no-storage": Text(
        "This browser will not keep the club's key. Allow it to store data, and try again.",
        "브라우저가 클럽 키를 저장하지 못합니다. 데이터 저장을 허용하고 다시 해 보세요.",
    ),
    "elsewhere": Text(
        "This device has a key to {name}, at {server}", "{server}에 있는 {name}의 키가 있습니다"
    ),
    "moved-here": Text("It has moved here", "여기로 옮겨졌어요"),
    "invited": Text("You are invited to", "초대를 받았습니다"),
    "one-member": Text("1 member", "회원 1명"),
    "members-count": Text("{count} members", "회원 {count}명"),
    "join": Text("Join", "가입하기"),
    "joined-before": Text(
        "Already a member on another device? Choose Members there, and then Add a device.",
        "다른 기기에서 이미 가입했다면, 그 기기의 회원 탭에서 기기 추가를 누르세요.",
    ),
    "sign-in": Text("Sign in on this device", "이 기기에서 로그인"),
    "sign-in-about": Text(
        "This link signs you in to your club. What you play here then counts as yours.",
        "이 링크로 클럽에 로그인합니다. 여기서 한 경기가 내 기록이 됩니다.",
    ),
    "already-in": Text(
        "This device is already in {name} as {nickname}. If the link is someone else's, "
        "{nickname} is signed out here.",
        "이 기기는 이미 {name}에 {nickname}(으)로 로그인되어 있습니다. 다른 사람의 링크라면 "
        "{nickname} 님은 여기서 로그아웃됩니다.",
    ),
    "members-only": Text(
        "This device is not in that club. To join, ask its founder for the invitation.",
        "이 기기는 그 클럽에 속해 있지 않습니다. 가입하려면 클럽장에게 초대 링크를 받으세요.",
    ),
    "to-clubs": Text("Go to clubs", "클럽으로 가기"),
    # Links that let someone in.
    "qr-code": words.QR_CODE,
    "only-here": words.ONLY_HERE,
    "invite": Text("Invite", "초대하기"),
    "invite-about": Text(
        "Anyone with this link or code can join {name}.",
        "이 링크나 코드가 있으면 누구나 {name}에 가입할 수 있습니다.",
    ),
    "invite-caption": Text("Join {name}", "{name}에 초대합니다"),
    "replace-invite": Text("Replace the invitation", "초대 링크 바꾸기"),
    "replace-invite-about": Text(
        "The old link and code stop working. Everyone who has joined stays.",
        "이전 링크와 코드는 쓸 수 없게 됩니다. 이미 가입한 회원은 그대로입니다.",
    ),
    "recovery": Text("Keep your recovery link", "복구 링크를 보관하세요"),
    "recovery-about": Text(
        "If this device is wiped or lost, this link makes you the founder of {name} again. "
        "It is shown only now. Keep it to yourself.",
        "이 기기가 초기화되거나 없어져도 이 링크로 {name}의 클럽장으로 돌아올 수 있습니다. "
        "지금만 표시됩니다. 남에게 보여 주지 마세요.",
    ),
    "recovery-caption": Text("The founder's recovery link for {name}", "{name} 클럽장 복구 링크"),
    "save-file": Text("Save it as a file", "파일로 저장"),
    "show-link": Text("Show the link", "링크 보기"),
    "kept-it": Text("Done", "확인"),
    "new-recovery": Text("Make a new recovery link", "복구 링크 새로 만들기"),
    "new-recovery-about": Text(
        "Your old recovery link stops working.", "이전 복구 링크는 쓸 수 없게 됩니다."
    ),
    "no-recovery": Text(
        "You are now the founder. Keep a recovery link, in case this device is wiped.",
        "이제 클럽장입니다. 기기가 초기화될 때를 대비해 복구 링크를 보관하세요.",
    ),
    "get-recovery": Text("Get the link", "링크 받기"),
    "add-device": Text("Add a device", "기기 추가"),
    "add-device-about": Text(
        "Open this on your other device to be {nickname} there too. It works once, within an hour.",
        "다른 기기에서 열면 거기서도 {nickname}(으)로 들어옵니다. "
        "한 시간 안에 한 번 쓸 수 있습니다.",
    ),
    "add-device-caption": _DEVICE_CAPTION,
    "new-link": Text("Link for a new device", "새 기기용 링크"),
    "new-link-about": Text(
        "Give this only to {nickname}, who gets their place and results back. It works once, "
        "within 7 days.",
        "{nickname} 님에게만 주세요. 기록을 그대로 되찾습니다. 7일 안에 한 번 쓸 수 있습니다.",
    ),
    "new-link-caption": _DEVICE_CAPTION,
    # A club.
    "you": Text("You", "나"),
    "you-are": Text("You are {nickname}", "내 별명: {nickname}"),
    "your-clubs": Text("Your clubs", "내 클럽"),
    "another-club": Text("Start or join another", "다른 클럽 만들기 · 가입하기"),
    "pentathlon": PENTATHLON,
    "boards": Text("Boards", "순위표"),
    "shelf": Text("Shelf", "게임 선반"),
    "members": Text("Members", "회원"),
    "lost": Text(
        "This device is no longer in the club. You may have been removed, or the club deleted. "
        "Its founder can send you a new link.",
        "이 기기는 더 이상 클럽에 속해 있지 않습니다. 내보내졌거나 클럽이 삭제되었을 수 있습니다. "
        "클럽장에게 새 링크를 받을 수 있습니다.",
    ),
    "forget-club": Text("Forget this club", "이 클럽 지우기"),
    "forget-club-about": Text(
        "Its key, and any results that wait for {name}, are deleted from this device.",
        "{name}의 키와 보내지 못한 기록을 이 기기에서 지웁니다.",
    ),
    "cancel": Text("Cancel", "취소"),
    "save": Text("Save", "저장"),
    "try-again": words.RETRY,
    # Boards.
    "day": Text("Day", "하루"),
    "week": Text("Week", "주간"),
    "people": Text("People", "사람"),
    "bots": Text("Bots", "봇"),
    "today": TODAY,
    "this-week": Text("This week", "이번 주"),
    "earlier": Text("Earlier", "이전"),
    "later": Text("Later", "다음"),
    "total": TOTAL,
    "by": Text("by {nickname}", "{nickname} 제작"),
    "won": Text("Won", "승리"),
    "watch": words.WATCH,
    "beat": words.BEAT_THIS,
    "play": words.PLAY,
    "earlier-version": Text("Earlier version", "이전 버전"),
    "dailies": Text("Today's dailies", "오늘의 일일 도전"),
    "best-ever": Text("Best ever", "역대 최고"),
    "all-boards": Text("All boards", "전체 순위표"),
    "your-place": Text("{place} of {of}", "{of}명 중 {place}위"),
    "no-results": Text("No results yet", "아직 기록 없음"),
    "no-boards": Text("No game here has a board.", "순위표가 있는 게임이 없습니다."),
    "nobody-yet": Text(
        "No results yet. First place is open.", "아직 기록이 없습니다. 1위 자리가 비어 있어요."
    ),
    "nobody-played": Text("Nobody played then.", "이때는 기록이 없습니다."),
    "last-results": Text("See {date}", "{date} 보기"),
    "no-bots": Text(
        "No bot has been entered. Write one in the workshop, and enter it from its Bots tab.",
        "등록된 봇이 없습니다. 작업실에서 봇을 만들고 봇 탭에서 등록하세요.",
    ),
    "write-a-bot": Text("Write a bot", "봇 만들기"),
    "no-such-game": Text("That game is not on this site.", "이 사이트에 없는 게임입니다."),
    "too-long-to-open": Text(
        "That replay is too long for a browser's address.", "리플레이가 너무 길어 열 수 없습니다."
    ),
    "remove": Text("Remove", "삭제"),
    "remove-entries": Text("Remove entries", "기록 삭제"),
    "remove-entry": Text("Remove this entry", "이 기록 삭제"),
    "remove-entry-about": Text(
        "{name}: {result}. It is deleted for good, and their next best takes its place.",
        "{name}: {result}. 완전히 삭제되고, 그다음으로 좋은 기록이 올라갑니다.",
    ),
    # Results that are still on the device.
    "unsent": Text("Results on this device", "이 기기에 남은 기록"),
    "waiting": Text("Results waiting to be sent: {count}", "보낼 기록 {count}개"),
    "refused": Text("Results that did not count: {count}", "인정되지 않은 기록 {count}개"),
    "show": Text("Show", "보기"),
    "on-its-way": Text("Sending…", "보내는 중…"),
    "discard": Text("Do not send it", "보내지 않기"),
    # The shelf.
    "empty-shelf": Text(
        "No games yet. Make one in the workshop, press Share, and put it on the shelf.",
        "아직 게임이 없습니다. 작업실에서 만들고 공유를 눌러 선반에 올리세요.",
    ),
    "shelf-about": Text(
        "To add yours, press Share in the workshop.", "작업실에서 공유를 누르면 올릴 수 있습니다."
    ),
    "make-a-game": Text("Make a game", "게임 만들기"),
    "unshelve": Text("Take it off the shelf", "선반에서 내리기"),
    "unshelve-about": Text(
        "The club's copy of {name} is deleted. Its author keeps theirs.",
        "클럽에 있는 {name} 사본을 지웁니다. 만든 사람의 원본은 남습니다.",
    ),
    # Members.
    "founder": Text("Founder", "클럽장"),
    "founders-tools": Text("The club", "클럽 관리"),
    "ask-founder": Text("The founder has the invitation.", "초대 링크는 클럽장에게 있습니다."),
    "manage": Text("Member", "회원"),
    "manage-member": Text("Manage {nickname}", "{nickname} 관리"),
    "change-nickname": Text("Change nickname", "별명 바꾸기"),
    "send-my-bests": Text("Send this device's best results", "이 기기의 최고 기록 보내기"),
    "no-bests": Text("This device has no results to send.", "이 기기에는 보낼 기록이 없습니다."),
    "short-links": Text("Short links", "짧은 링크"),
    "short-links-about": Text(
        "Share makes one for a replay or a game. Anyone with it can open that, and sees nothing "
        "else of the club.",
        "리플레이나 게임을 공유하면 만들어집니다. 링크를 받은 사람은 그것만 열 수 있고, "
        "클럽의 다른 내용은 보지 못합니다.",
    ),
    "no-short-links": Text("There are none yet.", "아직 없습니다."),
    "from-the-workshop": Text("From the workshop", "작업실에서 만든 게임"),
    "delete-link": Text("Delete this link", "이 링크 삭제"),
    "delete-link-about": Text("It stops working for everyone.", "아무도 열 수 없게 됩니다."),
    "sign-out": _SIGN_OUT,
    "sign-out-about": Text(
        "You stay in {name}, with the results that it has. To come back, you need a link from "
        "another of your devices or from the founder.",
        "{name}의 회원 자격과 올린 기록은 남습니다. 다시 들어오려면 내 다른 기기나 클럽장에게서 "
        "링크를 받아야 합니다.",
    ),
    "founder-sign-out": _SIGN_OUT,
    "founder-sign-out-about": Text(
        "Without your recovery link or another device, nobody can run {name} again.",
        "복구 링크나 다른 기기가 없으면 아무도 {name} 클럽을 관리할 수 없게 됩니다.",
    ),
    "leave": Text("Leave the club", "클럽 나가기"),
    "leave-about": Text(
        "Your results, short links and games are deleted from {name} for good.",
        "{name}에서 내 기록과 짧은 링크, 게임이 완전히 삭제됩니다.",
    ),
    "hand-on": Text("Hand the club on", "클럽 넘기기"),
    "hand-on-about": Text(
        "{nickname} becomes the founder. You stay as a member, and cannot take it back.",
        "{nickname} 님이 클럽장이 됩니다. 나는 회원으로 남고, 되돌릴 수 없습니다.",
    ),
    "remove-member": Text("Remove from the club", "클럽에서 내보내기"),
    "remove-member-about": Text(
        "{nickname} is removed, and their results, short links and games are deleted for good. "
        "To keep them out, replace the invitation too.",
        "{nickname} 님을 내보내고 기록과 짧은 링크, 게임을 완전히 삭제합니다. 다시 들어오지 못하게 "
        "하려면 초대 링크도 바꾸세요.",
    ),
    "download-csv": Text("Download the results as CSV", "기록을 CSV로 내려받기"),
    "rename-club": Text("Rename the club", "클럽 이름 바꾸기"),
    "delete-club": Text("Delete the club", "클럽 삭제"),
    "delete-club-about": Text(
        "{name} is deleted for everyone, with all its results, short links and games. "
        "This cannot be undone.",
        "{name} 클럽과 모든 기록, 짧은 링크, 게임이 삭제됩니다. 되돌릴 수 없습니다.",
    ),
    "room": Text(
        "{used} of {most} MB used. Up to {members} members.",
        "{most} MB 중 {used} MB 사용. 회원은 {members}명까지.",
    ),
    "founder-leaving": Text(
        "To leave, first hand the club on from a member's menu.",
        "나가려면 먼저 회원 메뉴에서 클럽을 넘기세요.",
    ),
}
