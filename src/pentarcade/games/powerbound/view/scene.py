"""Draws a frame, back to front."""

from collections.abc import Callable
from random import Random

from pentarcade import Box, Camera, Frame, Screen, clamp

from .. import text
from ..rules import Bout, Stage
from ..rules.arena import BODY_WIDTH, MIDDLE, WALLED, WIDTH, Platform
from .art import stages, towers
from .art.heroes import INK
from .fighters import Pose, draw_blast, draw_fighter, draw_marker, draw_moves, pose_of
from .hazards import draw_hazard
from .lens import camera_for

PARALLAX = 0.05  # the share of the window's width by which the backdrop slides each way
OVERHANG = 0.4  # and the share of its height by which it can sink
DEEP = 3000  # further down than any window shows
_random = Random(0).random
MOTES = [(_random(), _random(), 1 + 1.5 * _random()) for _ in range(28)]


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
        self.ended = 0.0  # when the match last ran

    def draw(self, frame: Frame) -> None:
        screen, box, match = self.screen, self.screen.box, self.screen.match
        sky = screen.areas.get("sky") or Box(0, box.height / 7, box.width, box.height * 5 / 7)
        floor = sky.y + sky.height
        if match is None:
            self._draw_backdrop(frame, self.chosen_stage(), floor, 0, 0)
            return
        self.camera = camera = screen.effects.shaken(camera_for(screen, match, sky))
        aside = clamp((MIDDLE - camera.to_world(*sky.center)[0]) / (WIDTH / 2), -1.0, 1.0)
        if match.arena is WALLED:
            self._draw_backdrop(frame, match.stage, floor, aside, camera.y - floor)
        else:
            self._draw_backdrop(frame, match.stage, None, aside, max(0, camera.y / 12))
        frame.look(camera)
        self._draw_arena(frame, match)
        draw_hazard(frame, match, -camera.y / camera.scale, 0 if screen.calm else screen.time)
        self._draw_fight(frame, match)

    def _draw_backdrop(
        self, frame: Frame, stage: Stage, floor: float | None, aside: float, sunk: float
    ) -> None:
        """With no `floor`, the scenery stands far below."""
        box, theme = self.screen.box, stages.THEMES[stage]
        above = round(box.height * OVERHANG)
        width, height = round(box.width * (1 + 2 * PARALLAX)) + 2, box.height + above
        sunk = min(sunk, above)
        if sunk < 0:
            frame.rect(0, box.height + sunk - 2, box.width, 2 - sunk, theme.floor[-1])
        x, y = box.center[0] + aside * PARALLAX * box.width, box.height - height / 2 + sunk
        frame.sprite(stages.backdrop(stage, width, height, floor and floor + above, above), x, y)
        drift, bottom = 0 if self.screen.calm else self.screen.time / 220, floor or box.height
        for x, y, size in MOTES:
            left, top = (x + drift * size) % 1 * box.width, (y - drift * size / 2) % 1 * bottom
            frame.rect(left, top + min(0, sunk), size, size, theme.neon, 0.55)

    def _draw_arena(self, frame: Frame, match: Bout) -> None:
        arena, stage = match.arena, match.stage
        if arena is WALLED:
            for x in (arena.walls[0] - BODY_WIDTH / 2 - 5, arena.walls[1] + BODY_WIDTH / 2 + 1):
                frame.rect(x, -90, 4, 90, stages.THEMES[stage].neon, 0.4)
        else:
            _draw_tower(frame, stage, arena.ground)
        for left, right, top in arena.platforms:
            frame.sprite(stages.ledge(stage, right - left), (left + right) / 2, -top)

    def _draw_fight(self, frame: Frame, match: Bout) -> None:
        screen, time = self.screen, self.screen.time
        if not match.outcome:
            self.ended = time
            self.draw_aids(frame, match)
            for blast in match.blasts:
                draw_blast(frame, blast, blast.age + (1 if match.freeze else frame.blend))
        poses = [
            pose_of(match, each, frame.blend, 0 if screen.calm else time, self._ages(each.seat))
            for each in match.fighters
            if not each.out or each.seat == match.winner
        ]
        # Words and numbers go behind the fighters, so that none can cover a face.
        self._draw_markers(frame, match, poses)
        screen.effects.draw(frame)
        for pose in poses:
            draw_fighter(frame, match.fighters[pose.seat], pose, moving=not match.outcome)
        for pose in () if match.outcome else poses:
            draw_moves(frame, match.fighters[pose.seat], pose)

    def _ages(self, seat: int) -> tuple[float, float]:
        return self.screen.time - self.landed[seat], self.screen.time - self.ended

    def _draw_markers(self, frame: Frame, match: Bout, poses: list[Pose]) -> None:
        """In pixels, so that they keep their size, and can stay in the window."""
        box, people = self.screen.box, self.screen.people
        frame.look(Camera())
        for pose in () if match.verdict else poses:
            # Alone at this page against another person, one needs telling which is which.
            mine = people == (pose.seat,) and (pose.seat or not match.cpu)
            name = text.YOU if mine else text.side(match, people, pose.seat)
            x, y = self.camera.to_screen(pose.x, pose.y - 54)
            x, y = clamp(x, 20, box.width - 20), clamp(y, 30, box.height)
            draw_marker(frame, pose.seat, str(name), x, y, 13 if box.height > 500 else 10)
        frame.look(self.camera)


def _draw_tower(frame: Frame, stage: Stage, ground: Platform) -> None:
    theme, width = stages.THEMES[stage], ground.right - ground.left
    frame.rect(ground.left, 4, width, DEEP, theme.wall)
    count = int(width // towers.BAY)
    first = MIDDLE - (count - 1) * towers.BAY / 2
    bay = towers.bay(stage)
    frame.sprites((bay, first + n * towers.BAY, bay.height / 2, 1) for n in range(count))
    for x in (ground.left, ground.right - 3):
        frame.rect(x, 4, 3, DEEP, theme.neon, 0.3)
    frame.rect(ground.left, 20, width, 10, INK, 0.35)
    frame.rect(ground.left - 5, 0, width + 10, 22, theme.floor[0], radius=5)
    frame.rect(ground.left - 5, 0, width + 10, 4, theme.neon, radius=2)
