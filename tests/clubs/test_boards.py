"""Results, and the boards that they make."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from pentarcade.engine.simulate.replay import decode, encode
from tests.support.clubs import TODAY, Member, code, refusal, scoring

CLASSIC = "boards/tally/classic"


def event(points, day=TODAY, game="tally"):
    return scoring(points, "pentathlon", day, game)


def test_a_board_has_each_members_best_and_says_whom_you_passed(ada, bo):
    cy = ada.inviting("Cy")
    ada.enter(scoring(30))
    bo.enter(scoring(20))
    assert cy.enter(scoring(10))["standing"] == {"place": 3, "of": 3, "figure": 10, "passed": []}
    assert cy.enter(scoring(25))["standing"]["passed"] == ["Bo"]
    better, worse = cy.enter(scoring(40)), cy.enter(scoring(5))
    assert (better["best"], better["standing"]["passed"]) == (True, ["Ada"])
    assert (worse["best"], worse["figure"]) == (False, 5)
    assert worse["standing"] == {"place": 1, "of": 3, "figure": 40, "passed": []}
    assert bo.board(CLASSIC) == [("Cy", 40), ("Ada", 30), ("Bo", 20)]
    glance = bo.get("boards", language="ko-KR")["boards"][0]
    assert (glance["players"], glance["leader"]["label"], glance["mine"]["place"]) == (3, "40점", 3)


def test_a_tie_goes_to_the_quicker_win_and_equals_share_a_place(ada, bo):
    ada.enter(scoring(5, ticks=9))
    bo.enter(scoring(5, ticks=3))
    ada.inviting("Cy").enter(scoring(5, ticks=3, seed=2))
    places = [(row["place"], row["nickname"]) for row in ada.get(CLASSIC)["rows"]]
    assert places == [(1, "Bo"), (1, "Cy"), (3, "Ada")]


def test_a_race_is_led_by_the_least_time(ada, bo):
    ada.enter(scoring(0, "race", ticks=120))
    assert bo.enter(scoring(0, "race", ticks=90))["label"] == "0:01.50"
    assert "only a win" in ada.post("results", replay=scoring(0, "race", word="loss")).text
    assert ada.board("boards/tally/race") == [("Bo", 90), ("Ada", 120)]


def test_a_repeat_counts_once_and_a_copy_is_refused(client, ada, bo):
    first, replay = ada.enter(scoring(8)), decode(scoring(8))
    claim = replace(replay.result, figure=None)
    rewritten = encode(replace(replay, result=claim, answers=replay.result))
    for same in (scoring(8), rewritten, f"Look! https://example.com/tally/#replay={scoring(8)}."):
        again = ada.post("results", replay=same)
        assert (again.status_code, again.json()["result"]) == (200, first["result"])
        assert refusal(bo.post("results", replay=same)) == (422, "already_entered")
    assert ada.post("results", replay=scoring(8), bot="Robo").status_code == 422
    assert ada.board(CLASSIC) == [("Ada", 8)]

    elsewhere = Member.founding(client)
    stored = elsewhere.get(f"results/{elsewhere.enter(rewritten + ' and more')['result']}")
    assert stored["replay"] == scoring(8)


def test_two_people_may_find_one_answer_in_a_mode_that_builds(ada, bo):
    answers = [each.post("results", replay=scoring(3, "puzzle")) for each in (ada, bo, bo)]
    assert [each.status_code for each in answers] == [201, 201, 200]


def test_a_replay_sent_by_several_at_once_is_stored_once(ada, bo):
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda m: m.post("results", replay=scoring(8)), [ada, bo] * 3)
    assert sorted(each.status_code for each in answers) == [200, 200, 201, 422, 422, 422]


def test_a_days_result_is_taken_until_the_end_of_the_next(clock, ada):
    assert refusal(ada.post("results", replay=event(1, TODAY + 1))) == (422, "day_to_come")
    assert refusal(ada.post("results", replay=event(1, -(10**25)))) == (422, "day_over")
    clock.now = (TODAY + 2) * 86_400 - 1
    ada.enter(event(5))
    clock.now += 1
    assert refusal(ada.post("results", replay=event(6))) == (422, "day_over")
    assert ada.post("results", replay=event(5)).status_code == 200  # its answer may have been lost
    today = ada.get("boards/tally/pentathlon")
    assert (today["day"], today["earlier_day"], today["rows"]) == (TODAY + 2, TODAY, [])
    ada.enter(event(2, TODAY + 2))
    for query, best in (("", 2), (f"?day={TODAY}", 5), ("?ever=true", 5)):
        assert ada.board(f"boards/tally/pentathlon{query}") == [("Ada", best)]


def test_the_pentathlon_adds_up_each_events_best_by_day_and_by_week(clock, ada, bo):
    ada.enter(event(500))
    ada.enter(event(450))
    bo.enter(event(300))
    second = bo.enter(event(250, game="other"))
    assert second["total"] == {"place": 1, "of": 2, "figure": 550, "passed": ["Ada"]}
    ada.enter(event(100, TODAY - 1))
    day = ada.get("pentathlon")
    assert ada.board("pentathlon") == [("Bo", 550), ("Ada", 500)]
    assert {g: e["figure"] for g, e in day["rows"][0]["events"].items()} == {
        "tally": 300,
        "other": 250,
    }
    assert day["earlier_day"] == TODAY - 1
    clock.now += 3 * 86_400
    bo.enter(event(7, TODAY + 3))  # the next Monday
    week = ada.get(f"pentathlon/week?day={TODAY + 2}")
    assert week["monday"] == TODAY - 4
    assert [(row["nickname"], row["figure"], row["days"]) for row in week["rows"]] == [
        ("Ada", 600, [None, None, None, 100, 500, None, None]),
        ("Bo", 550, [None, None, None, None, 550, None, None]),
    ]
    assert ada.board("pentathlon/week") == [("Bo", 7)]


def test_the_list_of_boards_can_give_a_dailys_best_on_any_day(ada):
    ada.enter(scoring(7, "pentathlon", TODAY - 1))
    today, ever = (ada.get(f"boards?ever={ever}")["boards"][1] for ever in ("false", "true"))
    assert (today["mode"], today["leader"], ever["leader"]["figure"]) == ("pentathlon", None, 7)


def test_bots_have_a_board_of_their_own(ada, bo):
    ada.enter(event(10))
    ada.enter(event(900), bot="Deep")
    ada.enter(event(50, game="other"), bot="deep ")
    assert bo.enter(event(999), bot="Deep")["total"]["passed"] == ["Deep (Ada)"]
    assert ada.board("pentathlon") == [("Ada", 10)]
    rows = ada.get("pentathlon?bots=true")["rows"]
    assert [(r["nickname"], r["bot"], r["figure"]) for r in rows] == [
        ("Bo", "Deep", 999),
        ("Ada", "Deep", 950),
    ]


def test_the_boards_follow_any_order_of_entries_and_removals(ada, bo):
    rng, kept = random.Random(4), {}
    for points in rng.sample(range(1000), 24):
        member, day = rng.choice([ada, bo]), TODAY - rng.randrange(2)
        kept[member.enter(event(points, day))["result"]] = member.nickname, day, points
        if rng.random() < 0.4:
            best = max(kept, key=lambda result: kept[result][2])
            assert ada.delete(f"results/{best}").status_code == 204
            del kept[best]
        for query, days in (("", [TODAY]), ("?ever=true", [TODAY, TODAY - 1])):
            bests = dict(sorted((name, n) for name, on, n in kept.values() if on in days))
            assert dict(ada.board(f"boards/tally/pentathlon{query}")) == bests


def test_the_revision_changes_only_when_something_does(ada, bo):
    seen = [ada.get("revision")["revision"]]
    bo.post("results", replay="PR1-")
    ada.get(CLASSIC)
    assert ada.get("revision") == {"revision": seen[0], "today": TODAY}
    entry = bo.enter(scoring(1))
    seen.append(ada.get("revision")["revision"])
    bo.post("results", replay=scoring(1))
    assert ada.get("revision")["revision"] == seen[1]
    bo.delete(f"results/{entry['result']}")
    assert seen[0] < seen[1] < ada.get("revision")["revision"]


def test_rows_from_before_a_change_stay_and_are_marked(clubs, monkeypatch, ada):
    assert not ada.enter(event(4))["earlier_version"]
    key = "tally", "pentathlon"
    monkeypatch.setitem(clubs.modes, key, replace(clubs.modes[key], version="1.2"))
    for board in ("boards/tally/pentathlon", "pentathlon/week"):
        assert [(r["figure"], r["earlier_version"]) for r in ada.get(board)["rows"]] == [(4, True)]


def test_a_refusal_names_its_cause_in_the_members_language(ada):
    honest = decode(scoring(5))
    inflated = encode(replace(honest, result=replace(honest.result, figure=500)))
    for replay, reason, cause in [
        (inflated, "other_version", "it ends differently now"),
        (scoring(5)[:-9], "bad_replay", "it is cut short"),
        ("hello", "bad_replay", "not a Pentarcade replay"),
        (scoring(5, "sandbox"), "bad_replay", "the mode sandbox has no board"),
        (scoring(5, word="wait"), "bad_replay", "not finished"),
        (code("tower-clash", ticks=5), "bad_replay", "another game, tower-clash"),
        (encode(replace(honest, game="../{n}.py")), "bad_replay", "another game, ../{n}.py"),
    ]:
        answer = ada.post("results", replay=replay)
        assert refusal(answer) == (422, reason) and cause in answer.json()["detail"]
    assert (
        "중간에 잘렸습니다" in ada.ask("POST", "results", {"replay": "PR1"}, "ko").json()["detail"]
    )
    assert ada.board(CLASSIC) == []
    assert refusal(ada.ask("GET", "boards/tally/sandbox")) == (404, "no_board")
