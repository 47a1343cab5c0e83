"""A bot at a person's controls. Unlike `?autoplay`, the match is saved and recorded as theirs."""

from playwright.sync_api import Page

from scripts.stage import expose_screen

# `hurry(n)` makes each of the page's ticks n of them. `spare` is told the time that a person's
# frame would not have had: the bot's thinking, and all but the slowest of those ticks.
SOURCE = """
from time import perf_counter
from pentarcade import Rng, Skill

session, own_tick = screen._Screen__host, screen._Screen__host.tick
seated = bot = None
ticks_at_once = 1

def tick():
    global seated, bot
    if seated is not session.table:
        seated, bot = session.table, session.table.make_bot(0, Skill.AVERAGE, Rng(screen.seed))
    began, slowest = perf_counter(), 0
    for n in range(ticks_at_once):
        if not session.playing:
            break
        session.pass_time(1 / 60 if n else 0)
        for command in bot.act(screen.match):
            screen.send(command)
        thought = perf_counter()
        own_tick()
        slowest = max(slowest, perf_counter() - thought)
    spare((perf_counter() - began - slowest) * 1000)

def hurry(ticks):
    global ticks_at_once
    ticks_at_once = ticks

session.tick, screen.control = tick, lambda match: ()
"""


def seat_stand_in(page: Page) -> None:
    expose_screen(page)
    page.evaluate(
        """source => {
          _pyodide.globals.set("spare", (time) => window.spare?.(time));
          _pyodide.runPython(source);
        }""",
        SOURCE,
    )


def hurry(page: Page, ticks: int) -> None:
    page.evaluate(f"_pyodide.runPython('hurry({ticks})')")
