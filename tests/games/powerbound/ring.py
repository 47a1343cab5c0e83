"""Arranges a match and plays it."""

from pentarcade.games.powerbound.rules import Move, Press, Setup, Stage, start
from pentarcade.games.powerbound.rules.events import Hurt


def duel(p1="volt", p2="volt", gap=60, energy=0.0, stage=None, seed=1, first_to=1):
    """Two fighters `gap` apart between the platforms. With no stage named, no hazard strikes."""
    match = start(seed, Setup(p1, p2, Stage(stage or "moon"), None, first_to))
    if stage is None:
        match.hazard.age = -10_000
    for fighter, x in zip(match.fighters, (600.0, 600.0 + gap), strict=True):
        fighter.x, fighter.energy = x, energy
    return match, *match.fighters


def press(move, seat=0):
    return Press(Move(move), seat=seat)


def run(match, ticks, *commands):
    """Give the commands on the first of some ticks, and return all the events."""
    events = match.step(commands)
    for _ in range(ticks - 1):
        events += match.step()
    return events


def until_hurt(match, *commands):
    """Stop on the tick of the next hit, and return (seat, damage, cause, blocked)."""
    for tick in range(400):
        for event in match.step(() if tick else commands):
            if isinstance(event, Hurt):
                return event.seat, event.damage, event.cause, event.blocked
    raise AssertionError("nobody was hurt")


def track(match, fighter, ticks, *commands):
    """The fighter's x and y after each tick."""
    xs, ys = [], []
    for tick in range(ticks):
        match.step(() if tick else commands)
        xs.append(fighter.x)
        ys.append(fighter.y)
    return xs, ys


def reaches(hero, move, ahead, above=0.0):
    """The damage that a move deals to someone held at this offset."""
    match, _, target = duel(hero, energy=35.0, gap=100)
    for tick in range(50):
        if tick or hero == "nova":
            target.x, target.y, target.vy = 600.0 + ahead, float(above), 0.0
        match.step([] if tick else [press(move)])
    return 100 - target.hp
