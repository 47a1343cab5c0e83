import json

import pytest

from tests.support.bench import end_match, open_bench
from tests.support.games import chiefly

ENGLISH = """localStorage["pentarcade:settings"] ??= '{"version": 1, "language": "en"}';"""
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError") },
});"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };"""
NOT_SAVED = ("nothing is saved", "저장되지 않습니다")
KEY = "pentarcade:game:color-link"


def stored(player, key):
    return json.loads(player.page.evaluate("key => localStorage[key]", key))


def finish_a_match(player):
    player.start().advance(200_000)
    player.wait("over")


@pytest.mark.parametrize("game", chiefly("grid-clash"))
def test_a_damaged_save_is_set_aside_and_full_storage_is_said(play, game):
    key = f"pentarcade:game:{game}"
    damage = f"localStorage['{key}'] = '{{\"format\": '; localStorage['pentarcade:settings'] = '[';"
    player = play(game, "seed=1", script=damage, size=(640, 480))
    kept = player.page.evaluate("({...localStorage})")
    assert kept == {f"{key}:damaged": '{"format": ', "pentarcade:settings:damaged": "["}

    player.page.evaluate(f"() => {{ {FULL} }}")
    finish_a_match(player)
    assert player.notice(*NOT_SAVED)


@pytest.mark.parametrize("game", chiefly("color-link"))
def test_blocked_storage_is_said_and_the_game_plays_on(visit, site, game):
    player = visit(site(game), script=BLOCKED, size=(640, 480))
    player.page.goto(f"{player.address}/{game}/?debug&seed=1", wait_until="commit")
    assert player.notice(*NOT_SAVED)
    finish_a_match(player.ready())


def test_a_newer_releases_save_is_never_overwritten(play):
    newer = {
        KEY: '{"format": "pentarcade-save", "version": 3}',
        "pentarcade:settings": '{"version": 2}',
    }
    player = play(
        "color-link",
        script=f"localStorage.length || Object.assign(localStorage, {newer});",
    )
    player.page.click("main [data-host=language][data-value=en]")
    finish_a_match(player)
    assert player.page.evaluate("({...localStorage})").items() >= newer.items()
    assert player.notice("nothing new is saved")


def test_records_show_and_travel_as_a_file(play, tmp_path):
    player = play("color-link", script=ENGLISH)
    page = player.page
    finish_a_match(player)
    assert "New record!" in page.inner_text(".arcade-record:visible")
    page.keyboard.press("Escape")
    page.click("dialog [data-host=settings]")
    assert "Safari" in page.inner_text(".arcade-setting:has([data-host=export])")
    with page.expect_download() as download:
        page.click("[data-host=export]")
    save = json.loads(download.value.path().read_text("utf-8"))
    assert save["records"] == {"classic": 1}

    def import_file(name, content):
        (tmp_path / name).write_bytes(content)
        page.set_input_files("#arcade-import", tmp_path / name)
        return player.notice(name), stored(player, KEY)

    assert import_file("big.json", b" " * 1_000_001) == (
        "big.json was not imported: it is over 1 MB.",
        save,
    )
    assert import_file("<b>.png", b"\x89PNG\xff") == (
        "<b>.png was not imported: it is not a Pentarcade save.",
        save,
    )
    assert import_file("deep.json", b"{" + b"[" * 8000) == (
        "deep.json was not imported: it is damaged.",
        save,
    )
    better = save | {"records": {"classic": 14}}
    notepad = json.dumps(better, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    assert not page.is_visible("[data-host=restore]")
    (tmp_path / "mine.json").write_bytes(notepad)
    page.set_input_files("#arcade-import", tmp_path / "mine.json")
    page.click("[data-accept]")
    assert (player.notice("mine.json"), stored(player, KEY)) == ("mine.json was imported.", better)

    # Restoring is an import too: it asks, and can itself be undone.
    page.click("[data-host=restore]")
    assert "14 becomes 1" in page.inner_text("[data-confirm]")
    page.click("[data-confirm] [data-primary]")
    assert stored(player, KEY) == better
    for restored in (save, better):
        page.click("[data-host=restore]")
        page.click("[data-accept]")
        assert stored(player, KEY) == restored

    # One wrong file after another, even in a later visit, leaves the player's own to restore.
    for wave in (3, 2):
        (tmp_path / "wrong.json").write_text(json.dumps(save | {"records": {"classic": wave}}))
        if wave == 2:
            player.reload()
        page.set_input_files("#arcade-import", tmp_path / "wrong.json")
        page.click("[data-accept]")
        assert stored(player, KEY)["records"] == {"classic": wave}
        assert stored(player, f"{KEY}:replaced") == better

    page.goto(player.address)
    assert page.inner_text("[data-record]:visible").endswith(" 2")


def test_deep_nesting_is_damage_and_a_save_is_kept_fresh_and_asked_to_last(visit, site):
    key = "pentarcade:game:workbench"
    script = f"""
    localStorage["{key}"] = "[".repeat(8000);
    localStorage["pentarcade:settings"] = '{{"version": 1, "x": {"[" * 100 + "]" * 100}}}';
    window.asked = 0;
    navigator.storage.persist = async () => void asked++;
    """
    player = open_bench(visit, site, script=script)
    page = player.page
    assert sorted(page.evaluate("Object.keys(localStorage)")) == [
        f"{key}:damaged",
        "pentarcade:settings:damaged",
    ]
    assert page.evaluate("asked") == 0
    end_match(player.start())
    assert page.evaluate("asked") == 1

    # Back can bring a page out of the browser's cache, after another has saved.
    later = stored(player, key) | {"records": {"classic": 7}}
    page.evaluate("([key, text]) => { localStorage[key] = text }", [key, json.dumps(later)])
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    player.primary()
    end_match(player)
    assert (stored(player, key)["records"], page.evaluate("asked")) == ({"classic": 8}, 1)

    # With no room to keep the replaced save, neither an import nor later play overwrites it.
    page.evaluate("""() => {
      const store = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        if (key.endsWith(":replaced")) throw new DOMException("", "QuotaExceededError");
        store.call(this, key, text);
      };
    }""")
    file = {"name": "old.json", "mimeType": "text/plain", "buffer": json.dumps(later).encode()}
    page.set_input_files("#arcade-import", file)
    page.click("[data-accept]")
    assert player.notice("nothing is saved")
    player.primary()
    player.ask("screen.save()")
    player.frames()
    assert stored(player, key)["records"] == {"classic": 8}
