"""Draws one frame of the match, from back to front."""

from collections.abc import Callable
from itertools import chain

from pentarcade import Camera, Frame, Screen

from ..controls import Hands
from ..rules import CARDS, MELEE, Battle, arena
from .art import sparks, troops
from .art.field import field
from .art.grounds import Ground
from .art.paint import GOLD, INK
from .crowd import pose_troops
from .cues import CHEST
from .towers import SITES, towers_seen_by

ROOF, SINKING = 36, 1.5  # how high a tower's shots begin, and how far they drop in a tick
RIPPLES = ((22.0, 0.0), (185.0, 0.37), (268.0, 0.74), (437.0, 0.11))  # x, and a head start


class Scene:
    def __init__(self, screen: Screen[Battle], hands: Hands, ground: Callable[[], Ground]) -> None:
        self.screen, self.hands, self._ground = screen, hands, ground
        self._unpainted = chain(map(troops.portrait, CARDS), troops.every_pose())

    @property
    def camera(self) -> Camera:
        """The page sizes the canvas to the arena's width, and may crop the cards' strip off it."""
        return Camera(0, 0, self.screen.box.width / arena.WIDTH)

    def draw(self, frame: Frame) -> None:
        screen, match, camera = self.screen, self.screen.match, self.camera
        frame.look(screen.effects.shaken(camera))
        frame.preload(self._unpainted)
        frame.sprite(field(self._ground()), arena.WIDTH / 2, arena.HEIGHT / 2)
        self._draw_ripples(frame)
        aiming = match is not None and not match.outcome and bool(screen.people)
        if aiming and self.hands.selected is not None:
            _draw_zone(frame)

        towers = towers_seen_by(screen.seat, match.towers if match else SITES)
        army = pose_troops(match, screen.seat) if match else []
        frame.figures(army + towers.figures, troops.BAR_HEIGHT, INK)
        if match:
            self._draw_shots(frame, match)
        towers.draw_health(frame, camera.scale)
        screen.effects.draw(frame)
        if match and aiming and (self.hands.pointing or self.hands.steered):
            self._draw_aim(frame, match)

    def _draw_ripples(self, frame: Frame) -> None:
        """Glints that drift downstream between the bridges, and fade before they meet one."""
        drift = 0.0 if self.screen.calm else self.screen.time * 0.3
        for x, start in RIPPLES:
            age = (drift + start) % 1.0
            frame.sprite(sparks.ripples(), x + age * 22, arena.RIVER_Y, alpha=3 * age * (1 - age))

    def _draw_shots(self, frame: Frame, match: Battle) -> None:
        viewer = self.screen.seat
        for shot in match.shots:
            spore, flown = shot.kind is not None, match.tick - shot.born
            height = CHEST if spore else max(CHEST, ROOF - flown * SINKING)
            frame.moving(shot.vx, -shot.vy if viewer else shot.vy)
            art = sparks.shot(shot.seat ^ viewer, spore)
            frame.sprite(art, shot.x, arena.seen_by(viewer, shot.y) - height)
        frame.moving(0, 0)

    def _draw_aim(self, frame: Frame, match: Battle) -> None:
        """A ghost of the selected card where it would land, or a cross where it cannot."""
        hands, (x, y) = self.hands, self.hands.aim
        frame.moving(*hands.drift)
        legal = arena.may_deploy(0, *hands.aim)
        if legal and (hands.steered or hands.carried is not None):
            frame.sprite(sparks.marker(legal=True), x, y)
        if hands.carried is None:
            return
        kind = match.players[self.screen.seat].hand[hands.carried]
        card, ghost = CARDS[kind], troops.troop(kind, 0, troops.GUARD)
        if legal and card.reach > MELEE:
            frame.arc(x, y, card.reach + card.radius, "#fff", line=1.5, alpha=0.6)
        for across, back in card.formation:
            at = x + across, y + back - troops.waist(kind)
            frame.sprite(
                ghost, *at, alpha=0.7 if legal and hands.carried == hands.selected else 0.35
            )
        if not legal:
            frame.sprite(sparks.marker(legal=False), x, y)


def _draw_zone(frame: Frame) -> None:
    """Outlines where a card may land."""
    top, bottom = arena.y_at(0, arena.NEAREST_DEPLOY) + 2, arena.y_at(0, arena.FARTHEST_DEPLOY) - 2
    left, right = 4, arena.WIDTH - 4
    frame.line(((left, top), (right, top), (right, bottom), (left, bottom), (left, top)), GOLD, 3)
