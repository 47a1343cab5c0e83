"""The text that a room shows."""

from ...simulate.text import Text

CONNECTING = Text("Connecting…", "연결하는 중…")
UNREACHABLE = Text("No connection. Trying again…", "연결할 수 없습니다. 다시 시도하는 중…")
NOT_HERE = Text("Send this link to a friend", "이 링크를 친구에게 보내세요")
EXPECTED = Text(
    "You are invited to play. Your friend is not here yet",
    "대결에 초대받았습니다. 친구가 아직 오지 않았습니다",
)
INVITED = Text(
    "You are invited to play. Your friend is here", "대결에 초대받았습니다. 친구가 와 있습니다"
)
AWAY = Text("Your friend is away", "친구가 자리를 비웠습니다")
GONE = Text("Your friend has left", "친구가 나갔습니다")
CHOOSING = Text("Your friend is here", "친구가 들어왔습니다")
READY = Text("Your friend is ready", "친구가 준비를 마쳤습니다")
QUICK = Text("Good connection", "연결 상태 좋음")
SLOW = Text("Slow connection", "연결이 느림")
TALLY = Text("You {won} : {lost} Friend", "나 {won} : {lost} 친구")
SHARED_TALLY = Text("Together: {won} won, {lost} lost", "함께 {won}승 {lost}패")
WAITING = Text("Waiting for your friend… {seconds} s", "친구를 기다리는 중… {seconds}초")
RECONNECTING = Text(
    "Your connection is lost. Reconnecting… {seconds} s",
    "연결이 끊겼습니다. 다시 연결하는 중… {seconds}초",
)
VERDICTS = {
    "win": Text("You win", "이겼습니다"),
    "loss": Text("You lose", "졌습니다"),
    "draw": Text("A draw", "비겼습니다"),
}

LEAVE_MATCH = Text("Leave the match?", "경기를 떠날까요?")
LEAVING_COSTS = Text("It will end for your friend too.", "친구의 경기도 함께 끝납니다.")
LEAVE, STAY = Text("Leave", "나가기"), Text("Keep playing", "계속하기")

OBSTACLES = {
    "full": Text(
        "This room is full. Once a player has been away for 30 seconds, "
        "the other can free their seat.",
        "이 방은 가득 찼습니다. 한 사람이 30초 동안 자리를 비우면 "
        "남은 사람이 그 자리를 내줄 수 있습니다.",
    ),
    "moved": Text("Your seat has moved to another tab.", "내 자리가 다른 탭으로 옮겨졌습니다."),
    "builds": Text(
        "You and your friend have different versions of the game. Both of you should reload.",
        "친구와 게임 버전이 다릅니다. 둘 다 새로 고침하세요.",
    ),
    "picks": Text("The game refuses these picks.", "이 선택으로는 시작할 수 없습니다."),
    "origin": Text(
        "Online play is not set up for this site.",
        "이 사이트에는 온라인 대결이 설정되어 있지 않습니다.",
    ),
    "insecure": Text(
        "This site's game server needs an https address.",
        "이 사이트의 게임 서버에는 https 주소가 필요합니다.",
    ),
    "busy": Text(
        "The game server is full. Trying again…", "게임 서버가 붐빕니다. 다시 시도하는 중…"
    ),
    "many": Text(
        "Too many connections or messages from this network or room. Trying again…",
        "이 네트워크나 방의 연결 또는 메시지가 너무 많습니다. 다시 시도하는 중…",
    ),
    "large": Text(
        "This page sent more than the game server takes at once. Reload to go on.",
        "게임 서버가 한 번에 받을 수 없는 양을 보냈습니다. 새로 고침하세요.",
    ),
    "refused": Text("The game server refused this page.", "게임 서버가 이 페이지를 거부했습니다."),
}
STOP_REASONS = {
    "silence": Text(
        "Your friend was away for 30 seconds.", "친구가 30초 동안 응답하지 않았습니다."
    ),
    "away": Text("You were away for 30 seconds.", "30초 동안 자리를 비웠습니다."),
    "cut_off": Text("Your connection was lost for 30 seconds.", "30초 동안 연결이 끊겼습니다."),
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
