"""What members see, in a browser, against a real `pentarcade serve`."""

import json
import os
import re
from dataclasses import replace

import httpx2
import pytest
from playwright.sync_api import expect

from pentarcade.engine.simulate.replay import Replay, decode, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.site.build import build_site
from tests.support import event_game, today
from tests.support.clubs import Member
from tests.support.command import serving
from tests.support.layout import axe_findings, layout_faults
from tests.support.pentathlon import author_games
from tests.support.player import DESKTOP, PHONE
from tests.support.relay import wait_until
from tests.support.workshop import Author

MARKUP = "<img src=x>{name}"
CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text };"
SIZES = [(320, 480), PHONE, (844, 390), DESKTOP]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """In Ants and Bees, X earns 100 points and Z ends the match. Color Link brings the workshop."""
    folder = tmp_path_factory.mktemp("served")
    author_games(folder, "Ants", "Bees")
    games = *sorted(folder.glob("*_game.py")), "color-link"
    database = "--database", f"sqlite:///{folder}/clubs.db"
    with (
        serving("serve", *games, *database, env=os.environ | today.ENVIRONMENT) as (address, _),
        httpx2.Client(base_url=address, timeout=60) as client,
    ):
        assert client.get("/api/modes").json()["today"] == today.DAY
        yield client


@pytest.fixture
def ada(server):
    return Member.founding(server)


@pytest.fixture
def arrive(visit, server):
    """arrive(path, member) is a new device, which holds that member's key."""
    address, players = str(server.base_url).rstrip("/"), []

    def at(path, member=None, stored=None, python=False, **options):
        player = visit(address, script=CLIPBOARD, service_workers="block", **options)
        players.append(player)
        if not python:
            player.context.route("**/*.wasm", lambda route: route.fulfill(body=""))
        stored = dict(stored or {})
        if member:
            own = {
                name: vars(member)[name] for name in ("club", "name", "member", "nickname", "key")
            }
            clubs = {"version": 1, "clubs": [own | {"server": f"{address}/"}]}
            stored["pentarcade:clubs"] = json.dumps(clubs)
        player.page.goto(f"{address}/licenses.txt")
        player.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
        player.page.goto(path if path.startswith("http") else f"{address}/{path}")
        return player

    yield at
    for player in players:  # the browser logs each refusal, and each request while offline
        player.problems[:] = [
            p for p in player.problems if not re.search("of 4(01|03|09|22)|ERR_INTERNET", p)
        ]


