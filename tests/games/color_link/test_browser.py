from itertools import combinations

import pytest

from tests.games.color_link.driving import (
    CHRISTMAS,
    GAME,
    REDS,
    YELLOWS,
    begin,
    counters,
    keys,
    points,
    release,
    trace,
    win_waves,
)
from tests.support.layout import axe_findings, layout_faults
from tests.support.player import PHONE
from tests.support.vision import colourless, difference


def test_a_mouse_reaches_wave_2_loses_and_restarts(play):
    player = play(GAME, "seed=1")
    page = player.page
    assert page.inner_text("h1") == "컬러 링크 아레나"
    assert page.inner_text("[data-primary]:visible") == "전투 시작"
    begin(player)
    for words in (
        "COLOR LINK ARENA",
        "같은 색 원을 한붓그리기로 연결",
        "손을 떼면 즉시 공격 · 원이 다시 채워집니다.",
        *("블레이즈", "폭발 피해", "프로스트", "공격 지연"),
        *("리프", "체력 회복", "볼트", "연쇄 강화"),
    ):
        assert words in player.text()
    assert counters(player) == [100, 100, 0, 1]
    board, lair = (page.locator(name).bounding_box() for name in (".board", ".lair"))
    assert [*board.values()] == pytest.approx([24, 132, 0.68 * 1280, 0.58 * 720], abs=1)
    assert (lair["x"], lair["y"]) == pytest.approx((0.73 * 1280, 105), abs=1)
    nodes = colourless(player, *points(player, [(0, 0), (0, 2), (1, 0), (0, 3)]), radius=15)
    assert min(difference(*pair) for pair in combinations(nodes, 2)) > 0.08

    # One swipe takes the diagonal's middle node too, and a release off the page still attacks.
    trace(player, [(0, 0), (0, 1), (1, 1), (3, 3)])
    assert counters(player) == [100, 100, 5, 1]
    page.mouse.move(player.locate("node:3:3")[0], 900)
    release(player)
    assert counters(player) == [100, 30, 0, 1]

    # A link drawn during the refill starts nothing until the refill is over, and then is whole.
    player.advance(18)
    trace(player, YELLOWS)
    assert player.state()["path"] == []
    player.advance(8)
    assert player.state()["path"] == [11, 16, 17]
    release(player)
    assert counters(player) == [100, 156, 0, 2]
    player.advance(222)
    assert counters(player)[0] == 91

    player.advance(9999)
    player.wait("over")
    page.locator(".end").wait_for()
    assert "전투 종료" in player.text() and "웨이브 2에서" in player.text()
    assert page.inner_text(".arcade-record b") == "2"
    assert page.inner_text("[data-primary]:visible") == "다시 시작"
    for width, height in ((390, 844), (844, 390), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        card = page.locator(".end").bounding_box()
        middle = (card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
        assert middle == pytest.approx((width / 2, height / 2), abs=2)
    player.primary()
    assert counters(player) == [100, 100, 0, 1]

    # On a very large screen the page, the canvas and the pointer are all enlarged alike.
    page.set_viewport_size({"width": 1930, "height": 900})
    player.until("arcade.locate('node:0:0').y > 230")
    assert page.locator(".board").bounding_box()["y"] == pytest.approx(132 * 1.3, abs=1)
    trace(player, REDS)
    assert counters(player)[2] == 5


def test_a_finger_links_past_a_second_finger_and_a_cancel_discards(play):
    player = begin(play(GAME, "seed=1", size=PHONE, touch=True))

    def swipe(places):
        first, *rest = points(player, places)
        player.touch("down", first)
        for point in rest:
            player.touch("move", point)
        player.until(f"arcade.advance(1) && arcade.state().path.length == {len(places)}")

    swipe(REDS)
    player.touch("cancel")
    player.until("arcade.advance(1) && !arcade.state().path.length")
    assert player.state()["enemy_hp"] == 100

    swipe(REDS)
    player.touch("down", player.locate("node:3:0"), finger=1)
    player.touch("up", finger=1)
    player.frames()
    player.advance(1)
    assert len(player.state()["path"]) == 5
    player.touch("up")
    player.until("arcade.advance(1) && arcade.state().enemy_hp == 30")
    player.advance(25)
    swipe(YELLOWS)
    player.touch("up")
    player.until("arcade.advance(1) && arcade.state().wave == 2")


def test_keys_and_a_pad_link_diagonals_too(play):
    player = begin(play(GAME, "seed=1"))
    keys(player, "Space", "ArrowRight", "KeyX", "KeyA")
    assert player.state()["path"] == []
    keys(player, "Space", "KeyD", "ArrowDown", "KeyC", "ArrowRight+ArrowDown")
    assert player.state()["path"] == [0, 1, 6, 12, 18]
    keys(player, "Enter")
    assert player.state()["enemy_hp"] == 30
    player.advance(25)

    # Held, the pad's button works like a finger: letting go attacks.
    player.plug()
    player.pad_press("left")
    player.pad_hold("a")
    for direction in ("left", "up"):
        player.pad_press(direction)
        player.advance(15)
    assert player.state()["path"] == [17, 16, 11]
    player.pad_hold("a", down=False)
    player.advance(2)
    assert player.state()["wave"] == 2


def test_an_expedition_offers_relics_resumes_after_a_reload_and_sums_up(play):
    player = begin(play(GAME, "mode=expedition&seed=1"))
    page = player.page
    win_waves(player, 3)
    player.advance(60)
    page.wait_for_selector(".cards")
    assert page.locator(".cards button:visible").count() == 3
    assert layout_faults(player) == axe_findings(player) == []
    name = page.locator(".cards b").nth(1).inner_text()
    wanted = player.state()["offer"][1]
    player.settle()
    player.plug()
    player.pad_press("right")
    page.locator(".cards button:focus").click()
    player.advance(1)
    left = player.state()
    assert (left["wave"], left["relics"]) == (4, [wanted])

    player.reload()
    assert page.inner_text("[data-primary]:visible") == "이어하기 · 웨이브 4"
    resumed = begin(player).state()
    assert all(resumed[key] == left[key] for key in ("wave", "hp", "relics", "board", "hardest"))
    keys(player.hold_still(), "KeyR")
    assert page.inner_text(".relics small:visible").startswith(name)
    player.let_run()
    win_waves(player, 1)
    assert "VOID" in page.inner_text(".trick:visible")

    player.advance(9999)
    player.wait("over")
    page.locator(".end").wait_for()
    assert page.locator(".end .relics li:visible").all_inner_texts() == [name]
    page.click(".end [data-action=leave]")
    player.wait("menu")
    assert page.inner_text("[data-primary]:visible") == "전투 시작"


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_the_events_briefing_fits_small_windows(play, locale):
    player = begin(play(GAME, "mode=pentathlon&seed=12", locale=locale))  # three long descriptions
    assert player.page.locator(".dealt-relic:visible").count() == 3
    assert layout_faults(player, [(320, 480), (546, 263), (592, 336), (700, 565)]) == []
    player.resize(320, 480)
    goal, room = (player.page.locator(part).bounding_box() for part in (".hint .goal", ".hint"))
    assert goal["height"] <= room["height"]


def test_the_daily_run_is_seeded_by_the_date_and_counts_a_streak(play):
    player = play(
        GAME, "mode=daily", script=CHRISTMAS, permissions=["clipboard-read", "clipboard-write"]
    )
    page = player.page
    page.get_by_role("button", name="English").click()
    assert begin(player).state()["seed"] == 22273
    player.ask("vars(screen.progress.streak).update(last_day=22272, days=4)")
    player.advance(9999)
    player.wait("over")
    page.locator(".end").wait_for()
    assert page.inner_text(".end .arcade-daily") == "2030-12-25 · Done for today · 5-day streak"
    page.click("[data-action=share]")
    player.notice("Copied.")
    heading, figures, address = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert heading == "Color Link Arena · Daily 2030-12-25"
    assert figures == "Wave 1 · longest link 0 · day streak 5"
    assert address == f"{player.address}/{GAME}/?mode=daily"

    # After midnight the run keeps its own date, and the title has the new day's.
    page.evaluate("Date.now = () => Date.UTC(2030, 11, 26, 0, 1)")
    player.until("document.querySelector('.end .arcade-daily').innerText.includes('Yesterday')")
    assert page.inner_text(".end .arcade-daily") == "2030-12-25 · Yesterday's · 5-day streak"
    page.click(".end [data-action=leave]")
    player.wait("menu")
    assert page.inner_text(".title .arcade-daily") == "2030-12-26 · Not done yet · 5-day streak"
