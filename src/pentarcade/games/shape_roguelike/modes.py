"""What differs between the modes outside the rules: menus, buttons and the values on the page."""

from typing import Any, cast

from pentarcade import TICKS_PER_SECOND, Camera, Event, Flow, Frame

from . import hud, music, text
from .controls import SLOTS
from .rules.ascent.checkpoint import Checkpoint
from .rules.ascent.match import SUMMIT, Climb
from .rules.commands import GoOn, Pick, Retire
from .rules.events import Won
from .rules.forms import Form
from .rules.pentathlon import DURATION, Horde
from .view import coaching
from .view.art.icons import ASCENT_PICTURE
from .view.ascent import AscentScene
from .view.scene import Scene

HURRY = 10  # seconds left


class Classic(Flow[Any]):
    """The basic HUD, with one shot for each click."""

    scene: type[Scene[Any]] = Scene
    mouse_holds = False

    def hud(self, match: Any) -> dict[str, object]:
        return hud.status(match) | {"ascent_picture": ASCENT_PICTURE}

    def play_music(self, frame: Frame, match: Any) -> None:
        frame.music(music.THEME, level=danger(match, height=match.wave / 4))

    def teach(self, match: Any, camera: Camera, has_mouse: bool) -> None:
        coaching.teach(self.screen, match, camera, has_mouse)


class Ascent(Classic):
    """Adds the choice of a starting form, the banners, the pick and the victory."""

    scene = AscentScene
    mouse_holds = True  # nobody should have to click through the many minutes of a run

    def play(self, setup: object = None, seed: int | None = None) -> None:
        super().play(setup or self.setup(), seed)

    def setup(self) -> object:
        origin = self.screen.progress.starting_form()
        return Checkpoint(form=origin, origin=origin)

    def menus(self) -> dict[str, object]:
        return hud.starting_forms(self.screen.progress) | self.saved_build()

    def saved_build(self) -> dict[str, object]:
        run = self.screen.run_to_continue()
        build = run.checkpoint.build if run else {}
        return {"build": hud.chips(*build.items())} if build else {}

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

    def on_event(self, match: Climb, event: Event) -> None:
        screen = self.screen
        if isinstance(event, Won) and screen.people:
            screen.progress.note_victory(event.origin)
            screen.save()

    def play_music(self, frame: Frame, match: Climb) -> None:
        if match.at_summit:
            return  # only the victory fanfare plays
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

    def menus(self) -> dict[str, object]:
        return self.saved_build()

    def on_press(self, action: str, value: str) -> None:
        screen = self.screen
        if action == "share" and screen.match:
            screen.copy(hud.daily_result(screen.match, screen.day, screen.progress.streak))
        super().on_press(action, value)


class Pentathlon(Ascent):
    """Adds the countdown. The date chooses the form, and there is no victory screen."""

    def setup(self) -> object:
        return None

    def menus(self) -> dict[str, object]:
        return {}

    def hud(self, match: Climb) -> dict[str, object]:
        left = -((match.clock - DURATION) // TICKS_PER_SECOND)
        values = super().hud(match) | {
            "clock": f"{left // 60}:{left % 60:02}",
            "hurry": left <= HURRY,
            "victory": False,
            "multiplier": text.MULTIPLIER(n=cast(Horde, match).multiplier),
        }
        if match.clock < hud.BANNER_TIME:
            values["advice"] = text.PENTATHLON_ABOUT
        return values

    def play_music(self, frame: Frame, match: Climb) -> None:
        frame.music(music.THEME, level=danger(match, 0.4 + match.clock / DURATION))


def danger(match: Any, height: float) -> float:
    """The music's intensity, from 0 to 1. It is highest when the player's HP is low."""
    return 1 if match.player.hp < hud.LOW_HP * match.max_hp() else min(1, height)
