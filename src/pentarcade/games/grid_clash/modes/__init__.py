"""What differs between the modes outside the rules: menus, buttons and the values on the page.

A mode's `press` method returns the reason if it refused the press, and None if the press worked."""

from .classic import Classic
from .draft import Draft
from .duel import Duel
from .pentathlon import Pentathlon
from .puzzles import Daily, Puzzles
from .secret_army import SecretArmy

__all__ = ["Classic", "Daily", "Draft", "Duel", "Pentathlon", "Puzzles", "SecretArmy"]
