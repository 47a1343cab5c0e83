"""Each rival's home ground: the colours of their half, and what lies about on it."""

from typing import NamedTuple

from ...rules.ladder import Rival
from .paint import Tones


class Ground(NamedTuple):
    """`prop` is a small thing with its foot at (0, 0), as outlines and their fills."""

    grass: tuple[str, str, str]  # the two squares, and the tufts
    road: str
    leaves: Tones
    floor: str  # under the trees outside the arena
    prop: tuple[tuple[str, str], ...]
    pines: bool = False


def _bloom(petals: str) -> tuple[tuple[str, str], ...]:
    outline = "M-2-7a2.4 2.4 0 1 1 4 0a2.4 2.4 0 1 1 0 4a2.4 2.4 0 1 1-4 0a2.4 2.4 0 1 1 0-4Z"
    return (outline, petals), ("M-1.4-5a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0Z", "#ffc21f")


MEADOW = Ground(
    ("#6fd94f", "#62cc47", "#4aa83a"),
    road="#eed99a",
    leaves=Tones("#6fc750", "#3a9440", "#1f6333"),
    floor="#3f8f3a",
    prop=_bloom("#fff"),
)

GROUNDS = {
    Rival.PIP: MEADOW,
    Rival.MEG: Ground(  # a toadstool bog
        ("#55b58a", "#4aa87e", "#2f8462"),
        road="#b99c68",
        leaves=Tones("#5fc2a0", "#2b8a72", "#175a50"),
        floor="#286b55",
        prop=(("M-2 0v-5h4v5Z", "#fbeec6"), ("M-6-5q1-6 6-6t6 6Z", "#f0a030")),
    ),
    Rival.FLIT: Ground(  # a churchyard by moonlight
        ("#8489d6", "#787cca", "#5b5ca8"),
        road="#c9c6e8",
        leaves=Tones("#8f7fe0", "#55469e", "#2f2666"),
        floor="#403c7c",
        prop=(("M-4 0v-8a4 4 0 0 1 8 0v8Z", "#d9dcef"), ("M0-9v6M-2-7h4", "#0000")),
        pines=True,
    ),
    Rival.SHELBY: Ground(  # a beach
        ("#f0e4a4", "#e6d791", "#bfae66"),
        road="#d6ae72",
        leaves=Tones("#b5dc6a", "#69ad45", "#3a7434"),
        floor="#c2ab6c",
        prop=(("M-2 0l-5-6q7-8 14 0l-5 6Z", "#ffd3e8"), ("M0 0v-9M-1 0l-3-8M1 0l3-8", "#0000")),
    ),
    Rival.CINDER: Ground(  # ash, still warm
        ("#8a8588", "#7e797d", "#5c565c"),
        road="#d9b48a",
        leaves=Tones("#ffb347", "#d9642a", "#85301f"),
        floor="#453a3e",
        prop=(("M-4 0q-4-6 1-9q0 2 2 2q-1-4 3-7q0 4 3 7t-1 7Z", "#ffa52e"),),
        pines=True,
    ),
    Rival.SKITTER: Ground(  # a hatchery
        ("#c3e86a", "#b5dc5c", "#8bb33c"),
        road="#f3d3e0",
        leaves=Tones("#ffb3d9", "#d95c9e", "#8a2f6b"),
        floor="#6f8f3a",
        prop=(("M0 0c-7 0-4-11 0-11s7 11 0 11Z", "#c8fbff"), ("M-3-5l2 1l2-2l2 1", "#0000")),
    ),
    Rival.BRACK: Ground(  # a paved yard
        ("#a9bfcf", "#99b0c2", "#728a9e"),
        road="#e0dbcb",
        leaves=Tones("#5f9f8c", "#35705f", "#1d463f"),
        floor="#4f6470",
        prop=(("M-6 0v-5h12v5Z", "#8d99a8"), ("M-3-5v-4h8v4Z", "#c3ccd8")),
        pines=True,
    ),
    Rival.AURELIA: Ground(  # a winter garden
        ("#eef8ff", "#d9ecfa", "#a9c9e6"),
        road="#ffd970",
        leaves=Tones("#ffffff", "#b9d9f0", "#6f97c4"),
        floor="#8fb0d1",
        prop=_bloom("#e8475f"),
        pines=True,
    ),
}
