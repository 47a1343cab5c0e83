"""Each mode's own part of the screen."""

from typing import Any

from pentarcade import Camera, Event, Frame, Screen

from . import coaching, hud, music
from .controls import SLOTS
from .rules.ascent.checkpoint import Checkpoint
from .rules.ascent.match import SUMMIT, Climb
from .rules.commands import GoOn, Pick, Retire
from .rules.events import Won
from .rules.forms import Form
from .view.art.icons import ASCENT_PICTURE
from .view.ascent import AscentScene
from .view.scene import Scene


class Classic:
    """The brief's HUD, and a shot for each click."""

    scene: type[Scene[Any]] = Scene
    mouse_holds = False

    def __init__(self, screen: Screen[Any]) -> None:
        self.screen = screen

    def setup(self) -> object:
        """For a new run."""
        return None

    def title(self) -> dict[str, object]:
        return {}

    def hud(self, match: Any) -> dict[str, object]:
        return hud.status(match) | {"ascent_picture": ASCENT_PICTURE}

    def on_press(self, action: str, value: str) -> None:
        """Classic has no buttons of its own."""

    def on_event(self, event: Event) -> None:
        """Classic earns only its record, which the engine keeps."""

    def accompany(self, frame: Frame, match: Any) -> None:
        frame.music(music.THEME, level=danger(match, height=match.wave / 4))

    def teach(self, match: Any, camera: Camera, has_mouse: bool) -> None:
        coaching.teach(self.screen, match, camera, has_mouse)


class Ascent(Classic):
    """Adds the choice of a starting form, the banners, the pick and the victory."""

    scene = AscentScene
    mouse_holds = True  # nobody should have to click through the many minutes of a run

    def setup(self) -> object:
        origin = self.screen.progress.starting_form()
        return Checkpoint(form=origin, origin=origin)

    def title(self) -> dict[str, object]:
        return hud.starting_forms(self.screen.progress)

    def hud(self, match: Climb) -> dict[str, object]:
        return hud.status(match) | hud.ascent_status(match)

    def on_press(self, action: str, value: str) -> None:
        screen = self.screen
        if action == "pick" or action in SLOTS:
            screen.send(Pick(SLOTS[action] if action in SLOTS else int(value)))
        elif action in ("go_on", "retire"):
            screen.send(GoOn() if action == "go_on" else Retire())
        elif action == "origin" and screen.progress.victories:
            screen.progress.origin = Form(value)
            screen.save()

    def on_event(self, event: Event) -> None:
        screen = self.screen
        if isinstance(event, Won) and screen.people:
            screen.progress.note_victory(event.origin)
            screen.save()

    def accompany(self, frame: Frame, match: Climb) -> None:
        if match.at_summit:
            return  # the fanfare has the stage
        if match.resting:
            frame.music(music.THEME, level=0)
        elif match.boss_wave:
            frame.music(music.BOSS, level=match.wave_progress())
        else:
            height = 1 if match.leader else 0.2 + match.wave / SUMMIT * 0.8
            frame.music(music.THEME, level=danger(match, height))

    def teach(self, match: Climb, camera: Camera, has_mouse: bool) -> None:
        if not match.resting:
            super().teach(match, camera, has_mouse)
            coaching.teach_the_dash(self.screen, match, camera)


class Daily(Ascent):
    """Everybody starts as the circle, and there is a result to copy."""

    def setup(self) -> object:
        return None

    def title(self) -> dict[str, object]:
        return {}

    def on_press(self, action: str, value: str) -> None:
        screen = self.screen
        if action == "share" and screen.match:
            screen.copy(hud.daily_result(screen.match, screen.day, screen.progress.streak))
        super().on_press(action, value)


PARTS = {"classic": Classic, "ascent": Ascent, "daily": Daily}


def danger(match: Any, height: float) -> float:
    """From 0 to 1: how far the run has come, or else how near it is to its end."""
    return 1 if match.player.hp < hud.LOW_HP * match.max_hp() else min(1, height)
