"""Draws a frame, back to front."""

from random import Random

from pentarcade import Box, Frame, Screen

from .. import art
from ..layout import Lens
from ..rules import Blast, Bout, Stage
from ..rules.arena import BODY_WIDTH, LEFT_WALL, PLATFORMS, RIGHT_WALL
from .fighters import draw_blast, draw_fighter, draw_marker, draw_moves
from .hazards import draw_hazard

BLEED = 16  # the backdrop overhangs the window by this, to cover a shake
FLOOR_SHARE = 100 / 720
MOTES = 28
AFTERGLOW = 0.22  # seconds for which a finished special fades


class Scene:
    def __init__(self, screen: Screen[Bout]) -> None:
        self.screen = screen
        self.lens = Lens()
        self.time = screen.time
        self.glowing: list[tuple[Blast, float]] = []  # with when each was last in the match
        random = Random(0).random
        self.motes = [(random(), random(), 1 + 1.5 * random()) for _ in range(MOTES)]

    def draw(self, frame: Frame, stage: Stage, bout: Bout | None) -> None:
        screen, box = self.screen, self.screen.box
        area = screen.areas.get("sky") or Box(0, 0, box.width, box.height * (1 - FLOOR_SHARE))
        if bout:
            self.lens.follow(bout.fighters, screen.time - self.time)
        self.time = screen.time
        steady = self.lens.camera(area, screen.calm)
        camera = screen.effects.shaken(steady)

        width, height = box.width + 2 * BLEED, box.height + 2 * BLEED
        x, y = box.center
        backdrop = art.backdrop(stage, width, height, steady.y + BLEED)
        frame.sprite(backdrop, x + camera.x - steady.x, y + camera.y - steady.y)
        self._draw_motes(frame, art.THEMES[stage].neon, box.width, steady.y)
        if bout:
            frame.look(camera)
            self._draw_bout(frame, bout, camera.scale, -camera.y / camera.scale)
            screen.effects.draw(frame)

    def _draw_motes(self, frame: Frame, color: str, width: float, height: float) -> None:
        drift = 0 if self.screen.calm else self.time / 220
        for x, y, size in self.motes:
            left, top = (x + drift * size) % 1 * width, (y - drift * size / 2) % 1 * height
            frame.rect(left, top, size, size, color, 0.55)

    def _draw_bout(self, frame: Frame, bout: Bout, scale: float, top: float) -> None:
        time, calm = self.time, self.screen.calm
        neon = art.THEMES[bout.stage].neon
        for x in (LEFT_WALL - BODY_WIDTH / 2 - 5, RIGHT_WALL + BODY_WIDTH / 2 + 1):
            frame.rect(x, -90, 4, 90, neon, 0.4)
        ledge = art.ledge(bout.stage)
        for platform in PLATFORMS:
            frame.sprite(ledge, (platform.left + platform.right) / 2, -platform.top)
        draw_hazard(frame, bout, top, 0 if calm else time)
        if not bout.outcome:
            self._draw_blasts(frame, bout)
        for fighter in bout.fighters:
            draw_fighter(frame, fighter, time, calm)
        for fighter in bout.fighters:
            if not bout.outcome:
                draw_moves(frame, fighter)
            draw_marker(frame, bout, fighter, scale)

    def _draw_blasts(self, frame: Frame, bout: Bout) -> None:
        now = self.time
        fading = [
            (blast, seen)
            for blast, seen in self.glowing
            if now - seen < AFTERGLOW and blast.age > 0 and blast not in bout.blasts
        ]
        for blast, seen in fading:
            draw_blast(frame, blast, blast.age, 1 - (now - seen) / AFTERGLOW)
        for blast in bout.blasts:
            draw_blast(frame, blast, blast.age + (1 if bout.freeze else frame.blend), 1)
        self.glowing = fading + [(blast, now) for blast in bout.blasts]
