"""Draws the arena and all that stands on it, back to front."""

from itertools import islice
from operator import attrgetter

from pentarcade import Camera, Frame, Screen, Sprite

from ..art import sparks, troops
from ..art.field import field
from ..art.paint import GOLD, INK
from ..art.troops import GUARD, LOOKS, RECOVER, STRIDE, STRIKE, WIND_UP
from ..controls import Hand
from ..rules import CARDS, MELEE, Battle, Kind, Tower, Troop, arena, build_towers
from .cues import CHEST, Cues
from .towers import Bar, Towers

DROP_TICKS, DROP_HEIGHT = 10, 30  # a new troop falls into place
STRIKE_TICKS, RECOVER_TICKS, WIND_UP_TICKS = 6, 6, 13
POSES = range(RECOVER + 1)
LUNGE = 6.0
ROOF = 36  # how high a tower's shots begin
PAINTED_AHEAD = 2  # sprites a frame, from the title on, so that no brawl waits for a new pose
RIPPLES = ((22.0, 0.0), (185.0, 0.37), (268.0, 0.74), (437.0, 0.11))  # x, and a head start

_DEPTH = attrgetter("y")


class Rig:
    """All that drawing one side's kind of troop needs, gathered so that it is one look-up."""

    def __init__(self, kind: Kind, seat: int) -> None:
        card, look = CARDS[kind], LOOKS[kind]
        self.poses = poses = [troops.troop(kind, seat, pose) for pose in POSES]
        self.pace, self.waist = look.pace, troops.waist(kind)
        lunge = LUNGE if card.reach == MELEE else -LUNGE / 3  # an archer recoils
        rest = card.interval + 1 - WIND_UP_TICKS - RECOVER_TICKS - STRIKE_TICKS
        # Its pose and lunge, by the ticks until its next blow. Wings never rest: they have no pose.
        self.beats: list[tuple[Sprite | None, float]] = [
            *[(poses[WIND_UP], -1.5)] * WIND_UP_TICKS,
            *[(None if card.flies else poses[GUARD], 0.0)] * rest,
            *[(poses[RECOVER], lunge * n / RECOVER_TICKS) for n in range(RECOVER_TICKS)],
            *[(poses[STRIKE], lunge)] * STRIKE_TICKS,
        ]
        self.height, self.bar_width, self.hp = float(look.height), troops.bar_width(kind), card.hp


# By seat. Each is made when it is first needed, since all at once would stall a frame.
_RIGS: tuple[dict[Kind, Rig], dict[Kind, Rig]] = ({}, {})


def camera(screen: Screen[Battle]) -> Camera:
    """The page sizes the canvas to the arena's width, and may crop the cards' strip off it."""
    return Camera(0, 0, screen.box.width / arena.WIDTH)


