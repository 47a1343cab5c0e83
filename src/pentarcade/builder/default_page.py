"""Works out the page and touch controls for a game that has no page.html."""

import re
from typing import NamedTuple

from ..engine.present.controls import SEATS, Action
from ..engine.present.game import Game
from ..engine.present.screen import Screen
from ..engine.simulate.text import Text

DIRECTIONS = ("left", "right", "up", "down")
ENDINGS = {
    "win": Text("You win!", "승리!"),
    "loss": Text("Game over", "게임 종료"),
    "draw": Text("A draw", "무승부"),
}
AGAIN = Text("Play again", "다시 하기")
MOVE = Text("Move", "이동")
ANYWHERE = Text("Tap anywhere", "아무 곳이나 누르세요")
# Matches a call of `stick`, giving its side and the first character of its seat, if any.
_STICK = re.compile(r"""\.stick\(\s*["'](left|right)["']\s*(?:,\s*(?:seat\s*=\s*)?([^\s)]))?""")


class Touch(NamedTuple):
    """One seat's controls on the screen."""

    sticks: list[str]
    steered: list[str]  # the actions that the left stick holds, in the order of DIRECTIONS
    arrows: dict[str, str]
    buttons: list[str]


def page_names(game: Game, code: str) -> dict[str, object]:
    """The values for templates/default/page.html. `code` is searched for uses of a stick."""
    seats = [_touch(game, code, seat) for seat in SEATS]
    first = seats[0]
    moves = [name for name in (*first.steered, *first.arrows.values()) if name]
    points = game.screen.on_pointer is not Screen.on_pointer
    return {
        "seats": seats if any(map(any, seats[1:])) else [first],
        "moves": moves if set(moves) <= set(DIRECTIONS) else [],  # any other keeps its own label
        "move": MOVE,
        "one_button": len(first.buttons) == 1 and not (moves or first.sticks or points),
        "longest_word": max(map(len, game.title.en.split()), default=1),
        "endings": ENDINGS,
        "again": AGAIN,
        "anywhere": ANYWHERE,
    }


def _touch(game: Game, code: str, seat: int) -> Touch:
    actions = {name: action for name, action in game.actions.items() if action.seat == seat}
    ways = {_direction(name, action): name for name, action in reversed(actions.items())}
    read = ((side, whose or "0") for side, whose in _STICK.findall(code))
    sticks = {side for side, whose in read if whose == str(seat) or not whose.isdigit()}
    if all(way in ways for way in DIRECTIONS):
        steered, arrows = [ways[way] for way in DIRECTIONS], {}
        sticks.add("left")
    else:
        pair = next((p for p in (DIRECTIONS[:2], DIRECTIONS[2:]) if ways.keys() >= set(p)), ())
        both = {way: ways[way] for way in pair}
        steered, arrows = [], {} if "left" in sticks else both
        if "left" in sticks:
            steered = [both.get(way, "") for way in DIRECTIONS]
    buttons = [name for name in actions if name not in (*steered, *arrows.values())]
    return Touch(sorted(sticks), steered, arrows, buttons)


def _direction(name: str, action: Action) -> str | None:
    keys = [key.removeprefix("Arrow").lower() for key in action.keys]
    return next((way for way in (name, *(action.pad[:1] or keys)) if way in DIRECTIONS), None)
