"""A press belongs to the screen that the player saw."""

from tests.support.bench import end_match, heard, held, open_bench, showing


def focused(player):
    return player.page.evaluate("document.activeElement.textContent")


def test_the_second_half_of_a_double_press_never_lands_on_the_next_screen(visit, site):
    player = open_bench(visit, site, touch=True)
    page = player.page
    page.click("[data-open=first]")
    on, back, more = (player.centre(f"#first :text('{name}')") for name in ("On", "Back", "More"))
    player.stop_clock()
    player.pass_time(1)

    page.mouse.dblclick(*on)
    assert (showing(player), heard(player)) == ("second", [])
    player.pass_time(1)
    page.mouse.dblclick(*back)
    assert showing(player) == "first"

    player.pass_time(1)
    player.tap(*on)
    player.pass_time(0.25)
    player.tap(on[0] + 9, on[1] - 6)
    assert (showing(player), heard(player)) == ("second", [])
    player.tap(*back)  # a press elsewhere is meant, however soon
    assert showing(player) == "first"

    # A system may be set to count slow double clicks.
    player.pass_time(1)
    page.mouse.click(*on)
    player.pass_time(0.7)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert (showing(player), heard(player)) == ("second", [])

    # Nor does it go through a card that has closed, to the game.
    page.keyboard.press("Escape")
    player.pass_time(1)
    page.mouse.click(*more, click_count=3)
    player.tap(*more)
    player.tap(*more)
    assert heard(player) == ["more"] * 5
    page.keyboard.press("Escape")
    player.pass_time(1)
    player.ask("pointers.clear()")
    page.mouse.dblclick(*player.centre("[data-action=play]"))
    assert player.status == "playing"
    assert player.ask("[p.phase for p in pointers if p.phase != 'move']") == []

    # A script that clicks as fast as it can waits for the screen, and loses no press.
    player.run_clock()
    end_match(player)
    for button in ("#end [data-back]", "[data-open=first]", *["[data-primary]:visible"] * 3):
        page.click(button)
    assert heard(player) == ["reset", "reset"]


def test_a_menu_that_cuts_into_play_waits_for_hands_to_stop(visit, site):
    player = open_bench(visit, site, touch=True).start()
    page, keys = player.page, player.page.keyboard
    player.stop_clock()
    player.pass_time(1)

    keys.press("Space")
    end_match(player)
    again = player.centre("#end [data-primary]")
    for _ in range(4):
        player.pass_time(0.8)
        keys.press("Space")
        assert player.status == "over"
    player.pass_time(1.2)
    keys.press("Space")
    assert player.status == "playing"

    keys.down("ArrowRight")
    end_match(player)
    keys.press("Enter")  # the result is still fading in
    player.pass_time(2)
    keys.down("ArrowRight")  # the key repeats
    assert (player.status, focused(player)) == ("over", "Again")
    keys.up("ArrowRight")
    keys.press("ArrowRight")
    assert focused(player) == "Quit"
    keys.press("ArrowLeft")
    keys.press("Enter")

    end_match(player)
    for pause in (0.1, 0.3, 0.3, 0.3):
        player.pass_time(pause)
        player.tap(*again)
        assert player.status == "over"
    player.pass_time(0.5)
    player.tap(*again)
    assert player.status == "playing"

    player.pass_time(1)
    player.touch("down", again)
    end_match(player)
    player.pass_time(1)
    player.touch("up")
    player.frames()
    assert player.status == "over"

    player.plug()
    player.pad_press("a")
    assert player.status == "playing"
    player.pad_press("a")
    end_match(player)
    for button in ("b", "right", "a", "a"):
        player.pad_press(button)
        player.pass_time(0.8 if button == "a" else 0.1)
    assert (player.status, focused(player)) == ("over", "Again")
    for _ in range(7):  # but someone who never stops gets through
        player.pad_press("a")
        player.pass_time(0.8)
    assert player.status == "playing"

    heard(player)
    player.ask("setattr(screen, 'offer', True)")
    player.frames()
    keys.press("Space")
    page.mouse.click(*player.centre("#offer button"))
    assert heard(player) == []
    player.pass_time(1.5)
    keys.press("Space")
    assert heard(player) == ["pick"]

    # Where one can type, letters are text.
    player.ask("setattr(screen, 'offer', 'name')")
    player.frames()
    keys.type("ada")
    assert (page.input_value("#offer input"), heard(player)) == ("ada", [])


def test_esc_back_and_b_go_back_one_page_and_a_question_comes_before_erasing(visit, site):
    player = open_bench(visit, site)
    page = player.page
    player.plug()

    def open_both():
        page.click("[data-open=first]")
        page.click("[data-open=second]")
        player.history_has(2)

    for back in (
        lambda: page.keyboard.press("Escape"),
        lambda: player.pad_press("b"),
        page.go_back,
    ):
        open_both()
        for name, entries in (("first", 1), ("title", 0)):
            back()
            page.wait_for_selector(f"#{name}")
            player.history_has(entries)
        assert not page.is_visible("#arcade-pause")

    open_both()
    page.keyboard.down("KeyA")
    assert (held(player), heard(player)) == ([], [])
    page.keyboard.up("KeyA")

    question = page.locator("dialog[open][data-confirm]")
    for refuse in (lambda: page.keyboard.press("Enter"), lambda: page.keyboard.press("Escape")):
        page.dblclick("[data-action=erase]")
        assert question.inner_text().split("\n")[:2] == ["Erase <b>it</b>?", "9 stars"]
        assert page.locator("[data-primary]:visible").count() == 1
        refuse()
        assert (question.count(), showing(player), heard(player)) == (0, "second", ["erase"])
    page.click("[data-action=erase]")
    page.click("[data-accept]")
    assert heard(player) == ["erase", "erased"]

    # A reload shows the title, and leaves no steps in the history that do nothing.
    player.history_has(2)
    player.reload().until("!history.state")
    page.click("main [data-host=settings]")
    page.go_back()
    page.wait_for_selector("#arcade-pause", state="hidden")
    page.go_back()
    assert page.url == "about:blank"
