"""Opens the workbench, the game that the host's own tests play."""

from pathlib import Path

from tests.support.spies import watch_screen

WORKBENCH = str(Path(__file__).with_name("workbench"))


def open_bench(visit, site, query="", size=(640, 480), **options):
    """A Player with `ask(python)` beside the screen."""
    player = visit(site(WORKBENCH), size=size, **options).open("workbench", query)
    player.ask = watch_screen(player)
    return player


def heard(player):
    """The presses that reached the game since the last call."""
    return player.ask("[screen.presses[:], screen.presses.clear()][0]")


def held(player):
    return player.ask("sorted(screen.controls._input.down)")


def end_match(player):
    player.ask("setattr(screen.match, 'ending', True)")
    player.advance(1)


def showing(player):
    return player.page.evaluate(
        "[...document.querySelectorAll('main [data-menu]')].find(m => m.checkVisibility())?.id"
    )
