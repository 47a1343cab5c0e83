"""From one event's end screen to the next one's play, beside a second visit to that game."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from pentarcade import seconds
from pentarcade.tools.catalog import load

from ..figures import Figure, at_most
from .lab import Lab, ready_after

NEXT = "#arcade-onward [data-primary]"
NOTE_PRESS = """addEventListener("click", () => {
  sessionStorage.pressed = performance.timeOrigin + performance.now();
}, true)"""
PRESS_TO_ORIGIN = "(performance.timeOrigin - sessionStorage.pressed) / 1000"
FORGET_POINTS = """for (const key of Object.keys(localStorage)) {
  if (key.startsWith("pentarcade:pentathlon:")) localStorage.removeItem(key);
}"""


def second_visit(lab: Lab, page: Page, game: str) -> float:
    page.goto(f"{lab.address}/arcade/licenses.txt")
    return lab.ready(page, f"arcade/{game}/")


def next_event(lab: Lab, page: Page, before: str, game: str) -> float:
    """Nobody plays the first event, so it runs out of time."""
    page.evaluate(FORGET_POINTS)
    lab.ready(page, f"arcade/{before}/?mode=pentathlon&debug")
    page.evaluate("ticks => arcade.advance(ticks)", seconds(600))
    page.evaluate(NOTE_PRESS)
    page.click(NEXT)
    page.wait_for_url(f"**/{game}/?mode=pentathlon", wait_until="commit")
    return ready_after(page) + float(page.evaluate(PRESS_TO_ORIGIN))


def figures(lab: Lab) -> Iterator[Figure]:
    """On the slow phone, in one browser that has the site's offline copy."""
    games = [game for game in lab.games if load(game).game._event]
    if len(games) < 2:
        yield Figure("To the next event", "not measured: it takes two games")
        return
    with lab.visitor(True, False) as page:
        lab.ready(page, f"arcade/{games[0]}/")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        for before, game in zip([games[-1], *games], games, strict=False):
            second_visit(lab, page, game)  # the first, in fact
            runs = [
                (second_visit(lab, page, game), next_event(lab, page, before, game))
                for _ in range(lab.rounds)
            ]
            visit, onward = (median(times) for times in zip(*runs, strict=True))
            detail = f"{onward:.2f} s against {visit:.2f} s"
            yield at_most(f"To the next event, {game}", onward / visit, 1, "x", detail)
