import pytest

from pentarcade import Box
from pentarcade.games.color_link.view.layout import Layout

# Nodes lie 100 apart, and the top left one is at (58, 58).
LAYOUT = Layout(Box(0, 0, 900, 600), Box(0, 0, 516, 416), Box(600, 0, 300, 600))


@pytest.mark.parametrize(
    ("point", "cell"),
    [((58, 58), 0), ((107, 58), 0), ((109, 58), 1), ((100, 100), None), ((58, 7), None)],
)
def test_a_press_takes_the_nearest_node_within_half_the_spacing(point, cell):
    assert LAYOUT.pressed(point) == cell


@pytest.mark.parametrize(
    ("start", "end", "cells"),
    [
        ((458, 58), (-900, 58), [4, 3, 2, 1, 0]),
        ((58, 58), (258, 258), [0, 6, 12]),
        ((100, 91), (200, 91), [1]),
        ((100, 92), (200, 92), []),
    ],
)
def test_a_drag_takes_nodes_within_a_third_of_the_spacing_in_order(start, end, cells):
    assert LAYOUT.swept(start, end) == cells


@pytest.mark.parametrize(("side", "radius"), [(156, 13), (200, 17), (1500, 27)])
def test_a_nodes_radius_is_from_17_to_27_unless_they_would_touch(side, radius):
    box = Box(0, 0, side, side)
    assert Layout(box, box, box).radius == radius


def test_nodes_are_never_more_than_200_apart_along_a_row():
    box = Box(0, 0, 1306, 626)
    assert [x for x, _ in Layout(box, box, box).nodes[:5]] == [253, 453, 653, 853, 1053]
