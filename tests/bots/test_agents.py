"""What a bot is shown, in every mode of every game."""

from fnmatch import fnmatch
from importlib import import_module

import pytest

from pentarcade import Bot, Rng, Skill, simulate
from pentarcade.builder.archives import files_of_solid
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.table import Table
from pentarcade.games import grid_clash, powerbound, tower_clash
from pentarcade.games.powerbound.agent import Hold, Picture
from pentarcade.games.powerbound.bots import Cpu
from pentarcade.site.build import build_site
from pentarcade.tools.botfiles import entrant
from pentarcade.tools.catalog import bundled_names, load
from pentarcade.tools.new_bot import write_bot
from pentarcade.tools.sim import Refusals
from tests.support.games import GAMES


def agent_of(game):
    return import_module(f"pentarcade.games.{game.replace('-', '_')}.agent")


def leaves(value):
    if isinstance(value, tuple):
        for each in value:
            yield from leaves(each)
    else:
        yield value


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_plays_every_mode_from_a_picture_of_fixed_values(game, tmp_path):
    source, file = load(game), tmp_path / "mine.py"
    write_bot(game, file)
    assert len(file.read_text().splitlines()) < 25

    class Watched(entrant(f"{file}:Mine").load(source)):
        def act(self, picture):
            assert type(picture) is agent_of(game).Picture
            if picture.tick % 50 == 0:
                assert all(isinstance(x, int | float | str | None) for x in leaves(picture))
            return super().act(picture)

    for name, mode in source.game.modes.items():
        for setup in (None, *mode.samples[-1:]):
            table, refusals = Table(source.game, name, 1, setup), Refusals()
            table.seat_bots(Watched, Watched if table.match.seats == 2 else None)
            while table.running and table.match.tick < 400:
                refusals.count(table.step())
            assert (name, refusals) == (name, {})
            speakers = {said[0] for tick in table.log.values() for said in tick}
            if (game, name) != ("grid-clash", "classic") and not setup:
                assert speakers == set(range(table.match.seats)), name


@pytest.mark.parametrize("game", GAMES)
def test_an_agent_offers_every_command(game):
    agent = agent_of(game)
    offered = [getattr(agent, name) for name in agent.__all__]
    assert [kind for kind in load(game).game.commands if kind not in offered] == []


def test_the_opponents_cards_and_elixir_are_not_in_the_picture():
    match = Table(tower_clash.GAME, "classic", 3).match
    look, theirs = agent_of("tower-clash").look, match.players[1]
    before = look(match, 0), look(match, 1)
    theirs.hand, theirs.deck, theirs.elixir = ["snail"] * 4, ["bat"] * 10, 1
    match.players[0].deck[1:] = ["fox"] * 9
    assert look(match, 0) == before[0]
    assert [card.kind for card in look(match, 1).hand] == ["snail"] * 4


def test_a_duels_other_army_is_hidden_until_both_are_locked():
    match, agent = Table(grid_clash.GAME, "duel", 3).match, agent_of("grid-clash")
    match.step([agent.Place(2, agent.Kind.ROCKETEER, seat=1), agent.Lock(True, seat=1)])
    blue, red = agent.look(match, 0), agent.look(match, 1)
    assert blue == agent.look(Table(grid_clash.GAME, "duel", 3).match, 0)._replace(tick=1)
    assert (red.mine[2].card.kind, red.coins, red.locked) == ("rocketeer", 3, True)
    match.step([agent.Place(0, agent.Kind.BALLER), agent.Lock(True)])
    blue, red = agent.look(match, 0), agent.look(match, 1)
    assert (blue.phase, blue.theirs[2].card.kind) == ("battle", "rocketeer")
    assert (blue.mine, blue.theirs) == (red.theirs, red.mine)


def test_the_field_looks_alike_from_either_seat():
    match, look = Table(tower_clash.GAME, "classic", 3).match, agent_of("tower-clash").look
    match.spawn(1, "bat", 110, 280)
    lower, upper = look(match, 0), look(match, 1)
    assert (lower.their_troops[0].depth, upper.my_troops[0].depth) == (-100, 100)
    assert (lower.y_at(100), upper.y_at(100)) == (480, 280)
    assert lower.my_towers == upper.my_towers
    assert lower.my_towers[2] == (240, 270, 3400, True)


class Walker(Bot[Picture]):
    seats = ()

    def act(self, picture):
        Walker.seats = {*Walker.seats, self.seat}
        return [Hold(1, seat=1 - self.seat)]


def test_a_class_takes_only_the_seat_that_it_is_given(monkeypatch):
    for seats, seat in (({"bot": Walker, "opponent": Skill.EXPERT}, 0), ({"opponent": Walker}, 1)):
        monkeypatch.setattr(Walker, "seats", ())
        match = simulate(powerbound.GAME, **seats)
        assert (Walker.seats, match.held[seat], match.winner) == ({seat}, (1, False), 1 - seat)


def test_a_games_own_class_is_still_handed_the_match():
    assert digest(simulate(powerbound.GAME, bot=Cpu)) == digest(simulate(powerbound.GAME))


def test_what_is_no_bot_is_refused():
    with pytest.raises(TypeError, match="subclass of Bot"):
        simulate(powerbound.GAME, bot=int)
    with pytest.raises(ValueError, match="not a valid Skill"):
        simulate(powerbound.GAME, opponent="master")


def test_players_download_nothing_that_only_bots_need():
    site = build_site([load(game) for game in bundled_names()], offline=False)
    zips = [files_of_solid(data) for path, data in site.items() if fnmatch(path, "static/*.zip")]
    names = [name for each in zips for name in each]
    assert any("simulate/table" in name for name in names)
    assert [
        n for n in names if any(w in n for w in ("agent", "outside", "host/sparring", "gym"))
    ] == []


@pytest.mark.parametrize("seat", ["bot", "opponent"])
def test_an_instance_in_place_of_a_bots_class_is_named_as_the_slip(seat):
    class Idle(Bot):
        def act(self, me):
            return []

    with pytest.raises(ValueError, match="the class Idle, not an instance"):
        simulate(powerbound.GAME, **{seat: Idle(0, Skill.AVERAGE, Rng(1))})
