"""The screen's logic, run without a browser."""

import json
from math import atan2, radians
from pathlib import Path

import pytest
from pytest import approx

from pentarcade import Box
from pentarcade.engine.host.runtime import Runtime
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.rules.ascent.checkpoint import Checkpoint
from pentarcade.games.shape_roguelike.view.camera import camera_on
from tests.games.shape_roguelike.positions import dummy, quiet

# As release 1 stores it. Never edit this: players hold saves like it.
VERSION_1 = """{
  "format": "pentarcade-save", "version": 1, "game": "shape-roguelike",
  "records": {"classic": 480, "ascent": 12, "daily": 9},
  "progress_version": 1,
  "progress": {
    "checkpoints": {
      "ascent": {"seed": 7, "day": 19000, "setup": {
        "wave": 20, "choosing": true, "form": "star", "next_form": "square",
        "hp": 61.5, "charge": 5, "kills": 540, "clock": 30000,
        "build": {
          "heavy": 2, "rapid": 1, "fan": 1, "drill": 1, "ricochet": 1, "close": 1,
          "frost": 1, "volatile": 1, "orbit": 1, "thorns": 1, "sprint": 1, "wake": 1,
          "rush": 1, "vigor": 1, "leech": 1, "shield": 1, "nova": 1, "flux": 1
        }
      }},
      "daily": {"seed": 20000, "day": 20000, "setup": {
        "wave": 2, "choosing": false, "form": "triangle", "next_form": "pentagon",
        "hp": 70.0, "charge": 0, "kills": 12, "clock": 900, "build": {"fan": 1}
      }}
    },
    "streak": {"last_day": 19999, "days": 3}
  }
}"""
RELEASED = Path(__file__).with_name("save-2d5262a.json").read_text("utf-8")


def page(mode="classic", hold=False):
    inputs = [["layout", 1280, 720, {}], ["settings", None, False, {"hold_to_fire": hold}]]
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


def test_on_a_small_phone_the_player_stays_between_the_hud_and_the_thumbs():
    top, bottom = (camera_on(0, y, Box(0, 0, 360, 640)).to_screen(0, y)[1] for y in (-22, 22))
    assert (round(top), round(bottom)) == (179, 461)


@pytest.mark.parametrize(
    ("mode", "hold", "shots"), [("classic", False, 1), ("classic", True, 4), ("ascent", False, 4)]
)
def test_a_held_mouse_fires_on_only_if_asked_or_in_ascent(mode, hold, shots):
    runtime, match = playing(mode, hold)
    frames(runtime, 40, ["pointer", "down", 1, 900, 360, False, ""])
    frames(runtime, 20, ["pointer", "up", 1, 900, 360, False, ""])
    assert len(match.shots) == shots


def test_the_aim_stays_under_a_still_cursor_while_the_camera_moves():
    runtime, match = playing()
    frames(runtime, 120, ["pointer", "move", 1, 900, 200, False, ""], ["action", "down", True])
    x, y = runtime.screen.locate("player")
    assert match.player.y > 10
    assert atan2(*match.player.aim[::-1]) == approx(atan2(200 - y, 900 - x), abs=radians(1.5))


def test_a_fire_key_finds_the_enemy_in_its_eighth():
    runtime, match = playing()
    ahead, aside = dummy(match, 10, 3), dummy(match, 3, -3)
    frames(runtime, 40, ["action", "fire_right", True])
    assert (ahead.hp, aside.hp) == approx((985.6, 1000))


def test_a_daily_run_takes_the_day_s_seed_and_counts_for_the_day_it_began(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 20_000 * 86400 + 86399)
    runtime, match = playing("daily")
    monkeypatch.setattr("time.time", lambda: 20_001 * 86400)
    match.player.hp = 1
    dummy(match, 1, 0)
    frames(runtime, 2)
    runtime.screen.on_press("share", "")
    assert runtime.screen.seed == 20_000
    assert runtime.outbox == [
        (
            "copy",
            "도형 로그라이크 2024-10-04\n웨이브 1, 처치 0, 시간 0:00\n1일 연속\n"
            "{page}?mode=daily&seed=20000",
        )
    ]


