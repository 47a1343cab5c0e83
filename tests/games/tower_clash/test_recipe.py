"""Follows the manual's recipe for a new card, on a copy of the game."""

import pytest

from pentarcade import simulate
from tests.support.headless import Headless
from tests.support.remix import Remix, recipe

ENTRY, PICTURE = recipe("tower-clash", "a card")
OLD = ("mudling", "archer", "boulder", "bat", "mite", "snail", "fox")


@pytest.fixture
def copy(tmp_path):
    return Remix(tmp_path, "tower-clash").add("rules/cards.py", ENTRY, before="}\n# fmt: on")


@pytest.mark.parametrize("pictured", [False, True])
def test_a_new_card_is_one_entry(copy, pictured):
    game = (copy.add("view/art/creatures.py", PICTURE) if pictured else copy).game
    page = Headless(game, autoplay="", seed="1")
    for _ in range(40):
        page.runtime.debug("advance", 60)
        page.frame()
    assert page.screen.match.players[0].damage["wisp"] > 0

    page = Headless(game, mode="ladder")
    page.frame(["press", "play", ""], ["press", "deck", ""], ["press", "more", "wisp"])
    assert (page.shows("cards")["wisp"]["name"], page.shows("size")) == ("Marsh Wisp", 15)


def test_bots_play_it_and_it_does_what_its_entry_says(copy):
    game, deck = copy.game, {"wisp": 4, "boulder": 4, "snail": 3, "mite": 3}
    match = simulate(game, mode="ladder", setup={"rival": "aurelia", "deck": deck}, bot="expert")
    assert match.players[0].damage["wisp"] > 1000

    match = game.modes["classic"].start(1)
    wisp, snail = match.spawn(0, "wisp", 180, 300), match.spawn(1, "snail", 180, 260)
    wisp.hp = 100
    for _ in range(6):
        match.step([])
    assert (wisp.hp, wisp.target) == (120, snail.id)


def test_it_is_dealt_in_a_duel_unless_the_player_built_a_deck_without_it(copy):
    game = copy.game
    mode = game.modes["duel"]

    def dealt(**saved):
        brought = mode.duel.brings(game.progress(**saved))
        player = mode.start(1, mode.setup(**mode.duel.setup(brought, brought))).players[1]
        return [*player.hand, *player.deck].count("wisp")

    assert dealt() == 2
    assert dealt(deck=dict.fromkeys(OLD, 2)) == 2  # saved before the card was added
    assert dealt(deck={"mudling": 3, "archer": 3, "boulder": 4, "bat": 4}) == 0
