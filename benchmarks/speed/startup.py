"""How long until a game shows and takes input, and how much it downloads."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from ..figures import Figure, at_most
from .lab import OTHER, Lab, ready_after

FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
NOW = "(performance.timeOrigin + performance.now()) / 1000"
IN_THE_LOBBY = 10_000  # milliseconds
FIRST_VISIT = {"gzip": 0.9, "br": 0.8}
MEGABYTES = 4
TARGETS = {"Second visit": 1.1, "From the lobby": 0.7, "Title painted": 0.5}


def phaser(lab: Lab) -> dict[str, float]:
    with lab.visitor(True, True) as page:
        return {"First visit": lab.ready(page, "peers/phaser.html")}


def two_visits(lab: Lab, path: str) -> dict[str, float]:
    with lab.visitor(True, True) as page:
        times = {"First visit": lab.ready(page, path), "Title painted": page.evaluate(FIRST_PAINT)}
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.goto(f"{lab.address}/arcade/licenses.txt")
        return times | {"Second visit": lab.ready(page, path)}


def visits(lab: Lab, game: str) -> dict[str, float]:
    times = two_visits(lab, f"arcade/{game}/")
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


def first_visit(lab: Lab, path: str, encoding: str) -> float:
    with lab.visitor(True, True, encoding=encoding) as page:
        return lab.ready(page, path)


def first_visits(lab: Lab) -> Iterator[Figure]:
    """On the slow phone, against the other commit's in gzip."""
    for name, path in _pages(lab).items():
        trials = {encoding: partial(first_visit, lab, path, encoding) for encoding in FIRST_VISIT}
        runs = lab.interleaved({OTHER: partial(first_visit, lab, OTHER + path, "gzip"), **trials})
        other = median(runs[OTHER])
        for encoding, limit in FIRST_VISIT.items():
            own, what = median(runs[encoding]), f"First visit, {name}, {encoding}"
            yield at_most(what, own / other, limit, "x", f"{own:.2f} s against {other:.2f} s")


def downloads(lab: Lab) -> Iterator[Figure]:
    for name, path in _pages(lab).items():
        for encoding in FIRST_VISIT:
            # The worker starts only once the game is playable, so its fetches do not count.
            with lab.visitor(False, False, workers=False, encoding=encoding) as page:
                lab.ready(page, path)
                size = lab.network.bytes_sent() / 1e6
            yield at_most(f"Download, {name}, {encoding}", size, MEGABYTES, " MB")


def _pages(lab: Lab) -> dict[str, str]:
    return {game: f"arcade/{game}/" for game in lab.games} | {"starter": "starter/"}
