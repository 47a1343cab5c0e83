"""Draws one frame of the match, from back to front."""

from collections.abc import Callable
from functools import cache

from pentarcade import Box, Camera, Frame, Screen, Sprite, Text, clamp

from .. import text
from ..rules import Bout, Stage
from ..rules.arena import BODY_WIDTH, MIDDLE, WALLED, Arena, Platform
from ..rules.hazards import WARNING
from .art import stages
from .art.scenery import THEMES
from .art.scenery.theme import BAY
from .backdrop import MOST_ASIDE, Backdrop
from .camera import camera_for
from .fighters import Figure, draw_blast, draw_fighter, draw_tag, figure_of
from .hazards import draw_hazard

DEEP = 3000  # further down than any window shows
STIR_TIME = 0.9  # seconds for which the scenery answers a blow
TAG_HEIGHT = 60  # above the chest
PIXELS = Camera()


class Scene:
    def __init__(
        self,
        screen: Screen[Bout],
        chosen_stage: Callable[[], Stage],
        draw_aids: Callable[[Frame, Bout], None],
    ) -> None:
        """The mode says which stage its menus show, and may draw behind the fighters."""
        self.screen, self.chosen_stage, self.draw_aids = screen, chosen_stage, draw_aids
        self.camera = Camera()
        self.landed = [-1.0, -1.0]  # when each seat last came down
        self.struck = -STIR_TIME  # when a blow last landed
        self.ended = 0.0  # when the match last ran
        self._backdrop: Backdrop | None = None
        self._names: list[Text] = []  # on each seat's tag
        self._named: object = None  # whom they were worked out for

    def draw(self, frame: Frame) -> None:
        screen, box, match = self.screen, self.screen.box, self.screen.match
        sky = screen.areas.get("sky") or Box(0, box.height / 7, box.width, box.height * 5 / 7)
        floor, time = sky.y + sky.height, 0 if screen.calm else screen.time
        if match is None:
            self._backdrop_for(self.chosen_stage(), box, floor, True).draw(frame, 0, 0, time, 0)
            return
        self.camera = camera = screen.effects.shaken(camera_for(screen, match, sky))
        stage, arena = match.stage, match.arena
        aside = clamp((box.width / 2 - camera.x) / camera.scale - MIDDLE, -MOST_ASIDE, MOST_ASIDE)
        walled, stir = arena is WALLED, self._stir(match) if time else 0
        sunk = camera.y - floor if walled else max(0, (camera.y - floor) / 4)
        backdrop = self._backdrop_for(stage, box, floor, walled)
        backdrop.draw(frame, aside, sunk, time, stir)
        frame.look(camera)
        if walled:
            for x in (arena.walls[0] - BODY_WIDTH / 2 - 9, arena.walls[1] + BODY_WIDTH / 2 + 5):
                frame.rect(x, -90, 4, 90, backdrop.theme.neon, 0.6)
        else:
            _draw_tower(frame, stage, arena.ground)
        frame.sprites(_ledges(stage, arena))
        draw_hazard(frame, match, min(-100, (sky.y - camera.y) / camera.scale), time)
        self._draw_fight(frame, match, time)

    def _backdrop_for(self, stage: Stage, box: Box, floor: float, walled: bool) -> Backdrop:
        if not self._backdrop or self._backdrop.made_for != (stage, box, floor, walled):
            self._backdrop = Backdrop(stage, box, floor, walled)
        return self._backdrop

    def _stir(self, match: Bout) -> float:
        """How strongly the scenery reacts, from 0 to 1, to a blow, a warning or a round's end."""
        if match.verdict:
            return 1
        warning = 1 + match.hazard.age / WARNING if match.hazard.age < 0 else 0
        return max(0, warning, 1 - (self.screen.time - self.struck) / STIR_TIME)

    def _draw_fight(self, frame: Frame, match: Bout, time: float) -> None:
        now = self.screen.time
        if not match.outcome:
            self.ended = now
            self.draw_aids(frame, match)
            for blast in match.blasts:
                draw_blast(frame, blast, blast.age + (1 if match.freeze else frame.blend))
        figures = [
            figure_of(
                match, each, frame.blend, time, now - self.landed[each.seat], now - self.ended
            )
            for each in match.fighters
            if not each.out or each.seat == match.winner
        ]
        # Words and numbers go behind the fighters, so that none can cover a face.
        if not match.verdict:
            self._draw_tags(frame, match, figures)
        self.screen.effects.draw(frame)
        twins = match.heroes[0] == match.heroes[1]
        for figure in reversed(figures) if match.fighters[0].move else figures:  # attacker in front
            draw_fighter(frame, figure, twins, moving=not match.outcome)

    def _draw_tags(self, frame: Frame, match: Bout, figures: list[Figure]) -> None:
        """In pixels, so that they keep their size, and can stay in the window."""
        box, people, camera = self.screen.box, self.screen.people, self.camera
        left, top, scale = camera
        if self._named != (who := (people, match.cpu, type(match))):
            self._named, self._names = who, [_name_of(match, people, seat) for seat in (0, 1)]
        frame.look(PIXELS)
        for fighter, x, y, _, _ in figures:
            x = clamp(left + x * scale, 20, box.width - 20)
            y = clamp(top + (y - TAG_HEIGHT) * scale, 30, box.height)
            draw_tag(frame, fighter.seat, str(self._names[fighter.seat]), x, y)
        frame.look(camera)


def _name_of(match: Bout, people: tuple[int, ...], seat: int) -> Text:
    # In an online duel, the player's own fighter is tagged YOU.
    mine = people == (seat,) and (seat or not match.cpu)
    return text.YOU if mine else text.side(match, people, seat)


@cache
def _ledges(stage: Stage, arena: Arena) -> list[tuple[Sprite, float, float, int]]:
    """The platforms, and a tower's top."""
    ledges = [*arena.platforms]
    if arena is not WALLED:
        ledges.append(Platform(arena.ground.left - 10, arena.ground.right + 10, 0))
    sink = stages.LEDGE_HEIGHT / 2 - 2
    return [
        (stages.ledge(stage, right - left), (left + right) / 2, sink - top, 1)
        for left, right, top in ledges
    ]


def _draw_tower(frame: Frame, stage: Stage, ground: Platform) -> None:
    (left, right, _), theme, bay = ground, THEMES[stage], stages.tower_bay(stage)
    count = int((right - left - 20) // BAY)
    pier = (right - left - count * BAY) / 2
    frame.rect(left, 4, right - left, DEEP, stages.depths(stage))
    first, y = left + pier + BAY / 2, 20 + bay.height / 2
    frame.sprites([(bay, first + n * BAY, y, 1) for n in range(count)])
    for x in (left, right - 3):
        frame.rect(x, 4, 3, DEEP, theme.surface)
