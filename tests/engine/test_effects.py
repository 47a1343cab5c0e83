import pytest

from pentarcade import Box, Camera, Sound, Sprite
from tests.support.climb import GAME
from tests.support.headless import Headless


def test_a_stamp_waits_swells_fades_and_goes(monkeypatch):
    page, drawn = Headless(GAME), []
    effects, frame = page.screen.effects, page.runtime.picture
    monkeypatch.setattr(frame, "sprite", lambda _, *numbers: drawn.append(numbers))
    effects.stamp(Sprite(1, 1), 10, 20, 0.2, scale=2, rise=8, delay=0.1)
    for elapsed in (0.05, 0.05, 0.1, 0.1, 0.1):
        page.frame(elapsed=elapsed)
        effects.draw(frame, under=True)
        effects.draw(frame)
    assert drawn[:2] == [(10, 20, 1, 0, 1), pytest.approx((10, 14, 1.75, 0, 0.75))]
    assert effects._stamps == ([], [])


def test_a_sound_keeps_its_gap():
    page = Headless(GAME)
    for _ in range(10):
        page.screen.sound(Sound(), gap=0.25)
        page.frame(elapsed=0.1)
    assert len(page.said("sound")) == 4


def test_a_camera_stays_within_its_bounds():
    view, world = Box(0, 0, 200, 100), Box(0, 0, 1000, 20)
    assert Camera.on(500, 0, view, 2, world) == (-900, 30, 2)
    assert Camera.on(-50, 0, view, 2, world) == (0, 30, 2)


def test_a_following_camera_glides_alike_at_any_frame_rate():
    ends = []
    for frames in (5, 50):
        page = Headless(GAME)
        page.screen.effects.follow(Camera(0, 0, 1))
        for _ in range(frames):
            page.frame(elapsed=0.1 / frames)
            camera = page.screen.effects.follow(Camera(100, 0, 1), pace=10)
        ends.append(camera.x)
    assert ends == pytest.approx([63.2, 63.2], abs=0.1)
    page.frame(["layout", 600, 400, {}])
    assert page.screen.effects.follow(Camera(7, 0, 1)).x == 7  # a resize cuts
