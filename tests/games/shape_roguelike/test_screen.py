"""The screen's logic, run without a browser."""

import json

import pytest
from pytest import approx

from pentarcade import Box
from pentarcade.engine.runtime import Runtime
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.layout import camera_on
from tests.games.shape_roguelike.positions import dummy, quiet


def page(mode="classic", hold=False):
    inputs = [["layout", 1280, 720, {}], ["settings", None, False, {"hold-to-fire": hold}]]
    return Runtime(GAME, {"query": {"mode": mode}, "inputs": inputs})


def frames(runtime, count, *inputs):
    runtime.frame(0, json.dumps(inputs))
    for _ in range(count):
        runtime.frame(1 / 60, "")


def playing(*args, **options):
    runtime = page(*args, **options)
    frames(runtime, 0, ["press", "play", ""])
    return runtime, quiet(runtime.screen.match)


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (500, 500), (2560, 1440)])
def test_the_camera_shows_26_units_follows_in_part_and_keeps_the_player(size):
    box = Box(0, 0, *size)
    camera = camera_on(22, -22, box)
    x, y = camera.to_screen(22, -22)
    assert min(size) / camera.scale == approx(26)
    assert size[0] / 2 < x < size[0] - 5 * camera.scale
    assert 5 * camera.scale < y < size[1] / 2
    assert camera != camera_on(0, 0, box)


@pytest.mark.parametrize(
    ("mode", "hold", "shots"), [("classic", False, 1), ("classic", True, 4), ("ascent", False, 4)]
)
def test_a_held_mouse_fires_on_only_if_asked_or_in_ascent(mode, hold, shots):
    runtime, arena = playing(mode, hold)
    frames(runtime, 40, ["pointer", "down", 1, 900, 360, False, ""])
    frames(runtime, 20, ["pointer", "up", 1, 900, 360, False, ""])
    assert len(arena.shots) == shots


def test_the_aim_stays_under_a_still_cursor_while_the_camera_moves():
    runtime, arena = playing()
    frames(runtime, 120, ["pointer", "move", 1, 900, 200, False, ""], ["action", "down", True])
    x, y = runtime.screen.locate("player")
    assert arena.player.y > 10
    assert arena.player.aim[1] / arena.player.aim[0] == approx((200 - y) / (900 - x), rel=0.02)


def test_a_fire_key_finds_the_enemy_in_its_eighth():
    runtime, arena = playing()
    ahead, aside = dummy(arena, 10, 3), dummy(arena, 3, -3)
    frames(runtime, 40, ["action", "fire-right", True])
    assert (ahead.hp, aside.hp) == approx((985.6, 1000))


def test_a_daily_run_takes_the_day_s_seed_and_counts_for_the_day_it_began(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 20_000 * 86400 + 86399)
    runtime, arena = playing("daily")
    monkeypatch.setattr("time.time", lambda: 20_001 * 86400)
    arena.player.hp = 1
    dummy(arena, 1, 0)
    frames(runtime, 2)
    runtime.screen.on_press("share", "")
    assert runtime.screen.seed == 20_000
    assert runtime.outbox == [
        ("copy", "도형 로그라이크 2024-10-04\n웨이브 1, 처치 0, 시간 0:00\n1일 연속\n{page}")
    ]


@pytest.mark.parametrize(
    ("mode", "day", "setup", "waves"),
    [
        ("ascent", 1, {"wave": 4}, [4]),
        ("classic", 1, {}, []),
        ("daily", 10**12, {}, []),
        ("ascent", 1, {"wave": 10**9}, []),
    ],
)
def test_only_a_checkpoint_that_makes_sense_is_loaded(mode, day, setup, waves):
    runtime = page()
    save = json.loads(runtime.save.dump())
    save["progress"]["checkpoints"][mode] = {"seed": 1, "day": day, "setup": setup}
    frames(runtime, 1, ["stored", json.dumps(save)])
    assert [saved.setup.wave for saved in runtime.screen.progress.checkpoints.values()] == waves
