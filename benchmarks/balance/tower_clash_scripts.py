"""Tower Clash: blind scripts, which never look at the field, and a search for the best of them."""

from typing import Literal, NamedTuple, get_args

from pentarcade import Rng
from pentarcade.engine.simulate.table import Table
from pentarcade.games.tower_clash import GAME
from pentarcade.games.tower_clash.rules import CARDS, HAND_SIZE, Battle, Deploy, Kind
from pentarcade.games.tower_clash.rules.ladder import (
    DECK_SIZE,
    MOST_COPIES,
    Deck,
    LadderSetup,
    Rival,
    starter_deck,
)

from . import on_all_cores

# A script waits for the first card in its order, takes the first affordable, or goes slot by slot.
Rule = Literal["wait", "afford", "next"]
Spot = tuple[int, int]
SCRIPT_COUNT = 240
ROUNDS = ((40, 1), (10, 4))  # how many scripts go on to each round, and their seeds in it
FINALISTS, FRESH_SEEDS = 2, range(1000, 1040)


class Script(NamedTuple):
    deck: Deck  # in the order that it likes them
    pace: int  # ticks between tries
    tanks: Spot
    archers: Spot
    rest: Spot
    rule: Rule = "wait"
    switch: int = 0  # it changes lanes after this many cards, if ever


SNAILS: Deck = {"snail": 4, "archer": 4, "boulder": 4, "mite": 2}
# Two that once beat the ladder, and the best that longer searches against these rivals have found.
_RACE: Deck = {"archer": 4, "boulder": 3, "mite": 3, "snail": 4}
_WALL: Deck = {"archer": 4, "mite": 3, "boulder": 4, "snail": 3}
KNOWN = (
    Script(starter_deck(), 60, (110, 410), (110, 410), (110, 410), "next"),
    Script(SNAILS, 30, (240, 410), (240, 520), (240, 520)),
    Script(SNAILS, 30, (240, 410), (285, 498), (180, 587)),
    Script(_RACE, 30, (240, 410), (262, 439), (169, 582), "afford"),
    Script(_WALL, 30, (259, 423), (285, 498), (213, 587)),
    Script(_WALL | {"mite": 2, "bat": 1}, 30, (240, 410), (262, 447), (220, 572), "afford"),
)


def random_script(rng: Rng) -> Script:
    # Most random decks are hopeless, so half lean toward what is known to be strong.
    leaning = SNAILS if rng.chance(0.5) else {}
    liking = {kind: leaning.get(kind, 0) + rng.uniform(0, 5) for kind in rng.shuffled(list(CARDS))}
    deck = dict.fromkeys(liking, 0)
    for _ in range(DECK_SIZE):
        room = [kind for kind in deck if deck[kind] < MOST_COPIES]
        deck[max(room, key=lambda kind: liking[kind] - deck[kind])] += 1
    x = rng.choice((20, 110, 175, 240, 240, 370))
    tanks, archers, rest = ((x, rng.choice((410, 410, 460, 520, 600, 700))) for _ in range(3))
    rule = rng.choice(get_args(Rule))
    return Script(
        deck, rng.choice((10, 30, 45, 60)), tanks, archers, rest, rule, rng.choice((0, 0, 1, 6))
    )


def all_scripts() -> list[Script]:
    rng = Rng(0, "scripts")
    return [*KNOWN, *(random_script(rng) for _ in range(SCRIPT_COUNT - len(KNOWN)))]


def _slot(script: Script, match: Battle, played: int) -> int | None:
    player, order = match.players[0], list[Kind](script.deck)
    slots = sorted(range(HAND_SIZE), key=lambda slot: order.index(player.hand[slot]))
    tried = {"wait": slots[:1], "afford": slots, "next": [played % HAND_SIZE]}[script.rule]
    return next(filter(player.can_afford, tried), None)


def play(case: tuple[Script, Rival, int]) -> tuple[bool, int]:
    """Whether the script won, and its lead in tower HP."""
    script, rival, seed = case
    table, played = Table(GAME, "ladder", seed, LadderSetup(rival, script.deck)).seat_bots(), 0
    match = table.match
    assert isinstance(match, Battle)
    while match.outcome is None:
        if match.tick % script.pace or (slot := _slot(script, match, played)) is None:
            table.step()
            continue
        spots = {"boulder": script.tanks, "snail": script.tanks, "archer": script.archers}
        x, y = spots.get(match.players[0].hand[slot], script.rest)
        switched = script.switch and played // script.switch % 2
        table.step([Deploy(slot, 480 - x if switched else x, y)])
        played += 1
    return match.outcome == "win", match.standing(0)[1] - match.standing(1)[1]


def ranked(scripts: list[Script], rival: Rival, seeds: range) -> list[Script]:
    """The best first, by wins and then by lead."""
    results = on_all_cores(play, [(script, rival, seed) for script in scripts for seed in seeds])
    own = [results[n : n + len(seeds)] for n in range(0, len(results), len(seeds))]
    scores = [tuple(map(sum, zip(*each, strict=True))) for each in own]
    return [scripts[n] for n in sorted(range(len(scripts)), key=scores.__getitem__, reverse=True)]


def most_wins(scripts: list[Script], rival: Rival) -> int:
    """Narrow the scripts down against a rival, and count the best one's wins on new seeds."""
    for first, (kept, seeds) in enumerate(ROUNDS, 1):
        scripts = ranked(scripts[:kept], rival, range(first * 100, first * 100 + seeds))
    return max(
        sum(won for won, _ in on_all_cores(play, [(script, rival, seed) for seed in FRESH_SEEDS]))
        for script in scripts[:FINALISTS]
    )
