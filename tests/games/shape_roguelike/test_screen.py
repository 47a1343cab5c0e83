"""The screen's logic, run without a browser."""

import json
from dataclasses import replace
from math import atan2, radians
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from pentarcade import Box, Pointer
from pentarcade.engine.host.runtime import Runtime
from pentarcade.engine.simulate.replay.code import encode
from pentarcade.engine.simulate.replay.record import Replay
from pentarcade.games.shape_roguelike import GAME
from pentarcade.games.shape_roguelike.rules.ascent.checkpoint import Checkpoint
from pentarcade.games.shape_roguelike.view.camera import camera_on
from tests.games.shape_roguelike.positions import dummy, kill, quiet
from tests.support.headless import Headless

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


def page(mode="classic", hold=False, **query):
    inputs = [["layout", 1280, 720, {}], ["settings", None, False, {"hold_to_fire": hold}]]
    return Runtime(GAME, {"query": {"mode": mode, "debug": "", **query}, "inputs": inputs})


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
    assert size[0] / 2 < x < size[0] - 2.5 * camera.scale
    assert 2.5 * camera.scale < y < size[1] / 2
    assert camera != camera_on(0, 0, box)


def test_on_a_small_phone_the_player_stays_between_the_hud_and_the_thumbs():
    box, hud = Box(0, 0, 360, 640), Box(9, 9, 210, 60)
    top, bottom = (camera_on(-9, y, box, hud).to_screen(-9, y)[1] for y in (-22, 22))
    assert (round(top), round(bottom)) == (99, 531)


@pytest.mark.parametrize("at", [(22, 0), (0, 22), (-22, 0), (0, -22), (22, 22), (10, -10)])
def test_under_a_twelfth_of_a_desktop_s_width_or_height_is_beyond_the_wall(at):
    camera = camera_on(*at, Box(0, 0, 1280, 720), Box(13, 13, 300, 70))
    (left, top), (right, bottom) = camera.to_screen(-22.7, -22.7), camera.to_screen(22.7, 22.7)
    assert max(left, 1280 - right) < 1280 / 12 and max(top, 720 - bottom) < 720 / 12


def test_each_stretch_of_the_climb_has_its_own_name_and_floor(monkeypatch):
    runtime, floors, names = page("ascent"), [], []
    monkeypatch.setattr(runtime.picture, "clear", floors.append)
    for wave in (1, 3, 4, 7, 10, 15, 16):
        runtime.screen.play(Checkpoint(wave=wave))
        runtime.frame(0, "")
        names.append(runtime.screen.hud()["stretch"].en.removeprefix("The "))
    assert names == ["Shallows", "Shallows", "Forge", "Glacier", "Rift", "Summit", "Shallows"]
    assert [floors.index(floor) for floor in floors] == [0, 0, 2, 3, 4, 5, 0]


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
    save = json.loads(runtime.session.save.dump())
    save["progress"]["runs"]["ascent"] = {"seed": 1, "checkpoint": setup}
    frames(runtime, 1, ["stored", json.dumps(save)])
    assert [run.checkpoint.wave for run in runtime.screen.progress.runs.values()] == waves


@pytest.mark.parametrize("text", [VERSION_1, RELEASED], ids=["full", "released"])
def test_a_version_1_save_opens_whole(text):
    runtime = page()
    frames(runtime, 0, ["stored", text])
    old, new = json.loads(text), json.loads(runtime.session.save.dump())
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
    run.wound(run.leader, 10**12)
    frames(runtime, 1)
    kept = runtime.screen.progress.runs["ascent"].checkpoint
    assert (run.wave, kept.wave, kept.kills, kept.clock) == (1000, 999, 10**8, 10**8)


def test_a_reminder_shows_when_only_the_elite_holds_up_the_wave():
    runtime = page("ascent")
    screen = runtime.screen
    screen.play(Checkpoint(wave=3))
    assert screen.hud()["advice"].en == "Get out of the marked circle"
    screen.match.clock += 240
    assert not {"elite", "advice"} & screen.hud().keys()
    screen.match.wave_kills = 16
    assert screen.hud()["advice"].en == "Defeat the elite to clear the wave"


@pytest.mark.parametrize(
    ("wave", "ago", "bars"), [(1, 0, 1), (1, 119, 1), (1, 120, 0), (3, 900, 1), (15, 0, 0)]
)
def test_a_bar_shows_for_two_seconds_after_a_hit_but_an_elite_keeps_its_own(
    monkeypatch, wave, ago, bars
):
    runtime = page("ascent")
    runtime.screen.play(Checkpoint(wave=wave))
    match = runtime.screen.match
    enemy = match.leader or dummy(match, 0, 0)
    enemy.x, enemy.y, enemy.hit_at = 5, 0, match.clock - ago
    enemy.hp -= ago < 900
    drawn = []
    monkeypatch.setattr(runtime.picture, "crowd", lambda members, **looks: drawn.extend(members))
    runtime.frame(0, "")
    assert len([health for *_, health, _ in drawn if health < 1]) == bars


