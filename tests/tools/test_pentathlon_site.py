"""Which sites have a pentathlon."""

import pytest

from pentarcade.errors import UserError
from pentarcade.site.build import build_site
from pentarcade.tools.catalog import load
from tests.support.pentathlon import author_games


def test_it_takes_two_games_with_an_event_and_leaves_out_the_rest(tmp_path, hop):
    ants, bees = author_games(tmp_path, "Ants", "Bees")
    plain = load(str(hop))
    lone = build_site([ants, plain], offline=False)
    assert "pentathlon/index.html" not in lone
    assert b'href="pentathlon/"' not in lone["index.html"]

    files = build_site([ants, plain, bees], offline=True)
    card = files["pentathlon/index.html"].decode()
    assert [name for name in ("ants", "hop", "bees") if f'href="../{name}/' in card] == [
        "ants",
        "bees",
    ]
    assert b'href="pentathlon/"' in files["index.html"]
    assert b'"url": "pentathlon/index.html"' in files["worker.js"]


def test_no_game_can_take_the_cards_address(tmp_path):
    with pytest.raises(UserError, match="no game can have that id"):
        build_site(author_games(tmp_path, "Cats", "Pentathlon"), offline=False)
