"""Every mode's replays: those that were released, and one played by hand and sent as a link."""

import json
from pathlib import Path
from random import Random

import pytest

from pentarcade import seconds
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.replay import decode, play_through
from pentarcade.tools.catalog import load
from tests.support.games import MODES, chiefly

FROZEN = Path(__file__).parent / "frozen/replays"
SEEK = """tick => {
  const timeline = document.querySelector("input[data-seek]");
  timeline.value = tick;
  timeline.dispatchEvent(new Event("input"));
  // A long seek is spread over several frames, in none of which time passes here.
  for (let frame = 0; frame < 200 && arcade.tick() != tick; frame++);
  return arcade.tick();
}"""


def proved(code, game):
    replay = decode(code)
    table = replay.table(load(game).game)
    list(play_through(replay, table))
    return table


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_released_replay_of_each_mode_still_ends_as_it_did(game, mode):
    files = sorted(FROZEN.glob(f"{game}.{mode}.*.replay"))
    versions = [proved(file.read_text(), game).version for file in files]
    assert versions == list(range(1, load(game).game.modes[mode]._version + 1))


def fumble(player, game, dice):
    """Real keys, drags and buttons, with no skill."""
    page, (width, height) = player.page, player.page.viewport_size.values()
    keys = [action.keys[0] for action in game.actions.values() if action.keys and not action.seat]
    for _ in range(10):
        key = dice.choice(keys)
        if player.status != "playing":
            break
        page.keyboard.down(key)
        page.mouse.move(dice.uniform(0.3, 0.7) * width, dice.uniform(0.55, 0.9) * height)
        page.mouse.down()
        player.advance(7)
        page.mouse.move(dice.uniform(0.3, 0.7) * width, dice.uniform(0.55, 0.7) * height, steps=2)
        page.mouse.up()
        page.keyboard.up(key)
        player.advance(20)


@pytest.mark.parametrize("name", chiefly("color-link", "powerbound"))
def test_a_match_played_by_hand_is_the_same_from_its_link_in_every_mode(name, visit, site):
    game, sent = load(name).game, []
    sender = visit(site(name), size=(480, 640), still=True).open(name, "seed=2")
    for mode in game._listed:
        sender.page.evaluate(f"""() => {{
          document.querySelector('#arcade-pause [data-action=leave]').click();
          document.querySelector('.arcade-modes [data-value={json.dumps(mode)}]').click();
        }}""")
        sender.frames()
        fumble(sender.start(), game, Random(1))
        if sender.status == "menu":  # one of the keys went back to building
            sender.start()
        sender.advance(seconds(130))
        ending = "[arcade.replay(), arcade.digest(), arcade.tick()]"
        sent.append(sender.page.evaluate(ending))
        if sender.status == "over":
            sender.let_run()
            for button in ("watch", "share"):
                sender.page.locator(f"main [data-value={button}]:visible").wait_for()
            sender.hold_still()
    sender.page.close()

    friend = visit(site(name), size=(480, 640)).open(name)
    page = friend.page
    for code, ending, end in sent:
        assert digest(proved(code, name).match) == ending
        page.evaluate("code => location.hash = 'replay=' + code", code)
        friend.until(f"arcade.state() && arcade.replay() == '{code}'")
        friend.advance(end)
        friend.wait("over")
        assert page.evaluate("arcade.digest()") == ending
        for tick in (end // 3, end - 1, 1, end // 2):
            assert page.evaluate(SEEK, tick) == tick
        assert (friend.advance(end), page.evaluate("arcade.digest()")) == (end, ending)
    assert page.evaluate("Object.keys(localStorage)") == []
