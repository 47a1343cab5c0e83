"""How long until a game shows and takes input, and how much it downloads."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from ..figures import Figure, at_most
from .lab import CONDITIONS, Lab, ready_after

FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"


def cold(lab: Lab, slow: bool, path: str) -> dict[str, float]:
    with lab.visitor(slow, slow) as page:
        times = {"ready": lab.ready(page, path)}
        if path.startswith("arcade/"):
            times["painted"] = page.evaluate(FIRST_PAINT)
            if slow:
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                page.goto(f"{lab.address}/arcade/licenses.txt")
                times["again"] = lab.ready(page, path)
        return times


def from_lobby(lab: Lab, game: str) -> dict[str, float]:
    with lab.visitor(True, True) as page:
        page.goto(f"{lab.address}/arcade/", wait_until="commit")
        page.wait_for_timeout(5000)
        page.click(f'a[href="{game}/"]')
        page.wait_for_url(f"**/{game}/", wait_until="commit")
        return {"ready": ready_after(page)}


def figures(lab: Lab) -> Iterator[Figure]:
    paths = {"stock": "peers/pyodide.html", "phaser": "peers/phaser.html"}
    paths |= {game: f"arcade/{game}/" for game in lab.games}
    for condition, slow in CONDITIONS.items():
        trials = {name: partial(cold, lab, slow, path) for name, path in paths.items()}
        if slow:
            trials |= {f"lobby {game}": partial(from_lobby, lab, game) for game in lab.games}
        runs = lab.interleaved(trials)
        times = {
            (name, key): median(run[key] for run in each)
            for name, each in runs.items()
            for key in each[0]
        }
        stock, phaser = times["stock", "ready"], times["phaser", "ready"]
        yield Figure(f"Stock Pyodide ready, {condition}", f"{stock:.2f} s")
        yield Figure(f"Phaser's scene ready, {condition}", f"{phaser:.2f} s")
        rows = [
            ("Cold start", "", "ready", stock, 0.6),
            ("Title painted", "", "painted", phaser, 0.5),
        ]
        if slow:
            rows += [("Second visit", "", "again", stock, 0.3)]
            rows += [("From the lobby", "lobby ", "ready", stock, 0.3)]
        for what, prefix, key, peer, limit in rows:
            for game in lab.games:
                own = times[prefix + game, key]
                yield at_most(
                    f"{what}, {game}, {condition}", own / peer, limit, "x", f"{own:.2f} s"
                )


def downloads(lab: Lab) -> Iterator[Figure]:
    for game in lab.games:
        # The worker starts only once the game is playable, so its fetches do not count.
        with lab.visitor(False, False, workers=False) as page:
            lab.ready(page, f"arcade/{game}/")
            paths = list(lab.network.sent)
        for encoding, limit in (("gzip", 5.5), ("brotli", 4.3)):
            size = sum(len(lab.network.body(path, encoding)) for path in paths) / 1e6
            yield at_most(f"Download, {game}, {encoding}", size, limit, " MB")
