"""Describes a result in words, such as "Wave 9 (1:44)"."""

from ..simulate.match import TICKS_PER_SECOND
from ..simulate.mode import Mode
from ..simulate.result import Result
from ..simulate.text import Text
from .text import VICTORY

BEATEN = Text("{answer} beats {result}", "{answer}: {result} 돌파")
MATCHED = Text("{answer} ties {result}", "{answer}: {result} 동률")
UNBEATEN = Text("{answer} falls short of {result}", "{answer}: {result} 미달")
_BEYOND_VICTORY = Text("Victory, then {place}", "승리 후 {place}")
_FROM = Text("{result}, from {place}", "{result}, {place}부터")
_OUTCOMES = {
    "win": Text("Won in {time}", "{time} 만에 승리"),
    "loss": Text("Lost after {time}", "{time} 만에 패배"),
    "draw": Text("Drawn after {time}", "{time} 만에 무승부"),
    None: Text("Stopped at {time}", "{time}에 중단"),
}
_AGAINST_A_FRIEND = _OUTCOMES | {
    "win": Text("You win vs Friend ({time})", "친구에게 승리 ({time})"),
    "loss": Text("You lose vs Friend ({time})", "친구에게 패배 ({time})"),
    "draw": Text("You draw with Friend ({time})", "친구와 무승부 ({time})"),
}


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def result_in_words(mode: Mode, result: Result) -> Text:
    """The result in both languages, since the list of replays stores it."""

    def put(language: str) -> str:
        time = mode._shown(result.ticks) if mode.fastest else clock(result.time)
        if result.with_friend and result.outcomes not in (("win", "win"), ("loss", "loss")):
            return str(getattr(_AGAINST_A_FRIEND[result.outcome], language).format(time=time))
        if result.figure is None:
            return str(getattr(_OUTCOMES[result.outcome], language).format(time=time))
        return f"{_how_far(mode, result, language)} ({time})"

    return Text(put("en"), put("ko"))


def _how_far(mode: Mode, result: Result, language: str) -> str:
    def say(text: Text, **values: object) -> str:
        return str(getattr(text, language).format(**values))

    def in_mid_sentence(figure: int | None) -> str:
        place = say(mode.milestone, n=figure)
        return place[:1].lower() + place[1:]

    said = say(mode.milestone, n=result.figure)
    if mode.victory_at and result.victory:
        stopped_there = result.outcome is None and result.figure == mode.victory_at
        words = VICTORY if result.outcome == "win" or stopped_there else _BEYOND_VICTORY
        said = say(words, place=in_mid_sentence(result.figure))
    elif said.isdecimal():
        said = f"{say(mode.record)} {said}"
    if result.began_at is not None:
        said = say(_FROM, result=said, place=in_mid_sentence(result.began_at))
    return said


def verdict(mode: Mode, answer: Result, result: Result) -> str:
    """A sentence that compares the player's result with the one that they tried to beat."""
    answer = answer.timed_like(result)
    mine, theirs = answer.merit, result.merit
    words = BEATEN if mine > theirs else MATCHED if mine == theirs else UNBEATEN
    return words(answer=result_in_words(mode, answer), result=result_in_words(mode, result))
