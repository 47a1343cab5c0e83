"""Measured figures beside their targets, printed as the manual's tables."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: str
    target: str = ""
    met: bool = True


def at_most(what: str, value: float, limit: float, unit: str, detail: str = "") -> Figure:
    shown = f"{value:.2f}{unit}" + (f" ({detail})" if detail else "")
    return Figure(what, shown, f"≤ {limit:g}{unit}", value <= limit)


def report(title: str, figures: Iterable[Figure]) -> int:
    """Print the figures as they come, and return how many missed their targets."""
    print(f"\n## {title}\n\n| Figure | Measured | Target |\n|---|---|---|")
    missed = 0
    for figure in figures:
        target = figure.target + ("" if figure.met else " **missed**")
        print(f"| {figure.what} | {figure.value} | {target} |", flush=True)
        missed += not figure.met
    return missed
