"""Arranges positions for the rule tests."""

from pentarcade.games.shape_roguelike.rules import Aim, Fire, Form, start_classic

NEVER = 10**9


def quiet(arena=None, form=None):
    """The arena, by default a classic one, with no enemies in it and none to come."""
    arena = arena or start_classic(1)
    arena.enemies.clear()
    arena.markers.clear()
    arena.spawn_in = NEVER
    if form:
        arena.player.form = Form(form)
        arena.player.hp = arena.max_hp()
    return arena


def dummy(arena, x, y, hp=1000.0, form="circle"):
    """An enemy that stands still."""
    enemy = arena.add_enemy(Form(form), x, y)
    enemy.speed, enemy.hp, enemy.max_hp = 0, hp, hp
    return enemy


def run(arena, ticks, *commands):
    """Give the commands on the first of so many ticks, and return all the events."""
    events = arena.step(commands)
    for _ in range(ticks - 1):
        events += arena.step()
    return events


def shoot(arena, ticks=40):
    return run(arena, ticks, Aim(1, 0), Fire())


def kill(arena, count=1):
    for _ in range(count):
        arena.wound(dummy(arena, 15, 15, hp=1), 1)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]
