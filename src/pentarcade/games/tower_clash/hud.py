"""The values that the page shows."""

from collections.abc import Mapping
from functools import cache, lru_cache

from pentarcade import TICKS_PER_SECOND

from . import text
from .art.faces import face
from .art.troops import portrait
from .controls import Hand
from .rules import CARDS, DURATION, FINAL_MINUTE, Battle, Kind, LadderBattle

HURRY = 10  # seconds


def seconds_left(battle: Battle) -> int:
    """Rounded up, so that the clock reads 0:00 only at the bell."""
    return -((battle.tick - DURATION) // TICKS_PER_SECOND)


@cache
def card(kind: Kind) -> dict[str, object]:
    return {"name": text.NAMES[kind], "cost": CARDS[kind].cost, "art": portrait(kind)}


def playing(battle: Battle, hand: Hand) -> Mapping[str, object]:
    player = battle.players[0]
    selected = hand.selected if battle.outcome is None else None
    return _playing(
        (*player.hand, player.deck[0]),
        player.elixir,
        seconds_left(battle),
        (battle.crowns(0), battle.crowns(1)),
        selected,
        hand.complaint,
    )


@lru_cache(maxsize=1)  # most frames show what the last one did
def _playing(
    cards: tuple[Kind, ...],
    elixir: int,
    left: int,
    crowns: tuple[int, int],
    selected: int | None,
    complaint: str,
) -> dict[str, object]:
    *hand, coming = cards
    return {
        # Each card has a key of its own, so that a change resends one picture rather than five.
        **{f"card{slot}": card(kind) for slot, kind in enumerate(hand)},
        "next": card(coming),
        "elixir": elixir,
        "grey": tuple(CARDS[kind].cost > elixir for kind in hand),
        "clock": f"{left // 60}:{left % 60:02}",
        "hurry": left <= HURRY,
        "fast": left * TICKS_PER_SECOND <= DURATION - FINAL_MINUTE,
        "crowns": crowns[0],
        "crowns_lost": crowns[1],
        "selected": selected,
        "hint": complaint or ("" if selected is None else "deploy"),
    }


def ladder(battle: LadderBattle) -> dict[str, object]:
    rival, won = battle.rival, battle.outcome == "win"
    return {
        "rival": text.RIVALS[rival],
        "face": face(rival),
        "climbed": won and rival.above is not None,
        "champion": won and rival.above is None,
    }


def summary(battle: Battle) -> dict[str, object]:
    player = battle.players[0]
    best = player.best_troop()
    mine, theirs = battle.standing(0), battle.standing(1)
    kings_stand = all(tower.hp > 0 for tower in battle.towers if tower.king)
    by_hp = kings_stand and mine[0] == theirs[0]
    return {
        "spent": player.spent,
        "wasted": player.wasted,
        "best": best and card(best),
        "best_damage": best and text.DAMAGE(n=player.damage[best]),
        "tiebreak": text.TIEBREAK(mine=mine[1], theirs=theirs[1]) if by_hp else "",
    }
