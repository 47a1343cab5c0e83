"""State and events become pictures, effects and sounds."""

from .cues import react
from .scene import Scene

__all__ = ["Scene", "react"]
