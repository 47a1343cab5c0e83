"""Two friends duel in a shared game, through a relay that only the trusted page can reach."""

from tests.support.player import PHONE
from tests.support.relay import RelayedSite
from tests.support.workshop import Author


def stage(author, *names):
    shown = ", ".join(f"body[data-room={name}]" for name in names)
    author.game.wait_for_selector(shown, state="attached", timeout=60e3)


def test_two_friends_duel_in_a_shared_game_and_a_reload_keeps_the_seat(visit):
    with RelayedSite("powerbound") as site:
        address = site.address.rstrip("/")
        host = Author(visit(address, size=(640, 560))).open("?from=powerbound&debug")
        assert host.game.locator("[data-host=friend]").count() == 0
        link = host.write("game/note.txt", "mine").page.evaluate("workshop.link()")
        dialled = []
        host.page.on("websocket", lambda socket: dialled.append(socket.url))
        host.open(f"?debug#{link.partition('#')[2]}")

        # The game cannot choose a room, or end its line by sending more than the relay takes.
        for verb, text in [("join", "a" * 16), ("enter", "a" * 16), ("say", "hello")]:
            host.game.evaluate(
                "([verb, text]) => arcadeEmbedder.room.say(verb, text)", [verb, text]
            )
        host.game.locator("[data-host=friend]").click()
        stage(host, "room")
        host.game.evaluate("arcadeEmbedder.room.say('say', 'x'.repeat(9000))")
        invitation = host.game.input_value("#arcade-link")
        game, _, room = invitation.partition("&room=")
        assert (game, len(room)) == (link, 16)
        assert room != "a" * 16
        host.game.locator("#arcade-room [data-value=copy]").click()
        assert host.page.input_value("dialog textarea") == invitation
        host.page.keyboard.press("Escape")

        guest = Author(visit(address, size=PHONE, touch=True))
        guest.open(f"?debug#{invitation.partition('#')[2]}")
        for friend in (host, guest):
            friend.game.locator("#arcade-room .arcade-here").wait_for()
            friend.game.locator("#arcade-room [data-primary]:visible").click()
        for seat, friend in enumerate((host, guest)):
            stage(friend, "playing")
            assert friend.game.evaluate("arcade.seat()") == seat
        assert len(set(dialled)) == 1

        guest.game.wait_for_function("arcade.tick() > 30")
        guest.page.reload()
        stage(guest.reach("running"), "playing")
        assert guest.game.evaluate("arcade.seat()") == 1
        guest.game.wait_for_function(f"arcade.tick() > {host.game.evaluate('arcade.tick()') + 30}")
        (key,) = guest.page.evaluate("Object.keys(localStorage).filter((k) => /:seat:/.test(k))")
        assert guest.game.evaluate("key => localStorage.getItem(key)", key) is None
        for friend in (host, guest):
            friend.page.close()
