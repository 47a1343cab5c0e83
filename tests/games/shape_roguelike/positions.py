"""Arranges positions for the rule tests."""

from pentarcade.games.shape_roguelike.rules.commands import Aim, Fire
from pentarcade.games.shape_roguelike.rules.forms import Form
from pentarcade.games.shape_roguelike.rules.match import start_classic

NEVER = 10**9


def quiet(match=None, form=None):
    """The match, by default a classic one, with no enemies in it and none to come."""
    match = match or start_classic(1)
    match.enemies.clear()
    match.markers.clear()
    match.spawn_in = NEVER
    if form:
        match.player.form = Form(form)
        match.player.hp = match.max_hp()
    return match


def dummy(match, x, y, hp=1000.0, form="circle"):
    """An enemy that stands still."""
    enemy = match.add_enemy(Form(form), x, y)
    enemy.speed, enemy.hp, enemy.max_hp = 0, hp, hp
    return enemy


def run(match, ticks, *commands):
    """Give the commands on the first of so many ticks, and return all the events."""
    events = match.step(commands)
    for _ in range(ticks - 1):
        events += match.step()
    return events


def shoot(match, ticks=40):
    return run(match, ticks, Aim(1, 0), Fire())


def kill(match, count=1):
    for _ in range(count):
        match.wound(dummy(match, 15, 15, hp=1), 1)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]
