from playwright.sync_api import expect

from pentarcade import simulate
from pentarcade.engine.simulate.plain import digest
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.rules.daily import daily_puzzle
from pentarcade.games.grid_clash.rules.puzzle import PuzzleSetup
from tests.games.grid_clash.test_codes import CODE
from tests.support.layout import axe_findings, layout_faults
from tests.support.vision import colourless, difference

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def shows(player, selector, words):
    expect(player.page.locator(selector)).to_have_text(words, use_inner_text=True)


def deploy(player, kind, *rows):
    player.page.click(f"[data-action={kind}]")
    for row in rows:
        player.page.click(f"[data-value='{row}']")


def fight(player):
    player.start().advance(120 * 60)
    player.wait("over")


def army(player):
    return [(unit["kind"], unit["side"], unit["row"]) for unit in player.state()["units"]]


def copied(player, button):
    player.page.evaluate("navigator.clipboard.writeText('')")
    player.page.get_by_role("button", name=button).click()
    for _ in range(200):
        if text := player.page.evaluate("navigator.clipboard.readText()"):
            return text
        player.frames()
    raise AssertionError("nothing was copied")


def test_two_armies_are_built_by_tapping_fight_and_are_cleared(play):
    player = play("grid-clash", "seed=1", size=(360, 640), touch=True)
    page = player.page

    def tap(row):
        player.tap(*player.locate(f"row:{row}"))

    assert page.locator("[data-value='blue:0']").bounding_box()["height"] >= 48
    page.get_by_text("START BATTLE").tap()
    shows(player, ".hint", "Place at least one unit first.")
    tap("blue:2")
    shows(player, ".hint", "Pick a unit from the shop first.")
    page.locator(".shop").get_by_text("ROCKETEERS").tap()
    tap("blue:2")
    page.get_by_text("Ballers").tap()
    shows(player, ".hint", "100 HP, range 34, 10 dmg / chance 35")
    tap("blue:2")
    shows(player, ".hint", "That row is occupied — choose another row.")
    for row in (2, 5, 0):
        tap(f"red:{row}")
    shows(player, ".count", "1 vs 3")
    page.get_by_label("Undo", exact=True).tap()
    shows(player, ".count", "1 vs 2")

    player.hold_still()
    page.get_by_text("START BATTLE").tap()
    shows(player, ".start", "BATTLE RUNNING")
    shows(player, ".hint", "Battle in progress — units fight automatically")
    assert page.locator(".shop [aria-pressed=true]").count() == 0
    tap("blue:0")
    shows(player, ".hint", "Units cannot be placed during a battle.")
    built = [("rocketeer", "blue", 2), ("baller", "red", 2), ("baller", "red", 5)]
    assert army(player) == built
    shape = player.state()["width"], player.state()["height"]
    assert abs(shape[0] * shape[1] - 600 * 360) < 1000
    player.resize(640, 360)
    player.let_run().advance(120 * 60)
    assert (player.state()["width"], player.state()["height"]) == shape
    shows(player, ".hint", "BLUE WINS — tap CLEAR to build another battle")
    shows(player, ".start", "BATTLE COMPLETE")
    shows(player, ".count", "1 vs 0")
    shows(player, ".damage.blue b:visible", "200")

    page.get_by_text("REMATCH").wait_for()
    player.hold_still()
    page.get_by_text("REMATCH").tap()
    player.wait("playing")
    assert army(player) == built
    player.let_run().advance(120 * 60)
    page.get_by_text("EDIT", exact=True).tap()
    shows(player, ".count", "1 vs 2")
    fight(player)
    page.get_by_text("CLEAR", exact=True).tap()
    shows(player, ".hint", "Build your army before the battle")
    shows(player, ".count", "0 vs 0")
    shows(player, ".start", "START BATTLE")
    assert player.state() is None

    page.set_viewport_size({"width": 360, "height": 640})
    page.tap("[data-value=puzzles]")
    shows(player, ".brief:visible h2", "1. Cold Steel")
    player.until("document.querySelector('.half button').offsetHeight >= 40")


def test_keys_alone_and_a_pad_alone_build_and_start(play):
    player = play("grid-clash", "seed=1", still=True)
    page = player.page

    def walk(move, direction, until):
        for _ in range(12):
            if page.evaluate("s => document.activeElement.matches(s)", until):
                return
            move(direction)
        raise AssertionError(
            f"the focus stopped at {page.evaluate('document.activeElement.outerHTML')}"
        )

    press = page.keyboard.press
    press("Digit3")
    walk(press, "ArrowLeft", ".half.red button")
    press("Enter")
    walk(press, "ArrowLeft", ".half.blue button")
    press("Space")
    shows(player, ".count", "1 vs 1")
    press("KeyS")
    player.wait("playing")
    assert [kind for kind, _, _ in army(player)] == ["swordman", "swordman"]
    press("KeyF")
    shows(player, ".speeds [aria-pressed=true]", "2x")
    press("KeyC")
    shows(player, ".count", "0 vs 0")

    player.let_run().plug()
    player.stop_clock()
    player.pass_time(2)  # a menu that has only just cut in takes no press
    player.pad_press("rb", "rb")
    walk(player.pad_press, "left", ".half.blue button")
    player.pad_press("a", "y")
    shows(player, ".report h2", "BLUE WINS")
    assert army(player)[0][:2] == ("bomber", "blue")
    expect(page.locator(".report")).to_be_visible()
    player.pass_time(7)
    player.pad_press("b")
    player.wait("menu")


