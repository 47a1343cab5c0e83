"""How a replay and its result are put into words."""

from ...simulate.match import TICKS_PER_SECOND
from ...simulate.mode import Mode
from ...simulate.replay import Result
from ...simulate.text import Text

CANNOT_OPEN = Text("This replay cannot be shown: {reason}.", "리플레이를 볼 수 없습니다: {reason}.")
CANNOT_DRAW = Text("the game could not draw it", "게임이 이 경기를 그리지 못했습니다")
IN_A_DUEL = Text("a duel is going on", "대결이 진행 중입니다")
CANNOT_RECORD = Text(
    "This match has no replay: {reason}.", "이 경기는 리플레이가 없습니다: {reason}."
)
NO_CHALLENGE = Text("This cannot be a challenge: {reason}.", "도전장을 만들 수 없습니다: {reason}.")
TO_BEAT = Text("To beat: {result}", "목표: {result}")
BEAT_THIS = Text("{game}: can you beat this? {result}", "{game}: 이 기록을 깰 수 있나요? {result}")
BEATEN = Text("{answer} beats {result}", "{answer}: {result} 돌파")
MATCHED = Text("{answer} ties {result}", "{answer}: {result} 동률")
UNBEATEN = Text("{answer} falls short of {result}", "{answer}: {result} 미달")
_OUTCOMES = {
    "win": Text("Won in {time}", "{time} 만에 승리"),
    "loss": Text("Lost after {time}", "{time} 만에 패배"),
    "draw": Text("Drawn after {time}", "{time} 만에 무승부"),
    None: Text("Stopped at {time}", "{time}에 중단"),
}


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def result_in_words(mode: Mode, result: Result, seat: int) -> Text:
    """In both languages, since the list of matches keeps it."""

    def put(language: str) -> str:
        time = mode._shown(result.ticks) if mode.fastest else clock(result.ticks)
        if result.figure is None:
            return str(getattr(_OUTCOMES[result.outcome_for(seat)], language).format(time=time))
        figure = getattr(mode.milestone, language).format(n=result.figure)
        named = f"{getattr(mode.record, language)} {figure}" if figure.isdecimal() else figure
        return f"{named} ({time})"

    return Text(put("en"), put("ko"))


def verdict(mode: Mode, answer: Result, result: Result, seat: int) -> str:
    mine, theirs = answer.merit(seat), result.merit(seat)
    words = BEATEN if mine > theirs else MATCHED if mine == theirs else UNBEATEN
    return words(
        answer=result_in_words(mode, answer, seat), result=result_in_words(mode, result, seat)
    )
