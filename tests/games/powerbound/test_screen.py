"""The screen and its save, through the engine's runtime, with no browser."""

import json
from pathlib import Path

import pytest

from pentarcade.engine.simulate.plain import digest
from pentarcade.games.powerbound import GAME, music
from pentarcade.games.powerbound.rules import HEROES, Move, Press, Setup, Stage
from tests.support.duel import rough_duel
from tests.support.headless import Headless

# As the first release writes it. Every later one must read it.
VERSION_1 = """{
  "format": "pentarcade-save", "version": 1, "game": "powerbound",
  "records": {"classic": 12, "arcade": 31},
  "progress_version": 1,
  "progress": {
    "hero": "nova",
    "runs": {
      "nova": {"stage": "crystal", "defeats": 1}, "frost": {"stage": "skyline", "defeats": 999},
      "aero": {"stage": "magma", "defeats": 0}, "pulse": {"stage": "jungle", "defeats": 4},
      "mimic": {"stage": "moon", "defeats": 2}
    },
    "medals": {
      "volt": "gold", "ember": "silver", "terra": "bronze", "bramble": "gold", "lumen": "silver"
    }
  }
}"""


def press(page, action, value=""):
    page.frame(["press", action, value])


def climbing():
    page = Headless(GAME, ["stored", VERSION_1], mode="arcade", debug="")
    press(page, "fight")
    return page


def knock_out(page, seat):
    page.screen.match.fighters[seat].hp = 0
    page.runtime.debug("advance", 109)
    return page.screen.hud()


def climbs(save):
    """Each fighter's place, from a save of today's version."""
    return {
        key.removeprefix("arcade "): {
            name: run["checkpoint"][name] for name in ("stage", "defeats")
        }
        for key, run in json.loads(save)["progress"]["runs"].items()
    }


def exported(page):
    ((_, _, save),) = page.frame(["export"])
    return save


def all_ten_climbing():
    save, stages = json.loads(VERSION_1), ["skyline", "magma", "crystal", "jungle", "moon"]
    save["progress"]["runs"] = {
        hero: {"stage": stages[n % 5], "defeats": n + 1} for n, hero in enumerate(HEROES)
    }
    return json.dumps(save)


RELEASED = [Path(__file__).with_name(f"{name}.json").read_text() for name in ("2d5262a", "c43cd1c")]


@pytest.mark.parametrize("save", [VERSION_1, *RELEASED, all_ten_climbing()], ids=range(4))
def test_a_released_save_opens_whole(save):
    now = exported(Headless(GAME, ["stored", save]))
    new, old = json.loads(now), json.loads(save)
    assert new["progress"] | {"runs": climbs(now)} == old["progress"]
    assert (new["records"], new["progress_version"]) == (old["records"], 2)
    assert exported(Headless(GAME, ["stored", now])) == now


def test_all_ten_climbs_go_on_and_none_pushes_another_out():
    page = Headless(GAME, ["stored", all_ten_climbing()], mode="arcade", debug="")
    assert page.shows("arcade_run") is None  # the player picks a fighter, so there is no Continue
    fought = []
    for hero in HEROES:
        page.frame(["press", "begin", ""], ["press", "p1", hero], ["press", "fight", ""])
        fought.append(page.screen.match.stage)
        knock_out(page, 0)
    page.frame()
    assert fought == ["skyline", "magma", "crystal", "jungle", "moon"] * 2
    places = climbs(page.said("store")[-1])
    assert [places[hero]["stage"] for hero in HEROES] == fought
    assert [places[hero]["defeats"] for hero in HEROES] == [2, 3, 4, 5, 6, 7, 8, 9, 10, 11]


def test_a_fight_on_its_climbs_own_seed_does_not_end_the_climb():
    page = Headless(GAME, ["stored", VERSION_1], mode="arcade", debug="", seed="0")
    press(page, "fight")
    press(page, "restart")
    assert (page.said("ask"), page.screen.match.stage) == ([], "crystal")
    assert knock_out(page, 0)["defeats"] == "Defeats: 2"


def test_start_over_erases_one_fighters_climb_and_may_be_pressed_with_none():
    page = Headless(GAME, ["stored", VERSION_1], mode="arcade")
    for _ in range(2):
        page.frame(["press", "start_over", ""], ["answer", True])
    assert list(climbs(exported(page))) == ["frost", "aero", "pulse", "mimic"]


def test_a_climb_under_another_fighters_name_is_set_aside():
    save = exported(Headless(GAME, ["stored", VERSION_1])).replace("arcade nova", "arcade volt")
    assert Headless(GAME, ["stored", save]).set_aside() == ["runs"]


@pytest.mark.parametrize(
    ("sound", "absurd"),
    [('"nova",', '"zed",'), ("aero", "zed"), ("moon", "mars"), ("999", "1e99"), ("gold", "tin")],
)
def test_an_absurd_save_is_set_aside(sound, absurd):
    page = Headless(GAME, ["stored", VERSION_1.replace(sound, absurd)])
    assert page.set_aside() != []
    assert page.said("unreadable") == []


