"""The player fires into a swarm, over a floor that its kills have lit and bent."""

from math import atan2, cos, hypot, sin
from random import Random, seed
from types import SimpleNamespace
from typing import Any

from pentarcade import Box, Camera, Frame
from pentarcade.engine.present.effects import Effects
from pentarcade.games.shape_roguelike.rules.forms import Form
from pentarcade.games.shape_roguelike.view import art, cues
from pentarcade.games.shape_roguelike.view.art.guns import GUNS

from .poster import Logo

LOGO = Logo([("Shape", 104, "#ffffff"), ("Roguelike", 60, "#4ade80")], "#0c0c1c")
CAMERA = Camera(0, 0, 32)  # 25 by 14 units
X, Y, AIM = 9.4, 10.3, -0.42
SWARM = [
    (Form.PENTAGON, 21.6, 3.2, 1.7),
    (Form.TRIANGLE, 17.2, 1.7, 0.85),
    (Form.SQUARE, 22.9, 8.0, 0.95),
    (Form.STAR, 20.4, 12.2, 1.1),
    (Form.CIRCLE, 15.9, 12.9, 0.7),
    (Form.TRIANGLE, 23.4, 11.0, 0.75),
    (Form.SQUARE, 3.6, 12.4, 0.8),
    (Form.TRIANGLE, 2.2, 9.0, 0.8),
]
KILLS = [(Form.TRIANGLE, 17.6, 7.2), (Form.SQUARE, 14.2, 1.6)]


def draw(frame: Frame) -> None:
    seed(4)  # of the particles
    screen: Any = SimpleNamespace(time=0.0, calm=False)
    effects = screen.effects = Effects(screen)
    effects.ripple(X, Y, art.COLORS[Form.CIRCLE], 6)
    effects.ripple(20.4, 12.2, art.STAINS[Form.STAR], 4)
    for form, x, y in KILLS:
        cues.shatter(screen, x, y, art.COLORS[form], size=1.3)
    screen.time = 0.24

    frame.clear(art.INK)
    frame.look(CAMERA)
    frame.glow(15, 7, 17, "#2b3bb0", 0.22)
    effects.draw_grid(frame, Box(-3, -3, 32, 20), 1.6, "#20204a")
    draw_swarm(frame)
    effects.draw(frame)
    draw_player(frame)


def draw_swarm(frame: Frame) -> None:
    dice, bodies, insets = Random(2), [], []
    for form, x, y, size in SWARM:
        far = hypot(X - x, Y - y)
        pose = (x, y, (X - x) / far, (Y - y) / far, size, dice.uniform(0, 6), 1.0, 4.5)
        bodies.append((art.BODIES[form], art.COLORS[form], *pose))
        if form is Form.STAR:
            insets.append((art.STAR_INSET, art.INSET, *pose))
    frame.crowd(bodies, glow=3.4, trail=art.WAKE, rim=True)
    frame.crowd(insets)
    _, x, y, size = SWARM[0]
    gaze = atan2(Y - y, X - x)
    frame.shape(art.CROWN, x, y, art.COLORS[Form.PENTAGON], size, alpha=0.8)
    frame.circle(x, y, size * 0.48, art.INK)
    frame.circle(x + cos(gaze) * size * 0.2, y + sin(gaze) * size * 0.2, size * 0.2, art.WHITE)


def draw_player(frame: Frame) -> None:
    green = art.COLORS[Form.CIRCLE]
    ways = [(cos(AIM + turn), sin(AIM + turn)) for turn in (-0.42, 0, 0.42)]
    shots = [
        (art.SHOT, art.GOLD, X + dx * far, Y + dy * far, dx, dy, 0.36, far + dy, 1.0, 4.4)
        for dx, dy in ways
        for far in (6.2, 10.6)
    ]
    frame.crowd(shots, glow=4, trail=GUNS[Form.TRIANGLE].trail, light=art.ORANGE)
    frame.glow(X, Y, 5, green, 0.45)
    frame.circle(X, Y, 2.2, art.INK)
    frame.shape(art.ring_pieces(5, 6), X, Y, art.WHITE, 2.7, AIM + 0.52, 0.7)
    frame.shape(art.HULL, X, Y, art.WHITE, 2, AIM)
    frame.circle(X, Y, 1.2, green)
