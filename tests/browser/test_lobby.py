"""The front page: what fits, what it shows of saves, and what a chat app sees of a link."""

import json
import re

import pytest

from pentarcade.site.build import build_site
from pentarcade.tools.catalog import UserError, bundled_names, load
from tests.support.layout import axe_findings, layout_faults
from tests.support.player import DESKTOP, PHONE

TODAY = 20_813
IN_SIGHT = "all => all.filter(e => e.getBoundingClientRect().bottom <= innerHeight).length"


def save(last_day, days, **records):
    streak = {"last_day": last_day, "days": days}
    return json.dumps({"records": records, "progress": {"streak": streak}})


@pytest.fixture
def lobby(visit, site):
    def open_with(saves):
        script = f"Date.now = () => {TODAY * 86_400_000};" + "".join(
            f"localStorage['pentarcade:game:{game}'] = {json.dumps(text)};"
            for game, text in saves.items()
        )
        player = visit(site(*bundled_names()), script=script)
        player.page.route("**/*.wasm", lambda route: route.fulfill(body=""))
        player.page.goto(player.address)
        return player

    return open_with


def dailies(page):
    """Each as its address, whether it is ticked, and its streak."""
    return [
        (
            link.get_attribute("href"),
            link.get_by_role("img", name="Done for today").is_visible(),
            "".join(link.locator(".streak b:visible").all_inner_texts()),
        )
        for link in page.locator(".today a").all()
    ]


def test_the_lobby_shows_its_games_at_once_with_modes_records_and_streaks(lobby):
    player = lobby(
        {
            "color-link": save(TODAY, 4, expedition=14),
            "grid-clash": save(TODAY - 1, 120, classic=1500, puzzles=0),
            "shape-roguelike": save(TODAY - 2, 9),
        }
    )
    page = player.page
    assert dailies(page) == [
        ("color-link/?mode=daily", True, "4"),
        ("grid-clash/?mode=daily", False, "120"),
        ("shape-roguelike/?mode=daily", False, ""),
    ]
    assert page.locator("[data-record]:visible b").all_inner_texts() == ["14", "1500"]
    link = page.get_by_role("link", name="Expedition Best wave 14")
    assert link.get_attribute("href") == "color-link/?mode=expedition"
    for language in ("en", "ko"):
        page.click(f"[data-host=language][data-value={language}]")
        for (width, height), least in ((DESKTOP, 5), (PHONE, 4)):
            player.resize(width, height)
            assert page.locator("article").evaluate_all(IN_SIGHT) >= least
        cover, make = (page.locator(each).first.bounding_box() for each in (".cover", ".make"))
        assert make["y"] >= cover["y"] + cover["height"]  # on the phone
        assert layout_faults(player) + axe_findings(player) == []


def test_damaged_saves_show_nothing_and_another_tabs_save_shows_at_once(lobby):
    odd = save(str(TODAY), "<b>", classic="<img>")
    player = lobby({"color-link": "{", "grid-clash": "null", "shape-roguelike": odd})
    page = player.page
    assert [shown[1:] for shown in dailies(page)] == [(False, "")] * 3
    assert page.locator("[data-record]:visible").count() == 0
    other = player.context.new_page()
    other.goto(f"{player.address}/licenses.txt")
    other.evaluate("text => localStorage['pentarcade:game:color-link'] = text", save(TODAY, 1))
    page.get_by_role("img", name="Done for today").wait_for()


def previews(page):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page.decode()))


def test_link_previews_have_a_picture_where_the_address_is_known():
    source = load("tower-clash")
    unplaced = previews(build_site([source], offline=False)["tower-clash/index.html"])
    assert unplaced == {
        "type": "website",
        "title": "Tower Clash",
        "description": source.game.about.en,
    }

    files = build_site([source], offline=False, url="https://example.com/a")
    for folder in ("", "tower-clash/"):
        tags = previews(files[f"{folder}index.html"])
        assert tags["url"] == f"https://example.com/a/{folder}"
        picture = files[tags["image"].removeprefix("https://example.com/a/")]
        assert picture == (source.folder / "cover.webp").read_bytes()

    with pytest.raises(UserError, match="--url takes an address"):
        build_site([source], offline=False, url="example.com")


def test_a_card_offers_a_waiting_run_says_victory_and_shows_no_record_of_another_kind(lobby):
    def stored(runs, **more):
        return json.dumps({"progress": {"runs": runs}, **more})

    page = lobby(
        {
            "color-link": stored({"expedition 2": {"seed": 1}}, records={"expedition": 26}),
            "shape-roguelike": stored({"daily": {"seed": TODAY - 2}}, records={"ascent": 17}),
            "powerbound": stored({"nova": {"stage": "moon"}}),
            "tower-clash": stored(
                None,
                records={"classic": 300, "ladder": 400},
                record_kinds={"classic": "time", "ladder": "time"},
                other_records={"ladder": {"score": 5}},
            ),
        }
    ).page
    page.locator("[data-waiting]:visible").first.wait_for()
    waiting = page.locator("[data-game]:has([data-waiting]:visible)").all()
    assert [card.get_attribute("href") for card in waiting] == ["color-link/", "powerbound/"]
    assert page.locator("article small:visible b").all_inner_texts() == ["Victory", "17", "5"]
