"""Compares a game with its last release, and says what to add so that players lose nothing."""

import json
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from ...engine.present.game import Game
from ...engine.simulate.plain import from_plain
from ...engine.simulate.replay import BadReplay
from .record import Release, ReleasedMode, command_shapes, progress_shape, trace
from .shapes import Shape, mismatches, samples


class Losses(NamedTuple):
    """What players would lose by updating to this version, as messages for its author."""

    progress: list[str]  # these stop a build
    others: list[str]  # replays, links, and records that are kept but not shown


def losses_since(game: Game, old: Release) -> Losses:
    progress = list(_progress(game, old))
    others = list(_commands(old.commands, command_shapes(game)))
    replays_can_open = not others
    if game.id != old.id:
        others.append(f'released links and replays name the game "{old.id}": keep that id')
    for name, mode in old.modes.items():
        others += _records(game, name, mode)
        if name in game.modes and replays_can_open:
            others += _replay(replace(game, id=old.id), name, mode)
    return Losses(progress, others)


def _progress(game: Game, old: Release) -> Iterator[str]:
    """Try the last release's saves on this version, and say how to fix any that fail."""
    if game.save_key != old.save_key:
        yield f'players would lose their whole saves: give the Game save_key="{old.save_key}"'
    had = old.progress_version - 1
    if len(game.migrations) < had:
        yield f"players could no longer save: the last release had {had} in `migrations`; keep them"
        return
    new, reasons = progress_shape(game), []
    for sample in [old.new_progress, *samples(old.progress)]:
        plain, real = deepcopy(sample), sample is old.new_progress
        try:
            for migrate in game.migrations[had:]:
                plain = migrate(plain)
            found = list(mismatches(plain, new, "progress"))
            if real and not found and game.progress:
                from_plain(game.progress, plain, "progress")
            reasons += found
        except Exception as error:
            if real:  # a made-up value may be one that no player could have
                reasons.append(f"{json.dumps(sample)[:200]} gives {type(error).__name__}: {error}")
    if reasons:
        fix = (
            "Fix the last function in `migrations`, which must return the new progress as a dict"
            if game.migrations[had:]
            else f"Add this to the end of Game(migrations=[...]):\n{_example(old.progress, new)}"
        )
        yield f"players would lose progress: {'; '.join(dict.fromkeys(reasons))}. {fix}"


def _example(old: Shape, new: Shape) -> str:
    """An example migration.

    A removed field counts as renamed if just one new field has its type.
    """
    before, after = old["fields"], new["fields"]
    lines = ["def upgrade(progress):"]
    for name, shape in before.items():
        alike = [each for each in after if each not in before and after[each] == shape]
        place = f'progress["{name}"]'
        if name not in after and len(alike) == 1:
            lines.append(f'    if "{name}" in progress:')
            lines.append(f'        progress["{alike[0]}"] = progress.pop("{name}")')
        elif name not in after:
            lines.append(f'    progress.pop("{name}", None)  # or move it to its new place')
        elif _reasons(shape, after[name], name):
            lines.append(f"    {place} = ...  # the new form of {place}")
    return "\n".join(f"    {line}" for line in [*lines, "    return progress"])


def _reasons(old: Shape, new: Shape, where: str) -> list[str]:
    return list(dict.fromkeys(each for one in samples(old) for each in mismatches(one, new, where)))


def _commands(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for name, shape in old.items():
        start, before = f"released replays that use {name} would not play", list(shape["fields"])
        if name not in new:
            yield f"{start}: keep a class of that name in the Game's `commands`"
            continue
        # A replay stores fields by position, so renaming one is safe.
        after = list(new[name]["fields"])
        moved = any(field in after and after.index(field) != n for n, field in enumerate(before))
        if moved or len(after) < len(before):
            yield f"{start}: keep its fields {', '.join(before)} first, in that order"
            continue
        renamed = {"fields": dict(zip(after, shape["fields"].values(), strict=False))}
        if reasons := _reasons(renamed, new[name], name):
            yield f"{start}: {'; '.join(reasons)}. Only add last fields, with defaults"


def _records(game: Game, name: str, old: ReleasedMode) -> Iterator[str]:
    if name not in game.modes:
        yield f'players would not see their records, runs or replays of "{name}": keep that mode'
    elif game.modes[name]._record_kind != old.record:
        yield f'"{name}" now keeps another kind of record, so players would start with no record'


def _replay(game: Game, name: str, old: ReleasedMode) -> Iterator[str]:
    try:
        state = trace(game, old.replay)
    except BadReplay as error:
        how = str(error.__cause__ or "one ends differently")
    else:
        changed = [path for path, digest in old.state.items() if state.get(path, digest) != digest]
        if not changed:
            return
        how = f"there are other values in {', '.join(changed[:3])}"
    yield (
        f'released replays of "{name}" would not play as they did: {how}. To keep them, '
        "add a function that starts a match by the old rules to the end of Mode(earlier=[...])"
    )
