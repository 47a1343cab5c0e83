"""What the browser reports about the page and the player's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from .camera import Box

Device = Literal["mouse", "keys", "touch", "pad"]


@dataclass
class Window:
    """All the screens of a page share one. `Screen` says what each field means."""

    box: Box = field(default_factory=lambda: Box(0, 0, 0, 0))
    areas: Mapping[str, Box] = field(default_factory=dict)
    options: Mapping[str, bool] = field(default_factory=dict)
    calm: bool = False
    device: Device = "mouse"
    time: float = 0  # where a new screen's animation clock starts
