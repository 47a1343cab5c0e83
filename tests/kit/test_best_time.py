import json

import pytest

from pentarcade.tools.catalog import UserError, load
from tests.support.command import edit
from tests.support.headless import Headless


@pytest.fixture
def page(hop):
    """The match is won at the first flap."""
    edit(hop, "reached=lambda flight: flight.score", "fastest=True")
    edit(hop, "self.fall = -6.5", 'self.outcome = "win"')
    return Headless(load(str(hop)).game, debug="")


def end_at(page, tick, win=True):
    page.frame(["press", "restart", ""])
    page.runtime.debug("advance", tick - 1)
    if win:
        page.frame(["action", "flap", True], ["action", "flap", False])
        page.runtime.debug("advance", 1)
    else:
        page.screen.match.y = 999
        page.runtime.debug("advance", 1)
    page.frame()
    return page.shows("record"), page.shows("new_record")


def test_the_quickest_win_is_kept_ranked_and_shown_as_a_time(page):
    assert end_at(page, 5, win=False) == (0, False)
    assert end_at(page, 30) == ("0:00.50", True)
    assert end_at(page, 36) == ("0:00.50", False)
    assert page.shows("time") == "0:00.60"
    assert end_at(page, 6, win=False) == ("0:00.50", False)
    assert end_at(page, 15) == ("0:00.25", True)
    assert json.loads(page.said("store")[-1])["records"] == {"classic": 15}
    assert max(page.said("recorded"), key=lambda each: each["merit"])["en"] == "Won in 0:00.25"


@pytest.mark.parametrize(("ticks", "then"), [(3723, ["1:02.05"]), (0, ["0"]), (29, [])])
def test_an_import_warns_of_a_slower_time(page, ticks, then):
    end_at(page, 30)
    save = json.loads(page.said("store")[-1]) | {"records": {"classic": ticks}}
    (lines,) = (m[2] for m in page.frame(["import", "a.json", json.dumps(save)]) if m[0] == "ask")
    assert lines[:-1] == [f"Classic · Record: 0:00.50 becomes {time}" for time in then]


def test_a_mode_has_one_kind_of_record(hop):
    edit(hop, "reached=", "fastest=True, reached=")
    with pytest.raises(UserError, match="give fastest or reached"):
        load(str(hop))
