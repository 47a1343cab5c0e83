"""The replay format, and what becomes of one that is damaged, foreign or too large."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from random import Random

import pytest

from pentarcade import Skill
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.replay import BadReplay, Replay, decode, encode, play_through
from pentarcade.engine.simulate.table import Table
from pentarcade.starter.game import GAME
from tests.support import climb
from tests.support.mutate import mutate


def played(game=GAME, seed=1):
    table = Table(game, "classic", seed).seat_bots(Skill.AVERAGE)
    while table.running:
        table.step()
    return table


TABLE = played()
CODE = encode(Replay.of(TABLE))


def proved(text, game=GAME):
    replay = decode(text)
    table = replay.table(game)
    list(play_through(replay, table))
    return digest(table.match)


def opened(code):
    return json.loads(zlib.decompressobj().decompress(urlsafe_b64decode(code[4:-1] + "==")))


def packed(payload):
    raw = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    return "PR1-" + urlsafe_b64encode(zlib.compress(raw)).decode()


def altered(**changes):
    return packed(opened(CODE) | changes)


def test_the_format_is_as_the_manual_says():
    assert opened(encode(Replay.of(played(climb.GAME)))) == {
        "game": "climb",
        "mode": "classic",
        "rules": 1,
        "seed": 1,
        "setup": {"floor": 1},
        "seat": 0,
        "result": {"outcome": "loss", "ticks": 5, "figure": 5},
        "summary": {"floor": 5},
        "answers": None,
        "moves": [[[0, "Up", [[1]], [0, 0, 0, 0]], [0, "Fall", [], [0]]], [0, 0, 0, 0, 1], [1] * 5],
    }


@pytest.mark.parametrize(
    "dress",
    [
        "{}",
        "{}.",
        "{})!",
        "{}%22",
        "{}\r\n",
        "Look at https://example.org/star-catcher/#replay={}, it is good",
        "{} and then some words",
    ],
)
def test_a_code_survives_what_chats_add(dress):
    assert proved(dress.format(CODE)) == digest(TABLE.match)


def test_a_code_survives_broken_lines():
    assert proved(CODE[:70] + "\r\n" + CODE[70:]) == digest(TABLE.match)


def test_a_code_that_is_cut_anywhere_says_so():
    for length in range(len(CODE) - 2):
        with pytest.raises(BadReplay, match="cut short"):
            decode(CODE[:length])


RESULT = opened(CODE)["result"]
ONE_MOVE = [0, "MoveTo", [[5.0]]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a Pentarcade replay"),
        ("PR3" + CODE[3:], "newer release"),
        (altered(rules=2), "newer release"),
        (altered(rules=0), "damaged"),
        (altered(game="other"), "another game, other"),
        (altered(mode="zen"), "no mode zen"),
        (altered(seed=2), "ends differently now"),
        (altered(seat=1), "damaged"),
        (altered(summary={"caught": 999}), "ends differently now"),
        (altered(result=RESULT | {"outcome": "win"}), "ends differently now"),
        (altered(result=RESULT | {"figure": 999}), "ends differently now"),
        (altered(result=RESULT | {"ticks": RESULT["ticks"] + 1}), "ends differently now"),
        (altered(result=RESULT | {"ticks": 432_001}), "over 120 minutes"),
        (altered(moves=None), "holds no moves"),
        (altered(moves=[[[1, *ONE_MOVE[1:], [0]]], [0], [1]]), "damaged"),
        (
            altered(moves=[[[*ONE_MOVE, [0] * 256]], [0] * 256, [1] + [0] * 255]),
            "over 255 commands",
        ),
        (CODE[:40] + CODE[40:].swapcase(), "damaged"),
        (altered(setup=[None] * 5000), "setup is over 20 KB"),
        (altered(moves=[[[0, "MoveTo", [[5.0, 6.0]], [0]]], [0], [1]]), "damaged"),
        (altered(moves=[[[*ONE_MOVE, [0, 0]]], [0], [1]]), "damaged"),
        (altered(game="\x1b[2Jx"), r"another game, \[2Jx"),
        (altered(moves=[[[0, "MoveTo", [[[0] * 50_000]], [0]]], [0], [1]]), "100 KB of lists"),
        (CODE + " " * 3_000_000, "over 3 MB"),
        (packed(b" " * 40_000_000), "unpacks to over 4 MB"),
        (packed(b"[" * 8000), "nested too deep"),
        (packed(b"[" + b"[]," * 200_000 + b"[]]"), "too many lists"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_replay_names_its_cause(text, cause):
    with pytest.raises(BadReplay, match=cause):
        proved(text)


def test_fuzzed_replays_are_refused_or_end_as_they_claim():
    dice, causes = Random(1), set()
    code = encode(Replay.of(played(climb.GAME)))
    for n in range(4000):
        if n % 4:
            text = packed(mutate(opened(code), dice))
        else:
            place = dice.randrange(len(code))
            text = code[:place] + dice.choice("Aa0-_.% ") + code[place + dice.randrange(3) :]
        try:
            replay = decode(text)
            table = replay.table(climb.GAME)
            list(play_through(replay, table))
        except BadReplay as problem:
            causes.add(problem.reason.en)
        else:
            assert (table.match.outcome, table.match.tick) == (
                replay.result.outcome,
                replay.result.ticks,
            )
    assert len(causes) >= 8


def test_an_old_replay_plays_by_the_rules_that_made_it():
    old = climb.GAME.modes["classic"]
    higher = replace(old, start=lambda seed, setup: climb.Climb(setup.floor + 2))
    code = encode(Replay.of(played(climb.GAME)))
    with pytest.raises(BadReplay, match="ends differently now"):
        proved(code, replace(climb.GAME, modes={"classic": higher}))
    kept = replace(climb.GAME, modes={"classic": replace(higher, earlier=[old.start])})
    assert proved(code, kept) == proved(code, climb.GAME)
    assert Replay.of(played(kept)).rules == 2
