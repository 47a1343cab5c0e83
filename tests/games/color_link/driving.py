"""Plays the real page. Places are (row, column)."""

from tests.support.spies import watch_screen

GAME = "color-link"
REDS = [(0, 0), (0, 1), (1, 1), (2, 2), (3, 3)]  # 70 on the opening board
YELLOWS = [(2, 1), (3, 1), (3, 2)]  # 41
CHRISTMAS = "Date.now = ((now) => () => now() % 1e6 + Date.UTC(2030, 11, 25))(Date.now);"


def begin(player):
    """Start with the clock stopped, so that only `advance` moves the match on."""
    player.ask = watch_screen(player)
    player.ask("setattr(screen, 'speed', 0)")
    return player.start()


def points(player, places):
    return [player.locate(f"node:{row}:{column}") for row, column in places]


def trace(player, places):
    first, *rest = points(player, places)
    player.page.mouse.move(*first)
    player.page.mouse.down()
    for point in rest:
        player.page.mouse.move(*point)
    player.advance(1)


def release(player):
    player.page.mouse.up()
    player.advance(1)


def counters(player):
    return [int(count) for count in player.page.locator(".counter b").all_inner_texts()]


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)
        player.advance(3)


def win_waves(player, count):
    for _ in range(count):
        player.ask(
            "vars(screen.match).update(enemy_hp=1, locked=[], board=screen.match.board[:1] * 20)"
        )
        trace(player, [(0, 0), (0, 3)])
        release(player)
