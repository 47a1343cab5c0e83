"""Plays one bots' match for each call from web/workshop/bots, which is usually in a worker."""

from dataclasses import replace
from typing import Any

from ..engine.host.runtime import Runtime
from ..engine.simulate.bots import Player, Skill
from ..engine.simulate.replay import Replay, encode
from ..engine.simulate.result import Result
from ..engine.simulate.table import Table
from .bench import Bench
from .own_bot import own_bot

OWN = "own"  # in place of a skill: the project's bot


def modes(bench: Bench, _: None) -> list[dict[str, object]]:
    """The modes that the title lists."""
    game, runtime = bench.project.game, bench.stage.runtime
    bench.time_limit.renew()
    return [
        {
            "name": name,
            "title": [mode.title.en, mode.title.ko],
            "record": [mode.record.en, mode.record.ko],
            "fastest": mode.fastest,
            "seats": Table(game, name, 0).match.seats,
            "showing": bool(runtime and runtime.screen.mode == name),
        }
        for name, mode in game._listed.items()
    ]


def play(bench: Bench, asked: dict[str, Any]) -> dict[str, object]:
    """Play one match as `pentarcade sim` does, given `mode`, `seed`, `player` and `opponent`."""
    game, table = bench.project.game, _played(bench, asked)
    rules = table.rules
    # A flow's score may count what the player has earned before, which says nothing of one match.
    if not (rules.reached or rules.fastest or rules.flow) and game._has_own_score(table.mode):
        session = Runtime(game, {"query": {"mode": table.mode}, "inputs": []}).session
        session.show(table)
        return _facts(table) | {"figure": session.screen.score(table.match, 0)}
    return _facts(table)


def record(bench: Bench, asked: dict[str, Any]) -> dict[str, object]:
    """Like `play`, and add the replay's code. It can name another `game`, or be a `challenge`."""
    table = _played(bench, asked)
    bench.time_limit.extend()
    replay = replace(Replay.of(table), game=asked.get("game") or table.game.id)
    if asked.get("challenge"):
        replay = replay.as_challenge()
    return _facts(table) | {"code": encode(replay)}


def _played(bench: Bench, asked: dict[str, Any]) -> Table:
    bench.time_limit.renew()
    table = Table(bench.project.game, asked["mode"], asked["seed"])
    table.seat_bots(_player(asked["player"]), _player(asked.get("opponent")))
    while table.running:
        if not table.tick % 8:
            bench.time_limit.renew()
        table.step()
    return table


def _player(name: str | None) -> Player | None:
    return own_bot() if name == OWN else Skill(name) if name else None


def _facts(table: Table) -> dict[str, object]:
    result = Result.of(table)
    return {
        "outcome": "win" if result.victory else result.outcome or "unfinished",
        "ticks": result.ticks,
        "figure": result.figure,
    }
