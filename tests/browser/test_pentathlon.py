"""The pentathlon, made of an author's three games: its card, its end screens and its history."""

import json

import pytest

from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from scripts.stage import hosting_folder
from tests.support.layout import axe_findings, layout_faults
from tests.support.pentathlon import author_games
from tests.support.player import DESKTOP, PHONE

TODAY = 20_813  # Saturday 26 December 2026
DAY = 86_400_000
GAMES = ("ants", "bees", "cats")
SIZES = [(360, 640), PHONE, (844, 390), DESKTOP]
# The clock stands where the test last put it, in every tab.
CLOCK = f"Date.now = () => Number(localStorage.now ?? {TODAY * DAY + DAY // 2});"
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text };"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    games = author_games(tmp_path_factory.mktemp("games"), *map(str.title, GAMES))
    folder = tmp_path_factory.mktemp("site")
    write_folder(build_site(games, offline=True), folder)
    with hosting_folder(folder) as address:
        yield address


@pytest.fixture
def arrive(visit, address):
    def at(path, stored=None, python=True, workers="block", **options):
        player = visit(address, script=CLOCK + CLIPBOARD, service_workers=workers, **options)
        if not python:
            player.context.route("**/*.wasm", lambda route: route.fulfill(body=""))
        player.page.goto(f"{address}/licenses.txt")
        player.page.evaluate("stored => Object.assign(localStorage, stored)", stored or {})
        player.page.goto(f"{address}/{path}")
        return player

    return at


def histories(days, events=3):
    """`days` has each day's points in the first so many games."""
    stored = {}
    for place, game in enumerate(GAMES):
        entries = {
            day: {"points": points[place], "finished": True, "events": events}
            for day, points in days.items()
            if place < len(points)
        }
        history = {"version": 1, "days": entries, "practice": {}, "claims": {}}
        stored[f"pentarcade:pentathlon:{game}"] = json.dumps(history)
    return stored


def history(page, game):
    return json.loads(page.evaluate(f"localStorage['pentarcade:pentathlon:{game}']"))


def part(page, name, within="body"):
    return page.locator(f"{within} [data-part={name}]:visible").all_inner_texts()


def shows(page, within, words):
    page.locator(within, has_text=words).wait_for()


def set_clock(page, time):
    page.evaluate("time => { localStorage.now = time }", time)


def earn(player, game, points):
    page = player.page
    page.wait_for_url(f"**/{game}/?mode=pentathlon*")
    player.ready().wait("playing")
    for so_far in range(100, points + 1, 100):
        page.keyboard.press("x")
        shows(page, "#arcade-spare-points b", str(so_far))


def end(player):
    player.page.keyboard.press("z")
    player.page.locator("#arcade-onward").wait_for()
    player.settle()


def test_a_day_offline_from_the_lobby_to_the_finish_and_a_replay(arrive):
    player = arrive("", histories({TODAY - 1: [300, 300, 300]}), workers="allow")
    page = player.page
    page.wait_for_selector("[data-offline=ready]")
    player.context.set_offline(True)
    page.get_by_role("link", name="Start").click()
    earn(player, "ants", 800)
    end(player)
    assert page.locator("[data-primary]:visible").all_inner_texts() == [
        "Next: Bees\nOdd </script> day"
    ]
    assert layout_faults(player, SIZES) + axe_findings(player) == []

    page.get_by_role("button", name="Try again").click()
    earn(player, "ants", 100)
    end(player)
    assert part(page, "verdict") == ["Your best of 800 counts"]
    player.plug()
    player.pad_hold("a", down=False)
    page.evaluate("pads[0].buttons[0].pressed = true")
    earn(player, "bees", 600)
    end(player)
    page.keyboard.press("Enter")
    earn(player, "cats", 300)
    end(player)
    page.get_by_role("button", name="See your result").click()

    shows(page, "#finish[open]", "Pentathlon complete!")
    assert part(page, "total", "#finish") + part(page, "medal", "#finish") == ["1,700", "Silver"]
    assert part(page, "record") + part(page, "streak-words") == [
        "Your best day yet",
        "2-day streak",
    ]
    assert layout_faults(player, SIZES) + axe_findings(player) == []
    page.keyboard.press("Enter")
    assert page.wait_for_function("window.copied").json_value().split("\n") == [
        "Pentathlon · Dec 26",
        "🥈 1,700 points · 🔥 2",
        "🟥🟥🟥🟥⬜ 800 Ants",
        "🟧🟧🟧⬜⬜ 600 Bees",
        "🟨🟨⬜⬜⬜ 300 Cats",
        f"{player.address}/pentathlon/#claim=20813-800-600-300",
    ]
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Watch the replay: Ants").click()
    shows(page, "#arcade-viewer", "800")
    page.locator("#arcade-viewer [data-value=close]").click()
    page.wait_for_url("**/pentathlon/")
    shows(page, ".day [data-part=total]", "1,700")


