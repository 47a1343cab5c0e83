"""Computer players: `Kiter` for Classic, and `Climber`, which builds on it, for Ascent."""

from .climber import Climber
from .kiter import Kiter

__all__ = ["Climber", "Kiter"]
