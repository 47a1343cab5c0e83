"""The text of the lobby, and of the menus that every game shares."""

from ..engine.simulate.text import Text

TAGLINE = Text(
    "Quick games for a phone or a laptop. No download, no sign-up.",
    "휴대폰과 노트북에서 바로 즐기는 게임. 설치도 가입도 필요 없습니다.",
)
PLAY = Text("Play", "플레이")
TODAY = Text("Today", "오늘의 도전")
NEW_EACH_DAY = Text("The same for everyone", "모두에게 같은 문제")
STREAK = Text("Streak", "연속")
WRITTEN_IN_PYTHON = Text(
    "Written in Python. Remix any of them.", "파이썬으로 만들었습니다. 마음껏 고쳐 보세요."
)
LICENCES = Text("Licences", "라이선스")
OFFLINE = {
    "saving": Text("Saving for offline play…", "오프라인용으로 저장하는 중…"),
    "ready": Text("Ready to play offline", "오프라인에서도 플레이할 수 있습니다"),
    "failed": Text("Not saved for offline play yet", "아직 오프라인용으로 저장하지 못했습니다"),
}

BACKUP = Text("Export or import everything", "모두 내보내기 · 가져오기")
BACKUP_ABOUT = Text(
    "One file holds your records, progress, replays and settings. "
    "Keep it as a copy, or import it on another device.",
    "기록, 진행 상황, 리플레이, 설정을 파일 하나에 담습니다. "
    "사본으로 보관하거나 다른 기기에서 가져오세요.",
)
KEEP_MINE = Text("Keep mine", "지금 것 유지")
REPLACE_MINE = Text("Replace", "바꾸기")
BACKUP_PHRASES = {
    "exported": Text("Exported as {file}.", "{file} 파일로 내보냈습니다."),
    "not-exported": Text(
        "Nothing was exported: the browser's storage could not be read.",
        "브라우저의 저장 공간을 읽을 수 없어 내보내지 못했습니다.",
    ),
    "imported": Text("{file} was imported.", "{file} 파일을 불러왔습니다."),
    "left-out": Text(
        "Left out, since this site does not have them: {names}.",
        "이 사이트에 없는 항목은 뺐습니다: {names}.",
    ),
    "partly-imported": Text(
        "Not all of {file} was imported: storage is blocked or full. Keep the file.",
        "저장 공간이 막혀 있거나 가득 차서 {file} 파일을 다 불러오지 못했습니다. "
        "파일을 보관하세요.",
    ),
    "not-imported": Text(
        "{file} was not imported: {reason}.", "{file} 파일을 불러오지 못했습니다: {reason}."
    ),
    "backup-damaged": Text("it is damaged", "손상된 파일입니다"),
    "backup-newer": Text("it comes from a newer release", "더 새로운 버전에서 만든 파일입니다"),
    "backup-not-a-backup": Text("it is not a Pentarcade save", "펜타케이드 저장 파일이 아닙니다"),
    "backup-other-games": Text("its game is not on this site", "이 사이트에 없는 게임입니다"),
    "backup-too-large": Text(
        "it is over 100 MB, or a save in it is over 1 MB",
        "100 MB를 넘거나, 1 MB를 넘는 저장 데이터가 들어 있습니다",
    ),
    "import-question": Text(
        "Keep what you have here, or replace it with {file}?",
        "지금 것을 유지할까요, {file} 파일로 바꿀까요?",
    ),
    "lower": Text("{what}: {now} becomes {later}", "{what}: {now}에서 {later}(으)로 바뀝니다"),
    "streak-days": Text("Days in a row", "연속 일수"),
    "runs-lost": Text("Saved runs lost: {count}", "사라지는 저장된 도전: {count}개"),
    "save-replaced": Text(
        "All its progress is replaced. Its Settings can restore it.",
        "진행 상황이 모두 바뀝니다. 그 게임의 설정에서 되돌릴 수 있습니다.",
    ),
    "earned-replaced": Text("That includes: {names}", "함께 바뀌는 것: {names}"),
    "replays-lost": Text(
        "Replays replaced by newer or better ones: {count}",
        "더 새롭거나 좋은 경기에 밀려나는 리플레이: {count}개",
    ),
    "settings-replaced": Text("Your settings are replaced.", "설정이 바뀝니다."),
}

LOADING = Text("Loading", "불러오는 중")
GAME_AREA = Text("Game area", "게임 화면")
MODE = Text("Mode", "모드")
YOUR_RECORD = Text("Your record:", "내 기록:")
VICTORY, CONTINUE = Text("Victory", "승리"), Text("Continue", "이어하기")
POINTS = Text("points", "점")
NEW_RECORD = Text("New record!", "신기록!")
NEW_RUN = Text("New run", "새로 시작")
DONE_TODAY = Text("Done for today", "오늘 완료")
PAUSE = Text("Pause", "일시 정지")
PAUSED = Text("Paused", "일시 정지")
GOES_ON = Text("The match goes on", "경기는 계속 진행됩니다")
RESUME = Text("Resume", "계속하기")
RESTART = Text("Restart", "다시 시작")
TITLE_SCREEN = Text("Title screen", "처음 화면")
MAKE_YOUR_OWN = Text("Make your own", "직접 만들기")
LOBBY = Text("All games", "게임 목록")
FULL_SCREEN = Text("Full screen", "전체 화면")
HOW_TO_PLAY = Text("How to play", "게임 방법")
UPDATE = Text("New version: reload", "새 버전 불러오기")

