"""What Python sends for crowds, bursts and the grid."""

from array import array
from types import SimpleNamespace

import pytest

from pentarcade import Box, Frame, Shape
from pentarcade.engine.present.effects import Effects
from pentarcade.engine.present.frame import MOVING, SHAPE

FLOOR = Box(0, 0, 10, 10)


def ripples(effects, frame):
    """Each one's colour, x and push."""
    effects.draw_grid(frame, FLOOR, 1, "grey")
    fields, names = array("f", frame._take())[9:], list(frame._names)
    return [(names[int(fields[n])], fields[n + 1], fields[n + 4]) for n in range(0, len(fields), 7)]


def test_a_ripple_keeps_its_colour_when_names_are_numbered_anew_and_ends_on_time():
    screen, frame = SimpleNamespace(time=0, calm=False), Frame()
    effects = Effects(screen)
    effects.ripple(1, 0, "red", 3, push=2, life=1)
    effects.ripple(2, 0, "blue", 3, life=2)
    assert ripples(effects, frame) == [("red", 1, 2), ("blue", 2, 0)]
    frame._begin(forget=True)
    screen.time = 1
    assert ripples(effects, frame) == [("blue", 2, 0)]
    effects.clear()
    assert ripples(effects, frame) == []


def test_reduced_motion_leaves_the_floor_flat_and_only_the_newest_ripples_are_kept():
    effects = Effects(SimpleNamespace(time=0, calm=True))
    for x in range(100):
        effects.ripple(x, 0, "red", 3, push=2)
    assert ripples(effects, Frame()) == [("red", x, 0) for x in range(52, 100)]


def test_a_short_member_and_an_endless_grid_are_refused():
    with pytest.raises(ValueError, match="health, steps"):
        Frame().crowd([(Shape([(0, 0), (1, 0), (0, 1)]), "red", 0, 0)])
    with pytest.raises(ValueError, match="not 1000 by 1000"):
        Effects(SimpleNamespace(time=0)).draw_grid(Frame(), FLOOR, 0.01, "grey")


def test_effects_do_not_move_with_what_was_drawn_before_them():
    effects, frame = Effects(SimpleNamespace(time=0, calm=False)), Frame()
    effects.stamp(Shape([(0, 0), (1, 0), (0, 1)]), 5, 5)
    frame.blend = 0.25
    frame.moving(3, 4)
    effects.draw(frame)
    assert list(array("f", frame._take()))[:9] == [MOVING, 0.75, 3, 4, MOVING, 0, 0, 0, SHAPE]
