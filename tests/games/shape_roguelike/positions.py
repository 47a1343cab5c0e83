"""Arranges positions for the rule tests."""

from pytest import approx

from pentarcade.games.shape_roguelike.rules.ascent.checkpoint import Checkpoint
from pentarcade.games.shape_roguelike.rules.ascent.match import start_ascent
from pentarcade.games.shape_roguelike.rules.commands import Aim, Fire
from pentarcade.games.shape_roguelike.rules.events import Fired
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


def ascent(seed=1, **setup):
    return start_ascent(seed, Checkpoint(**setup))


def armed(form="circle", **levels):
    """An empty match. As a circle, the player's shot deals 14.4."""
    return quiet(ascent(build=levels, form=Form(form), origin=Form(form)))


def post(match, x, y, hp=1000.0, form="star"):
    """A foe that stands still, and neither attacks nor splits."""
    foe = dummy(match, x, y, hp, form)
    foe.pace, foe.timer = 0, 10**6
    return foe


def lost(*foes):
    return approx([foe.max_hp - foe.hp for foe in foes])


def shots_in(ticks, match, *first):
    events = match.step([*first, Fire()])
    for _ in range(ticks - 1):
        events += match.step([Fire()])
    return len(of(Fired, events))


def slay(match, count):
    for _ in range(count):
        match.wound(post(match, 15, 15, hp=1), 1)
