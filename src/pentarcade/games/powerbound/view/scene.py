"""Draws a frame, back to front. In world units the ground is at y = 0, and up is negative."""

from collections.abc import Callable
from random import Random

from pentarcade import Box, Camera, Frame, Screen, clamp

from .. import text
from ..rules import Bout, Stage
from ..rules.arena import BODY_WIDTH, LEFT_WALL, MIDDLE, PLATFORMS, RIGHT_WALL, WIDTH
from .art import stages
from .fighters import draw_blast, draw_fighter, draw_marker, draw_moves
from .hazards import draw_hazard

BLEED = 16  # the backdrop overhangs the window by this, to cover a shake
FLOOR_SHARE = 100 / 720
HEADROOM = 420  # the least height above the ground that is always in view
NARROW = 700  # CSS pixels; below this the whole arena would make the fighters specks
CLOSEST, MARGIN = 520, 280  # the narrowest view, and what it adds to the gap between the fighters
_random = Random(0).random
MOTES = [(_random(), _random(), 1 + 1.5 * _random()) for _ in range(28)]


class Scene:
    def __init__(self, screen: Screen[Bout], chosen_stage: Callable[[], Stage]) -> None:
        self.screen, self.chosen_stage = screen, chosen_stage

    def draw(self, frame: Frame) -> None:
        screen, box, match = self.screen, self.screen.box, self.screen.match
        stage = match.stage if match else self.chosen_stage()
        sky = screen.areas.get("sky") or Box(0, 0, box.width, box.height * (1 - FLOOR_SHARE))
        steady = screen.effects.follow(self._camera(sky), pace=6)
        camera, ground = screen.effects.shaken(steady), sky.y + sky.height

        width, height = box.width + 2 * BLEED, box.height + 2 * BLEED
        x, y = box.center
        backdrop = stages.backdrop(stage, width, height, ground + BLEED)
        frame.sprite(backdrop, x + camera.x - steady.x, y + camera.y - steady.y)
        drift = 0 if screen.calm else screen.time / 220
        for x, y, size in MOTES:
            left, top = (x + drift * size) % 1 * box.width, (y - drift * size / 2) % 1 * ground
            frame.rect(left, top, size, size, stages.THEMES[stage].neon, 0.55)
        if match:
            frame.look(camera)
            self._draw_match(frame, match, camera)
            screen.effects.draw(frame)

    def _camera(self, sky: Box) -> Camera:
        """The whole arena, or on a narrow screen the fight."""
        middle, span, match = MIDDLE, float(WIDTH), self.screen.match
        if match and sky.width < NARROW and not self.screen.calm:
            first, second = match.fighters
            middle = (first.x + second.x) / 2
            span = clamp(abs(first.x - second.x) + MARGIN, CLOSEST, WIDTH)
        scale = max(0.01, min(sky.width / span, sky.height / HEADROOM))
        across = Camera.on(middle, 0, sky, scale, within=Box(0, 0, WIDTH, 0))
        return across._replace(y=sky.y + sky.height)

    def _draw_match(self, frame: Frame, match: Bout, camera: Camera) -> None:
        time, calm, people = self.screen.time, self.screen.calm, self.screen.people
        for x in (LEFT_WALL - BODY_WIDTH / 2 - 5, RIGHT_WALL + BODY_WIDTH / 2 + 1):
            frame.rect(x, -90, 4, 90, stages.THEMES[match.stage].neon, 0.4)
        for left, right, top in PLATFORMS:
            frame.sprite(stages.ledge(match.stage), (left + right) / 2, -top)
        draw_hazard(frame, match, -camera.y / camera.scale, 0 if calm else time)
        for blast in () if match.outcome else match.blasts:
            draw_blast(frame, blast, blast.age + (1 if match.freeze else frame.blend))
        for fighter in match.fighters:
            draw_fighter(frame, fighter, time, calm)
        for fighter in match.fighters:
            if not match.outcome:
                draw_moves(frame, fighter)
            side = text.side(match, people, fighter.seat)
            # Alone at this page against another person, one needs telling which is which.
            mine = people == (fighter.seat,) and (fighter.seat or not match.cpu)
            draw_marker(frame, fighter, str(text.YOU if mine else side), camera.scale)
