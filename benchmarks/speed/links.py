"""The length of a replay's link, for matches played with a real mouse and real keys.

The hands are scripts, at about a person's pace and with an unsteady aim. They are not players.
"""

from collections.abc import Callable, Iterator
from math import cos, sin
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page

from pentarcade import seconds
from scripts.stage import expose_screen

from ..figures import Figure
from .lab import Lab

SEEDS = range(1, 6)
LINK, FILE = 2000, 100_000  # characters
KEY_FOR = {"left": "KeyA", "right": "KeyD"}


class Hands:
    def __init__(self, page: Page, seed: int) -> None:
        self.page, self.dice = page, Random(seed)

    def python(self, source: str) -> None:
        self.page.evaluate("source => { _pyodide.runPython(source) }", source)

    def wait(self, shortest: float, longest: float) -> Any:
        """Let some seconds of the match pass, and return its state."""
        ticks = max(1, seconds(self.dice.uniform(shortest, longest)))
        return self.page.evaluate("ticks => (arcade.advance(ticks), arcade.state())", ticks)

    def point_at(self, name: str, slip: float = 8) -> None:
        spot = self.page.evaluate("name => arcade.locate(name)", name)
        self.page.mouse.move(*(spot[axis] + self.dice.uniform(-slip, slip) for axis in "xy"))


def link_colours(hands: Hands) -> None:
    while not (match := hands.wait(0.5, 1.2))["outcome"]:
        board = match["board"]

        def grown(path: list[int], board: list[object] = board) -> list[int]:
            row, column = divmod(path[-1], 5)
            near = [n for n in range(20) if abs(n // 5 - row) < 2 and abs(n % 5 - column) < 2]
            on = [n for n in near if n not in path and board[n] == board[path[0]]]
            return grown([*path, hands.dice.choice(on)], board) if on else path

        longest: list[int] = max((grown([n]) for n in range(20)), key=len)
        for step, cell in enumerate(longest):
            hands.point_at(f"node:{cell // 5}:{cell % 5}")
            if not step:
                hands.page.mouse.down()
            hands.wait(0.06, 0.2)
        hands.page.mouse.up()


def watch_armies(hands: Hands) -> None:
    hands.wait(200, 200)


def deploy_cards(hands: Hands) -> None:
    while not hands.wait(1.5, 3.5)["outcome"]:
        hands.point_at(f"card:{hands.dice.randrange(4)}")
        hands.page.mouse.down()
        hands.point_at(f"field:{hands.dice.choice((120, 360))}:480", slip=40)
        hands.page.mouse.up()


def brawl(hands: Hands) -> None:
    keys, dice = hands.page.keyboard, hands.dice
    hands.python("screen.play({'first_to': 3})")
    while not (match := hands.wait(0.03, 0.15))["outcome"]:
        mine, theirs = (fighter["x"] for fighter in match["fighters"])
        held = KEY_FOR["right" if theirs > mine else "left"] if dice.random() < 0.85 else "KeyS"
        keys.down(held)
        hands.wait(0.08, 0.3)
        keys.press(dice.choice(("KeyF", "KeyF", "KeyF", "KeyE", "KeyW")))
        hands.wait(0.03, 0.2)
        keys.up(held)


def climb(hands: Hands) -> None:
    """Ten minutes with the mouse never still. No script lasts that long, so it is kept alive."""
    page, dice, angle, turn = hands.page, hands.dice, 0.0, 0.0
    page.mouse.down()
    while page.evaluate("arcade.tick()") < seconds(600):
        key = dice.choice(("KeyW", "KeyA", "KeyS", "KeyD"))
        hands.python("screen.match.player.hp = 100; del screen.match.enemies[3:]")
        page.keyboard.press("Digit1")
        page.keyboard.down(key)
        for _ in range(8):
            turn = 0.7 * turn + dice.gauss(0, 0.15)
            angle += turn
            page.mouse.move(640 + 200 * cos(angle), 360 + 200 * sin(angle))
            page.evaluate("arcade.advance(4)")
        page.keyboard.up(key)


SCRIPTS: dict[str, Callable[[Hands], None]] = {
    "color-link": link_colours,
    "grid-clash": watch_armies,
    "tower-clash": deploy_cards,
    "powerbound": brawl,
}


def figures(lab: Lab) -> Iterator[Figure]:
    for game in lab.games:
        if game in SCRIPTS:
            lengths = _lengths(lab, game, "classic", SCRIPTS[game], SEEDS)
            value = f"{median(lengths):,.0f} characters (the longest {max(lengths):,})"
            yield Figure(f"The median link, {game}", value, f"< {LINK:,}", median(lengths) < LINK)
        else:
            [length] = _lengths(lab, game, "ascent", climb, SEEDS[:1])
            yield Figure(
                "Ten minutes of Ascent", f"{length / 1000:.0f} KB", "< 100 KB", length < FILE
            )


def _lengths(
    lab: Lab, game: str, mode: str, script: Callable[[Hands], None], seeds: range
) -> list[int]:
    lengths = []
    with lab.visitor(False, False, workers=False) as page:
        lab.ready(page, f"arcade/{game}/?debug&mode={mode}")
        expose_screen(page)
        page.evaluate("requestAnimationFrame = () => {}; 0")  # `advance` draws what is needed
        for seed in seeds:
            hands = Hands(page, seed)
            hands.python(f"screen.play(seed={seed})")
            script(hands)
            lengths.append(
                len(f"https://example.org/{game}/#replay={page.evaluate('arcade.replay()')}")
            )
    return lengths
