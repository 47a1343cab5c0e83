"""Lets the player watch or fight the project's bot.py."""

from importlib import import_module
from typing import Any

from ..engine.host.live import Live
from ..engine.host.page import Page
from ..engine.present.screen import Screen
from ..engine.simulate.bots import Bot
from ..engine.simulate.table import Table
from ..engine.simulate.text import Text
from ..errors import UserError
from .bench import Bench

FILE = "bot.py"
WATCHING = Text("The bot plays. Nothing is saved.", "봇이 플레이합니다. 기록은 남지 않습니다.")
FIGHTING = Text(
    "Your opponent is the bot, whatever the menu says. Nothing is saved.",
    "메뉴와 상관없이 상대는 이 봇입니다. 기록은 남지 않습니다.",
)


def own_bot() -> type[Bot[Any]]:
    """The last bot class in bot.py, since earlier ones are probably its base classes."""
    module = import_module(FILE.removesuffix(".py"))
    kinds = [each for each in vars(module).values() if isinstance(each, type)]
    bots = [each for each in kinds if issubclass(each, Bot) and each.__module__ == module.__name__]
    if not bots:
        raise UserError(f"{FILE}, line 1: this file needs a bot, as in class MyBot(Bot)")
    return bots[-1]


def seat(bench: Bench, asked: dict[str, Any]) -> None:
    """Start a match with the bot in the player's seat, or with `fight` in the other."""
    stage, fight = bench.stage, asked["fight"]

    def live(page: Page) -> Live:
        bot = own_bot() if FILE in bench.folder.files else None  # anew after each edit

        def seat_bots(table: Table) -> None:
            against = fight and table.match.seats > 1
            table.seat_bots(None if fight else bot, bot if against else None)

        page.coach.wait_at = None
        return Live(page, seat_bots if bot else None)

    stage.live = live
    _begin(bench, asked["mode"])
    assert stage.runtime
    bench.time_limit.renew()
    # As `?autoplay` does, skip any menu that the game's own `play` would open.
    Screen.play(stage.runtime.screen)
    stage.runtime.page.notify(FIGHTING if fight else WATCHING)


def challenge(bench: Bench, asked: dict[str, Any]) -> None:
    """Let the player try to beat a match that the bot has played."""
    bench.stage.live = Live
    _begin(bench, asked["mode"])
    bench.open_replay(asked["code"])


def _begin(bench: Bench, mode: str) -> None:
    stage, game = bench.stage, bench.project.game
    stage.forget_place()
    if stage.runtime and mode in game._listed:
        stage.runtime.sessions.own.screen.mode = mode
    stage.swap(game)
    stage.held = False