SETTINGS = Text("Settings", "설정")
DONE = Text("Done", "완료")
VOLUME = Text("Volume", "음량")
MUSIC = Text("Music", "음악")
MUTE = Text("Mute", "음소거")
MOTION = Text("Motion and flashing", "움직임과 깜빡임")
MOTIONS = {
    "system": Text("System", "시스템"),
    "reduced": Text("Reduced", "줄임"),
    "full": Text("Full", "모두"),
}
LANGUAGE = Text("Language", "언어")
ORIGINAL = Text("Original", "원문")
ON = Text("On", "켜기")
KEYS = Text("Keys", "키 설정")
RESET_KEYS = Text("Reset keys", "키 초기화")
SAVE = Text("Records and progress", "기록과 진행 상황")
EXPORT = Text("Export", "내보내기")
IMPORT = Text("Import", "가져오기")
STORAGE_NOTE = Text(
    "The game asks this browser to keep your save, but it may still erase it: Safari does after "
    "seven days without a visit. Export a copy to be safe.",
    "브라우저에 저장 데이터를 보관해 달라고 요청하지만 지워질 수 있습니다. Safari는 7일 동안 "
    "방문하지 않으면 지웁니다. 내보내기로 사본을 남겨 두세요.",
)
RESTORE = Text("Restore replaced save", "이전 저장 되돌리기")
KEEP = Text("Keep it", "그대로 두기")

WATCH = Text("Watch", "다시 보기")
SHARE = Text("Share", "공유")
CLOSE = Text("Close", "닫기")
REPLAY = Text("Replay", "리플레이")
REPLAYS = Text("Replays", "리플레이")
TIMELINE = Text("Timeline", "재생 위치")
PLAY_OR_PAUSE = Text("Play or pause", "재생 또는 일시 정지")
STEP_BACK = Text("One tick back", "한 틱 뒤로")
STEP_ON = Text("One tick on", "한 틱 앞으로")
SKIP_BACK = Text("5 seconds back", "5초 뒤로")
SKIP_ON = Text("5 seconds on", "5초 앞으로")
SPEED = Text("Speed", "재생 속도")
OTHER_SEAT = Text("Watch from the other seat", "상대 시점으로 보기")
BEAT_THIS = Text("Beat this", "도전하기")
SAME_SEED = Text("You play the same seed and setup.", "같은 시드, 같은 설정입니다.")
PROVING = Text("Checking the replay", "리플레이를 확인하는 중")
THIS_MATCH = Text("This match", "이번 경기")
PASTE = Text("Paste a code or a link", "코드나 링크 붙여넣기")
OPEN = Text("Open", "열기")
SAVE_FILE = Text("Save replay file", "리플레이 파일 저장")
SEND_CHALLENGE = Text("Send a challenge", "도전장 보내기")
BEST_MATCHES = Text("Your best", "최고의 경기")
LAST_MATCHES = Text("Your last matches", "최근 경기")
OPEN_FILE = Text("Open a replay file", "리플레이 파일 열기")

PLAY_A_FRIEND = Text("Play a friend", "친구와 대결")
LINK = Text("The room's link", "방 링크")
QR_CODE = Text("The link as a QR code", "링크의 QR 코드")
COPY_LINK = Text("Copy link", "링크 복사")
ONLY_HERE = Text(
    "This address works on this computer only. For another, start with --host.",
    "이 주소는 이 컴퓨터에서만 열립니다. 다른 기기에서는 --host 옵션으로 시작하세요.",
)
FRIEND = Text("Friend", "친구")
READY = Text("Ready", "준비")
WAITING_FOR_FRIEND = Text("Waiting…", "기다리는 중…")
LEAVE = Text("Leave", "나가기")
REMATCH = Text("Rematch", "재대결")
FRIEND_PICKS = Text("(your friend picks)", "(친구가 고릅니다)")
INVITE_AGAIN = Text("Send the link again", "링크 다시 보내기")
FREE_SEAT = Text("Free their seat", "자리 내주기")
SEAT_ELSEWHERE = Text(
    "You have a seat in this room in another tab.", "다른 탭에 이 방의 내 자리가 열려 있습니다."
)
TAKE_OVER = Text("Take it over", "여기로 가져오기")
CHANGE_PICKS = Text("Change picks", "선택 바꾸기")
MATCH_STOPPED = Text("The match stopped", "경기가 중단되었습니다")

FAILED = Text("The game stopped", "게임이 멈췄습니다")
RETRY = Text("Try again", "다시 시도")
NEEDS_SCRIPTS = Text("This game needs JavaScript.", "이 게임은 자바스크립트가 필요합니다.")

