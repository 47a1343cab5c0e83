"""The page of a game that has none of its own. It is rendered when building, and never shipped."""

import re
from pathlib import Path

from ...engine.present.controls import Action
from ...engine.present.game import Game
from ...engine.present.screen import Screen
from ...engine.simulate.text import Text

FOLDER = Path(__file__).parent
DIRECTIONS = ("left", "right", "up", "down")
ENDINGS = (Text("You win!", "승리!"), Text("Game over", "게임 종료"), Text("A draw", "무승부"))
AGAIN = Text("Play again", "다시 하기")
MOVE = Text("Move", "이동")
ANYWHERE = Text("Tap anywhere", "아무 곳이나 누르세요")


def page_names(game: Game, code: str) -> dict[str, object]:
    """What page.html sees. `code` is the game's Python, which alone says if it reads a stick."""
    actions = {name: action for name, action in game.actions.items() if action.seat == 0}
    ways = {_direction(name, action): name for name, action in reversed(actions.items())}
    sticks = set(re.findall(r"""\.stick\(\s*["'](left|right)["']""", code))
    if all(way in ways for way in DIRECTIONS):
        steered, arrows = [ways[way] for way in DIRECTIONS], {}
        sticks.add("left")
    else:
        pair = next((p for p in (DIRECTIONS[:2], DIRECTIONS[2:]) if ways.keys() >= set(p)), ())
        both = {way: ways[way] for way in pair}
        steered, arrows = [], {} if "left" in sticks else both
        if "left" in sticks:
            steered = [both.get(way, "") for way in DIRECTIONS]
    moves = [name for name in (*steered, *arrows.values()) if name]
    points = game.screen.on_pointer is not Screen.on_pointer
    return {
        "steered": steered,
        "sticks": sorted(sticks),
        "arrows": arrows,
        "buttons": [name for name in actions if name not in moves],
        "moves": moves if set(moves) <= set(DIRECTIONS) else [],  # any other keeps its own label
        "move": MOVE,
        "one_button": len(actions) == 1 and not (sticks or points),
        "endings": ENDINGS,
        "again": AGAIN,
        "anywhere": ANYWHERE,
    }


def _direction(name: str, action: Action) -> str | None:
    keys = [key.removeprefix("Arrow").lower() for key in action.keys]
    return next((way for way in (name, *(action.pad[:1] or keys)) if way in DIRECTIONS), None)
