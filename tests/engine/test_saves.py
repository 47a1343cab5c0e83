import json
from dataclasses import dataclass, replace

import pytest

from pentarcade.starter.game import GAME
from tests.support.headless import Headless

VERSION_1 = {
    "format": "pentarcade-save",
    "version": 1,
    "game": "star-catcher",
    "records": {"classic": 12},
    "progress_version": 1,
    "progress": {"coins": 3},
}


@dataclass
class Purse:
    coins: int = 0


@dataclass
class Bank:
    cents: int = 0


def stored(**changes):
    return json.dumps(VERSION_1 | changes)


def test_a_version_1_save_opens_and_its_records_gain_their_kind():
    page = Headless(replace(GAME, progress=Purse), ["stored", stored()])
    assert page.screen.progress == Purse(3)
    page.screen.save()
    page.frame()
    assert json.loads(page.said("store")[0]) == VERSION_1 | {
        "version": 2,
        "record_kinds": {"classic": "reached"},
        "other_records": {},
    }


def with_classic(**changes):
    return replace(GAME, modes={"classic": replace(GAME.modes["classic"], **changes)})


def written_back(game, text):
    page = Headless(game, ["stored", text])
    page.screen.save()
    page.frame()
    return page.shows("record"), page.said("store")[-1]


def test_a_record_of_another_kind_is_kept_and_not_compared():
    wins, timed = with_classic(reached=None), with_classic(reached=None, fastest=True)
    _, text = written_back(wins, stored(records={"classic": 300, "gone": 4}))
    shown, text = written_back(timed, text)
    assert shown == 0
    assert json.loads(text)["other_records"] == {"classic": {"score": 300}}
    shown, text = written_back(wins, text)
    assert (shown, json.loads(text)["records"]) == (300, {"classic": 300, "gone": 4})


@pytest.mark.parametrize(("figure", "shown"), [(3, 0), (750, "0:12.50")])
def test_version_1s_count_of_wins_is_not_taken_for_a_time(figure, shown):
    timed = with_classic(reached=None, fastest=True)
    assert written_back(timed, stored(records={"classic": figure}))[0] == shown


def test_older_progress_is_migrated():
    game = replace(GAME, progress=Bank, migrations=[lambda old: {"cents": old["coins"] * 100}])
    assert Headless(game, ["stored", stored()]).screen.progress == Bank(300)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (stored()[:-5], "it is damaged"),
        ('{"a":' + "[" * 100_000, "it is damaged"),
        ("\ufffdPNG\r\n", "it is not a Pentarcade save"),
        ("PR1-eJztlc1uXDcMhd9lZ", "it is not a Pentarcade save"),
        (stored(records={"classic": "many"}), "it is damaged"),
        (stored(progress={"coins": None}), "it is damaged"),
        (stored(version="1"), "it is damaged"),
        ('{"name": "left-pad"}', "it is not a Pentarcade save"),
        (stored(game="other"), "it belongs to another game"),
        (stored(version=3), "it comes from a newer release"),
        (stored(progress_version=2), "it comes from a newer release"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(text, reason):
    page = Headless(replace(GAME, progress=Purse), ["stored", stored(progress={"coins": 8})])
    page.frame(["import", "mine.json", text])
    assert page.said("notice") == [f"mine.json was not imported: {reason}."]
    assert page.screen.progress == Purse(8)
    assert page.said("store") == []
