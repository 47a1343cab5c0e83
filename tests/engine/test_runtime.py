from dataclasses import replace

import pytest

from pentarcade import Sound
from pentarcade.starter.game import GAME
from tests.support.headless import Headless

PLAY = ["press", "play", ""]


@pytest.mark.parametrize("rate", [24, 30, 60, 75, 144, 240])
def test_a_second_is_sixty_ticks_at_any_refresh_rate(rate):
    page = Headless(GAME, seed="1")
    page.frame(PLAY)
    for _ in range(rate):
        page.frame(elapsed=1 / rate)
    assert page.screen.match.tick == 60


def test_a_long_stall_is_six_ticks_at_most():
    page = Headless(GAME)
    page.frame(PLAY, elapsed=30)
    assert page.screen.match.tick == 6


def test_frames_between_ticks_still_move():
    page = Headless(GAME, seed="1")
    page.frame(PLAY, elapsed=0.1)
    blends = []
    for _ in range(3):
        page.frame(elapsed=1 / 600)
        blends.append(page.runtime.picture.blend)
    assert page.screen.match.tick == 6
    assert blends == pytest.approx([0.6, 0.7, 0.8])


def test_a_tap_shorter_than_a_tick_counts_once():
    page = Headless(GAME)
    page.frame(PLAY, ["action", "left", True], ["action", "left", False])
    page.frame(elapsed=0.1)
    assert page.screen.match.basket == 193


def test_a_screens_init_can_use_all_that_it_is_offered():
    class Early(GAME.screen):
        def __init__(self):
            super().__init__()
            self._host = "the game's own name"
            self.seen = (self.box.width, self.mode, self.seat, self.people, self.match, self.calm)
            self.play(seed=7)

    screen = Headless(replace(GAME, screen=Early)).screen
    assert screen.seen == (400, "classic", 0, (), None, False)
    assert (screen.seed, screen.match.tick, type(screen).__name__) == (7, 0, "Early")


def test_only_changed_values_are_sent():
    page = Headless(GAME)
    page.frame(PLAY)
    assert page.frame() == []
    page.screen.match.caught = 4
    assert page.frame() == [["hud", {"caught": 4}]]


def test_a_sound_is_described_once_and_then_numbered():
    page = Headless(GAME, autoplay="", seed="1")
    page.screen.sound(Sound(100))
    page.runtime.debug("advance", 0)  # drops the sound, but the host must still learn of it
    for frequency in (200, 100, 200):
        page.screen.sound(Sound(frequency))
    page.frame()
    pitches = [sound[0] for sound in page.said("define-sound")]
    assert pitches == [100, 200]
    assert [pitches[number] for number in page.said("sound")] == [200, 100, 200]


def test_the_best_score_is_the_record():
    page = Headless(GAME)
    for caught in (5, 3):
        page.frame(PLAY)
        page.screen.match.caught, page.screen.match.lives = caught, 0
        page.frame(elapsed=0.1)
    assert '"records": {"classic": 5}' in page.said("store")[-1]


def test_a_bots_match_is_not_stored():
    page = Headless(GAME, autoplay="", seed="1")
    page.runtime.debug("advance", 100_000)
    page.frame()
    assert page.screen.match.outcome == "loss"
    assert page.said("store") == []


def test_changing_text_does_not_grow_the_names_without_end():
    page = Headless(GAME)
    for n in range(5000):
        page.screen.effects.clear()
        page.screen.effects.label(n, 0, 0, "#fff")
        page.frame()
    assert len(page.runtime.picture._names) < 2100


@pytest.mark.parametrize(
    ("query", "message"),
    [({"mode": "zen"}, "no mode 'zen'; it has classic"), ({"seed": "x"}, "whole number, not 'x'")],
)
def test_a_bad_address_is_named(query, message):
    with pytest.raises(ValueError, match=message):
        Headless(GAME, **query)
