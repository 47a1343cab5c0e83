"""The camera, the poses and the scenery, with no browser."""

import pytest

from pentarcade import Frame
from pentarcade.games.powerbound import GAME
from pentarcade.games.powerbound.rules import HEROES, Move, Stage
from pentarcade.games.powerbound.view import fighters, hazards
from pentarcade.games.powerbound.view.art.costumes import COSTUMES
from tests.support.headless import Headless


def fighting(size=(1280, 720), mode="classic", stage="skyline", calm=False, **query):
    page = Headless(
        GAME, ["layout", *size, {}], ["settings", None, calm, {}], mode=mode, debug="", **query
    )
    page.frame(["press", "battle", "duel"], ["press", "stage", stage], ["press", "fight", ""])
    return page


@pytest.mark.parametrize("mode", ["classic", "stocks"])
def test_on_an_upright_phone_a_launched_fighter_stays_clear_of_the_edge(mode):
    page = fighting((390, 844), mode)
    first, second = page.screen.match.fighters
    first.x, second.x = 400.0, 460.0
    for _ in range(20):
        page.frame(elapsed=0.1)
    first.knock(-1200, 500)
    for _ in range(30):
        page.frame(elapsed=1 / 60)
        camera = page.screen.scene.camera
        assert camera.to_screen(first.x - 50, 0)[0] > 0
        assert camera.to_screen(second.x + 50, 0)[0] < 390
    assert first.x < 100


def test_a_close_fight_in_stocks_is_drawn_at_twice_life_size():
    page = fighting(mode="stocks")
    first, second = page.screen.match.fighters
    first.x, second.x = 600.0, 680.0
    for _ in range(25):
        page.frame(elapsed=0.1)
    assert page.screen.scene.camera.scale > 2


def test_an_attack_winds_up_strikes_and_follows_through():
    fighter = fighting().screen.match.fighters[0]
    fighter.move, poses = Move.ATTACK, []
    for fighter.move_age in (0, 6, 7, 16, 26):
        poses.append(fighters.pose_of(fighter, time=1, landed=9))
    assert poses == ["wind up", "wind up", "punch", "follow through", "recover"]


@pytest.mark.parametrize("hero", HEROES)
def test_a_mirror_match_has_two_colours(hero):
    first, second = (bytes.fromhex(c[1:]) for c in (COSTUMES[hero].color, COSTUMES[hero].twin))
    assert sum(abs(a - b) for a, b in zip(first, second, strict=True)) > 150


class Highest(Frame):
    """Notes the top of each thing drawn."""

    def __init__(self):
        super().__init__()
        self.tops = []

    def sprite(self, sprite, x, y, scale=1, **_):
        self.tops.append(y - sprite.height * scale / 2)

    def sprites(self, crowd):
        self.tops += [y - sprite.height / 2 for sprite, _, y, _ in crowd]

    def rect(self, x, y, *_):
        self.tops.append(y)

    def line(self, points, *_):
        self.tops += [y for _, y in points]


@pytest.mark.parametrize("stage", Stage)
def test_no_hazard_reaches_the_hud(stage):
    match, frame = fighting(mode="stocks", stage=stage).screen.match, Highest()
    for match.hazard.age in range(-70, 14):
        hazards.draw_hazard(frame, match, -190, 1)
    assert min(frame.tops) >= -190.001


@pytest.mark.parametrize("stage", Stage)
def test_the_scenery_moves_unless_motion_is_reduced(stage):
    def pictures(calm):
        page, seen = Headless(GAME, ["settings", None, calm, {}]), set()
        page.frame(["press", "stage", stage])
        frame = Frame()
        for _ in range(3):
            page.frame(elapsed=0.1)
            page.screen.draw(frame)
            seen.add(frame._take())
        return len(seen)

    assert (pictures(calm=False), pictures(calm=True)) == (3, 1)
