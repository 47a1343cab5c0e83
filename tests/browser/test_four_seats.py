"""Four people at one screen."""

import pytest

from pentarcade.engine.present.controls import Controls, Input
from tests.support.spies import watch_screen

PARTY = """
from dataclasses import dataclass

from pentarcade import Action, Game, Match, Mode, Screen, Text


@dataclass
class Party(Match):
    seats = 4

    def handle(self, command):
        pass

    def update(self):
        pass


class View(Screen):
    def draw(self, frame):
        frame.clear("navy")
        EACH_FRAME


GAME = Game(
    id="party",
    title=Text("Party"),
    modes={"classic": Mode(title=Text("Party"), start=lambda seed: Party())},
    commands=[],
    actions={
        f"fire{seat}": Action(Text("Fire"), (f"Digit{seat}",), ("a",), seat=seat)
        for seat in range(SEATS_WITH_ACTIONS)
    },
    screen=View,
)
"""
HELD = "[screen.controls.held(f'fire{seat}') for seat in range(4)]"
STICKS = "[[screen.controls.stick(side, n) for side in ('left', 'right')] for n in range(4)]"
STILL = [[0, 0], [0, 0]]
TILTS = [[[1, 0], [0, 1]], [[0, 1], [-1, 0]], [[-1, 0], [0, -1]], [[0, -1], [1, 0]]]


@pytest.fixture
def party(tmp_path, visit, site):
    def start(seats_with_actions, each_frame="pass"):
        file = tmp_path / "party.py"
        code = PARTY.replace("SEATS_WITH_ACTIONS", str(seats_with_actions))
        file.write_text(code.replace("EACH_FRAME", each_frame))
        player = visit(site(str(file)), size=(480, 360), touch=True).open("party").start()
        for pad in range(4):
            player.plug(pad)
        return player, watch_screen(player)

    return start


def test_each_seat_has_its_own_keys_pad_and_sticks(party):
    player, ask = party(4)
    page = player.page
    for seat in range(4):
        alone = [each == seat for each in range(4)]
        page.keyboard.down(f"Digit{seat}")
        assert ask(HELD) == alone
        page.keyboard.up(f"Digit{seat}")
        player.advance(1)
        player.pad_hold("a", pad=seat)
        assert ask(HELD) == alone
        player.pad_hold("a", False, pad=seat)
        player.advance(1)
        player.pad_tilt(*TILTS[seat], pad=seat)
        assert ask(STICKS) == TILTS[: seat + 1] + [STILL] * (3 - seat)

    # A pad that is pulled out stops its own seat and the match. The others keep their seats.
    page.evaluate("pads[2] = null")
    player.wait("paused")
    assert ask(STICKS) == [*TILTS[:2], STILL, TILTS[3]]

    # With a finger in the first seat, three pads have the other three.
    player.plug(2)
    page.evaluate("pads[3] = null")
    for pad in range(3):
        player.pad_tilt(pad=pad)
    page.tap("dialog[open] [data-primary]:visible")
    player.wait("playing")
    for pad in range(3):
        player.pad_tilt(*TILTS[pad], pad=pad)
    assert ask(STICKS) == [STILL, *TILTS[:3]]


def test_the_default_page_gives_each_person_their_own_touch_controls(party):
    player, ask = party(4, 'self.controls.stick("left", seat=self.seat)')
    player.tap(240, 20)  # which brings the controls out
    for seat in range(4):
        player.touch("down", player.centre(f"[data-hold=fire{seat}]"), finger=seat)
        assert ask(HELD) == [each <= seat for each in range(4)]
    x, y = player.centre("[data-stick=left][data-seat='2']")
    player.touch("down", (x, y), finger=4)
    player.touch("move", (x + 60, y), finger=4)
    player.frames()
    assert ask(STICKS) == [STILL, STILL, [[1, 0], [0, 0]], STILL]


def test_a_game_with_sticks_alone_needs_no_actions(party):
    player, ask = party(0)
    for pad in range(4):
        player.pad_tilt(*TILTS[pad], pad=pad)
    assert ask(STICKS) == TILTS

    player.page.evaluate("""document.body.insertAdjacentHTML("beforeend",
      "<i data-stick=right data-seat=2 style='position: fixed; inset: 0; width: auto'></i>")""")
    player.touch("down", (200, 200))
    player.touch("move", (300, 200))
    player.frames()
    assert ask(STICKS) == [*TILTS[:2], [[-1, 0], [1, 0]], TILTS[3]]


@pytest.mark.parametrize(("side", "seat"), [("left", 4), ("left", -1), ("lfet", 0)])
def test_a_stick_that_does_not_exist_is_named(side, seat):
    with pytest.raises(ValueError, match=f"no stick '{side}' for seat {seat}"):
        Controls(Input()).stick(side, seat)
