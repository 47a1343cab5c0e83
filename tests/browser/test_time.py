import pytest

from tests.support.games import chiefly
from tests.support.spies import DISPLAY


@pytest.mark.parametrize("game", chiefly("powerbound"))
def test_pace_is_the_same_on_any_display_and_stops_while_hidden(play, game):
    player = play(game, "autoplay&seed=1", script=DISPLAY, size=(480, 360))

    def ticks_in(seconds, rate):
        before = player.tick()
        player.page.evaluate("([rate, seconds]) => refresh(rate, seconds)", [rate, seconds])
        return player.tick() - before

    player.page.evaluate("refresh(60, 0.1)")
    assert [ticks_in(0.5, rate) for rate in (30, 60, 144)] == pytest.approx([30] * 3, abs=1)
    assert ticks_in(20, 1 / 20) <= 6  # one frame, twenty seconds late

    player.page.evaluate("setHidden(true)")
    assert ticks_in(0.2, 60) == 0
    player.page.evaluate("setHidden(false)")
    assert ticks_in(60, 1 / 60) == 0
    assert player.status == "paused"
    player.page.keyboard.press("Escape")
    assert ticks_in(0.5, 60) == pytest.approx(30, abs=1)