def test_only_changes_are_sent_and_an_aim_is_in_whole_numbers():
    runtime, _ = playing("ascent")
    frames(runtime, 60, ["pointer", "down", 1, 900, 200, False, ""])
    frames(runtime, 60, ["pointer", "up", 1, 900, 200, False, ""])
    frames(runtime, 60, ["pointer", "move", 1, 900.2, 200, False, ""])
    said = [command[1:] for tick in runtime.session.table.log.values() for command in tick]
    assert said == [("Aim", 49, -30), ("Hold", True), ("Fire",), ("Hold", False)]


def test_ten_minutes_with_a_mouse_that_never_rests_make_a_replay_under_100_kb():
    runtime, match = playing("ascent")
    rng, session, x, y = Random(1), runtime.session, 900, 200
    for tick in range(36_000):
        x, y = (x + rng.uniform(-40, 40)) % 1280, (y + rng.uniform(-40, 40)) % 720
        phase = "move" if tick % 6 else "up" if tick % 12 else "down"  # five clicks a second
        runtime.screen.on_pointer(Pointer(phase, 1, x, y, False, ""))
        if rng.random() < 0.08:
            key = rng.choice(["up", "left", "down", "right", "dash"])
            runtime.page.input.set_action(key, rng.random() < 0.5)
        session.tick()
    assert match.tick == 36_000
    assert 20_000 < len(encode(Replay.of(session.table))) < 100_000


def test_a_mutation_is_counted_down_and_then_named():
    runtime, match = playing()
    kill(match, 5)
    assert (match.mutation_count(), runtime.screen.hud()["callout"]) == ((5, 6), None)
    kill(match)
    frames(runtime, 89)
    assert runtime.screen.hud()["callout"]["x"] == 640
    frames(runtime, 3)
    assert runtime.screen.hud()["callout"] is None


def win(runtime):
    runtime.screen.play(replace(runtime.screen.flow.setup() or Checkpoint(), wave=15))
    runtime.screen.match.wound(runtime.screen.match.leader, 10**6)
    frames(runtime, 2)


def test_a_victory_unlocks_the_starting_forms_but_not_for_the_daily():
    runtime = page("ascent")
    screen, choose = runtime.screen, ["press", "origin", "star"]
    frames(runtime, 0, choose, ["press", "play", ""])
    assert screen.match.player.form == "circle"
    win(runtime)
    frames(runtime, 1, ["press", "retire", ""])
    frames(runtime, 0, ["press", "leave", ""], choose, ["press", "play", ""])
    assert (screen.match.player.form, screen.match.origin, screen.match.wave) == ("star", "star", 1)
    win(runtime)
    assert screen.progress.victories == ["circle", "star"]
    frames(runtime, 0, ["press", "mode", "daily"], ["press", "play", ""])
    assert screen.match.origin == "circle"


@pytest.mark.parametrize(("query", "days"), [({}, 1), ({"seed": "5"}, 0)])
def test_a_daily_victory_does_the_day_though_the_run_goes_on(query, days):
    runtime = page("daily", **query)
    frames(runtime, 2, ["press", "play", ""])
    assert runtime.screen.progress.streak.days == 0
    win(runtime)
    assert (runtime.screen.match.outcome, runtime.screen.progress.streak.days) == (None, days)


def test_a_victory_that_is_only_watched_unlocks_nothing():
    runtime = page("ascent", autoplay="")
    win(runtime)
    assert (runtime.screen.match.victory, runtime.screen.progress.victories) == (True, [])


def test_a_first_match_waits_unhurt_then_teaches_to_walk_and_to_fire():
    newcomer = Headless(GAME, seed="1")

    def lesson_after_idling(*inputs):
        newcomer.frame(*inputs)
        for _ in range(31):
            newcomer.frame(elapsed=0.1)
        return newcomer.said("coach")[-1]

    assert lesson_after_idling(["press", "play", ""])["actions"] == ["up", "left", "down", "right"]
    match = newcomer.screen.match
    assert (match.tick, match.player.hp) == (72, 100)
    match.player.grace = 10**6
    newcomer.frame(["action", "up", True], elapsed=0.1)
    assert lesson_after_idling(["action", "up", False])["stick"] == "right"
    click = [["pointer", phase, 1, 9, 9, False, ""] for phase in ("down", "up")]
    assert lesson_after_idling(*click) is None


def test_a_second_finger_does_not_take_the_aim_over():
    runtime, match = playing()
    frames(runtime, 10, ["pointer", "down", 1, 1200, 360, True, ""])
    frames(runtime, 10, *(["pointer", phase, 2, 50, 360, True, ""] for phase in ("down", "up")))
    assert (match.player.aim[0] > 0.9, match.player.holding) == (True, True)
