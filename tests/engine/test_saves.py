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


def test_a_version_1_save_opens_and_is_written_back_alike():
    page = Headless(replace(GAME, progress=Purse), ["stored", stored()])
    assert page.screen.progress == Purse(3)
    page.screen.save()
    page.frame()
    assert json.loads(page.said("store")[0]) == VERSION_1


def test_older_progress_is_migrated():
    game = replace(GAME, progress=Bank, migrations=[lambda old: {"cents": old["coins"] * 100}])
    assert Headless(game, ["stored", stored()]).screen.progress == Bank(300)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (stored()[:-5], "it is damaged"),
        ("[" * 100_000, "it is damaged"),
        (stored(records={"classic": "many"}), "it is damaged"),
        (stored(progress={"coins": None}), "it is damaged"),
        (stored(version="1"), "it is damaged"),
        ('{"name": "left-pad"}', "it is not a Pentarcade save"),
        (stored(game="other"), "it belongs to another game"),
        (stored(version=2), "it comes from a newer release"),
        (stored(progress_version=2), "it comes from a newer release"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(text, reason):
    page = Headless(replace(GAME, progress=Purse), ["stored", stored(progress={"coins": 8})])
    page.frame(["import", "mine.json", text])
    assert page.said("notice") == [f"mine.json was not imported: {reason}."]
    assert page.screen.progress == Purse(8)
    assert page.said("store") == []
