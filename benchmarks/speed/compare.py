"""The checkout against another commit, side by side. A figure over 1x is a slowdown."""

from collections.abc import Callable, Iterator
from math import exp, log, sqrt
from statistics import fmean, median, stdev

from ..figures import Figure
from . import startup
from .commits import BUSY
from .frames import Contestant, busy_moments
from .lab import OTHER, Lab

TURNS, VISITS = 8, 4  # for each side
STANDARD_ERRORS = 4  # so that thirty figures seldom raise one false alarm
# Two browsers differ even on one commit, in what they compile and how memory is laid out.
LEAST_NOISE = 0.1
MOST_NOISE = 0.35  # or one wild turn could excuse any slowdown
MORE_BYTES = 0.01

Measures = dict[str, float]


def judged(what: str, ours: list[float], theirs: list[float], unit: str) -> Figure:
    """Each pair was taken together, so a machine that slows down slows both."""
    ratios = [log(own / other) for own, other in zip(ours, theirs, strict=True)]
    ratio = exp(fmean(ratios))
    noise = max(LEAST_NOISE, exp(STANDARD_ERRORS * stdev(ratios) / sqrt(len(ratios))) - 1)
    noise = min(noise, MOST_NOISE)
    shown = f"{ratio:.2f}x ({median(ours):.2f} and {median(theirs):.2f} {unit})"
    return Figure(what, shown, f"≤ {1 + noise:.2f}x", ratio <= 1 + noise)


def in_turns(
    name: str, ours: Callable[[], Measures], theirs: Callable[[], Measures], turns: int, unit: str
) -> Iterator[Figure]:
    """The two take it in turns to go first."""
    own: list[Measures] = []
    other: list[Measures] = []
    for turn in range(turns):
        for results, measure in ((own, ours), (other, theirs))[:: -1 if turn % 2 else 1]:
            results.append(measure())
    for what in own[0]:
        mine, its = ([each[what] for each in side] for side in (own, other))
        yield judged(f"{what}, {name}", mine, its, unit)


def frames(lab: Lab) -> Iterator[Figure]:
    weighed = set()
    for (game, mode), busy in busy_moments(lab).items():
        other_busy = lab.network.files.get(OTHER + BUSY.format(game=game, mode=mode))
        if other_busy is None:
            yield Figure(f"{game} {mode}", "not compared: the other commit does not time it")
            continue
        path = f"arcade/{game}/?autoplay&debug&seed=1&mode={mode}"
        with lab.visitor(False, False, workers=False) as page:
            ours, own_bytes = Contestant(lab, page, path, busy), lab.network.bytes_sent()
            with lab.visitor(False, False, workers=False) as other_page:
                theirs = Contestant(lab, other_page, OTHER + path, other_busy.decode())
                if game not in weighed:
                    weighed.add(game)
                    yield _download(game, own_bytes, lab.network.bytes_sent())
                yield from in_turns(f"{game} {mode}", ours.costs, theirs.costs, TURNS, "ms")


def _download(game: str, ours: int, theirs: int) -> Figure:
    shown = f"{ours / theirs:.3f}x ({ours / 1e6:.2f} and {theirs / 1e6:.2f} MB)"
    most = 1 + MORE_BYTES
    return Figure(f"Download, {game}", shown, f"≤ {most}x", ours <= most * theirs)


def visits(lab: Lab) -> Iterator[Figure]:
    """To one game, since all start alike."""
    path = f"arcade/{lab.games[0]}/"
    yield from in_turns(
        lab.games[0],
        lambda: startup.two_visits(lab, path),
        lambda: startup.two_visits(lab, OTHER + path),
        VISITS,
        "s",
    )
