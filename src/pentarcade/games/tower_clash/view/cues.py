"""Plays the effects and sounds for each event."""

from random import uniform

from pentarcade import Event, Screen, Sound

from .. import sounds, text
from ..rules import CARDS, Battle, Card, Tower, arena
from ..rules.events import Deployed, Died, FinalMinute, Fired, Struck, TowerFell
from .art import castles, sparks
from .art.creatures import LOOKS
from .art.paint import GOLD, INK, TEAMS
from .towers import SITES

CHEST = 13  # how far above the ground blows and shots land
SOUND_GAP = 0.09  # seconds before the same sound may play again, which keeps big fights quiet
BLASTS = ((0, -12), (-28, 4), (26, -26), (-14, -36), (30, 8), (0, -8))
HEAVY_DAMAGE = 100  # a blow like this shakes the ground


def show(screen: Screen[Battle], match: Battle, event: Event) -> None:
    effects, viewer = screen.effects, screen.seat
    match event:
        case Struck(_, kind, x, y):
            _blow(screen, CARDS[kind] if kind else None, x, arena.seen_by(viewer, y) - CHEST)
        case Fired():
            _play(screen, sounds.SPORE if event.kind else sounds.BOLT)
        case Deployed(seat, str(kind), x, y):
            card, side, y = CARDS[kind], seat ^ viewer, arena.seen_by(viewer, y)
            effects.stamp(sparks.puff("#fff"), x, y, 0.45, scale=0.5 + card.radius / 22)
            effects.burst(x, y - 6, TEAMS[side].light, 8, speed=90, size=2.4, life=0.45)
            screen.sound(sounds.DEPLOY, sounds.pitch(card), volume=0.5 if side else 1)
        case Died(seat, str(kind), x, y):
            card, y = CARDS[kind], arena.seen_by(viewer, y) - CHEST
            color = LOOKS[kind].tones[seat ^ viewer].main
            effects.stamp(sparks.smoke(), x, y, 0.35, scale=card.radius / 18, rise=10)
            effects.burst(x, y, color, int(card.radius), speed=100, gravity=220)
            _play(screen, sounds.POOF, sounds.pitch(card))
        case TowerFell(tower):
            _collapse(screen, SITES[tower])
        case FinalMinute():
            x, y = arena.MIDDLE, arena.RIVER_Y
            effects.label(text.FINAL_MINUTE, x, y, GOLD, size=30, life=2.2, outline=INK)
            screen.sound(sounds.HORN, pitch=1.33)


def _blow(screen: Screen[Battle], card: Card | None, x: float, y: float) -> None:
    if card and card.splash:
        screen.effects.stamp(sparks.blaze(card.splash), x, y, 0.3)
        return _play(screen, sounds.FLAME)
    heavy = card is not None and card.damage >= HEAVY_DAMAGE
    if not screen.calm:
        screen.effects.stamp(sparks.impact(), x, y, 0.16, scale=1.25 if heavy else 0.8)
    if heavy:
        screen.effects.shake(2)
    if card:
        _play(screen, sounds.BLOW, sounds.pitch(card))


def _collapse(screen: Screen[Battle], tower: Tower) -> None:
    effects, side, size = screen.effects, tower.seat ^ screen.seat, tower.radius / 24
    x, y = tower.x, arena.seen_by(screen.seat, tower.y)
    castle, falls_for = castles.castle(tower.king, side, True), 1.3 if tower.king else 0.8
    effects.stamp(castle, x, y, falls_for, start=1, rise=-16)
    if tower.king:
        _blow_up(screen, x, y)
    effects.stamp(sparks.puff("#e9dfc8"), x, y + 12, 0.9, scale=2.2 * size)
    for n in range(8):
        at = x + uniform(-24, 24) * size, y + uniform(-12, 18) * size
        effects.stamp(sparks.smoke(), *at, 0.9, scale=uniform(0.6, 1) * size, rise=30, delay=n / 12)
    for stone in TEAMS[side]:
        effects.burst(x, y - 20, stone, 9, speed=230, life=0.8, gravity=300, square=True)
    effects.burst(x, y - 16, GOLD, 18, speed=190, size=2.4)
    effects.stamp(castles.crown(), x, y - 10, 1.5, scale=2.2, rise=50, delay=0.6)
    effects.shake(8 * size)
    screen.sound(sounds.COLLAPSE, pitch=1 / size)


def _blow_up(screen: Screen[Battle], x: float, y: float) -> None:
    """A King Tower explodes in several blasts, followed by one ring across the field."""
    effects = screen.effects
    for n, (dx, dy) in enumerate(BLASTS[: 1 if screen.calm else None]):
        effects.stamp(sparks.blaze(34), x + dx, y + dy, 0.4, start=0.2, delay=n * 0.11)
    effects.stamp(sparks.shockwave(), x, y + 10, 0.7, scale=2, start=0.1, delay=0.5)
    for color in (GOLD, "#fff", "#ff8a24"):
        effects.burst(x, y - 20, color, 22, speed=300, life=1.3, gravity=160)


def _play(screen: Screen[Battle], sound: Sound, pitch: float = 1) -> None:
    screen.sound(sound, pitch * uniform(0.93, 1.07), gap=SOUND_GAP)