def take_a_hit(page):
    me, rival = page.screen.match.fighters
    rival.x, rival.move, rival.move_age = me.x + 50, Move.ATTACK, 6
    page.runtime.debug("advance", 1)
    page.frame()
    assert me.hp == 76


def stored_climb(page):
    return climbs(page.said("store")[-1])["nova"]


def test_a_defeat_is_fought_again_and_a_win_leads_on():
    page = climbing()
    shown = knock_out(page, 0)
    assert (shown["onward"], shown["defeats"]) == (False, "Defeats: 2")
    press(page, "restart")
    take_a_hit(page)
    shown = knock_out(page, 1)
    assert (shown["onward"], shown["defeats"]) == ("stage", "Defeats: 2")
    press(page, "fight")
    assert page.screen.match.stage == "jungle"


@pytest.mark.parametrize("way_out", ["restart", "leave"])
def test_walking_out_is_free_until_the_first_hit_and_then_a_defeat(way_out):
    page = climbing()
    press(page, "restart")
    assert page.said("ask") == page.said("store") == []
    take_a_hit(page)
    assert stored_climb(page) == {"stage": "crystal", "defeats": 2}  # so a closed tab counts too
    match = page.screen.match
    page.frame(["press", way_out, ""], ["answer", False])
    assert (page.said("ask"), page.screen.match is match) == (["Give up this fight?"], True)
    page.frame(["press", way_out, ""], ["answer", True])
    assert page.screen.match is not match
    press(page, "fight")
    assert knock_out(page, 1)["defeats"] == "Defeats: 2"


@pytest.mark.parametrize(("rounds", "stage"), [(None, "jungle"), (2, "jungle"), (1, "crystal")])
def test_a_fight_is_won_at_its_last_blow_though_the_player_leaves_at_once(rounds, stage):
    page = climbing()
    if rounds:
        page.frame(["press", "first_to", "3"], ["press", "fight", ""])
        page.screen.match.wins[0] = rounds
    take_a_hit(page)
    page.screen.match.fighters[1].hp = 0
    page.runtime.debug("advance", 20)
    assert page.screen.match.verdict and not page.screen.match.outcome
    press(page, "leave")
    undecided = stage == "crystal"
    assert stored_climb(page) == {"stage": stage, "defeats": 1 + undecided}
    assert len(page.said("ask")) == undecided


def test_an_import_lists_the_medals_and_stages_that_it_would_lose():
    page = Headless(GAME, ["stored", VERSION_1])
    poorer = VERSION_1.replace('"gold"', '"silver"').replace('"moon"', '"magma"')
    ((_, _, losses, *_),) = page.frame(["import", "old.json", poorer])
    assert losses[:-1] == [
        "Gold medals: 2 becomes 0",
        "Your saved run: Arcade, Mimic: stage 5 of 5",
    ]


def test_seat_1_has_the_first_controls_and_its_own_side_of_the_result():
    page = Headless(GAME, debug="", seat="1")
    press(page, "fight")
    page.frame(["action", "p1_right", True], ["action", "p1_jump", True], elapsed=0.1)
    me = page.screen.match.fighters[1]
    assert me.x > 960 and me.y > 0
    assert (page.shows("right")["side"], page.shows("hands")) == ("P2", [{"seat": 1, "side": "P2"}])
    played = []
    page.screen.sound = lambda sound, *_: played.append(sound)
    knock_out(page, 0)
    assert (played[-1], page.screen.score(page.screen.match, 0)) == (music.VICTORY, 1)


def test_a_hold_is_sent_once_and_lasts_into_the_next_round():
    page = Headless(GAME, debug="")
    for action, value in (("first_to", "3"), ("battle", "duel"), ("fight", "")):
        press(page, action, value)
    page.frame(["action", "p2_left", True])
    knock_out(page, 0)
    page.runtime.debug("advance", 30)
    assert page.screen.match.fighters[1].vx == -320
    assert page.runtime.session.table.log == {1: ((0, "Hold", 0, False), (1, "Hold", -1, False))}


def test_a_save_imported_in_mid_fight_is_not_advanced_by_that_fight():
    page = climbing()
    page.frame(["import", "other.json", VERSION_1.replace("crystal", "magma")], ["answer", True])
    assert knock_out(page, 1)["up_next"] == "Next: Pulse on Magma Foundry (2 of 5)"


def test_a_climb_that_ended_in_another_tab_wins_no_second_medal():
    one, other = (Headless(GAME, ["stored", VERSION_1], mode="arcade", debug="") for _ in "ab")
    for page in (one, other):
        press(page, "p1", "mimic")
        press(page, "fight")
    for _ in range(3):
        knock_out(one, 0)
        press(one, "fight")
    assert knock_out(one, 1)["medal"] == "bronze"
    one.frame()
    other.frame(["stored", one.said("store")[-1]])
    assert "medal" not in knock_out(other, 1)
    assert other.screen.progress.medals["mimic"] == "bronze"


