"""Plays the one-file game and the platformer to their ends, by real keys or real touches."""

JUMPS = (189, 277, 371, 483, 573, 685, 750, 816, 907, 1037, 1117, 1196)  # the x of each take-off


def begin(player, game):
    """From here on, only `advance` moves the match."""
    player.open(game, "seed=1")
    player.freeze()
    player.page.locator("[data-primary]:visible").dispatch_event("click")
    player.advance(0)
    assert player.status == "playing"


def hold(player, touch, action, key, down):
    finger = len(action)
    if touch:
        place = player.centre(f"[data-hold={action}]") if down else None
        player.touch("down" if down else "up", place, finger)
    else:
        (player.page.keyboard.down if down else player.page.keyboard.up)(key)
    player.advance(0)


def play_hop(player, touch):
    begin(player, "hop")
    while (flight := player.state())["score"] < 1:
        assert not flight["outcome"]
        if flight["y"] > flight["gaps"][0] + 10 and flight["fall"] >= 0:
            hold(player, touch, "flap", "Space", True)
            hold(player, touch, "flap", "Space", False)
        player.advance(5)
    assert player.page.inner_text(".hud dl").split() == ["Score", "1"]
    player.advance(600)
    player.page.get_by_role("heading", name="Game over").wait_for()
    assert "Record 1" in player.text()
    assert player.page.get_by_role("button", name="Watch").is_visible()


def play_platformer(player, touch):
    begin(player, "fox")
    hold(player, touch, "right", "ArrowRight", True)
    for x in JUMPS:
        player.advance(max(0, round((x - player.state()["x"]) / 1.7)))
        hold(player, touch, "jump", "Space", True)
        player.advance(20)
        hold(player, touch, "jump", "Space", False)
    player.advance(300)
    hold(player, touch, "right", "ArrowRight", False)
    assert player.state()["outcome"] == "win"
    player.page.get_by_role("heading", name="You win!").wait_for()
    time = player.page.inner_text(".arcade-record b")
    assert time == f"0:{player.tick() / 60:05.2f}"
    player.page.goto(player.address)
    assert player.page.inner_text("[data-kind=time] b") == time
