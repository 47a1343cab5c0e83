"""Arranges positions and plays links on them. Places are (row, column)."""

from pentarcade import Refused
from pentarcade.games.color_link.rules.board import board_from
from pentarcade.games.color_link.rules.commands import Begin, Extend, Release
from pentarcade.games.color_link.rules.events import Landed
from pentarcade.games.color_link.rules.expedition.checkpoint import Checkpoint
from pentarcade.games.color_link.rules.expedition.match import start_expedition
from pentarcade.games.color_link.rules.match import start_classic

# Any prefix of this is a legal link on a board of one colour.
SNAKE = [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (1, 3), (1, 2)]


def arranged(match, *rows):
    """The match with this board, or with all nodes of one initial, and an enemy that lasts."""
    match.board = board_from(*(rows if len(rows) > 1 else [rows[0] * 5] * 4))
    match.enemy_hp = match.enemy_max_hp = 1000
    return match


def battle_with(*rows):
    return arranged(start_classic(1), *rows)


def drag(*places):
    return [Begin(*places[0]), *(Extend(*place) for place in places[1:])]


def link(match, *places):
    """Draw and release a link within one tick, and return the events."""
    events = match.step([*drag(*places), Release()])
    assert refusals(events) == []
    return events


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def refusals(events):
    return [event.reason for event in only(Refused, events)]


def wait(match, ticks):
    return [event for _ in range(ticks) for event in match.step()]


def ticks_until(kind, match):
    return next(ticks for ticks in range(1, 2000) if only(kind, match.step()))


def initials(match):
    letters = "".join(color.name[0] if color else "." for color in match.board)
    return [letters[start : start + 5] for start in range(0, 20, 5)]


# Blue has no damage of its own: 16, 26, 40, 58 for 2, 3, 4, 5 nodes.
SQUARE = [(1, 1), (1, 2), (2, 2), (2, 1)]


def holding(relics, *rows):
    start = Checkpoint(relics=relics.split())
    return arranged(start_expedition(1, start), *rows)


def facing(boss):
    start = Checkpoint(wave=5, relics=["knot"])  # which no link here uses
    return next(run for seed in range(99) if (run := start_expedition(seed, start)).boss == boss)


def damage(run, *places):
    return only(Landed, link(run, *places))[0].volley.damage


def then(run, *rows):
    """Let the refill come, and put these nodes in its place."""
    wait(run, 25)
    return arranged(run, *rows)


def win_wave(run):
    arranged(run, "R").enemy_hp, run.locked = 1, []
    return link(run, *SNAKE[:4])
