"""The text about clubs on other pages. The clubs' own page has its text in site/clubs."""

from ..engine.simulate.text import Text

CLUBS = Text("Clubs", "클럽")

PHRASES = {
    "club-sending": Text("Sending…", "보내는 중…"),
    "club-place": Text("{place} of {of}", "{of}명 중 {place}위"),
    "club-overall": Text("{place} overall", "종합 {place}위"),
    "club-passed": Text("You passed {names}", "{names} 추월"),
    "club-passed-more": Text("You passed {names} and {more} more", "{names} 외 {more}명 추월"),
    "club-best": Text("Your best stands", "이전 최고 기록이 남습니다"),
    "club-played": Text("{count} played", "{count}명 참가"),
    "club-leads": Text("{name} leads with {points}", "1위는 {name}, {points}점"),
    "club-short-link": Text(
        "The link stops working if you leave your club.", "클럽을 나가면 이 링크는 열리지 않습니다."
    ),
    "club-boards": Text("Boards", "순위표"),
    "club-waits": Text("Waiting", "대기 중"),
    "club-offline": Text("It goes once you are online.", "연결되면 자동으로 보냅니다."),
    "club-not-counted": Text("Not counted", "기록 안 됨"),
    "club-not-sent": Text("Not sent", "보내지 못함"),
    "club-no-room": Text("This device has no room to keep it.", "이 기기에 공간이 없습니다."),
    "club-lost": Text("This device is no longer in the club.", "이 기기는 클럽에서 빠졌습니다."),
    "club-keys": Text(
        "Include my clubs' keys. Anyone with the file can then act as me.",
        "클럽 키도 담기. 파일을 가진 사람은 누구나 내 이름으로 들어올 수 있습니다.",
    ),
    "club-replaced": Text("Your key to {name}, as {nickname}", "{name}의 내 키 ({nickname})"),
}
