"""The lobby's export and import of everything, and the shelf of replays when it is damaged."""

import json

from tests.support.layout import layout_faults
from tests.support.player import PHONE

SAVE, SHELF = "pentarcade:game:color-link", "pentarcade:replays:color-link"


def save(record, **more):
    envelope = {"format": "pentarcade-save", "version": 1, "game": "color-link"}
    content = {"records": {"classic": record}, "progress_version": 1, "progress": {}}
    return json.dumps(envelope | content | more)


def replay(code, wave, mode="classic"):
    return {"code": code, "mode": mode, "merit": [wave], "en": code, "ko": code, "at": wave}


def shelf(*entries):
    return json.dumps({"version": 1, "recent": entries, "best": entries})


def lobby(visit, site, stored, **options):
    player = visit(site("color-link"), **options)
    player.page.goto(player.address)
    player.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    player.page.reload()
    player.page.click("[data-host=backup]")
    return player


def test_a_save_that_was_set_aside_is_exported_and_comes_back(visit, site, tmp_path):
    cut, whole = save(30)[:-9], save(12, progress={"victories": 3}, progress_version=2)
    aside = {f"{SAVE}:damaged": whole, f"{SAVE}:damaged:2": cut}
    player = lobby(visit, site, {SAVE: save(9)} | aside)
    page = player.page

    def exported():
        with page.expect_download() as download:
            page.click("[data-host=export]")
        download.value.save_as(tmp_path / "exported.json")
        return json.loads((tmp_path / "exported.json").read_text())

    assert exported()["parts"]["damaged"] == {"color-link": [whole, cut]}
    page.evaluate("keys => keys.forEach((key) => delete localStorage[key])", list(aside))
    page.set_input_files("#arcade-import", tmp_path / "exported.json")
    page.wait_for_function("key => localStorage[key]", arg=f"{SAVE}:damaged:2")

    player.open("color-link")
    page.wait_for_function("key => !localStorage[key]", arg=f"{SAVE}:damaged")
    page.click("[data-host=settings]:visible")
    assert exported().pop("damaged") == [cut]
    now = json.loads(page.evaluate("key => localStorage[key]", SAVE))
    assert (now["records"], now["progress"]["victories"]) == ({"classic": 12}, 3)


def test_everything_moves_to_another_phone_and_nothing_goes_unasked(visit, site, tmp_path):
    settings = json.dumps({"version": 1, "volume": 0.25})
    lessons = {"pentarcade:lessons:color-link": '{"version":1,"done":["link"]}'}
    stored = {SAVE: save(9), SHELF: shelf(replay("old", 9)), "pentarcade:settings": settings}
    old = lobby(visit, site, stored | lessons | {"pentarcade:game:strangers": "secret"})
    with old.page.expect_download() as download:
        old.page.click("[data-host=export]")
    backup = download.value.path().read_text()
    assert "secret" not in backup

    better = save(12, progress={"victories": 3})
    mine = {SAVE: better, SHELF: shelf(replay("new", 12))}
    new = lobby(visit, site, mine, size=PHONE, touch=True)
    page = new.page

    def give(text, name="all.json"):
        (tmp_path / name).write_text(text, encoding="utf-8-sig")
        page.set_input_files("#arcade-import", tmp_path / name)

    def says(words):
        page.locator("#arcade-backup [role=status]", has_text=words).wait_for()
        return page.evaluate("({...localStorage})")

    newer = json.loads(backup)
    newer["parts"]["saves"]["color-link"] = save(1, progress_version=99)
    for text, cause in (
        (backup[:-40], "it is damaged"),
        ("PR1-eJw", "it is not a Pentarcade save"),
        (json.dumps(newer), "a newer release"),
        (save(1, game="other"), "its game is not on this site"),
    ):
        give(text)
        assert says(cause) == mine

    give(backup)
    page.locator("#arcade-losses", has_text="12 becomes 9").wait_for()
    assert "That includes: Victories" in page.inner_text("#arcade-losses")
    assert layout_faults(new) == []
    page.keyboard.press("Escape")
    new.frames()  # a dialog says that it closed on its next frame
    assert page.evaluate("({...localStorage})") == mine
    give(backup)
    page.click("[data-accept]")
    now = says("all.json was imported.")
    assert (now[SAVE], now[f"{SAVE}:replaced"]) == (save(9), better)
    assert lessons.items() <= now.items()
    assert json.loads(now["pentarcade:settings"])["volume"] == 0.25
    codes = {name: [e["code"] for e in json.loads(now[SHELF])[name]] for name in ("recent", "best")}
    assert codes == {"recent": ["new", "old"], "best": ["new"]}
    assert page.inner_text("[data-record='color-link classic'] b") == "9"
    give(backup, "again.json")
    assert says("again.json was imported.")[f"{SAVE}:replaced"] == better

    # A game takes its own save out of the file, and one bad entry costs its shelf no other.
    damaged = shelf(replay("best", 30, "expedition"), {"code": 5}, None)
    page.evaluate("s => Object.assign(localStorage, s)", {SHELF: damaged, SAVE: save(12)})
    new.open("color-link")
    give(backup)
    page.locator("#arcade-losses", has_text="12에서 9").wait_for()
    new.primary()
    new.start().advance(10**6)
    new.wait("over")
    kept = json.loads(page.evaluate("key => localStorage[key]", SHELF))
    assert [entry["mode"] for entry in kept["best"]] == ["classic", "expedition"]
    assert set(kept["unread"]) == {'{"code":5}', "null"}
