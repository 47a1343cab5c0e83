"""Two profiles play through the real relay."""

import pytest

from pentarcade.engine.simulate.replay import decode
from pentarcade.relay.limits import Limits
from pentarcade.tools.catalog import load
from tests.support.games import GAMES, chiefly
from tests.support.layout import layout_faults
from tests.support.relay import RelayedSite, SlowLine, wait_until

SIZE = (480, 640)
DUELLED = [game for game in GAMES if any(mode.duel for mode in load(game).game.modes.values())]
# Neither page can be more than 24 ticks ahead, so the two hurry on together. Drawing would be most
# of the cost, so it is done only now and then.
HURRY = """() => {
  _pyodide.runPython(`
from itertools import cycle
from game import GAME
draw, turns = GAME.screen.draw, cycle(range(16))
GAME.screen.draw = lambda screen, frame: None if next(turns) else draw(screen, frame)`);
  window.hurry = setInterval(() => arcade.advance(24), 25);
}"""
SLOW_DOWN = "clearInterval(hurry); _pyodide.runPython('GAME.screen.draw = draw')"
HIDE = "window.raf = requestAnimationFrame; requestAnimationFrame = (f) => { window.held = f }; 0"
ROLLBACKS = """_pyodide.runPython(`
import gc
next(each.rollbacks for each in gc.get_objects() if type(each).__name__ == "Rollback")`)"""


def stage(player, *names):
    player.until(f"{list(names)}.includes(document.body.dataset.room)")


def press(player, value):
    player.page.locator(f"[data-host][data-value='{value}']:visible").click()


def meet(visit, game, near, far):
    host = visit(near.rstrip("/"), size=SIZE).open(game, "seed=1")
    host.page.click("[data-host=friend]")
    stage(host, "room")
    host.page.get_by_text("Send this link to a friend").filter(visible=True).wait_for()
    room = host.page.input_value("#arcade-link").partition("#")[2]
    host.page.evaluate(HIDE)  # while the link is sent from another app
    guest = visit(far.rstrip("/"), size=SIZE).open(game, f"seed=1#{room}")
    guest.page.get_by_text("Your friend is not here yet").filter(visible=True).wait_for()
    assert guest.page.locator("#arcade-link").is_hidden()
    host.page.evaluate("(requestAnimationFrame = raf)(held)")
    for player in (host, guest):
        player.page.locator("#arcade-room .arcade-here").wait_for()
    return host, guest, room


def begin(*players):
    for player in players:
        player.primary()
    for player in players:
        stage(player, "playing")


def fight(player, seat):
    player.page.keyboard.press("KeyF")
    player.page.keyboard.down("KeyA" if seat else "KeyD")
    player.page.keyboard.press("KeyW")


def deploy(player, seat):
    player.settle()
    player.page.mouse.click(*player.locate("card:0"))
    player.page.mouse.click(*player.locate("field:120:200" if seat else "field:120:500"))
    player.until(f"arcade.state().players[{seat}].spent")


def build(player, seat):
    player.page.keyboard.press(f"Digit{1 + seat}")
    mine, theirs = ("blue", "red") if seat == 0 else ("red", "blue")
    player.page.click(f"[data-locate='row:{mine}:2']")
    player.until(f"arcade.state().plans[{seat}][2]")
    assert player.page.get_attribute(f"[data-locate='row:{mine}:2']", "title")
    assert not player.page.get_attribute(f"[data-locate='row:{theirs}:2']", "title")
    player.primary()


MOVES = {"powerbound": fight, "tower-clash": deploy, "grid-clash": build}


@pytest.mark.parametrize("game", chiefly("grid-clash", "tower-clash", among=DUELLED))
def test_two_friends_play_to_the_end_and_again(game, visit):
    with RelayedSite(game) as site:
        host, guest, _ = meet(visit, game, site.address, site.address)
        players = (host, guest)
        assert layout_faults(host) == []
        begin(*players)
        for seat, player in enumerate(players):
            assert player.page.evaluate("[arcade.seat(), document.body.dataset.source]") == [
                seat,
                "online",
            ]
            MOVES[game](player, seat)
        for player in players:
            player.page.evaluate(HURRY)
        for player in players:
            player.page.wait_for_selector("body[data-room=over]", state="attached", timeout=120e3)
            player.page.evaluate(SLOW_DOWN)
        assert len({player.page.evaluate("arcade.digest()") for player in players}) == 1
        groups = decode(host.page.evaluate("arcade.replay()")).moves.groups
        assert {group.seat for group in groups} == {0, 1}
        tallies = [player.page.inner_text("#arcade-rematch b") for player in players]
        assert sorted(tallies) in (
            ["You 0 : 1 Friend", "You 1 : 0 Friend"],
            ["You 0 : 0 Friend"] * 2,
        )
        assert layout_faults(guest) == []

        press(guest, "watch")
        guest.until("document.body.dataset.source == 'replay'")
        press(guest, "close")
        if game == "grid-clash":
            assert guest.page.get_by_text("Change picks").count() == 0
        else:
            press(guest, "picks")
            stage(guest, "room")
        begin(*players)
        assert not [
            key for key in host.page.evaluate("Object.keys(localStorage)") if ":game:" in key
        ]


def test_a_newcomers_coaching_does_not_show_behind_the_room(visit):
    with RelayedSite("grid-clash") as site:
        player = visit(site.address.rstrip("/"), size=SIZE).open("grid-clash", "coach")
        coach = player.page.locator("#arcade-coach")
        coach.wait_for()
        player.page.click("[data-host=friend]")
        stage(player, "room")
        assert coach.is_hidden()


