"""In the browser: what was earned stays, and the screen does and shows what it seems to."""

from itertools import pairwise

from tests.games.color_link.driving import GAME, begin, keys, points, release, trace, win_waves
from tests.support.layout import SCREENS, layout_faults
from tests.support.spies import watch_screen

SMALL = [(592, 336), (568, 320), (640, 280), (546, 263), (640, 360), (320, 480)]


def from_pause(player, action):
    player.page.click("[data-host=pause]:visible")
    player.page.click(f"dialog[open] [data-action={action}]")


def test_records_and_runs_outlast_the_title_a_restart_and_another_tab(play):
    player = begin(play(GAME, "seed=1"))
    page = player.page
    win_waves(player, 2)
    from_pause(player, "leave")
    player.wait("menu")
    assert page.inner_text(".title .arcade-record b") == "3"

    page.click(".title [data-value=expedition]")
    win_waves(player.start(), 1)
    from_pause(player, "restart")
    assert "웨이브 2" in page.inner_text("dialog[data-confirm]")
    page.click("dialog[data-confirm] [data-primary]")
    assert (player.status, player.state()["wave"]) == ("paused", 2)
    player.primary()

    # Another tab saves a wave 20 run, so this one goes back to its title and offers that.
    page.evaluate("""() => {
      const key = "pentarcade:game:color-link", save = JSON.parse(localStorage[key]);
      save.progress.runs.expedition = {seed: 9, checkpoint: {wave: 20}};
      const newValue = (localStorage[key] = JSON.stringify(save));
      dispatchEvent(new StorageEvent("storage", {key, newValue, storageArea: localStorage}));
    }""")
    player.wait("menu")
    assert page.inner_text("[data-primary]:visible") == "이어하기 · 웨이브 20"
    assert layout_faults(player) == []
    page.click("[data-action='arcade:new']")
    page.click("dialog[data-confirm] [data-accept]")
    player.wait("playing")
    assert (player.state()["wave"], player.ask("screen.progress.runs")) == (1, {})


def test_a_touch_just_after_death_is_no_restart(play):
    player = begin(play(GAME, "mode=daily", touch=True))
    player.stop_clock()
    player.advance(9999)
    player.wait("over")
    restart = player.page.evaluate("""() => {
      document.getAnimations().forEach((each) => { each.pause(); each.currentTime = 100 });
      const {x, y} = document.querySelector(".end [data-primary]").getBoundingClientRect();
      return [x + 20, y + 20];
    }""")
    player.pass_time(0.1)
    player.touch("down", restart)
    player.touch("up")
    player.frames(3)
    assert player.status == "over"


def test_only_retracing_cancels_an_early_link_counts_and_the_hints_follow_the_device(play):
    player = begin(play(GAME, "seed=1"))
    trace(player, [(0, 0), (0, 1), (1, 1), (0, 1), (0, 0)])
    release(player)
    assert player.state()["enemy_hp"] == 100
    trace(player, [(0, 0), (0, 1), (1, 1), (0, 0)])
    release(player)
    assert player.state()["enemy_hp"] == 62

    # A link begun 0.1 s before the refill ends counts from then on.
    player.advance(19)
    trace(player, [(2, 1), (3, 1), (3, 2)])
    assert player.state()["path"] == []
    player.advance(10)
    release(player)
    assert player.state()["enemy_hp"] == 21

    keys(player, "ArrowDown")
    assert player.page.locator(".keys kbd:visible").all_inner_texts() == ["Space", "X"]
    player.plug()
    player.pad_press("down")
    assert player.page.locator(".keys kbd:visible").all_inner_texts() == ["A", "B"]


def test_small_screens_hold_the_board_a_boss_and_every_relics_description(play):
    player = play(GAME, "mode=expedition&seed=1", touch=True)
    page, ask = player.page, watch_screen(player)
    page.get_by_role("button", name="English").tap()
    ask("setattr(screen, 'speed', 0)")
    ask("screen.play({'wave': 20, 'relics': list(__import__('game').RELICS)})")
    player.wait("playing")
    assert layout_faults(player) == []

    for width, height in SMALL:
        page.set_viewport_size({"width": width, "height": height})
        player.frames(3)
        board, lair = (page.locator(name).bounding_box() for name in (".board", ".lair"))
        assert board["x"] + board["width"] <= lair["x"] or lair["y"] + lair["height"] <= board["y"]
        rows = [y for _, y in points(player, [(row, 0) for row in range(4)])]
        assert all(lower - upper >= 2 * 17 for upper, lower in pairwise(rows))
        assert board["y"] <= rows[0] - 17 and rows[-1] + 17 <= board["y"] + board["height"] < height

    # Loop's is the longest. It closes by itself, and at a second tap.
    player.hold_still()
    page.tap("[data-action=recall][data-value=loop]")
    assert page.inner_text(".relics small:visible").startswith("Loop End a link of 3 or more")
    ask("setattr(screen.flow, 'recalled_at', screen.time + 999)")
    assert layout_faults(player, [*SCREENS, (640, 360)]) == []
    page.tap("[data-action=recall][data-value=loop]")
    page.wait_for_selector(".relics small:visible", state="detached")
    page.tap("[data-action=recall][data-value=knot]")
    player.advance(6 * 60 + 1)
    assert page.locator(".relics small:visible").count() == 0

    player.advance(9999)
    player.wait("over")
    page.locator(".end").wait_for()
    assert layout_faults(player) == []
