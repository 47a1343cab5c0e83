import pytest

from pentarcade import Frame, Sprite
from pentarcade.engine.present.hud import encode

WAYS_TO_SHOW = {
    "plain": lambda sprite: Frame().sprite(sprite, 0, 0),
    "tinted": lambda sprite: Frame().sprite(sprite, 0, 0, tint="red"),
    "in a crowd": lambda sprite: Frame().sprites([(sprite, 0, 0, 1)]),
    "on the page": encode,
}


@pytest.mark.parametrize("way", WAYS_TO_SHOW)
def test_painting_a_sprite_that_was_already_drawn_is_an_error(way):
    sprite = Sprite(8, 8)
    sprite.circle(0, 0, 4, fill="white")
    WAYS_TO_SHOW[way](sprite)
    with pytest.raises(RuntimeError, match="already been drawn"):
        sprite.rect(0, 0, 2, 2, fill="black")


def test_a_sprite_that_was_drawn_can_still_be_painted_into_another():
    dot, pair = Sprite(8, 8), Sprite(16, 8)
    dot.circle(0, 0, 4, fill="white")
    Frame().sprite(dot, 0, 0)
    for x in (-8, 0):
        pair.image(dot, x, -4, 8, 8)
    assert [step[0] for step in encode(pair)["steps"]] == ["image", "image"]
