"""What the canvas is told to show, with no browser."""

from pentarcade.games.color_link import GAME
from pentarcade.games.color_link.rules.commands import Release
from tests.games.color_link.positions import drag
from tests.support.headless import Headless


def written(page):
    """Every string that the canvas has been given."""
    return [name for names in page.said("names") for name in names if isinstance(name, str)]


def link(page, *places):
    for command in (*drag(*places), Release()):
        page.screen.send(command)
    page.frame(elapsed=1 / 60)


def test_the_canvas_writes_hits_blows_and_waves():
    page = Headless(GAME, seed="1")
    page.frame(["press", "play", ""])
    page.runtime.debug("advance", 228)
    link(page, (0, 0), (0, 1), (1, 1), (2, 2), (3, 3))
    page.runtime.debug("advance", 25)
    link(page, (2, 1), (3, 1), (3, 2))
    wanted = {"VOID BEAST", "-8 HP", "블레이즈 · 5 LINK · -70", "볼트 · 3 LINK · -41", "WAVE 2!"}
    assert wanted <= set(written(page))


def test_each_node_of_a_link_sounds_higher_than_the_last():
    page = Headless(GAME, seed="1")
    page.frame(["press", "play", ""])
    for command in drag((0, 0), (0, 1), (1, 1), (2, 2), (3, 3)):
        page.screen.send(command)
    pitches = [message[2] for message in page.frame(elapsed=1 / 60) if message[0] == "sound"]
    assert len(pitches) == 5 and pitches == sorted(set(pitches))