def test_a_sets_end_screen_gives_the_winners_rounds_first():
    page = Headless(GAME, debug="")
    for action, value in (("first_to", "3"), ("battle", "duel"), ("fight", "")):
        press(page, action, value)
    for seat in (0, 1, 0, 0):
        shown = knock_out(page, seat)
    assert shown["result"] == "Ember wins on Skyline Rooftop"
    assert (shown["set_score"], shown["tally"]) == ("Rounds won: 3 to 1", [0, 1])


def test_the_camera_opens_wide_closes_in_and_punches_unless_motion_is_reduced():
    def scales(calm):
        page = Headless(GAME, ["layout", 1280, 720, {}], ["settings", None, calm, {}], debug="")
        page.frame(["press", "battle", "duel"], ["press", "fight", ""])
        first, second = page.screen.match.fighters
        first.x, second.x, seen = 600.0, 680.0, []
        for frames, hp in ((5, 100), (20, 100), (8, 0)):
            second.hp = hp
            for _ in range(frames):
                page.frame(elapsed=0.1)
            seen.append(round(page.screen.scene.camera.scale, 1))
        return seen

    assert (scales(calm=False), scales(calm=True)) == ([1, 2.1, 2.9], [1, 1, 1])


def test_the_music_builds_as_health_falls():
    page, levels = Headless(GAME, debug=""), []
    press(page, "fight")
    for hp in (100, 76, 28):
        page.screen.match.fighters[1].hp = hp
        page.frame()
        levels.append(page.runtime.picture._music)
    assert levels == [(music.THEME, level) for level in (0.25, 0.4, 0.75)]


@pytest.mark.parametrize(("mode", "shared"), [("classic", {"first_to": "3"}), ("stocks", {})])
def test_an_online_duel_is_the_match_that_was_picked_on_both_pages(mode, shared):
    picks = {"hero": "nova", "stage": "moon", **shared}, {"hero": "aero", "stage": "magma"}
    pages, rollbacks = rough_duel(GAME, mode, 1, picks)
    mine, theirs = (page.room.current.table.match for page in pages)
    assert (mine.heroes, mine.stage, mine.cpu) == (("nova", "aero"), "moon", None)
    assert (digest(mine), bool(mine.wins)) == (digest(theirs), mode == "classic")
    assert mine.outcome and min(mine.hits) > 0 and rollbacks > 0


def test_another_mode_waits_while_a_fight_is_at_stake():
    page = climbing()
    take_a_hit(page)
    press(page, "mode", "stocks")
    assert (page.screen.mode, len(page.said("ask"))) == ("arcade", 1)


def test_restart_on_the_title_does_not_take_another_modes_setup():
    page = climbing()
    press(page, "mode", "stocks")
    press(page, "restart")
    assert page.screen.match.lives == [3, 3]


def test_restart_after_a_ladder_win_goes_on_to_the_next_stage():
    page = climbing()
    knock_out(page, 1)
    press(page, "restart")
    assert page.screen.match.stage == page.screen.progress.climb_of("nova").stage != "crystal"


def test_a_key_finishes_practice():
    page = Headless(GAME, mode="practice", debug="")
    press(page, "fight")
    page.frame(["action", "finish", True])
    page.runtime.debug("advance", 200)
    assert page.screen.match.outcome


@pytest.mark.parametrize(("hp", "figures"), [(25, ["-24"]), (24, [])])
def test_the_last_blow_puts_no_figure_under_the_verdict(hp, figures, monkeypatch):
    page, said = Headless(GAME, debug=""), []
    page.screen.play(Setup("volt", "ember", Stage.SKYLINE, None))
    page.runtime.debug("advance", 90)
    monkeypatch.setattr(page.screen.effects, "label", lambda words, *_, **__: said.append(words))
    first, second = page.screen.match.fighters
    second.x, second.hp = first.x + 50, hp
    page.screen.send(Press(Move.ATTACK))
    page.runtime.debug("advance", 20)
    assert (second.hp, said) == (hp - 24, figures)


def test_two_specials_at_once_are_named_on_different_rows(monkeypatch):
    page, rows = Headless(GAME, debug=""), []
    page.screen.play(Setup("volt", "ember", Stage.SKYLINE, None))
    page.runtime.debug("advance", 180)
    monkeypatch.setattr(
        page.screen.effects, "label", lambda words, x, y, color, size, **_: rows.append((y, size))
    )
    for fighter in page.screen.match.fighters:
        fighter.presses[Move.SPECIAL] = 1
    page.runtime.debug("advance", 2)
    (first, size), (second, _) = rows
    assert first - second > size