def test_a_friends_claim_a_reload_midnight_and_practice(arrive):
    player = arrive(f"pentathlon/#claim={TODAY}-500-x-250).", size=PHONE, touch=True)
    page = player.page
    assert part(page, "friend") == ["Your friend claims 750 points"]
    assert part(page, "claim") + part(page, "total") == ["500", "250", "0"]
    page.get_by_role("link", name="Start: Ants").tap()
    earn(player, "ants", 200)
    assert part(page, "claim") == ["Friend claims 500"]

    page.reload()
    earn(player, "ants", 100)
    assert history(page, "ants")["days"] == {
        str(TODAY): {"points": 200, "finished": False, "events": 3}
    }
    set_clock(page, (TODAY + 1) * DAY + 1000)
    for _ in range(2):
        page.keyboard.press("x")
        player.frames(3)
    shows(page, "#arcade-spare-points b", "300")
    end(player)
    assert part(page, "verdict") == ["Counted for Dec 26 · 200 behind your friend"]
    assert part(page, "next-words") == ["A new day: Ants"]

    page.get_by_role("button", name="All events").tap()
    shows(page, ".dates", "Practice Sat, Dec 26")
    page.get_by_role("link", name="Next: Bees").tap()
    earn(player, "bees", 100)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Title screen").tap()
    page.wait_for_url(f"**/pentathlon/?day={TODAY}")
    shows(page, ".day", "On the day you scored 300.")
    assert part(page, "total") + part(page, "best") == ["400", "300"]
    assert history(page, "bees")["days"] == {}


def test_the_card_follows_the_clock_and_other_tabs_and_a_wrong_clock_loses_nothing(arrive):
    days = {TODAY - age: [100 * age, 500, 500] for age in (1, 2, 4)}
    player = arrive("pentathlon/", histories(days | {TODAY: [900]}), python=False)
    page = player.page

    def figures():
        return [part(page, name)[0] for name in ("total", "streak", "completed", "best")]

    assert figures() == ["900", "2", "3", "1,400"]
    assert part(page, "next-medal") + part(page, "countdown") == ["750 to silver", "11:59:59"]
    assert page.locator(".chart i").count() == 30
    assert page.get_attribute("[data-part=bars]", "aria-label") == (
        "Dec 22: 1,400, Dec 24: 1,200, Dec 25: 1,100, Dec 26: 900"
    )
    for language in ("ko", "en"):
        page.click(f"[data-host=language][data-value={language}]")
        assert part(page, "twist")[0] == {"ko": "홀수 날", "en": "Odd </script> day"}[language]
        assert layout_faults(player, SIZES) + axe_findings(player) == []

    other = player.context.new_page()
    other.goto(f"{player.address}/licenses.txt")
    stored = histories(days | {TODAY: [900, 900, 900]})
    other.evaluate("stored => Object.assign(localStorage, stored)", stored)
    shows(page, ".total", "Gold")
    assert figures() == ["2,700", "3", "4", "2,700"]
    for day, date, streak in ((TODAY + 1, "Dec 27", "3"), (0, "Jan 1", "0")):
        set_clock(page, day * DAY)
        shows(page, ".dates", date)
        assert figures() == ["0", streak, "4", "2,700"]
    set_clock(page, TODAY * DAY)
    shows(page, ".dates", "Sat, Dec 26")
    assert part(page, "today") == ["Today"]
    assert figures() == ["2,700", "3", "4", "2,700"]

    player.plug()
    page.focus("[data-value='-1']")
    player.pad_press("a")
    shows(page, ".dates", "Practice Fri, Dec 25")
    page.goto(f"{player.address}/pentathlon/#claim={TODAY}-500-4")
    assert player.notice("cut short")
    assert part(page, "friend") == []


def test_a_streak_outlasts_a_new_event_and_what_cannot_be_read_is_kept(arrive):
    stored = histories({TODAY - 1: [800, 800]}, events=2)
    damaged = stored["pentarcade:pentathlon:ants"].replace('"days": {', '"days": {"5": null, ')
    newer = '{"version": 2}'
    stored |= {"pentarcade:pentathlon:ants": damaged, "pentarcade:pentathlon:cats": newer}
    page = arrive(f"pentathlon/#claim={TODAY}-1-2-3", stored, python=False).page
    assert part(page, "streak") + part(page, "best") == ["1", "1,600"]
    assert part(page, "claim") == ["1", "2", "3"]
    now = page.evaluate("({...localStorage})")
    assert now["pentarcade:pentathlon:ants:damaged"] == damaged
    assert now["pentarcade:pentathlon:cats"] == newer


def test_the_lobby_shows_the_day_and_an_import_keeps_the_better_of_each(arrive):
    replay = {"code": "PR1-e", "mode": "pentathlon", "merit": [800], "en": "", "ko": "", "at": 1}
    replay |= {"day": TODAY, "points": 800, "counts": True}
    shelf = json.dumps({"version": 1, "recent": [replay], "best": []})
    stored = histories({TODAY - 1: [1, 2, 3], TODAY: [800, 100]})
    old = arrive("", stored | {"pentarcade:replays:ants:pentathlon": shelf}, python=False).page
    old.click("[data-host=backup]")
    with old.expect_download() as download:
        old.click("[data-host=export]")

    page = arrive("", histories({TODAY: [200, 900]}), python=False).page
    assert part(page, "points") + part(page, "total") == ["200", "900", "1,100"]
    assert (
        page.get_by_role("link", name="Next")
        .get_attribute("href")
        .endswith("/cats/?mode=pentathlon")
    )
    page.click("[data-host=backup]")
    page.set_input_files("#arcade-import", download.value.path())
    shows(page, "[data-part=total]", "1,700")
    assert part(page, "streak") + part(page, "medal") == ["1", "Silver"]
    page.goto(page.url + "pentathlon/")
    assert page.locator(".watch:visible").get_attribute("href").endswith("#replay=PR1-e")
