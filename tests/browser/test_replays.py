"""The viewer, links, files and the list of matches, in a game that has no code for them."""

import json

import pytest

from pentarcade.tools.new import new_game
from tests.support.command import pentarcade
from tests.support.layout import layout_faults
from tests.support.player import PHONE

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
TICKS = 10**6


@pytest.fixture(scope="module")
def sky(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replays") / "sky"
    new_game(folder, None)
    return str(folder)


def played(player, key="ArrowLeft"):
    """On seed 1, ten ticks to the left catch one star, and ten to the right none."""
    player.page.keyboard.down(key)
    player.advance(10)
    player.page.keyboard.up(key)
    player.advance(TICKS)
    player.wait("over")
    return player.page.evaluate("arcade.digest()")


def press(player, value):
    player.page.locator(f"[data-host=replay][data-value='{value}']:visible").click()


def copied(player):
    assert player.notice("Link") == "Link copied."
    return player.page.evaluate("navigator.clipboard.readText()")


def stored(player):
    return player.page.evaluate("({...localStorage})")


def test_a_shared_link_plays_and_answers_keys_pad_and_touch(sky, visit, site, tmp_path):
    sender = visit(site(sky), still=True, **CLIPBOARD).open("sky", "seed=1").start()
    digest = played(sender)
    end = sender.tick()
    press(sender, "share")
    link = copied(sender)
    assert link == f"{sender.address}/sky/#replay={sender.page.evaluate('arcade.replay()')}"
    (tmp_path / "sent.replay").write_text(link)
    assert digest in pentarcade("verify", tmp_path / "sent.replay", "--game", sky).stdout

    friend = visit(site(sky), size=PHONE, touch=True, still=True)
    page = friend.page
    page.goto(link.replace("#", "?debug#") + ").")
    friend.wait("playing")
    assert page.get_attribute("body", "data-source") == "replay"
    friend.let_run().until("arcade.tick() > 0")
    friend.hold_still()
    page.keyboard.press("k")
    page.keyboard.press("Home")
    for key in "..,.":
        page.keyboard.press(key)
    assert friend.tick() == 2
    page.tap("[data-value='step 1']")
    assert friend.tick() == 3
    page.tap("input[data-seek]")
    assert friend.tick() == pytest.approx(end / 2, abs=8)
    assert layout_faults(friend) == []
    friend.plug()
    page.focus("input[data-seek]")
    friend.pad_press("left")
    assert friend.tick() == 0
    friend.pad_press("down", "up", "right", "right")
    friend.wait("over")
    assert (friend.tick(), page.evaluate("arcade.digest()")) == (end, digest)
    assert page.locator("[data-primary]:visible").inner_text() == "Beat this"
    assert stored(friend) == {}

    press(friend, "close")
    friend.wait("menu")
    assert (page.get_attribute("body", "data-source"), "#" in page.url) == ("live", False)


def test_a_challenge_goes_there_and_back(sky, visit, site):
    player = visit(site(sky), still=True, **CLIPBOARD).open("sky", "seed=1").start()
    page = player.page
    played(player)
    page.keyboard.press("Escape")
    page.locator("dialog[open] [data-host=replays]:visible").click()
    press(player, "challenge")
    link = copied(player)
    assert len(link.partition("#")[2]) < 250
    save = {key: text for key, text in stored(player).items() if ":game:" in key}
    assert [json.loads(text)["records"] for text in save.values()] == [{"classic": 1}]

    page.evaluate("hash => location.hash = hash", link.partition("#")[2])
    player.wait("menu")
    assert layout_faults(player) == []
    player.start()
    assert "To beat: Most stars" in page.inner_text("#arcade-challenge")
    played(player, "ArrowRight")
    verdict = page.inner_text("#arcade-challenge p")
    press(player, "watch")
    page.locator("#arcade-viewer p", has_text=verdict).wait_for(state="attached")
    press(player, "close")
    player.wait("over")
    assert save.items() <= stored(player).items()


def test_files_bad_links_and_the_list_of_matches(sky, visit, site, tmp_path):
    player = visit(site(sky), still=True).open("sky", "seed=1").start()
    page = player.page
    digest, code = played(player), page.evaluate("arcade.replay()")
    for _ in range(11):
        page.evaluate("document.querySelector('main [data-action=restart]').click()")
        player.advance(TICKS)
    page.keyboard.press("Escape")
    page.locator("dialog[open] [data-host=replays]:visible").click()
    assert [page.locator(f"#arcade-{name} button").count() for name in ("best", "recent")] == [
        1,
        10,
    ]
    assert layout_faults(player) == []
    with page.expect_download() as download:
        press(player, "file")
    assert download.value.suggested_filename == "sky-classic-1.replay"
    assert download.value.path().read_text() == page.evaluate("arcade.replay()")

    def ends_with(expected):
        player.until("document.body.dataset.source == 'replay' && arcade.state()")
        player.advance(TICKS)
        assert page.evaluate("arcade.digest()") == expected
        press(player, "close")

    last = page.evaluate("arcade.digest()")
    page.locator("#arcade-recent button").first.click()
    ends_with(last)
    (tmp_path / "a.replay").write_text(code + "\r\n")
    page.set_input_files("#arcade-open-replay", tmp_path / "a.replay")
    ends_with(digest)
    dropped = page.evaluate_handle(
        "c => { const d = new DataTransfer(); d.items.add(new File([c], 'a')); return d }", code
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    ends_with(digest)

    for bad, cause in ((code[:60], "it is cut short"), ("<img src=x>", "not a Pentarcade replay")):
        page.evaluate("bad => location.hash = 'replay=' + bad", bad)
        assert player.notice(cause)
        assert player.status == "over"


FILL_STORAGE = """() => {
  for (let size = 1 << 20, n = 0; size; n++) {
    try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def test_replays_give_way_to_a_save(sky, visit, site):
    player = visit(site(sky), still=True).open("sky", "seed=1")
    old = {"code": "x" * 600, "mode": "classic", "merit": [1], "en": "", "ko": "", "at": 5}
    shelf = json.dumps({"version": 1, "recent": [old] * 10, "best": [old]})
    player.page.evaluate("text => localStorage['pentarcade:replays:other'] = text", shelf)
    player.page.evaluate(FILL_STORAGE)
    played(player.start())
    keys = player.page.evaluate("Object.keys(localStorage)")
    assert [key for key in keys if key.startswith("pentarcade:game:")]
    left = json.loads(player.page.evaluate("localStorage['pentarcade:replays:other']"))
    assert (0 < len(left["recent"]) < 10, left["best"]) == (True, [old])
    assert "nothing is saved" not in player.text()
