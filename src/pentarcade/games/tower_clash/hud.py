"""Works out the values that the HTML in page/ shows."""

from functools import cache

from pentarcade import TICKS_PER_SECOND

from . import text
from .controls import Hands
from .rules import ALL_CROWNS, CARDS, DURATION, FINAL_MINUTE, Battle, Card, Kind
from .view.art.troops import portrait

HURRY = 10  # seconds
# Each slot has a key of its own, so that a change resends one picture rather than four.
SLOT_KEYS = ("slot0", "slot1", "slot2", "slot3")

Values = dict[str, object]


def seconds_left(match: Battle) -> int:
    """The time left, rounded up so that the clock reads 0:00 only at the very end."""
    return -((match.tick - DURATION) // TICKS_PER_SECOND)


@cache
def card(kind: Kind) -> Values:
    return {"name": CARDS[kind].name, "cost": CARDS[kind].cost, "art": portrait(kind)}


def _stats(card: Card) -> dict[str, float]:
    """The numbers of one troop, under the same keys as `text.STATS`."""
    damage = card.damage * TICKS_PER_SECOND / card.interval
    return {"health": card.hp, "damage": damage, "speed": card.speed, "range": card.reach}


@cache
def scouted(kind: Kind) -> Values:
    """A card's role and numbers. Each number also comes as a share of the best card's."""
    stats, count = _stats(CARDS[kind]), len(CARDS[kind].formation)
    best = {name: max(_stats(other)[name] for other in CARDS.values()) for name in stats}
    each = {"health": count, "damage": count} if count > 1 else {}
    return card(kind) | {
        "role": CARDS[kind].role,
        "figures": {
            name: f"{each[name]}\u00d7{value:.0f}" if name in each else f"{value:.0f}"
            for name, value in stats.items()
        },
        "shares": {
            name: min(1, value * each.get(name, 1) / best[name]) for name, value in stats.items()
        },
    }


def playing(match: Battle, seat: int, hands: Hands) -> Values:
    player, left = match.players[seat], seconds_left(match)
    selected = None if match.outcome else hands.selected
    kind = (hands.last_picked or player.hand[0]) if selected is None else player.hand[selected]
    return {
        **dict(zip(SLOT_KEYS, map(card, player.hand), strict=True)),
        "next": card(player.deck[0]),
        "elixir": player.elixir,
        "grey": [CARDS[held].cost > player.elixir for held in player.hand],
        "clock": f"{left // 60}:{left % 60:02}",
        "hurry": left <= HURRY,
        "fast": match.tick >= FINAL_MINUTE,
        "crowns": match.crowns(seat),
        "crowns_lost": match.crowns(1 - seat),
        "selected": selected,
        "scouted": scouted(kind),
        "hint": hands.complaint or ("" if selected is None else "deploy"),
    }


def summary(match: Battle, seat: int) -> Values:
    player = match.players[seat]
    best = player.best_troop()
    (my_towers, mine), (their_towers, theirs) = match.standing(seat), match.standing(1 - seat)
    kings_stand = all(tower.hp > 0 for tower in match.towers if tower.king)
    by_hp = kings_stand and my_towers == their_towers
    return {
        "result": match.result(seat),
        "dethroned": match.crowns(1 - seat) == ALL_CROWNS,
        "spent": player.spent,
        "wasted": player.wasted,
        "best": best and card(best),
        "best_damage": best and text.DAMAGE(n=player.damage[best]),
        "tiebreak": text.TIEBREAK(mine=mine, theirs=theirs) if by_hp else "",
    }
