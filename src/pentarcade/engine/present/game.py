"""How a game describes itself to the engine."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from ..simulate.match import Command
from ..simulate.mode import Mode
from ..simulate.text import Language, Text
from .controls import Action

if TYPE_CHECKING:
    from .screen import Screen


@dataclass(kw_only=True, eq=False, repr=False)
class Game:
    """A game's package offers one of these as `GAME`."""

    id: str  # its address and the key of its save
    title: Text
    about: Text  # one line, for the lobby
    controls: Text  # one line, for the lobby
    how_to_play: Sequence[Text]  # for the pause menu
    modes: Mapping[str, Mode]
    commands: Sequence[type[Command]]
    screen: "type[Screen[Any]]"
    actions: Mapping[str, Action] = field(default_factory=dict)
    options: Mapping[str, Text] = field(default_factory=dict)  # switches in Settings, off at first
    language: Language = "en"
    renderer: Literal["canvas", "three"] = "canvas"
    progress: type | None = None  # a dataclass of plain data, with a default for every field
    # migrations[n] turns plain progress of version n + 1 into version n + 2.
    migrations: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", self.id) or self.id == "static":
            raise ValueError(f"{self.id!r} cannot be a game's id: use words like 'star-catcher'")
        if "classic" not in self.modes:
            raise ValueError(f"{self.id} needs a mode named 'classic', which is the default")
