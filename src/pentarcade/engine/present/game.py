"""`Game` describes a whole game to the engine."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from ..simulate.match import Command
from ..simulate.mode import Mode, Ranked
from ..simulate.points import EVENT_MODE
from ..simulate.text import BLANK, Language, Text
from .controls import Action
from .flow import Flow, FlowScreen, flow_class
from .screen import Screen


@dataclass(kw_only=True, eq=False, repr=False)
class Game:
    """Describes a whole game. Create one, and name it `GAME`."""

    id: str
    """Its name in web addresses, such as "star-catcher"."""
    save_key: str = ""
    """What players' saves are stored under; the id, unless given. Never change it after release."""
    title: Text
    """Its name."""
    about: Text = BLANK
    """One line about it, for the lobby."""
    controls: Text = BLANK
    """One line about its controls, for the lobby."""
    how_to_play: Sequence[Text] = ()
    """A list of hints for the pause menu."""
    modes: Mapping[str, Mode]
    """The ways to play it, by name. One must be "classic"."""
    commands: Sequence[type[Command]]
    """Every `Command` class that the rules take.

    A command that is not listed, or that does not fit its annotations, such as 0.5 in an `int`
    field, is an error at the line that sent it.
    """
    screen: type[Screen[Any]]
    """Its `Screen` class."""
    actions: Mapping[str, Action] = field(default_factory=dict)
    """What keys and pads can do, by name."""
    options: Mapping[str, Text] = field(default_factory=dict)
    """Switches in Settings, by name. Each is off at first."""
    pages: Sequence[str] = ()
    """The names of the menu pages beyond the title, for `Screen.pages`."""
    wait_at: int | None = None
    """The tick at which a newcomer's first match waits for their first input.

    `Screen.time` runs on meanwhile.
    """
    language: Language = "en"
    """The language that shows until the player picks one."""
    renderer: Literal["canvas", "three"] = "canvas"
    """What draws it: the canvas, or Three.js for shapes alone."""
    progress: type | None = None
    """What is saved: a dataclass of plain data, with a default for every field."""
    migrations: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Functions that bring old saves up to date, oldest first.

    Each takes one version's progress as a dict, and returns the next version's.
    """
    earned: Callable[[Any], Mapping[Text, int | str]] | None = None
    """`earned(progress)` counts things such as medals, so that an import can warn of losses.

    A string describes something that the player made, such as a deck, to warn before it changes.
    """

    @property
    def _event(self) -> Mode | None:
        """The mode that is its event in the pentathlon, if it has one."""
        mode = self.modes.get(EVENT_MODE)
        return mode if mode and mode.daily and mode.reached and not mode.setup else None

    @property
    def _listed(self) -> dict[str, Mode]:
        """The modes that the title and the lobby offer."""
        return {
            name: mode
            for name, mode in self.modes.items()
            if not (mode.duel and mode.duel.only) and mode is not self._event
        }

    def _has_own_score(self, mode: str) -> bool:
        """Whether the game overrides `score`, which otherwise counts wins."""
        if self.screen.score is FlowScreen.score:
            return flow_class(self.modes, mode).score is not Flow.score
        return self.screen.score is not Screen.score

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", self.id) or self.id == "static":
            raise ValueError(f"{self.id!r} cannot be a game's id: use words like 'star-catcher'")
        self.save_key = self.save_key or self.id
        if not re.fullmatch(r"[a-z0-9-]+", self.save_key):
            raise ValueError(f"{self.save_key!r} cannot be a save_key: use a-z, 0-9 and hyphens")
        if "classic" not in self.modes:
            raise ValueError(f"{self.id} needs a mode named 'classic', which is the default")
        if event := self._event:
            event.ranked = event.ranked or Ranked()
        kept = {each.name for each in fields(self.progress)} if self.progress else set()
        for name, mode in self.modes.items():
            if mode._has_runs and not (mode.setup and "runs" in kept):
                raise ValueError(
                    f"{name} has a {'checkpoint' if mode.checkpoint else 'run_title'}, so it needs "
                    "a setup, and the game's progress needs `runs: dict[str, Run[Setup]]`"
                )
            if mode.checkpoint and mode.run_title:
                raise ValueError(f"{name} saves its runs one way: give checkpoint or run_title")
            if mode.flow and not (isinstance(mode.flow, type) and issubclass(mode.flow, Flow)):
                raise ValueError(f"{name}'s flow must be a subclass of Flow")
            if mode.flow and not issubclass(self.screen, FlowScreen):
                raise ValueError(f"{name} has a flow, so the game's screen must be a FlowScreen")
            if mode.twists and mode is not self._event:
                raise ValueError(
                    f"{name} has twists, so it must be named {EVENT_MODE!r}, be daily, give its "
                    "points as `reached`, and have no setup"
                )
            if mode.fastest and mode.reached:
                raise ValueError(f"{name} has one record: give fastest or reached")
            if mode.ranked and not (mode.ranked.figure or mode.reached or mode.fastest):
                raise ValueError(f"{name} is ranked, so it needs a figure, reached or fastest")
            if mode.streak and not (mode.daily and "streak" in kept):
                raise ValueError(
                    f"{name} has a streak, so it must be daily, and the game's progress "
                    "needs `streak: Streak`"
                )
