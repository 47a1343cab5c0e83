"""What a room says."""

from ...simulate.text import Text

CONNECTING = Text("Connecting…", "연결하는 중…")
UNREACHABLE = Text(
    "The relay does not answer. Trying again…", "중계 서버가 응답하지 않습니다. 다시 시도하는 중…"
)
NOT_HERE = Text("Send this link to a friend", "이 링크를 친구에게 보내세요")
EXPECTED = Text("Your friend is not here yet", "친구가 아직 오지 않았습니다")
AWAY = Text("Your friend is away", "친구가 자리를 비웠습니다")
GONE = Text("Your friend has left", "친구가 나갔습니다")
CHOOSING = Text("Your friend is here", "친구가 들어왔습니다")
READY = Text("Your friend is ready", "친구가 준비를 마쳤습니다")
DELAY = Text("{ms} ms", "{ms} ms")
TALLY = Text("You {mine} : {theirs} Friend", "나 {mine} : {theirs} 친구")
WAITING = Text("Waiting for your friend… {seconds} s", "친구를 기다리는 중… {seconds}초")
RECONNECTING = Text("Waiting for the connection… {seconds} s", "연결을 기다리는 중… {seconds}초")

OBSTACLES = {
    "full": Text(
        "This room is full. A closed tab frees its seat in 30 seconds.",
        "이 방은 가득 찼습니다. 닫은 탭의 자리는 30초 뒤에 비워집니다.",
    ),
    "builds": Text(
        "You and your friend have different versions of the game. Both of you should reload.",
        "친구와 게임 버전이 다릅니다. 둘 다 새로 고침하세요.",
    ),
    "picks": Text("The game refuses these picks.", "이 선택으로는 시작할 수 없습니다."),
    "origin": Text("The relay does not serve this site.", "중계 서버가 이 사이트를 받지 않습니다."),
    "insecure": Text(
        "This site's relay needs an https address.",
        "이 사이트의 중계 서버에는 https 주소가 필요합니다.",
    ),
    "busy": Text("The relay is full. Trying again…", "중계 서버가 붐빕니다. 다시 시도하는 중…"),
    "many": Text(
        "Too many connections or messages from this network or room. Trying again…",
        "이 네트워크나 방의 연결 또는 메시지가 너무 많습니다. 다시 시도하는 중…",
    ),
    "large": Text(
        "This page sent more than the relay takes at once. Reload to go on.",
        "중계 서버가 한 번에 받을 수 없는 양을 보냈습니다. 새로 고침하세요.",
    ),
    "refused": Text("The relay refused this page.", "중계 서버가 이 페이지를 거부했습니다."),
}
BREAKS = {
    "silence": Text(
        "Your friend was gone for 30 seconds.", "친구가 30초 동안 응답하지 않았습니다."
    ),
    "away": Text("You were away for 30 seconds.", "30초 동안 자리를 비웠습니다."),
    "cut_off": Text("The connection was lost for 30 seconds.", "30초 동안 연결이 끊겼습니다."),
    "left": Text("Your friend left the match.", "친구가 경기를 떠났습니다."),
    "different": Text(
        "The two games no longer agree. Save the replay, to report the fault.",
        "두 게임의 상태가 달라졌습니다. 오류를 알릴 수 있도록 리플레이를 저장하세요.",
    ),
    "nonsense": Text(
        "One game sent what the other could not understand.",
        "한쪽 게임이 이해할 수 없는 내용을 보냈습니다.",
    ),
}
