"""The checks that every game's rules must pass, in every mode."""

import json
from collections.abc import Iterator
from copy import deepcopy

from ..engine.host.runtime import Runtime
from ..engine.present.game import Game
from ..engine.simulate.arbitrary import arbitrary
from ..engine.simulate.bots import Skill
from ..engine.simulate.match import Match, Refused, seconds
from ..engine.simulate.plain import from_plain, to_plain
from ..engine.simulate.rng import Rng
from ..engine.simulate.table import Table
from .catalog import Source, describe
from .fingerprint import fingerprint

TICKS = seconds(40)
SEED = 1


class Broken(Exception):
    """The game ran without an error, but failed a check."""


def mode_problems(source: Source, name: str) -> Iterator[str]:
    mode = source.game.modes[name]
    for setup in (None, *mode.samples):
        # There can be many samples, so each gets a share of the ticks.
        ticks = TICKS if setup is None else max(seconds(6), TICKS // len(mode.samples))
        try:
            same_seed_same_match(source.game, name, setup, ticks)
            a_copy_continues_alike(source.game, name, setup, ticks)
            any_command_is_safe(source.game, name, setup, ticks)
            if setup is None:
                the_screen_runs(source.game, name, ticks)
        except Exception as error:
            yield f"{name}{f' with {setup}' if setup else ''}: {explain(error, source)}"


def explain(error: Exception, source: Source) -> str:
    return (
        str(error)
        if isinstance(error, Broken)
        else describe(error, source.project or source.folder)
    )


def same_seed_same_match(game: Game, mode: str, setup: object, ticks: int) -> None:
    # The two matches take turns, which exposes any state that they share. The second gets its setup
    # through JSON.
    first = Table(game, mode, SEED, setup).seat_bots(Skill.AVERAGE)
    second = Table(game, mode, SEED, json.loads(json.dumps(to_plain(setup)))).seat_bots(
        Skill.AVERAGE
    )
    for tick in range(ticks):
        if first.step() != second.step() or (tick % 60 == 0 and _differ(first.match, second.match)):
            raise Broken(
                f"two matches on one seed differ by tick {tick + 1}. Take all chance from an Rng, "
                "and keep all state in the match's fields"
            )
        _check_invariants(first.match)


def a_copy_continues_alike(game: Game, mode: str, setup: object, ticks: int) -> None:
    table = Table(game, mode, SEED + 1, setup).seat_bots(Skill.EXPERT)
    copy = deepcopy(table.match)
    for tick in range(ticks):
        table.step()
        commands = map(table.codec.unpack, table.log.get(table.match.tick, ()))
        copy.step([from_plain(type(each), to_plain(each), "a command") for each in commands])
        if tick % 120 == 119:
            if _differ(table.match, copy):
                raise Broken(
                    f"a copy of the match, given the same commands, differs by tick {tick + 1}. "
                    "Keep all state in the match's fields, and let bots only read it"
                )
            copy = deepcopy(table.match)


def any_command_is_safe(game: Game, mode: str, setup: object, ticks: int) -> None:
    """Random commands must not raise or break an invariant, nor change anything if refused."""
    table, rng = Table(game, mode, SEED + 2, setup).seat_bots(Skill.AVERAGE), Rng(SEED, "commands")
    for _ in range(ticks):
        if rng.chance(0.2) and table.running and game.commands:
            command = arbitrary(rng.choice(game.commands), rng)
            command.seat = rng.integer(0, table.match.seats - 1) if rng.chance(0.9) else 7
            untouched = deepcopy(table.match) if table.match.tick < 200 or rng.chance(0.1) else None
            try:
                events = table.match.step([command])
                _check_invariants(table.match)
            except Exception as error:
                error.args = (f"{error} (after {command})",)
                raise
            if untouched and any(isinstance(event, Refused) for event in events):
                untouched.step()
                if _differ(table.match, untouched):
                    raise Broken(f"{command} was refused, yet it changed the match")
        table.step()
        _check_invariants(table.match)


def the_screen_runs(game: Game, mode: str, ticks: int) -> None:
    """Draws the menu and a bots' match with no browser, in both languages."""
    for language, query in (("en", {}), ("ko", {"autoplay": ""})):
        inputs = [["layout", 800, 600, {}], ["settings", language, False, {}]]
        runtime = Runtime(game, {"query": {"mode": mode, "seed": "1", **query}, "inputs": inputs})
        for _ in range(ticks // 6 if query else 2):
            runtime.frame(0.1, "")


def _differ(first: Match, second: Match) -> bool:
    return fingerprint(first) != fingerprint(second)


def _check_invariants(match: Match) -> None:
    for description, holds in match.invariants().items():
        if not holds:
            raise Broken(f"on tick {match.tick} it is not true that {description}")
