"""Decks, rivals and saved progress."""

from collections import Counter

import pytest

from benchmarks.balance.tower_clash import first_timer_wins, rung
from benchmarks.balance.tower_clash_scripts import KNOWN, play
from pentarcade import Skill, simulate
from pentarcade.games.tower_clash import GAME
from pentarcade.games.tower_clash.progress import Progress
from pentarcade.games.tower_clash.rules.events import Deployed
from pentarcade.games.tower_clash.rules.ladder import LadderSetup, Rival, start_ladder, starter_deck

DECK = {"fox": 4, "bat": 4, "snail": 4, "mite": 2}


def test_each_seat_is_dealt_its_own_deck():
    mine, theirs = start_ladder(1, LadderSetup(Rival.MEG, DECK)).players
    assert Counter(mine.hand + mine.deck) == DECK
    assert Counter(theirs.hand + theirs.deck) == {
        "mudling": 4,
        "archer": 4,
        "boulder": 3,
        "mite": 3,
    }
    assert (mine.elixir, theirs.elixir) == (6, 6)


def test_the_order_of_a_decks_entries_does_not_change_the_deal():
    backward = dict(reversed(DECK.items()))
    assert start_ladder(1, LadderSetup(deck=DECK)) == start_ladder(1, LadderSetup(deck=backward))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"mite": 1}, "14 cards, not 13"),
        ({"mite": 3}, "14 cards, not 15"),
        ({"fox": 5, "mite": 1}, "0 to 4 of fox, not 5"),
        ({"archer": -1, "mite": 3}, "0 to 4 of archer, not -1"),
    ],
)
def test_a_bad_deck_is_refused_as_a_setup_and_as_a_save(change, cause):
    with pytest.raises(ValueError, match=cause):
        start_ladder(1, LadderSetup(deck=DECK | change))
    with pytest.raises(ValueError, match=cause):
        Progress(deck=DECK | change)


@pytest.mark.parametrize("crowns", [-1, 4])
def test_a_save_with_impossible_crowns_is_refused(crowns):
    with pytest.raises(ValueError, match="0 to 3 crowns"):
        Progress({Rival.PIP: crowns})


def test_a_win_opens_the_next_rival_and_the_best_crowns_are_kept():
    progress = Progress()
    assert progress.open_rivals() == ["pip"]
    progress.record_win(Rival.PIP, 0)
    assert progress.open_rivals() == ["pip", "meg"]
    for crowns in (3, 1):
        progress.record_win(Rival.MEG, crowns)
    assert (progress.total_crowns, progress.open_rivals()[-1]) == (3, "flit")
    progress.record_win(Rival.AURELIA, 1)
    assert len(progress.open_rivals()) == 8


def test_the_first_rung_is_the_classic_match():
    classic, ladder = (simulate(GAME, seed=5, mode=mode) for mode in ("classic", "ladder"))
    assert (ladder.tick, ladder.towers, ladder.players) == (
        classic.tick,
        classic.towers,
        classic.players,
    )


def plays_of(rival):
    """The (tick, event) of each card that a rival plays in a match."""
    plays = []

    def watch(match, events):
        plays.extend((match.tick, e) for e in events if isinstance(e, Deployed) and e.seat == 1)

    simulate(GAME, seed=1, mode="ladder", setup=LadderSetup(rival), watch=watch)
    return plays


@pytest.mark.many_matches
def test_rivals_have_the_habits_that_their_profiles_claim():
    assert all(event.x < 240 for _, event in plays_of(Rival.MEG))
    assert {event.x < 240 for _, event in plays_of(Rival.FLIT)[:4]} == {True, False}
    assert plays_of(Rival.SHELBY)[0][1].y <= 100
    (first, _), (second, _), *_ = plays_of(Rival.SKITTER)
    assert first >= 124 and second - first < 30  # a full bar takes 124 ticks


@pytest.mark.many_matches
def test_the_top_rival_beats_the_average_bot_and_a_low_one_does_not():
    def wins(rival):
        return sum(rung((rival, Skill.AVERAGE, starter_deck(), seed))[0] for seed in range(4))

    assert (wins(Rival.MEG), wins(Rival.AURELIA)) == (4, 0)


@pytest.mark.many_matches
def test_a_slow_and_careless_player_can_beat_the_first_two():
    for rival in (Rival.PIP, Rival.MEG):
        assert sum(first_timer_wins((rival, seed)) for seed in range(4)) >= 3


@pytest.mark.many_matches
def test_the_blind_scripts_that_once_won_no_longer_do():
    each_second, snails = KNOWN[:2]
    assert play((each_second, Rival.MEG, 3))[0]
    assert not play((each_second, Rival.CINDER, 3))[0]
    assert sum(play((snails, Rival.AURELIA, seed))[0] for seed in range(7)) <= 1


def test_a_duel_deals_each_seat_the_deck_that_it_brought():
    mode = GAME.modes["duel"]
    picks = [mode.duel.brings(progress) for progress in (Progress(), Progress(deck=DECK))]
    first, second = mode.start(1, mode._read_setup(mode.duel.setup(*picks))).players
    assert set(Counter(first.hand + first.deck).values()) == {2}
    assert Counter(second.hand + second.deck) == DECK


@pytest.mark.parametrize("theirs", [{}, {"deck": 5}, {"deck": {"snail": 14}}, {"deck": {"x": 1}}])
def test_a_duel_refuses_a_deck_that_breaks_the_limits(theirs):
    mode = GAME.modes["duel"]
    with pytest.raises(ValueError, match=r"deck|card"):
        mode.start(1, mode._read_setup(mode.duel.setup({"deck": DECK}, theirs)))
