"""The settings that let two friends play a mode online."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from .match import Command
from .text import Text


@dataclass(frozen=True)
class Choice:
    """Something to pick in the room. The first option is the default."""

    label: Text
    """Its heading in the room."""
    options: Mapping[str, Text]
    """What can be picked: a name for each id."""
    shared: bool = False
    """Whether seat 0 picks it for both, as with a stage."""
    picture: Callable[[str], object] | None = None
    """`picture(id)` returns an option's `Sprite`."""
    notes: Mapping[str, Text] = field(default_factory=dict)
    """A line to show under an option's name, by id."""
    guest_default: str | None = None
    """Seat 1's default id, so that the players start with different picks."""


class Secrets(Protocol):
    """Hides one seat's moves from the other page. It is a dataclass, and survives a reload."""

    def filter(
        self, commands: list[Command], shown: Any, confirmed: Any, seat: int
    ) -> list[Command]:
        """Each tick's commands to send instead of this seat's real ones.

        `shown` includes guesses, so decide from `confirmed` when to reveal a secret.
        """

    def show(self, shown: Any, seat: int) -> None:
        """Write what is hidden into this page's own match, for its screen and its bot.

        The rules must overwrite it before it can decide anything.
        """


@dataclass(frozen=True, kw_only=True)
class Duel:
    """Give one to a two-seat `Mode`, and friends can play it by a link. `Duel()` is enough."""

    choices: Mapping[str, Choice] = field(default_factory=dict)
    """What the players pick in the room, by name."""
    brings: Callable[[Any], dict[str, Any]] | None = None
    """`brings(progress)` adds plain data of a player's own to their picks, such as a deck.

    A player's picks can take about 1,400 characters in all.
    """
    setup: Callable[[dict[str, Any], dict[str, Any]], object] | None = None
    """`setup(first, second)` makes the setup from each seat's picks. ValueError refuses them.

    Shared picks are in `first`. The other page may send anything, so return plain data, which the
    mode's setup dataclass then checks.
    """
    decided: Callable[[Any], bool] | None = None
    """`decided(match)` says whether a round is over. That is shown only once it is confirmed."""
    secrets: Callable[[], Secrets] | None = None
    """Makes, for each match, the object that hides this seat's moves from the other page."""
    only: bool = False
    """Whether the mode is for duels alone, so that the title does not list it."""
