"""A shared game: its link, its own records, and all that it cannot do."""

from scripts.bases import link_code
from scripts.browsers import prying
from tests.support.layout import axe_findings
from tests.support.player import PHONE
from tests.support.workshop import MAIN, Author

GAME = "color-link"


def test_on_phones_a_number_is_changed_shared_played_and_seen_inside(visit, site):
    author = Author(visit(site(GAME), size=PHONE, touch=True)).open("?from=starter&debug")
    page = author.page
    page.tap(".cm-activeLine")
    page.keyboard.press("End")
    page.keyboard.type("1")
    author.replace("reached=lambda flight: flight.score", "reached=lambda flight: 7")
    page.get_by_role("button", name="Game", exact=True).tap()
    assert page.locator("iframe").bounding_box()["width"] == 390
    assert author.too_small() == []
    author.press("Files")
    assert author.too_small() == []
    page.get_by_role("tab", name="Search").tap()
    page.keyboard.type("fall")
    page.wait_for_selector(".hits button")
    assert author.too_small() == []
    page.get_by_role("button", name="Share").tap()
    link = page.input_value("dialog textarea")
    assert link == page.evaluate("workshop.link()")
    noise = "".join(f"{n * n * 7919 % 100003:x}" for n in range(1500))
    page.keyboard.press("Escape")
    author.write("game/noise.txt", noise).press("Share")
    page.get_by_text("too big for a link").wait_for()
    page.close()

    friend = Author(visit(site(GAME), size=PHONE, touch=True, locale="ko-KR"))
    page = friend.open(f"?debug#{link.partition('#')[2]}).").play().page
    assert "플레이어가 만든 게임" in page.inner_text("header")
    assert axe_findings(friend.player) == friend.too_small() == []
    friend.game.evaluate("arcade.advance(1000)")
    friend.game.locator("[data-host=replay][data-value=share]:visible").tap()
    replay = page.input_value("dialog textarea")
    assert replay.startswith(f"{link}&")
    assert page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':game:'))") == []

    friend.open(f"?debug#{replay.partition('#')[2]}")
    friend.game.wait_for_selector("body[data-source=replay]", state="attached")
    assert '"classic": 7' in friend.game.evaluate(
        "localStorage.getItem(`pentarcade:game:${JSON.parse(window['arcade-config'].text).id}`)"
    )
    page.get_by_role("button", name="속 들여다보기").dblclick()
    page.wait_for_url("**/?project=*")
    assert "self.fall = -6.51" in friend.reach("running").files()[MAIN]
    friend.open("")
    assert page.locator("#projects .card").count() == 1
    friend.open(f"#{link.partition('#')[2][:-20]}", "error")
    assert "링크가 손상" in friend.problems()[0]
    friend.open(f"?debug#open={link_code('Later', 'starter', '0' * 12, {})}", "error")
    assert "더 새로운" in friend.problems()[0]
    assert "404" in friend.player.problems.pop()


def test_a_strangers_game_can_reach_nothing(visit, site):
    friend = Author(visit(site(GAME)))
    page = friend.page
    page.goto(friend.player.address)
    page.evaluate(prying.KEEP)
    with prying.listening() as (listener, heard):
        friend.open(f"#open={prying.prying_code(listener)}")
        address = page.url
        friend.game.locator("#lid button").click()  # so that it also tries with a player's gesture
        friend.game.evaluate(
            "[...document.scripts].forEach((s) => /fromPage/.test(s.text) && eval(s.text))"
        )
        for source in ("fromPython", "fromPage"):
            assert prying.verdicts(friend.game.evaluate(source)) == prying.EXPECTED
        assert not friend.game.evaluate("self.openedCaches")
        assert page.evaluate(prying.BAR_SHOWS)
        assert page.inner_text("#shared-name").startswith("<img src=")
        friend.game.evaluate(prying.LEAVE.replace("LISTENER", listener))
        page.wait_for_selector("[data-problem]:has-text('stopped answering')")
        page.evaluate(f"fetch('{listener}/the-page', {{mode: 'no-cors'}}).then(() => {{}})")
        assert heard == ["/the-page"]
    assert (page.url, len(friend.player.context.pages)) == (address, 1)
    assert page.evaluate("key => localStorage.getItem(key)", prying.KEY) == prying.SECRET
    friend.player.problems.clear()  # the browser reports each refusal