class View:
    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self.cues = Cues(screen)
        self.towers = Towers(screen, self.cues.fallen)
        self._idle_towers = build_towers()
        self._unpainted = (
            troops.troop(kind, seat, pose) for seat in (0, 1) for kind in Kind for pose in POSES
        )

    def draw(self, frame: Frame, hand: Hand) -> None:
        screen, battle = self.screen, self.screen.match
        frame.look(screen.effects.shaken(camera(screen)))
        for sprite in islice(self._unpainted, PAINTED_AHEAD):
            frame.sprite(sprite, 0, 0, alpha=0)
        frame.sprite(field(), arena.WIDTH / 2, arena.HEIGHT / 2)
        self._draw_ripples(frame)
        self.towers.follow(battle.towers if battle else self._idle_towers)
        if battle is None:
            for tower in self._idle_towers:
                self.towers.draw(frame, tower)
            self.towers.draw_health(frame)
            return
        aiming = battle.outcome is None
        if aiming and hand.selected is not None:
            _draw_zone(frame)
        self._draw_bodies(frame, battle)
        _draw_shots(frame, battle)
        self.towers.draw_health(frame)
        self.cues.draw(frame)
        if aiming and (hand.pointing or hand.steered):
            _draw_aim(frame, battle, hand)

    def _draw_ripples(self, frame: Frame) -> None:
        """Glints that drift downstream between the bridges, and fade before they meet one."""
        drift, glint = 0.0 if self.screen.calm else self.screen.time * 0.3, sparks.ripples()
        for x, start in RIPPLES:
            age = (drift + start) % 1.0
            frame.sprite(glint, x + age * 22.0, arena.RIVER_Y, 1.0, 0.0, 3.0 * age * (1.0 - age))

    def _draw_bodies(self, frame: Frame, battle: Battle) -> None:
        # This loop is most of a busy frame, hence the locals and the tables.
        sprite, tick, lag = frame.sprite, battle.tick, 1 - frame.blend
        middle, landed = float(arena.MIDDLE), tick - DROP_TICKS
        healths: tuple[list[Bar], list[Bar]] = ([], [])
        bodies: list[Troop | Tower] = [*battle.troops.values(), *battle.towers]
        bodies.sort(key=_DEPTH)
        for body in bodies:
            if isinstance(body, Tower):
                self.towers.draw(frame, body)
                continue
            try:
                rig = _RIGS[body.seat][body.kind]
            except KeyError:
                rig = _RIGS[body.seat][body.kind] = Rig(body.kind, body.seat)
            x, y = body.x - body.vx * lag, body.y - body.vy * lag
            if body.born > landed:
                falling = (tick - body.born - lag) / DROP_TICKS
                y -= DROP_HEIGHT * (1 - falling * falling)
            pose = None
            if body.fighting:
                pose, lunge = rig.beats[body.ready - tick if body.ready > tick else 0]
                x += body.ux * lunge
                y += body.uy * lunge
            if pose is None:
                pose = rig.poses[(tick - body.born) // rig.pace % STRIDE]
            # Walking straight up or down, it faces the middle, and so does not flicker.
            facing = 1 if body.ux > (-0.35 if body.x < middle else 0.35) else -1
            sprite(pose, x, y - rig.waist, 1.0, 0.0, 1.0, facing)
            if body.hp < rig.hp:  # the true bar covers the pose's full one, in front of the crowd
                healths[body.seat].append((x, y - rig.height, rig.bar_width, body.hp / rig.hp))
        for seat in (0, 1):
            frame.bars(healths[seat], troops.BAR_HEIGHT, sparks.HEALTH[seat], INK)


def _draw_shots(frame: Frame, battle: Battle) -> None:
    lag = 1 - frame.blend
    for shot in battle.shots:
        spore = shot.kind is not None
        height = CHEST if spore else max(CHEST, ROOF - (battle.tick - shot.born - lag) * 1.5)
        x, y = shot.x - shot.vx * lag, shot.y - shot.vy * lag - height
        frame.sprite(sparks.shot(shot.seat, spore), x, y)


def _draw_zone(frame: Frame) -> None:
    """Outlines where a card may land."""
    top, bottom = arena.y_at(0, arena.NEAREST_DEPLOY) + 2, arena.y_at(0, arena.FARTHEST_DEPLOY) - 2
    left, right = 4, arena.WIDTH - 4
    frame.line(((left, top), (right, top), (right, bottom), (left, bottom), (left, top)), GOLD, 3)


def _draw_aim(frame: Frame, battle: Battle, hand: Hand) -> None:
    """A ghost of the selected card where it would land, or a cross where it cannot."""
    lag = 1 - frame.blend
    x, y = hand.aim[0] - hand.drift[0] * lag, hand.aim[1] - hand.drift[1] * lag
    if hand.selected is None:
        if hand.steered:
            frame.sprite(sparks.marker(legal=True), x, y)
        return
    kind = battle.players[0].hand[hand.selected]
    card, legal = CARDS[kind], arena.may_deploy(0, *hand.aim)
    if legal:
        frame.sprite(sparks.marker(legal=True), x, y)
        if card.reach > MELEE:
            frame.arc(x, y, card.reach + card.radius, "#fff", 1.5, 0.6)
    ghost = troops.troop(kind, 0, GUARD)
    for across, back in card.formation:
        frame.sprite(ghost, x + across, y + back - troops.waist(kind), alpha=0.7 if legal else 0.35)
    if not legal:
        frame.sprite(sparks.marker(legal=False), x, y)
