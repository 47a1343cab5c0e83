"""How a game describes itself to the engine."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

from ..simulate.match import Command
from ..simulate.mode import Mode
from ..simulate.text import BLANK, Language, Text
from .controls import Action

if TYPE_CHECKING:
    from .screen import Screen


@dataclass(kw_only=True, eq=False, repr=False)
class Game:
    """A game's package offers one of these as `GAME`."""

    id: str  # its address
    save_key: str = ""  # what players' progress is stored under; the id, unless given
    title: Text
    about: Text = BLANK  # one line, for the lobby
    controls: Text = BLANK  # one line, for the lobby
    how_to_play: Sequence[Text] = ()  # for the pause menu
    modes: Mapping[str, Mode]
    commands: Sequence[type[Command]]
    screen: "type[Screen[Any]]"
    actions: Mapping[str, Action] = field(default_factory=dict)
    options: Mapping[str, Text] = field(default_factory=dict)  # switches in Settings, off at first
    pages: Sequence[str] = ()  # the menu pages beyond the title, for `Screen.pages`
    wait_at: int | None = None  # the tick at which a first match waits for the first input
    language: Language = "en"
    renderer: Literal["canvas", "three"] = "canvas"
    progress: type | None = None  # a dataclass of plain data, with a default for every field
    # migrations[n] turns plain progress of version n + 1 into version n + 2.
    migrations: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    # Counts in the progress besides the records, such as medals, to warn that an import lowers.
    earned: Callable[[Any], Mapping[Text, int]] | None = None

    @property
    def _listed(self) -> dict[str, Mode]:
        """Those that the title and the lobby offer."""
        return {name: m for name, m in self.modes.items() if not (m.duel and m.duel.only)}

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", self.id) or self.id == "static":
            raise ValueError(f"{self.id!r} cannot be a game's id: use words like 'star-catcher'")
        self.save_key = self.save_key or self.id
        if not re.fullmatch(r"[a-z0-9-]+", self.save_key):
            raise ValueError(f"{self.save_key!r} cannot be a save_key: use a-z, 0-9 and hyphens")
        if "classic" not in self.modes:
            raise ValueError(f"{self.id} needs a mode named 'classic', which is the default")
        kept = {each.name for each in fields(self.progress)} if self.progress else set()
        for name, mode in self.modes.items():
            if mode.checkpoint and not (mode.setup and "runs" in kept):
                raise ValueError(
                    f"{name} has a checkpoint, so it needs a setup, and the game's progress "
                    "needs `runs: dict[str, Run[Setup]]`"
                )
            if mode.fastest and mode.reached:
                raise ValueError(f"{name} has one record: give fastest or reached")
            if mode.streak and not (mode.daily and "streak" in kept):
                raise ValueError(
                    f"{name} has a streak, so it must be daily, and the game's progress "
                    "needs `streak: Streak`"
                )
