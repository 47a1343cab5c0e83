"""A match: deploying, fighting, and how it ends."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from pentarcade import TICKS_PER_SECOND, Command, Match, Rng, direction, seconds, total

from .arena import BOTTOM, TOP, WIDTH, depth_of, may_deploy, over_water, y_at
from .bodies import (
    NOBODY,
    SHOT_SPEED,
    TOWER_RANGE,
    TURN,
    Body,
    Shot,
    Tower,
    Troop,
    build_towers,
    copy_of,
)
from .cards import CARDS, CLASSIC_DECK, MELEE, Card, Kind
from .commands import Deploy
from .events import Deployed, Died, FinalMinute, Fired, Struck, TowerFell
from .march import footing, steer
from .player import FAST_DRIP, HAND_SIZE, MOST_ELIXIR, SLOW_DRIP, Player, deal
from .targeting import Sweep, choose_target, gap, open_to

DURATION = seconds(120)
FINAL_MINUTE = DURATION - seconds(60)
TOWERS = 6  # troops' ids follow the towers'
ALL_CROWNS = 3
SHOT_STEP = SHOT_SPEED / TICKS_PER_SECOND


@dataclass
class Battle(Match):
    """Seat 0 holds the lower half, and seat 1 the upper."""

    seats: ClassVar[int] = 2

    players: list[Player]
    towers: list[Tower] = field(default_factory=build_towers)
    troops: dict[int, Troop] = field(default_factory=dict)  # by id
    shots: list[Shot] = field(default_factory=list)
    next_id: int = TOWERS

    def __deepcopy__(self, memo: object) -> Self:
        """Copy the battle quickly, since an online duel copies it at every rollback.

        If you add a mutable field to this class, copy it here too.
        """
        return replace(
            self,
            players=[player.copy() for player in self.players],
            towers=[copy_of(tower) for tower in self.towers],
            troops={number: copy_of(troop) for number, troop in self.troops.items()},
            shots=[copy_of(shot) for shot in self.shots],
        )

    # Deploying.

    def problem(self, deploy: Deploy) -> str | None:
        """The reason why this command would be refused, or None if it is legal."""
        if not 0 <= deploy.slot < HAND_SIZE:
            return "no_such_card"
        if not self.players[deploy.seat].can_afford(deploy.slot):
            return "not_enough_elixir"
        return None if may_deploy(deploy.seat, deploy.x, deploy.y) else "not_your_half"

    def handle(self, command: Command) -> None:
        if not isinstance(command, Deploy):
            self.refuse(command, "unknown_command")
        elif reason := self.problem(command):
            self.refuse(command, reason)
        else:
            seat = command.seat
            kind = self.players[seat].play(command.slot)
            for across, back in CARDS[kind].formation:
                y = y_at(seat, depth_of(seat, command.y) + back)
                self.spawn(seat, kind, command.x + across, y)
            self.emit(Deployed(seat, kind, command.x, command.y))

    def spawn(self, seat: int, kind: Kind, x: float, y: float) -> Troop:
        """Put one troop on the nearest spot where it can stand."""
        card = CARDS[kind]
        troop = Troop(
            self.next_id,
            seat,
            x,
            y,
            card.radius,
            card.hp,
            kind=kind,
            born=self.tick,
            flies=card.flies,
        )
        troop.x, troop.y = footing(troop, x, y, self.towers)
        self.troops[troop.id] = troop
        self.next_id += 1
        return troop

    # Fighting.

    def update(self) -> None:
        for player in self.players:
            player.regenerate(FAST_DRIP if self.tick > FINAL_MINUTE else SLOW_DRIP)
        if self.tick == FINAL_MINUTE:
            self.emit(FinalMinute())
        if self.shots:
            self.shots = [shot for shot in self.shots if self._fly(shot)]

        turn, due = self.tick % TURN, []
        for troop in self.troops.values():
            troop.x += troop.vx
            troop.y += troop.vy
            if troop.id % TURN == turn:
                due.append(troop)
        sweep = Sweep(self.troops.values())
        for troop in due:
            if troop.hp > 0:
                self._take_turn(troop, sweep)
        for tower in self.towers[turn::TURN]:
            if tower.hp > 0 and self.tick >= tower.ready:
                self._guard(tower, sweep)
        self._judge()

    def living(self, number: int) -> Body | None:
        """The tower or troop with this id, unless it is gone."""
        if 0 <= number < TOWERS:
            return self.towers[number] if self.towers[number].hp > 0 else None
        return self.troops.get(number)

    def towers_of(self, seat: int) -> list[Tower]:
        """The left Princess, the right Princess and the King."""
        return self.towers[3:] if seat else self.towers[:3]

    def _take_turn(self, troop: Troop, sweep: Sweep) -> None:
        card = CARDS[troop.kind]
        target = self.living(troop.target) if troop.fighting else None
        if target is None or (distance := gap(troop, target)) > card.reach:
            target, distance = choose_target(troop, card, sweep, self.towers_of(1 - troop.seat))
            if target is None:
                return  # the King fell earlier in this tick
            troop.target = target.id
        troop.fighting = distance <= card.reach
        steer(troop, card, target, distance, sweep, self.towers)
        if troop.fighting and self.tick >= troop.ready:
            troop.ready = self.tick + card.interval
            if card.reach > MELEE:
                self._fire(troop, troop.kind, card.damage)
            else:
                self._strike(troop, card, target, sweep)
            if card.on_attack:
                card.on_attack(self, troop, target)

    def _guard(self, tower: Tower, sweep: Sweep) -> None:
        target = self.living(tower.target)
        if target is None or gap(tower, target) > TOWER_RANGE:
            target = sweep.nearest_enemy(tower, TOWER_RANGE, TOWER_RANGE)
        tower.target = target.id if target else NOBODY
        if target:
            tower.ready = self.tick + tower.castle.interval
            self._fire(tower, None, tower.castle.damage)

    def _strike(self, troop: Troop, card: Card, target: Body, sweep: Sweep) -> None:
        # The blow lands on the target's near edge, and a splash spreads from there.
        x, y = target.x - troop.ux * target.radius, target.y - troop.uy * target.radius
        self.emit(Struck(troop.seat, troop.kind, x, y))
        victims = [target]
        if card.splash:
            towers = [tower for tower in self.towers if open_to(tower, card)]
            victims = [
                body
                for body in (*sweep.band(y, card.splash), *towers)
                if body.seat != troop.seat
                and body.hp > 0
                and direction(body.x - x, body.y - y)[2] <= card.splash + body.radius
            ]
        for victim in victims:
            self.hurt(victim, card.damage, troop.kind)

    def _fire(self, body: Body, kind: Kind | None, damage: int) -> None:
        self.shots.append(Shot(body.seat, kind, body.x, body.y, body.target, damage, self.tick))
        self.emit(Fired(body.seat, kind, body.x, body.y))

    def _fly(self, shot: Shot) -> bool:
        """Move a shot, and return whether it is still in the air."""
        target = self.living(shot.target)
        if target is None:
            return False
        ux, uy, distance = direction(target.x - shot.x, target.y - shot.y)
        if distance <= target.radius + SHOT_STEP:
            self.emit(Struck(shot.seat, shot.kind, shot.x, shot.y))
            self.hurt(target, shot.damage, shot.kind)
            return False
        shot.vx, shot.vy = ux * SHOT_STEP, uy * SHOT_STEP
        shot.x += shot.vx
        shot.y += shot.vy
        return True

    def hurt(self, victim: Body, damage: int, by: Kind | None) -> None:
        """Damage a troop or tower, unless it is already dead. `by` is the card that dealt it."""
        if victim.hp <= 0:
            return
        damage = min(damage, victim.hp)
        victim.hp -= damage
        if by:
            dealt = self.players[1 - victim.seat].damage
            dealt[by] = dealt.get(by, 0) + damage
        if victim.hp > 0:
            return
        if isinstance(victim, Troop):
            del self.troops[victim.id]
            self.emit(Died(victim.seat, victim.kind, victim.x, victim.y))
        else:
            left, right, king = self.towers_of(victim.seat)
            king.locked = king.hp > 0 and (left.hp > 0 or right.hp > 0)
            self.emit(TowerFell(victim.id))

    # The result.

    def _judge(self) -> None:
        lower, upper = self.towers[2].hp > 0, self.towers[5].hp > 0
        if not (lower and upper):
            self.outcome = "win" if lower else "loss" if upper else "draw"
        elif self.tick >= DURATION:
            mine, theirs = self.standing(0), self.standing(1)
            self.outcome = "win" if mine > theirs else "loss" if mine < theirs else "draw"

    def result(self, seat: int) -> str:
        """Whether this seat won, lost or drew."""
        if self.outcome in (None, "draw"):
            return "draw"
        return "win" if (self.outcome == "win") == (seat == 0) else "loss"

    def standing(self, seat: int) -> tuple[int, int]:
        """What decides the match when time runs out: towers left, and then their total HP."""
        left = [tower.hp for tower in self.towers_of(seat) if tower.hp > 0]
        return len(left), total(left)

    def crowns(self, seat: int) -> int:
        """One for each enemy Princess destroyed, or all three for the King."""
        left, right, king = self.towers_of(1 - seat)
        return ALL_CROWNS if king.hp <= 0 else (left.hp <= 0) + (right.hp <= 0)

    def summary(self) -> dict[str, int | str]:
        player = self.players[0]
        return {
            "crowns": self.crowns(0),
            "crowns_lost": self.crowns(1),
            "spent": player.spent,
            "wasted": player.wasted,
            "best_troop": player.best_troop() or "",
        }

    def invariants(self) -> dict[str, bool]:
        troops = self.troops.values()
        return {
            "elixir is from 0 to 10": all(0 <= p.elixir <= MOST_ELIXIR for p in self.players),
            "each seat holds 4 cards": all(len(p.hand) == HAND_SIZE for p in self.players),
            "troops are alive": all(0 < t.hp <= CARDS[t.kind].hp for t in troops),
            "troops are on the field": all(0 < t.x < WIDTH and TOP < t.y < BOTTOM for t in troops),
            "no walker is in the river": all(t.flies or not over_water(t.x, t.y) for t in troops),
            "no tower's HP is negative": all(tower.hp >= 0 for tower in self.towers),
            "the match ends on time": self.tick < DURATION or self.outcome is not None,
        }


def seat_players(seed: int, *decks: Sequence[Kind]) -> list[Player]:
    return [deal(deck, Rng(seed, f"deck {seat}")) for seat, deck in enumerate(decks)]


def start(seed: int) -> Battle:
    return Battle(seat_players(seed, CLASSIC_DECK, CLASSIC_DECK))
