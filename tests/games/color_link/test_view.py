"""What the canvas is told to show, with no browser."""

from itertools import combinations, product
from math import hypot

import pytest

from pentarcade import Box, clamp
from pentarcade.games.color_link import GAME
from pentarcade.games.color_link.rules.commands import Release
from pentarcade.games.color_link.view.board import preview_box
from pentarcade.games.color_link.view.layout import Layout, layout_of
from tests.games.color_link.positions import SNAKE, arranged, drag
from tests.support.headless import Headless


def written(page):
    """Every string that the canvas has been given."""
    return [name for names in page.said("names") for name in names if isinstance(name, str)]


def link(page, *places):
    for command in (*drag(*places), Release()):
        page.screen.send(command)
    page.frame(elapsed=1 / 60)


def test_the_canvas_writes_hits_blows_and_waves():
    page = Headless(GAME, seed="1", debug="")
    page.frame(["press", "play", ""])
    page.runtime.debug("advance", 228)
    link(page, (0, 0), (0, 1), (1, 1), (2, 2), (3, 3))
    page.runtime.debug("advance", 25)
    link(page, (2, 1), (3, 1), (3, 2))
    wanted = {"VOID BEAST", "-8 HP", "블레이즈 · 5 LINK · -70", "볼트 · 3 LINK · -41", "WAVE 2!"}
    assert wanted <= set(written(page))


def test_each_node_of_a_link_sounds_higher_than_the_last():
    page = Headless(GAME, seed="1", debug="")
    page.frame(["press", "play", ""])
    for command in drag((0, 0), (0, 1), (1, 1), (2, 2), (3, 3)):
        page.screen.send(command)
    pitches = [message[2] for message in page.frame(elapsed=1 / 60) if message[0] == "sound"]
    assert len(pitches) == 5 and pitches == sorted(set(pitches))


# The canvas, the board and the enemy, as the page lays them out.
WINDOWS = [
    (1280, 720, [24, 132, 870, 418], [934, 105, 322, 591]),
    (390, 844, [10, 445, 370, 312], [10, 94, 370, 301]),
    (320, 480, [10, 205, 300, 192], [10, 80, 300, 91]),
    (546, 263, [8, 70, 382, 163], [398, 44, 140, 211]),
]


@pytest.mark.parametrize(("width", "height", "board", "enemy"), WINDOWS)
def test_the_best_hit_is_the_biggest_text_and_the_wave_covers_no_node(width, height, board, enemy):
    window = ["layout", width, height, {"board": board, "enemy": enemy}]
    page = Headless(GAME, window, seed="1", debug="")
    page.frame(["press", "play", ""])
    page.runtime.debug("advance", 200)
    link(page, (0, 0), (0, 1), (1, 1), (2, 2), (3, 3))
    best = page.screen.scene.words.labels["hit"]
    page.runtime.debug("advance", 27)
    link(page, (2, 1), (3, 1), (3, 2))
    labels = {label.text: label for label in page.screen.scene.words.labels.values()}
    assert best.text == "70"
    assert labels.keys() == {"41", "볼트 · 3 LINK · -41", "-8 HP", "WAVE 2!"}  # the last hit's only
    wave = labels["WAVE 2!"]
    assert best.size > max(28, *(label.size for label in labels.values()))
    reach = 27 + wave.size * 3.5 * 0.6, 27 + wave.size / 2 + wave.rise
    for x, y in layout_of(page.screen).nodes:
        assert abs(x - wave.x) > reach[0] or abs(y - wave.y) > reach[1]


@pytest.mark.parametrize(("width", "height", "board", "enemy"), WINDOWS)
@pytest.mark.parametrize("boss", [False, True])
def test_words_keep_clear_of_each_other_and_the_preview_of_the_nodes(
    width, height, board, enemy, boss
):
    layout = Layout(Box(0, 0, width, height), Box(*board), Box(*enemy))
    lair = layout.lair(boss)
    for a, b in combinations((lair.hit, lair.message, lair.remark, lair.wave), 2):
        beside = abs(a.x - b.x) >= (a.width + b.width) / 2
        assert beside or abs(a.y - b.y) >= 0.4 * (a.size + b.size)  # a capital is 0.8 em high

    for cell, letters, touch in product(range(20), (3, 4, 10), (False, True)):
        box, size = preview_box(layout, lair, cell, letters, touch)
        (x, y), end = box.center, (box.width - box.height) / 2
        for node_x, node_y in layout.nodes:
            far = hypot(node_x - clamp(node_x, x - end, x + end), node_y - y)
            assert far > box.height / 2 + layout.radius * 1.12 + 2 and size >= 12


def test_on_a_small_phone_held_sideways_the_health_bar_is_below_the_events_clock():
    layout = Layout(Box(0, 0, 568, 320), Box(8, 75, 398, 200), Box(414, 44, 146, 268))
    assert layout.lair(boss=False).health_bar.y == 44 + 36


def test_the_coachs_keys_stay_off_the_hint_above_the_board():
    areas = {"board": [24, 132, 929, 377], "enemy": [997, 105, 345, 521]}
    page = Headless(GAME, ["layout", 1366, 650, areas], seed="1")
    page.frame(["press", "play", ""])
    for row in range(4):
        page.screen.hands.cursor.row = row
        for _ in range(70):
            page.frame(elapsed=0.05)
        gesture = page.said("coach")[-1]
        height = 54 if gesture["actions"] == ["link"] else 108
        assert gesture["at"][1] - height >= 132


def test_each_colour_has_its_own_attack_which_grows_at_5_and_8():
    marks = {}
    for initial in "RBGY":
        for count in (4, 5, 7, 8):
            page = Headless(GAME, seed="1", debug="")
            page.frame(["press", "play", ""])
            arranged(page.screen.match, initial)
            link(page, *SNAKE[:count])
            marks[initial, count] = next(
                s for s in page.screen.effects._stamps[0] if s.opening == 0.2
            )
            page.frame(elapsed=0.1)
        four, five, seven, eight = (marks[initial, count].scale for count in (4, 5, 7, 8))
        assert four < five == seven < eight
    assert len({mark.art for mark in marks.values()}) == 4


def test_the_arena_changes_colour_after_each_boss_and_bosses_are_larger():
    page = Headless(GAME, ["layout", 1280, 720, {}], mode="expedition", debug="")
    realms, scales = {}, {}
    for wave in (1, 5, 6, 11, 16, 21, 25, 26):
        page.screen.play({"wave": wave})
        realms[wave], scales[wave] = page.screen.scene.realm(), page.screen.scene.lair.scale
    assert realms[1] == realms[5] and realms[21] == realms[25]
    assert len(set(realms.values())) == 6
    assert (scales[1], scales[5], scales[25]) == (1, 1.6, 1.6)
