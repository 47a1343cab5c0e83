"""How a two-seat mode goes online."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .text import Text


@dataclass(frozen=True)
class Choice:
    """Something to pick in the room. The first option is the default."""

    label: Text
    options: Mapping[str, Text]
    shared: bool = False  # seat 0 picks it for both, as with a stage
    picture: Callable[[str], object] | None = None  # an option's `Sprite`


@dataclass(frozen=True, kw_only=True)
class Duel:
    """Give one to a two-seat `Mode`, and friends can play it by a link. `Duel()` is enough."""

    choices: Mapping[str, Choice] = field(default_factory=dict)
    # brings(progress) adds plain data of a player's own to their picks, such as {"deck": ...}.
    brings: Callable[[Any], dict[str, Any]] | None = None
    # setup(first, second) makes the match's setup from each seat's picks. ValueError refuses them.
    setup: Callable[[dict[str, Any], dict[str, Any]], object] | None = None
    # Whether a round has a verdict. Like the match's outcome, one is never shown on a guess.
    decided: Callable[[Any], bool] | None = None
    only: bool = False  # the mode is for duels alone, so the title does not list it