@pytest.mark.parametrize(("setup", "waves"), [({"wave": 4}, [4]), ({"wave": 10**9}, [])])
def test_only_a_checkpoint_that_makes_sense_is_loaded(setup, waves):
    runtime = page()
    save = json.loads(runtime.session.keeper.save.dump())
    save["progress"]["runs"]["ascent"] = {"seed": 1, "checkpoint": setup}
    frames(runtime, 1, ["stored", json.dumps(save)])
    assert [run.checkpoint.wave for run in runtime.screen.progress.runs.values()] == waves


@pytest.mark.parametrize("text", [VERSION_1, RELEASED], ids=["full", "released"])
def test_a_version_1_save_opens_whole(text):
    runtime = page()
    frames(runtime, 0, ["stored", text])
    old, new = json.loads(text), json.loads(runtime.session.keeper.save.dump())
    assert new["records"] == old["records"]
    assert new["progress"]["streak"] == old["progress"]["streak"]
    for mode, saved in old["progress"]["checkpoints"].items():
        run = new["progress"]["runs"][mode]
        assert run["seed"] == saved["seed"]
        assert run["checkpoint"].items() >= saved["setup"].items()


def test_start_takes_up_a_version_1_run():
    runtime = page("ascent")
    frames(runtime, 0, ["stored", VERSION_1], ["press", "play", ""])
    run = runtime.screen.match
    assert (run.seed, run.wave, run.score, len(run.build), len(run.offer)) == (7, 20, 5400, 18, 3)
    assert (run.player.form, run.player.hp, run.next_form) == ("star", 61.5, "square")


@pytest.mark.parametrize(
    ("today", "seed", "wave"), [(20_000, 20_000, 2), (20_001, 20_000, 2), (20_002, 20_002, 1)]
)
def test_a_daily_checkpoint_outlasts_one_midnight(monkeypatch, today, seed, wave):
    monkeypatch.setattr("time.time", lambda: today * 86400)
    runtime = page("daily")
    frames(runtime, 0, ["stored", VERSION_1])
    frames(runtime, 0, ["press", "play", ""])
    assert (runtime.screen.seed, runtime.screen.match.wave) == (seed, wave)


def test_a_run_left_in_wave_1_is_not_offered_again():
    runtime, _ = playing("ascent")
    frames(runtime, 5)
    frames(runtime, 1, ["press", "leave", ""])
    assert runtime.screen.progress.runs == {}


def test_a_checkpoint_at_every_limit_plays_on():
    runtime = page("ascent")
    save = json.loads(VERSION_1)
    limits = {"wave": 999, "hp": 10**8, "kills": 10**8, "clock": 10**8}
    save["progress"]["checkpoints"]["ascent"]["setup"] = limits
    frames(runtime, 2, ["stored", json.dumps(save)], ["press", "play", ""])
    run = runtime.screen.match
    run.wave_kills = 10**4
    run.wound(run.elite, 10**12)
    frames(runtime, 1)
    kept = runtime.screen.progress.runs["ascent"].checkpoint
    assert (run.wave, kept.wave, kept.kills, kept.clock) == (1000, 999, 10**8, 10**8)


def test_a_reminder_shows_when_only_the_elite_holds_up_the_wave():
    runtime = page("ascent")
    screen = runtime.screen
    screen.play(Checkpoint(wave=3))
    assert screen.hud()["elite"].en == "Get out of the marked circle"
    screen.match.clock += 240
    assert not {"elite", "elite_remains"} & screen.hud().keys()
    screen.match.wave_kills = 16
    assert screen.hud()["elite_remains"]


@pytest.mark.parametrize(
    ("radius", "ago", "bars"), [(0.6, 0, 1), (0.6, 119, 1), (0.6, 120, 0), (1.6, 900, 1)]
)
def test_a_bar_shows_for_two_seconds_after_a_hit_but_an_elite_keeps_its_own(
    monkeypatch, radius, ago, bars
):
    runtime, match = playing("classic")
    enemy = dummy(match, 5, 0)
    enemy.radius, enemy.hit_at = radius, match.clock - ago
    drawn = []
    monkeypatch.setattr(runtime.picture, "rect", lambda *box, alpha: drawn.append(box))
    runtime.frame(0, "")
    assert len(drawn) == bars
