"""Creates, writes and reads released.json."""

import json
from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from ...engine.host.saves import Save
from ...engine.present.game import Game
from ...engine.simulate.bots import Skill
from ...engine.simulate.match import seconds
from ...engine.simulate.plain import from_plain, read_json, to_plain
from ...engine.simulate.replay import Replay, decode, encode, play_through
from ...engine.simulate.table import Table
from ..catalog import Source, UserError
from ..files import write_atomically
from .shapes import Shape, mismatches, samples, shape_of

FORMAT, VERSION = "pentarcade-release", 1
TICKS = seconds(20)


@dataclass
class ReleasedMode:
    record: str  # the kind of record that it keeps
    replay: str
    state: dict[str, str]  # as `trace` gives it


@dataclass
class Release:
    """What saves and replays depend on in one version of a game."""

    id: str
    save_key: str
    progress_version: int
    progress: Shape
    new_progress: dict[str, Any]  # a new player's
    commands: dict[str, Shape]
    modes: dict[str, ReleasedMode]

    @staticmethod
    def of(game: Game) -> "Release":
        """Raises `BadReplay` for a game that cannot play its own replay."""
        modes = {}
        for name, mode in game.modes.items():
            table = Table(game, name, seed=1).seat_bots(Skill.AVERAGE)
            while table.running and table.match.tick < TICKS:
                table.step()
            code = encode(Replay.of(table))
            modes[name] = ReleasedMode(mode._record_kind, code, trace(game, code))
        return Release(
            *(game.id, game.save_key, len(game.migrations) + 1, progress_shape(game)),
            *(to_plain(Save(game).progress) or {}, command_shapes(game), modes),
        )


def progress_shape(game: Game) -> Shape:
    return shape_of(game.progress) if game.progress else {"fields": {}, "required": []}


def command_shapes(game: Game) -> dict[str, Shape]:
    shapes = {kind.__name__: shape_of(kind) for kind in game.commands}
    for shape in shapes.values():
        del shape["fields"]["seat"]
    return shapes


def trace(game: Game, code: str) -> dict[str, str]:
    """Plays a replay, and gives a digest of each of the match's fields over time.

    The outcome alone could miss a changed rule, and a single digest would change with any new
    field.
    """
    replay = decode(code)
    table = replay.table(game)
    seen: dict[str, list[object]] = defaultdict(list)

    def note(value: Any, path: str) -> None:
        if names := getattr(value, "__dataclass_fields__", None):
            for name in names:
                note(getattr(value, name, None), f"{path}.{name}")
        elif isinstance(value, list | tuple | dict):
            for item in value.values() if isinstance(value, dict) else value:
                note(item, path)
        elif isinstance(value, int | float):
            seen[path].append(round(value, 4) + 0.0)  # `math` varies in its last digits

    for _ in play_through(replay, table):
        if table.match.tick % 20 == 0:
            note(table.match, "")
    return {path[1:]: sha256(repr(each).encode()).hexdigest()[:8] for path, each in seen.items()}


def record_file(source: Source) -> Path:
    """The record's path: beside the game, so unpublished, and named for a one-file game."""
    if source.folder.is_file():
        return source.folder.with_suffix(".released.json")
    return source.folder.with_name("released.json")


def read_release(file: Path) -> Release | None:
    if not file.exists():
        return None
    try:
        data = read_json(file.read_text("utf-8-sig"))
        if data.pop("format") != FORMAT:
            raise ValueError("it is another program's")
        if data.pop("version") > VERSION:
            raise UserError(f"{file} is from a newer Pentarcade: upgrade this one")
        release: Release = from_plain(Release, data, "it")
        for shape in (release.progress, *release.commands.values()):
            list(mismatches(samples({"fields": shape["fields"]})[0], shape, "it"))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UserError(
            f"{file} cannot be read as the record of the last build ({error}): "
            "restore it from version control, or move it away"
        ) from error
    return release


def write_release(release: Release, file: Path) -> None:
    text = json.dumps({"format": FORMAT, "version": VERSION} | to_plain(release), indent=1)
    write_atomically(file, f"{text}\n".encode())
