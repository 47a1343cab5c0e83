"""Lets each mode have its own HUD, buttons, and way of starting and leaving a match."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar, cast

from ..simulate.match import Event, Match
from ..simulate.mode import Mode
from .screen import Screen, ScreenHost

M = TypeVar("M", bound=Match)
F = TypeVar("F", bound="Flow[Any]")


class Flow(Generic[M]):
    """One mode's part of a `FlowScreen`, given as `Mode.flow`. Override what the mode needs.

    It is made when its mode is first shown, and lasts as long as the screen. All but `menus` and
    `hud` are as in `Screen`. Reset what belongs to one match in `on_start`.

    A mode with no flow uses the same class as `classic`.
    """

    def __init__(self, screen: Screen[M]) -> None:
        self.screen = screen
        """The `Screen` that this flow belongs to."""

    def menus(self) -> Mapping[str, object]:
        """The page's values while there is no match."""
        return {}

    def hud(self, match: M) -> Mapping[str, object]:
        """The page's values during a match, and on its end screen."""
        return {}

    def on_press(self, action: str, value: str) -> None:
        """A button was used, or an action went down."""

    def on_start(self, match: M) -> None:
        """A match began. It may be a replay, a challenge or an online duel."""

    def on_event(self, match: M, event: Event) -> None:
        """The rules reported something."""

    def on_finish(self, match: M) -> None:
        """The match ended. Progress is saved after this."""

    def score(self, match: M, record: int) -> int:
        """A finished match's score. The best score is kept as the record."""
        return Screen.score(self.screen, match, record)

    def play(self, setup: object = None, seed: int | None = None) -> None:
        """Start a match. Override it to choose a setup or to ask first."""
        Screen.play(self.screen, setup, seed)

    def restart(self) -> None:
        """Start the match again. Override it to ask first."""
        Screen.restart(self.screen)

    def leave(self) -> None:
        """Go back to the menus. Override it to open a page."""
        Screen.leave(self.screen)


def flow_class(modes: Mapping[str, Mode], name: str) -> type[Flow[Any]]:
    """The `Flow` class for a mode: its own, or else that of `classic`."""
    return modes[name].flow or modes["classic"].flow or Flow


class FlowScreen(Screen[M], Generic[M, F]):
    """A screen that passes each call on to the current mode's `Flow`.

    Override a method for what all modes share, and call `super()` to run the mode's part.
    """

    def _connect_to_host(self, host: ScreenHost) -> None:
        super()._connect_to_host(host)
        self.__modes = host.modes
        self.__flows: dict[str, Flow[Any]] = {}

    @property
    def flow(self) -> F:
        """The current mode's flow."""
        if self.mode not in self.__flows:
            self.__flows[self.mode] = flow_class(self.__modes, self.mode)(self)
        return cast(F, self.__flows[self.mode])

    def hud(self) -> dict[str, object]:
        return dict(self.flow.menus() if self.match is None else self.flow.hud(self.match))

    def on_press(self, action: str, value: str) -> None:
        self.flow.on_press(action, value)

    def on_start(self, match: M) -> None:
        self.flow.on_start(match)

    def on_event(self, match: M, event: Event) -> None:
        self.flow.on_event(match, event)

    def on_finish(self, match: M) -> None:
        self.flow.on_finish(match)

    def score(self, match: M, record: int) -> int:
        return self.flow.score(match, record)

    def play(self, setup: object = None, seed: int | None = None) -> None:
        self.flow.play(setup, seed)

    def restart(self) -> None:
        self.flow.restart()

    def leave(self) -> None:
        self.flow.leave()
