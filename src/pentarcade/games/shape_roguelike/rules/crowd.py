"""Moves enemies and tests shots against them, quickly enough for hundreds at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import sqrt
from operator import attrgetter, itemgetter
from typing import TypeVar

from pentarcade import clamp

from .bodies import Enemy, Player, Shot
from .numbers import PLAYER_RADIUS, SHOT_RADIUS

E = TypeVar("E", bound=Enemy)

STAND_OFF = 0.4  # attackers stop this far inside the player's edge, so that both stay in sight
WIDEST = 2.2  # no enemy's radius is larger
SLACK = 0.01  # so that rounding in a rough test never loses what the exact one would find

SEPARATE_EVERY = 4  # ticks
CELL = 1.8
CELL_SHIFTS = ((0.0, 0.0), (0.9, 0.9), (0.45, 1.35), (1.35, 0.45))
NEIGHBOURS = 2
ELBOW_ROOM = 0.15
STIFFNESS = 0.07  # units a tick for each unit of overlap
DRIFT_KEPT = 0.86  # from one separation to the next

_X = attrgetter("x")


def chase(enemies: Sequence[E], player: Player) -> E | None:
    """Step each enemy straight at the player. Returns the one that overlaps the player most."""
    goal_x, goal_y = player.x, player.y
    attacker, least_gap = None, PLAYER_RADIUS
    for enemy in enemies:
        to_x, to_y = goal_x - enemy.x, goal_y - enemy.y
        distance = sqrt(to_x * to_x + to_y * to_y)
        gap = distance - enemy.radius
        if gap < least_gap:
            attacker, least_gap = enemy, gap
        pace = enemy.speed / distance if gap > STAND_OFF else 0.0
        enemy.dx = dx = to_x * pace + enemy.drift_x
        enemy.dy = dy = to_y * pace + enemy.drift_y
        enemy.x += dx
        enemy.y += dy
    return attacker


def separate(enemies: Sequence[Enemy], clock: int) -> None:
    """Set overlapping enemies drifting apart.

    Each meets only the last few that came before it in its grid cell, however dense the crowd is.
    The grid shifts from turn to turn, so neighbours whom a border parts now will meet soon.
    """
    turn, wait = divmod(clock, SEPARATE_EVERY)
    if wait:
        return
    shift_x, shift_y = CELL_SHIFTS[turn % len(CELL_SHIFTS)]
    cells: dict[float, tuple[Enemy, ...]] = {}
    for enemy in enemies:
        x, y, room = enemy.x, enemy.y, enemy.radius + ELBOW_ROOM
        drift_x, drift_y = enemy.drift_x * DRIFT_KEPT, enemy.drift_y * DRIFT_KEPT
        cell = (x + shift_x) // CELL * 100.0 + (y + shift_y) // CELL
        neighbours = cells.get(cell, ())[-NEIGHBOURS:]
        cells[cell] = (*neighbours, enemy)
        for other in neighbours:
            # Two on the very same spot have no line between them, and part sideways.
            away_x, away_y = x - other.x or 1e-6, y - other.y
            distance = sqrt(away_x * away_x + away_y * away_y)
            overlap = room + other.radius - distance
            if overlap > 0.0:
                push = STIFFNESS * overlap / distance
                away_x *= push
                away_y *= push
                drift_x += away_x
                drift_y += away_y
                other.drift_x -= away_x
                other.drift_y -= away_y
        enemy.drift_x, enemy.drift_y = drift_x, drift_y


def fly(shots: Sequence[Shot], enemies: Sequence[E]) -> Iterator[tuple[Shot, E]]:
    """Step each shot, and yield each living enemy that it newly meets, the nearest first.

    The whole step is tested, not only its end, so nothing is tunnelled through.
    """
    by_x = sorted(enemies, key=_X) if shots else []
    for shot in shots:
        x, y, dx, dy = shot.x, shot.y, shot.dx, shot.dy
        shot.x, shot.y = x + dx, y + dy
        shot.life -= 1
        margin = WIDEST + SHOT_RADIUS + abs(dx) + abs(dy)
        first, last = bisect_left(by_x, x - margin, key=_X), bisect_right(by_x, x + margin, key=_X)
        sweep = margin - WIDEST + SLACK
        met = []
        top, bottom = y - margin - SLACK, y + margin + SLACK
        for enemy in by_x[first:last]:
            if enemy.y < top or enemy.y > bottom:
                continue
            to_y, near = enemy.y - y, enemy.radius + sweep
            if -near < to_y < near and -near < enemy.x - x < near and enemy.id not in shot.struck:
                to_x = enemy.x - x
                along = (to_x * dx + to_y * dy) / (dx * dx + dy * dy)
                nearest = clamp(along, 0.0, 1.0)
                off_x, off_y = to_x - dx * nearest, to_y - dy * nearest
                reach = enemy.radius + SHOT_RADIUS
                if off_x * off_x + off_y * off_y < reach * reach:
                    met.append((along, enemy))
        if met:
            for _, enemy in sorted(met, key=itemgetter(0)):
                if enemy.hp > 0 and len(shot.struck) < shot.pierce:
                    shot.struck.append(enemy.id)
                    yield shot, enemy
