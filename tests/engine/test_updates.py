"""A player's save and replays, as the author changes the game from one release to the next."""

import json
from dataclasses import dataclass, field, make_dataclass, replace
from itertools import cycle
from typing import Literal

import pytest

from pentarcade import Command, Game, Match, Mode, Screen, Text
from pentarcade.engine.simulate.replay import BadReplay, Replay, decode, encode, play_through
from pentarcade.engine.simulate.table import Table
from pentarcade.starter.game import GAME
from tests.support.headless import Headless

KEPT = (
    "Part of your progress does not fit this version of the game. "
    "It is kept, and Settings exports it with your save."
)


def release(*migrations, **defaults):
    """A default that is a pair gives the annotation too."""
    pairs = {n: d if isinstance(d, tuple) else (type(d), d) for n, d in defaults.items()}
    fields = [
        (name, kind, field(default_factory=lambda value=value: json.loads(json.dumps(value))))
        for name, (kind, value) in pairs.items()
    ]
    return replace(GAME, progress=make_dataclass("Progress", fields), migrations=migrations)


def first_save(**progress):
    envelope = {"format": "pentarcade-save", "version": 1, "game": "star-catcher"}
    rest = {"records": {"classic": 310}, "progress_version": 1, "progress": progress}
    return json.dumps(envelope | rest)


def visit(game, text, **earned):
    """The progress that the player found, their notices, and the save that they leave."""
    page = Headless(game, ["stored", text])
    assert (page.shows("record"), page.said("unreadable")) == (310, [])
    found = dict(vars(page.screen.progress))
    vars(page.screen.progress).update(earned)
    page.screen.save()
    page.frame()
    return found, page.said("notice"), page.said("store")[-1]


def coins_to_gold(old):
    return {"gold": old["coins"] + old.get("gold", 0), "hat": old["hat"]}


def test_a_renamed_field_is_kept_and_comes_back():
    renamed = release(gold=0, hat="")
    found, notices, text = visit(renamed, first_save(coins=50, hat="red"), gold=5)
    assert (found, notices) == ({"gold": 0, "hat": "red"}, [KEPT])
    assert json.loads(text)["unread"] == [{"progress_version": 1, "path": ["coins"], "value": 50}]
    assert visit(renamed, text) == ({"gold": 5, "hat": "red"}, [], text)

    assert visit(release(coins=0, hat=""), text)[0] == {"coins": 50, "hat": "red"}
    found, notices, text = visit(release(coins_to_gold, gold=0, hat=""), text)
    assert (found, notices) == ({"gold": 55, "hat": "red"}, [])
    assert "unread" not in text


def test_a_save_that_was_set_aside_comes_back_beside_what_was_earned_since():
    game = release(coins=0, hat="", stars=(dict[str, int], {}))
    since = first_save(hat="blue", stars={"b": 1}).replace("310", "20")
    old = first_save(coins=50, hat="red", stars={"a": 3, "b": 2})
    page = Headless(game, ["stored", since], ["damaged", "cut", old[:-9]], ["damaged", "old", old])
    assert (page.shows("record"), page.said("recovered")) == (310, ["old"])
    assert vars(page.screen.progress) == {"coins": 50, "hat": "blue", "stars": {"b": 1, "a": 3}}

    ((_, _, text),) = page.frame(["export", old[:-9]])
    exported = json.loads(text)
    waiting = [(part["path"], part["value"]) for part in exported["unread"]]
    assert waiting == [(["hat"], "red"), (["stars", "b"], 2)]
    assert exported["damaged"] == [old[:-9]]


def test_what_is_kept_is_exported_and_an_older_file_can_be_imported():
    page = Headless(release(gold=0, hat=""))
    page.frame(["import", "old.json", first_save(coins=50, hat="red")])
    assert page.said("notice") == ["old.json was imported.", KEPT]
    (exported,) = [said[2] for said in page.frame(["export"]) if said[0] == "download"]
    assert visit(release(coins=0, hat=""), exported)[0] == {"coins": 50, "hat": "red"}