# The text that the TypeScript in web/ shows, by the names that it asks for.
PHRASES = {
    "arrows": Text("Arrow keys", "방향키"),
    "download": Text(
        "Part of the game could not be downloaded. Check your connection and try again.",
        "게임 파일을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.",
    ),
    "from-disk": Text(
        "A browser cannot run this from a file. Put the folder on a web host, or run "
        "“python -m http.server” in it and open localhost:8000.",
        "파일로 열면 브라우저가 실행하지 못합니다. 폴더를 웹 호스트에 올리거나, 그 안에서 "
        "“python -m http.server”를 실행하고 localhost:8000을 여세요.",
    ),
    "old-browser": Text(
        "This browser is too old, or has WebAssembly switched off. "
        "The games need Safari 16.4, Chrome 112, Firefox 121 or later.",
        "브라우저가 너무 오래되었거나 WebAssembly가 꺼져 있습니다. "
        "Safari 16.4, Chrome 112, Firefox 121 이상이 필요합니다.",
    ),
    "crash": Text(
        "It ran into an error. Your saved progress is safe.",
        "오류가 발생했습니다. 저장된 진행 상황은 안전합니다.",
    ),
    "webgl": Text(
        "This game needs WebGL, which is missing or switched off in this browser.",
        "이 게임은 WebGL이 필요합니다. 이 브라우저에서는 WebGL을 쓸 수 없습니다.",
    ),
    "not-saved": Text(
        "Storage is blocked or full. You can play on, but nothing is saved.",
        "저장 공간이 막혀 있거나 가득 찼습니다. 계속할 수 있지만 저장되지 않습니다.",
    ),
    "kept": Text(
        "Stored data that this release cannot read is kept as it is, so nothing new is saved.",
        "이 버전이 읽을 수 없는 저장 데이터는 그대로 두므로 새 내용은 저장되지 않습니다.",
    ),
    "set-aside": Text(
        "Damaged saved data was set aside, and the game starts afresh.",
        "손상된 저장 데이터를 따로 보관하고 새로 시작합니다.",
    ),
    "recovered": Text(
        "A save that was set aside can be read again, and has been added to yours.",
        "따로 보관했던 저장 데이터를 다시 읽어 지금 저장에 합쳤습니다.",
    ),
    "too-large": Text(
        "{file} was not imported: it is over 1 MB.",
        "{file} 파일을 불러오지 못했습니다: 1 MB를 넘습니다.",
    ),
    "replaced": Text("The replaced save", "이전 저장"),
    "bad-mode": Text(
        'The link asks for a mode "{value}", which this game does not have.',
        '링크에 적힌 "{value}" 모드는 이 게임에 없습니다.',
    ),
    "bad-seed": Text(
        'The seed "{value}" in the link is left out: it must be a whole number of up to 20 digits.',
        '링크의 시드 "{value}"은(는) 쓰지 않습니다. 시드는 20자리 이하의 정수여야 합니다.',
    ),
    "graphics-lost": Text(
        "The browser stopped the graphics (WebGL). The game is waiting. Reload if they stay off.",
        "그래픽(WebGL) 연결이 끊겨 기다리는 중입니다. 돌아오지 않으면 새로 고침하세요.",
    ),
    "replay-too-large": Text(
        "This replay cannot be shown: it is over 3 MB.",
        "리플레이를 볼 수 없습니다: 3 MB를 넘습니다.",
    ),
    "no-relay": Text("This page has no online duels.", "이 페이지에는 온라인 대결이 없습니다."),
    "bad-room": Text(
        "This room's link is cut short or damaged.", "방 링크가 잘렸거나 손상되었습니다."
    ),
    "press-key": Text("Press a key", "키를 누르세요"),
    "clash": Text("{key} is already used for: {action}", "{key} 키는 이미 쓰고 있습니다: {action}"),
    "reserved": Text("{key} belongs to the browser.", "{key} 키는 브라우저가 씁니다."),
    "copied": Text("Copied.", "복사했습니다."),
    "link-copied": Text("Link copied.", "링크를 복사했습니다."),
    "copy": Text("Copy", "복사"),
    "save-file": SAVE_FILE,
    "send-challenge": SEND_CHALLENGE,
    "too-long": Text(
        "This is too long for a link in a chat. Send it another way:",
        "채팅 링크에 담기에는 너무 깁니다. 다른 방법으로 보내세요:",
    ),
    "code-only": Text(
        "This is too long for a link in a chat. Send the code, to be pasted into the game.",
        "채팅 링크에 담기에는 너무 깁니다. 게임에 붙여넣을 코드를 보내세요.",
    ),
    "no-link": Text(
        "This page has no link that opens for a friend. Send the code, to be pasted into the game.",
        "이 페이지에는 친구가 열 수 있는 링크가 없습니다. 게임에 붙여넣을 코드를 보내세요.",
    ),
    "key-moved": Text(
        "{key} is no longer a spare key for: {action}",
        "{key} 키는 더 이상 보조 키가 아닙니다: {action}",
    ),
    "copy-by-hand": Text("Copy this:", "아래 내용을 복사하세요:"),
}


def control(action: str) -> Text:
    """Just the name of an action's key or pad button."""
    return Text(f"{{{action}}}", devices=("keys", "pad"))
