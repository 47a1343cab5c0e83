"""What the page says about replays and challenges."""

from ...simulate.text import Text

CANNOT_OPEN = Text("This replay cannot be shown: {reason}.", "리플레이를 볼 수 없습니다: {reason}.")
CANNOT_DRAW = Text("the game could not draw it", "게임이 이 경기를 그리지 못했습니다")
IN_A_DUEL = Text("a duel is going on", "대결이 진행 중입니다")
CANNOT_RECORD = Text(
    "This match has no replay: {reason}.", "이 경기는 리플레이가 없습니다: {reason}."
)
NO_CHALLENGE = Text("This cannot be a challenge: {reason}.", "도전장을 만들 수 없습니다: {reason}.")
TO_BEAT = Text("To beat: {result}", "목표: {result}")
DOES_NOT_COUNT = Text("Does not count for your records", "내 기록에는 반영되지 않음")
BEAT_THIS = Text("{game}: can you beat this? {result}", "{game}: 이 기록을 깰 수 있나요? {result}")