def test_early_taps_are_kept_and_sides_differ_in_more_than_colour(visit, site):
    player = visit(site("grid-clash"), reduced_motion="reduce")  # so that no token is mid-hop
    page, held = player.page, []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(f"{player.address}/grid-clash/?debug&seed=1", wait_until="domcontentloaded")
    for selector in ("action=baller", "value='blue:2'", "value='red:2'"):
        page.click(f"[data-{selector}]")
    assert player.status == "loading"
    page.unroute("**/*.wasm")  # which lets the held request go
    shows(player.ready(), ".count", "1 vs 1")

    # A Baller's icon is the same both ways round, so the horn over red's brow must tell them apart.
    player.hold_still().start().advance(10)
    page.add_style_tag(content="dialog, ::backdrop { opacity: 0 }")
    page.keyboard.press("Escape")
    player.wait("paused")
    battle, box = player.state(), page.locator(".rows").bounding_box()
    scale = box["width"] / battle["width"]
    brows = [
        (box["x"] + (u["x"] + ahead) * scale, box["y"] + (u["y"] - 19) * scale)
        for u, ahead in zip(battle["units"], (22, -22), strict=True)
    ]
    assert difference(*colourless(player, *brows, radius=2 * scale)) > 0.25


def test_a_solved_puzzle_and_a_daily_streak_survive_a_reload(play):
    player = play("grid-clash", permissions=CLIPBOARD)
    page = player.page
    page.click("[data-value=puzzles]")
    shows(player, ".brief:visible h2", "1. Cold Steel")
    page.click("[data-action=rocketeer]", force=True)
    shows(player, ".hint", "That unit is not for sale in this puzzle.")
    deploy(player, "swordman", "blue:2", "blue:3", "blue:4")
    shows(player, ".hint", "Not enough coins for that unit.")
    fight(player)
    expect(page.get_by_text("Solved! Spend 2 for three stars")).to_be_visible()
    fills = page.locator(".report .stars path").evaluate_all(
        "stars => stars.map(star => getComputedStyle(star).fill != 'none')"
    )
    assert fills == [True, False, False]
    page.click(".report [data-action=leave]")
    deploy(player, "swordman", "blue:3")
    shows(player, ".purse:visible b", "2 / 4")
    fight(player)
    attempt = {"blue": [None, None, "swordman", None, None, None], "puzzle": "cold-steel"}
    assert page.evaluate("arcade.digest()") == digest(simulate(GAME, mode="puzzles", setup=attempt))
    expect(page.get_by_text("Solved with three stars!")).to_be_visible()
    player.primary()
    shows(player, ".brief:visible h2", "2. Long Shot")

    page.click("[data-value=daily]")
    player.primary()
    fight(player)  # with a random army, to learn which day the page is on
    day = player.state()["puzzle"][3]
    puzzle, solution = daily_puzzle(day)
    page.click("[data-action=clear]")
    for row, kind in enumerate(solution):
        if kind:
            deploy(player, kind, f"blue:{row}")
    fight(player)
    played = simulate(GAME, seed=day, mode="daily", setup=PuzzleSetup(solution))
    assert page.evaluate("arcade.digest()") == digest(played)
    assert copied(player, "Copy result").endswith(
        f"3/3 stars, {puzzle.par} of {puzzle.budget} coins, streak 1\n"
        f"{player.address}/grid-clash/?mode=daily"
    )

    player.reload()
    page.click("[data-value=daily]")
    expect(page.locator(".brief:visible")).to_contain_text("1-day streak")
    page.click("[data-value=puzzles]")
    shows(player, ".brief:visible h2", "2. Long Shot")
    page.click(".arcade-footer [data-value=ko]")
    page.click("[data-open=list]")
    shows(player, ".list header b", "3 / 72")
    assert layout_faults(player) + axe_findings(player) == []


def test_armies_are_shared_by_link_and_by_code(play):
    player = play("grid-clash", f"armies={CODE[:-2]}", size=(390, 844), permissions=CLIPBOARD)
    page = player.page
    shows(player, ".hint", "That army code is damaged or incomplete.")
    page.click("[data-open=share]")
    for pasted, message in [
        ("<img src=x>", "That army code is damaged or incomplete."),
        ("GC3-AAAA", "That army code needs a newer release."),
        ("B" * 20_000, "That is too long to be an army code."),
    ]:
        page.fill("#code", pasted)
        page.keyboard.press("Enter")
        shows(player, ".share .refused", message)
    assert layout_faults(player) + axe_findings(player) == []
    page.fill("#code", "")
    page.keyboard.type(CODE)  # its letters and digits are shortcuts outside the field
    page.keyboard.press("Enter")
    shows(player, ".count", "4 vs 3")


def test_the_way_to_the_next_event_joins_a_report_that_comes_late(visit, site):
    player = visit(site("grid-clash", "tower-clash"), still=True)
    page = player.open("grid-clash", "mode=pentathlon").page
    player.wait("playing")
    player.advance(120 * 60)
    page.locator("body > #arcade-onward").wait_for()  # the game's time stands still, but not this
    box = page.get_by_role("button", name="Try again").bounding_box()
    behind_white_words = player.picture().getpixel((box["x"] + 20, box["y"] + 20))
    assert max(behind_white_words) < 100
    player.let_run()
    page.locator(".report #arcade-onward").wait_for()
    assert page.locator("[data-primary]:visible").count() == 1
    expect(page.get_by_role("button", name="Next: Tower Clash")).to_be_focused()