def test_a_duel_outlasts_a_menu_a_hidden_tab_a_lost_line_a_reload_and_a_restart(visit):
    game = "powerbound"
    with RelayedSite(game) as site, SlowLine(site.address) as line:
        host, guest, room = meet(visit, game, site.address, line.address)
        third = visit(site.address.rstrip("/"), size=SIZE).open(game, f"#{room}")
        third.page.get_by_text("This room is full.").filter(visible=True).wait_for()
        third.page.close()
        begin(host, guest)

        def goes_on():
            for player in (host, guest):
                stage(player, "playing")
                player.page.keyboard.press("KeyW")
                player.until(
                    f"arcade.tick() > {player.tick() + 70}"
                )  # past a comparison of digests

        guest.page.keyboard.press("Escape")
        goes_on()
        assert guest.page.inner_text("dialog[open] h2:visible") == "The match goes on"
        assert "P1 uses" in guest.text() and "P2 uses" not in guest.text()
        guest.primary()

        host.page.evaluate("{ const { now } = Date; Date.now = () => now() + 60e3 }")
        goes_on()

        guest.page.evaluate(HIDE)
        stage(host, "waiting")
        assert "Waiting for your friend" in host.text()
        guest.page.evaluate("(requestAnimationFrame = raf)(held)")
        goes_on()

        line.drop(stay_down=True)
        stage(host, "waiting")
        guest.page.get_by_text("Your connection is lost.").wait_for()
        line.mend()
        goes_on()
        assert host.page.evaluate(ROLLBACKS) > 0

        guest.reload()
        goes_on()
        assert guest.page.evaluate("arcade.seat()") == 1

        site.stop()
        stage(guest, "waiting")
        site.start()
        goes_on()

        host.page.keyboard.press("Escape")  # the ending must not stay hidden behind this menu
        guest.page.keyboard.press("Escape")
        guest.page.click("dialog[open] [data-action=leave]")
        guest.page.click("dialog[open] [data-accept]")
        host.page.get_by_text("Your friend left the match.").filter(visible=True).wait_for()
        assert host.page.locator("[data-value=ready]:visible").count() == 0
        host.page.get_by_text("Send the link again").click()
        host.page.locator("#arcade-link").wait_for()
        guest.until("!location.hash")
        assert (guest.status, "#" in guest.page.url) == ("menu", False)
        for player in (host, guest):
            player.problems[:] = [each for each in player.problems if "WebSocket" not in each]


def new_tab(player, address):
    """In the same browser, so with the same storage."""
    page = player.context.new_page()
    page.goto(address)
    return page


def test_a_seat_outlives_its_tab_and_can_be_taken_over_and_two_windows_can_play(visit):
    def reaches(page, name):
        page.wait_for_selector(f"body[data-room={name}]", state="attached")

    with RelayedSite("grid-clash") as site, SlowLine(site.address, 0, 0) as line:
        host = visit(line.address.rstrip("/"), size=SIZE).open("grid-clash")
        host.page.click("[data-host=friend]")
        host.page.get_by_text("Send this link to a friend").filter(visible=True).wait_for()
        wait_until(lambda: len(line.websockets) >= 2)
        line.die()  # so the two meet only if the host dials again
        link = host.page.url
        second = new_tab(host, link)
        second.locator("#arcade-room .arcade-here").wait_for()
        assert second.get_by_text("Take it over").is_visible()
        second.click("#arcade-room [data-primary]")
        host.primary()
        reaches(second, "playing")
        second.keyboard.press("Digit2")
        second.click("[data-locate='row:red:2']")
        second.wait_for_function("arcade.state().plans[1][2]")
        second.close()

        again = new_tab(host, link)
        reaches(again, "playing")
        again.wait_for_function("arcade.seat() == 1 && arcade.state().plans[1][2]")
        assert host.page.evaluate("arcade.state().plans[1]") == [None] * 6

        third = new_tab(host, link)
        third.get_by_text("Take it over").click()
        reaches(third, "playing")
        seat = third.evaluate("arcade.seat()")
        (host.page, again)[seat].get_by_text("moved to another tab").filter(visible=True).wait_for()
        stays = (again, host.page)[seat]
        stays.wait_for_function(f"arcade.tick() > {stays.evaluate('arcade.tick()') + 70}")

        third.keyboard.press("Escape")
        third.click("dialog[open] a")
        third.click("dialog[open] [data-accept]")
        third.wait_for_url(line.address)
        stays.get_by_text("Your friend left the match.").filter(visible=True).wait_for()


def test_each_refusal_by_the_relay_names_its_cause(visit):
    def told(words):
        player.page.get_by_text(words).filter(visible=True).wait_for()

    with RelayedSite("tower-clash") as site:
        player = visit(site.address.rstrip("/"), size=SIZE).open("tower-clash")
        for limits, words in (
            (Limits(rooms=0), "The game server is full."),
            (Limits(per_address=0), "Too many connections"),
            (Limits(message_bytes=50), "more than the game server takes"),
            (None, "Online play is not set up for this site."),
        ):
            if limits:
                site.relay.limits = limits
            else:
                site.relay.access.allows = lambda *_: False
            player.page.click("[data-host=friend]")
            told(words)
            press(player, "leave")
    player.page.click("[data-host=friend]")
    told("No connection.")
    player.page.close()
    player.problems[:] = [each for each in player.problems if "WebSocket" not in each]


def test_a_site_without_a_relay_offers_no_duel(play):
    player = play("powerbound", "#room=abcdefghijkl")
    assert player.page.locator("[data-host=friend]").count() == 0
    assert player.notice("") == "This page has no online duels."