def event(day, points, game="ants", wait=0):
    table = Table(replace(event_game.GAME, id=game), "pentathlon", day)
    for commands in [[]] * wait + [[event_game.Earn()]] * (points // 100) + [[event_game.Stop()]]:
        table.step(commands)
    return encode(Replay.of(table))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def agree(page, name):
    press(page, name)
    page.locator("dialog form .danger").click()


def shown_link(page):
    return page.locator("dialog[open] textarea").input_value()


def shows(page, selector, words):
    expect(page.locator(selector)).to_have_text(words)


def outbox(page):
    stored = page.evaluate("({...localStorage})")
    return [json.loads(text) for key, text in stored.items() if key.startswith("pentarcade:outbox")]


def test_only_a_site_with_a_lobby_and_a_server_offers_clubs(tmp_path):
    games = author_games(tmp_path, "Ants")

    def site(**options):
        return build_site(games, **{"offline": True, "relay": "", "clubs": True} | options)

    for files in site(relay=None), site(clubs=False), site(lobby=False):
        assert [name for name in files if "clubs" in name] == []
        assert [name for name in files if b'id="arcade-clubs"' in files[name]] == []
    files = site(relay="wss://example.com/a/")
    assert b'"server": "https://example.com/a/"' in files["ants/index.html"]
    assert b'href="clubs/"' in files["index.html"]
    assert b"clubs" not in files["worker.js"]  # so only a visitor of that page downloads it


def test_a_club_is_started_joined_with_bests_and_followed_live(arrive):
    day, founder = today.DAY, arrive("", size=PHONE)
    page = founder.page
    page.get_by_role("link", name="Clubs").click()
    page.get_by_label("The club's name").fill(MARKUP)
    page.get_by_label("Your nickname").fill("Ada")
    page.get_by_role("button", name="Start a club").dblclick()
    recovery = shown_link(page)
    page.locator("dialog[open] textarea").wait_for(state="hidden")
    page.get_by_role("button", name="Done").click(trial=True)
    page.mouse.click(5, 5)
    assert shown_link(page) == recovery
    page.keyboard.press("Escape")
    page.locator("dialog .qr").wait_for()
    invitation = shown_link(page)
    page.keyboard.press("Escape")
    assert len(json.loads(page.evaluate("localStorage['pentarcade:clubs']"))["clubs"]) == 1

    def kept(day, points, ranked=True):
        entry = {"code": event(day, points), "mode": "pentathlon", "merit": [points], "at": points}
        return entry | {
            "en": "",
            "ko": "",
            "ranked": {"figure": points, "day": day} if ranked else None,
        }

    held = [
        kept(day, 300),
        kept(day, 700),
        kept(day - 1, 200),
        kept(day - 2, 900),
        kept(day, 800, False),
    ]
    shelf = json.dumps({"version": 1, "recent": held, "best": []})
    friend = arrive(f"{invitation}).", stored={"pentarcade:replays:ants": shelf}).page
    shows(friend, "main h2", MARKUP)
    expect(friend.get_by_label("Send the best results on this device (2)")).to_be_checked()
    friend.get_by_label("Your nickname").fill(" a DA ")
    press(friend, "Join")
    shows(friend, ".refusal", "Someone in this club already has that nickname.")
    friend.get_by_label("Your nickname").fill(MARKUP)
    friend.route("**/revision", lambda route: None)  # so that the form stays, as on a slow line
    press(friend, "Join")
    friend.wait_for_url("**/clubs/?club=*")
    expect(friend.get_by_role("button", name="Join")).to_be_disabled()
    friend.unroute("**/revision")

    wait_until(lambda: not outbox(friend))
    shows(page, ".sum :is(.who, .total)", [MARKUP, "700"])
    page.locator("button.sum").click()
    assert page.locator("main img[src=x]").count() == 0
    assert axe_findings(founder) == []
    page.get_by_role("link", name="Earlier").click()
    shows(page, ".total", "200")
    page.get_by_role("link", name="Week", exact=True).click()
    page.locator(".weekdays").wait_for()
    founder.resize(320, 480)
    width = "document.querySelector('.weekdays a:last-of-type').getBoundingClientRect().width"
    assert page.evaluate(width) == 44
    page.locator(".week").get_by_role("link", name="200").click()
    shows(page, ".events .facts b", "200")
    expect(page.get_by_role("button", name="Beat this")).to_be_visible()
    press(page, "한국어")
    shows(page, ".banner p", "회원 2명 · 내 별명: Ada")

    friend.get_by_role("link", name="Members").click()
    press(friend, "Add a device")
    ticket = shown_link(friend)
    device = arrive(ticket).page
    press(device, "Sign in on this device")
    shows(device, ".banner p", f"2 members · You are {MARKUP}")
    assert "#" not in device.url
    device.goto(ticket)
    press(device, "Sign in on this device")
    shows(device, ".refusal", "This link has been used or has run out. Ask for a new one.")
    device.goto(recovery)
    expect(device.get_by_text("This link has been used")).to_be_hidden()
    press(device, "Sign in on this device")
    shows(device, ".banner p", "2 members · You are Ada")


def test_a_result_waits_offline_then_says_who_was_passed_and_has_a_short_link(arrive, ada):
    day, bo = today.DAY, ada.inviting(MARKUP)
    bo.enter(event(day, 100))
    player = arrive("ants/?mode=pentathlon", ada, python=True)
    page = player.ready().page
    player.wait("playing")
    player.context.set_offline(True)
    for points in ("100", "200"):
        page.keyboard.press("x")
        shows(page, "#arcade-spare-points b", points)
    page.keyboard.press("z")
    shows(page, ".arcade-standing:visible", "WaitingClass 4It goes once you are online.")
    assert [(each["version"], each["game"]) for each in outbox(page)] == [(1, "ants")]

    player.context.set_offline(False)
    shows(page, ".arcade-standing:visible", f"1st of 2Class 41st overall · You passed {MARKUP}")
    assert (outbox(page), ada.board("pentathlon")) == ([], [("Ada", 200), (MARKUP, 100)])
    page.locator("#arcade-onward").wait_for()
    assert layout_faults(player, SIZES) + axe_findings(player) == []

    press(page, "Share")
    link = page.wait_for_function("window.copied").json_value()
    assert re.fullmatch(rf"{player.address}/L/\w{{22}}", link)
    shows(page, "#arcade-notice", "Link copied. The link stops working if you leave your club.")
    stranger = arrive(link).page
    stranger.wait_for_url("**/ants/#replay=*")
    stranger.close()
    assert decode(stranger.url).result.figure == 200

    page.locator(".arcade-standing:visible").click()
    page.locator("button.sum").last.click()
    press(page, "Beat this")
    shows(page, ".arcade-sheet .arcade-figure", re.compile("100"))
    assert "#beat=" in page.url
    assert decode(page.url).moves is None
    press(page, "Close")
    page.wait_for_url("**/clubs/?club=*")

    page.get_by_role("link", name="Members").click()
    page.get_by_role("button", name="Short links").wait_for()
    player.stop_clock()  # so that it is a double click however long the second half takes
    page.get_by_role("button", name="Short links").dblclick(delay=80)
    shows(page, ".links b", "Ants")
    player.run_clock()
    press(page, "Delete this link")
    page.locator("dialog form .danger").click()
    press(page, "Short links")
    shows(page, "dialog p:last-of-type", "There are none yet.")


def test_two_tabs_send_a_result_once_and_keep_one_from_another_version(arrive, ada):
    day = today.DAY
    codes = encode(replace(decode(event(day, 900)), rules=2)), event(day, 400)
    result = {"version": 1, "game": "ants", "mode": "pentathlon", "en": "Mine", "ko": "", "at": 1}
    waiting = {
        f"pentarcade:outbox:{ada.club}:{ada.member}:{n}": json.dumps(result | {"code": code})
        for n, code in enumerate(codes)
    }
    player = arrive("", ada, waiting)
    page = player.context.new_page()
    page.goto(f"{player.address}/clubs/")
    shows(page, ".sum .total", "400")
    wait_until(lambda: len(outbox(page)) == 1)
    shows(page, ".notice p", "Results that did not count: 1")
    assert [(each["code"], each["refused"]["reason"]) for each in outbox(page)] == [
        (codes[0], "other_version")
    ]
    assert ada.ask("GET", "results.csv").text.count("Ada") == 1
    press(page, "Show")
    shows(page, ".unsent p", re.compile("^This replay cannot be verified here"))

    def exported():
        with player.page.expect_download() as download:
            press(player.page, "Export")
        return download.value.path().read_text()

    press(player.page, "Export or import everything")
    assert ada.key not in exported()
    player.page.get_by_label("Include my clubs' keys").check()
    file = {"name": "all.json", "mimeType": "application/json", "buffer": exported().encode()}
    other = arrive("").page
    press(other, "Export or import everything")
    other.set_input_files("#arcade-import", file)
    shows(other, "#arcade-backup [role=status]", re.compile("all.json"))
    other.goto(f"{player.address}/clubs/")
    shows(other, ".sum .total", "400")


def test_the_founders_tools_and_leaving(arrive, ada):
    day, bo, cy = today.DAY, ada.inviting("=1+1"), ada.inviting("Cy")
    bo.enter(event(day, 500))
    bo.enter(event(day, 300))
    page, removed = arrive("clubs/?game=ants", ada).page, arrive("clubs/", cy).page
    press(page, "Remove entries")
    agree(page, "Remove")
    shows(page, ".facts b", "300")

    page.get_by_role("link", name="Members").click()
    with page.expect_download() as download:
        press(page, "Download the results as CSV")
    assert ",'=1+1,,ants,pentathlon," in download.value.path().read_text("utf-8-sig")
    agree(page, "Replace the invitation")
    assert ada.invite != shown_link(page)[-22:] == ada.get()["invite"]
    press(page, "Close")
    press(page, "Rename the club")
    page.get_by_label("The club's name").fill(MARKUP)
    press(page, "Save")
    shows(page, ".banner h2", MARKUP)
    press(page, "Manage Cy")
    agree(page, "Remove from the club")
    shows(removed, ".nothing p", re.compile("^This device is no longer in the club"))

    press(page, "Manage =1+1")
    agree(page, "Hand the club on")
    agree(page, "Leave the club")
    page.locator(".welcome").wait_for()
    assert [each["nickname"] for each in bo.get()["members"]] == ["=1+1"]

    heir = arrive("clubs/?tab=members", bo).page
    shows(heir, ".notice p", re.compile("^You are now the founder"))
    agree(heir, "Delete the club")
    heir.locator(".welcome").wait_for()
    assert bo.ask("GET").status_code == 401


def test_a_bot_is_entered_and_its_project_is_shared_and_shelved(arrive, ada):
    author = Author(arrive("make/?from=color-link-bot", ada, python=True)).reach("running")
    page = author.page
    press(page, "Enter today's event")
    page.get_by_label("The bot's name").fill(MARKUP)
    press(page, "Enter today's event")
    expect(page.locator("dialog .done")).to_have_text(
        re.compile(r"^\d+ points: 1st of 1$"), timeout=120e3
    )
    assert [row["bot"] for row in ada.get("pentathlon?bots=true")["rows"]] == [MARKUP]
    assert ada.board("pentathlon") == []
    press(page, "Close")

    author.press("Share")
    link = page.locator("dialog > textarea").input_value()
    target = ada.client.get(f"/api/links/{link.partition('/L/')[2]}").json()["target"]
    press(page, "Put it on the club's shelf")
    page.get_by_label("The game's name").fill(MARKUP)
    press(page, "Put it on the club's shelf")
    page.get_by_role("link", name="See it in the club").click()
    shows(page, ".shelf b", MARKUP)
    press(page, "Play")
    page.wait_for_selector("iframe[data-game][sandbox]", state="attached")
    assert page.url == f"{author.player.address}/{target}"
