"""How long until a game shows and takes input, and how much it downloads."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from ..figures import Figure, at_most
from .lab import Lab, ready_after

FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
NOW = "(performance.timeOrigin + performance.now()) / 1000"
IN_THE_LOBBY = 10_000  # milliseconds
TARGETS = {"First visit": 4.0, "Second visit": 1.1, "From the lobby": 0.7, "Title painted": 0.5}


def phaser(lab: Lab) -> dict[str, float]:
    with lab.visitor(True, True) as page:
        return {"First visit": lab.ready(page, "peers/phaser.html")}


def visits(lab: Lab, game: str) -> dict[str, float]:
    path = f"arcade/{game}/"
    with lab.visitor(True, True) as page:
        times = {"First visit": lab.ready(page, path), "Title painted": page.evaluate(FIRST_PAINT)}
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.goto(f"{lab.address}/arcade/licenses.txt")
        times["Second visit"] = lab.ready(page, path)
    with lab.visitor(True, True) as page:
        page.goto(f"{lab.address}/arcade/", wait_until="commit")
        page.wait_for_timeout(IN_THE_LOBBY)
        picked = page.evaluate(NOW)
        page.click(f'a[href="{game}/"]', force=True)
        since_origin = ready_after(page)
        origin = page.evaluate("performance.timeOrigin / 1000")
        return times | {"From the lobby": origin + since_origin - picked}


def figures(lab: Lab) -> Iterator[Figure]:
    """All on the slow phone."""
    trials = {game: partial(visits, lab, game) for game in lab.games}
    runs = lab.interleaved({"phaser": partial(phaser, lab), **trials})
    peer = median(run["First visit"] for run in runs["phaser"])
    yield Figure("Phaser's scene ready", f"{peer:.2f} s")
    for what, limit in TARGETS.items():
        for game in lab.games:
            own = median(run[what] for run in runs[game])
            yield at_most(f"{what}, {game}", own / peer, limit, "x", f"{own:.2f} s")


def downloads(lab: Lab) -> Iterator[Figure]:
    for game in lab.games:
        # The worker starts only once the game is playable, so its fetches do not count.
        with lab.visitor(False, False, workers=False) as page:
            lab.ready(page, f"arcade/{game}/")
            paths = list(lab.network.sent)
        for encoding, limit in (("gzip", 4.5), ("brotli", 4.3)):
            size = sum(len(lab.network.body(path, encoding)) for path in paths) / 1e6
            yield at_most(f"Download, {game}, {encoding}", size, limit, " MB")
