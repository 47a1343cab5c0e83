"""What the workshop says to a club's member."""

from ....engine.simulate.text import Text

PHRASES = {
    "club-unreached": Text(
        "The clubs' server cannot be reached. Check your connection.",
        "클럽 서버에 연결할 수 없습니다. 연결을 확인하세요.",
    ),
    "club-signed-out": Text(
        "This device is no longer in the club.", "이 기기는 더 이상 클럽에 속해 있지 않습니다."
    ),
    "club": Text("Club", "클럽"),
    "see-in-club": Text("See it in the club", "클럽에서 보기"),
    "share-kept": Text(
        "Anyone can open this short link while you are in your club. After more changes, "
        "send a new one.",
        "클럽에 있는 동안 누구나 이 짧은 링크를 열 수 있습니다. 더 고친 뒤에는 새 링크를 보내세요.",
    ),
    "short-link": Text("Make a short link", "짧은 링크 만들기"),
    "no-short-link": Text("No short link could be made.", "짧은 링크를 만들지 못했습니다."),
    "shelve": Text("Put it on the club's shelf", "클럽 선반에 올리기"),
    "shelve-about": Text(
        "Every member can play it and see inside. It replaces your game of the same name.",
        "회원 누구나 해 보고 코드를 볼 수 있습니다. 같은 이름의 내 게임은 바뀝니다.",
    ),
    "game-name": Text("The game's name", "게임 이름"),
    "shelved": Text("It is on the shelf of {club}.", "{club} 선반에 올렸습니다."),
    "enter-bot": Text("Enter today's event", "오늘의 종목에 출전"),
    "enter-bot-about": Text(
        "Your bot plays this game's event of today's pentathlon, here in your browser. Its replay "
        "goes on the club's board for bots. Changes to the game itself are left out.",
        "봇이 이 브라우저에서 오늘 펜타슬론의 이 게임 종목을 플레이하고, 그 리플레이가 클럽의 봇 "
        "순위표에 오릅니다. 게임 자체를 고친 내용은 빠집니다.",
    ),
    "bot-name": Text("The bot's name", "봇 이름"),
    "no-event": Text("This game has no event on this server.", "이 게임에는 종목이 없습니다."),
    "bot-playing": Text("Your bot is playing…", "봇이 플레이하는 중…"),
    "bot-checking": Text("The server is checking its replay…", "서버가 리플레이를 확인하는 중…"),
    "bot-entered": Text("{label}: {place} of {of}", "{label}: {of}개 중 {place}위"),
    "bot-best-stands": Text(
        "{label}. Its best stands: {place} of {of}",
        "{label}. 이전 최고 기록이 남습니다: {of}개 중 {place}위",
    ),
}