def test_a_migration_for_something_else_does_not_drop_what_is_kept():
    text = visit(release(hat=""), first_save(coins=50, hat="red"))[2]
    hats = lambda old: {"hats": [old["hat"]]}  # noqa: E731
    text = visit(release(hats, hats=[]), text)[2]
    assert visit(release(hats, hats=[], coins=0), text)[0] == {"hats": ["red"], "coins": 50}


def test_a_field_of_another_type_never_comes_back_over_what_was_earned_since():
    text = visit(release(hat=0), first_save(hat="red"), hat=3)[2]
    either = release(hat=(int | str, 0))
    found, _, later = visit(either, text)
    assert (found, json.loads(later)["unread"][0]["value"]) == ({"hat": 3}, "red")
    assert visit(release(hat=""), text)[0] == {"hat": "red"}


def test_one_bad_entry_of_a_dict_leaves_the_others():
    stars = {"cave": 3, "moon": 2, "reef": 1}
    fewer = release(stars=(dict[Literal["cave", "reef"], int], {}))
    found, _, text = visit(fewer, first_save(stars=stars))
    assert found == {"stars": {"cave": 3, "reef": 1}}
    assert visit(release(stars={}), text)[0] == {"stars": stars}


def test_a_broken_migration_loses_nothing_once_it_is_mended():
    broken = release(lambda old: old["typo"], gold=0, hat="")
    found, notices, text = visit(broken, first_save(coins=50, hat="red"))
    assert (found, notices) == ({"gold": 0, "hat": "red"}, [KEPT])
    found, _, text = visit(release(coins_to_gold, gold=0, hat=""), text)
    assert (found, "unread" in text) == ({"gold": 50, "hat": "red"}, False)


@dataclass
class Walk(Match):
    x: int = 0

    def handle(self, command):
        self.x += command.steps * getattr(command, "stride", 1)

    def update(self):
        self.outcome = "win" if self.tick == 9 else None


class Blank(Screen):
    def draw(self, frame):
        frame.clear("black")


def walking(*fields, name="Step", start=lambda seed: Walk()):
    step = make_dataclass(name, fields, bases=(Command,))
    modes = {"classic": Mode(start=start, reached=lambda walk: walk.x)}
    return Game(id="walk", title=Text("Walk"), modes=modes, commands=[step], screen=Blank)


def walked_again(game):
    old = walking(("steps", int))
    table = Table(old, "classic", 1)
    while table.running:
        table.step([old.commands[0](2)])
    replay = decode(encode(Replay.of(table)))
    table = replay.table(game)
    list(play_through(replay, table))
    return table.match.x


def test_a_figure_with_a_fraction_costs_neither_the_save_nor_the_replay():
    game = walking(start=lambda seed: Walk(310.5))
    page = Headless(game)
    page.frame(["press", "play", ""])
    for _ in range(5):
        page.frame(elapsed=0.1)
    assert json.loads(page.said("store")[-1])["records"] == {"classic": 310}
    assert decode(page.said("recorded")[-1]["code"]).result.figure == 310
    assert visit(release(coins=0), first_save(coins=5).replace("310", "310.5"))[0] == {"coins": 5}


def test_a_commands_new_field_with_a_default_keeps_old_replays():
    more = ("stride", int, 1), ("marks", list[str], field(default_factory=list))
    assert walked_again(walking(("steps", int), *more)) == 18


@pytest.mark.parametrize(
    "game",
    [
        walking(("steps", int), ("stride", int)),
        walking(("steps", int), ("stride", int, 2)),
        walking(("steps", str)),
        walking(("steps", int), name="Stride"),
        walking(),
    ],
)
def test_a_replay_that_no_longer_plays_says_that_the_game_has_changed(game):
    with pytest.raises(BadReplay, match="the game has changed since"):
        walked_again(game)


@pytest.mark.parametrize(("starts", "links"), [([0, 0], 1), ([0, 5], 0)])
def test_a_link_that_could_not_play_is_never_handed_out(starts, links):
    outside = cycle(starts)  # state that the match does not hold
    page = Headless(walking(start=lambda seed: Walk(next(outside))))
    page.frame(["press", "play", ""])
    for _ in range(5):
        page.frame(elapsed=0.1)
    page.frame(["replay", "share", ""])
    refusal = "This match has no replay: the game does not play it the same way twice."
    assert (len(page.said("share")), page.said("notice")) == (links, [refusal] * (1 - links))
