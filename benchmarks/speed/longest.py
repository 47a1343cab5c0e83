"""The longest frame of a first visit to each mode, from its title to its ending."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from pentarcade.tools.catalog import load

from ..figures import Figure, at_most
from .frames import Contestant
from .lab import Lab
from .stand_in import hurry, seat_stand_in

LIMIT = 20  # Phaser's median frames
OPENING, ENDING = 45, 90  # frames at the match's own pace
HURRY = 60  # ticks a frame in between
MOST_PRESSES = 8

# A click runs a frame at once, so its listeners are timed as the animation callback is.
NOTE_LONGEST = """
let spared = 0;
window.spare = (time) => { spared += time };
window.longest = [0, ""];
const timed = (what, callback) => (argument) => {
  const [before, began] = [document.body.dataset.state, performance.now()];
  spared = 0;
  callback(argument);
  const [cost, after] = [performance.now() - began - spared, document.body.dataset.state];
  const where = before === after ? `in ${after}` : `from ${before} to ${after}`;
  if (before !== "loading" && cost > longest[0]) longest = [cost, `${what} ${where}`];
};
const [schedule, listen] = [requestAnimationFrame, addEventListener];
window.requestAnimationFrame = (callback) => schedule(timed("a frame", callback));
window.addEventListener = (type, listener, options) =>
  listen(type, type === "click" ? timed("a click", listener) : listener, options);
window.letPass = async (frames) => { while (frames--) await new Promise(schedule) };
"""


# A match that stands still is showing a person something, and waits for them to go on.
PLAYED_OUT = """() => {
  if (document.body.dataset.state !== "playing") return true;
  const buttons = [...document.querySelectorAll("main [data-primary]")];
  if (window.lastTick === arcade.tick()) buttons.find((each) => each.checkVisibility())?.click();
  window.lastTick = arcade.tick();
}"""


class Longest(NamedTuple):
    cost: float  # milliseconds
    where: str


def visit(lab: Lab, page: Page, game: str, mode: str) -> Longest:
    page.add_init_script(NOTE_LONGEST)
    lab.ready(page, f"arcade/{game}/?debug&seed=1")
    seat_stand_in(page)
    page.locator(f"[data-action=mode][data-value={mode}]:visible").first.click()
    for _ in range(MOST_PRESSES):
        if page.get_attribute("body", "data-state") == "menu":
            page.locator("[data-primary]:visible").click()
    page.wait_for_selector("body[data-state=playing]", state="attached", timeout=5000)
    page.evaluate(f"letPass({OPENING})")
    hurry(page, HURRY)
    page.wait_for_function(PLAYED_OUT, polling=100)
    page.evaluate(f"letPass({ENDING})")
    if page.get_attribute("body", "data-state") != "over":
        raise RuntimeError(f"{game} {mode} did not reach its ending")
    return Longest(*page.evaluate("longest"))


def figures(lab: Lab) -> Iterator[Figure]:
    visits, peer = {}, []
    with lab.visitor(False, False, workers=False) as peer_page:
        phaser = Contestant(lab, peer_page, "peers/phaser.html", "")
        for game in lab.games:
            for mode in load(game).game._listed:
                with lab.visitor(False, False, workers=False) as page:
                    visits[f"{game} {mode}"] = visit(lab, page, game, mode)
                peer += [sample.cost for sample in phaser.take_turn(slow=False)]
    usual = median(peer)
    yield Figure("Phaser's median frame", f"{usual:.2f} ms")
    for name, (cost, where) in visits.items():
        yield at_most(f"Longest frame, {name}", cost / usual, LIMIT, "x", f"{cost:.0f} ms, {where}")
