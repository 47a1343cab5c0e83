"""The checks that `build` runs before it publishes a user's game."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..engine.simulate.replay import BadReplay
from .catalog import Source, UserError, describe
from .mistakes import recording_opened_files
from .release import Losses, Release, losses_since, read_release, record_file, write_release
from .static import refuse_errors
from .watchdog import watchdog

UNRELEASED = "If no player has the last build, run `pentarcade build` with --unreleased."


class Approved(NamedTuple):
    release: Release  # to record once the site is written
    warnings: list[str]


@contextmanager
def publishing(sources: list[Source], unreleased: bool) -> Iterator[None]:
    """Checks each author's game, and records its release once the site is written."""
    approved = {record_file(s): clear_to_publish(s, unreleased) for s in sources if s.project}
    for warning in (each for game in approved.values() for each in game.warnings):
        print(f"warning: {warning}", file=sys.stderr)
    yield
    for file, game in approved.items():
        first = not file.exists()
        try:
            write_release(game.release, file)
        except OSError as error:
            print(f"warning: {file} could not be written: {error.strerror}", file=sys.stderr)
        else:
            if first:
                print(f"Keep {file} with your game: later builds are compared with it.")


def since_last_release(source: Source) -> Losses:
    file = record_file(source)
    old = read_release(file) if source.project else None
    progress, others = losses_since(source.game, old) if old else ([], [])
    progress, others = ([f"{file}: {each}" for each in found] for found in (progress, others))
    return Losses(progress + [UNRELEASED] * bool(progress), others)


def clear_to_publish(source: Source, unreleased: bool) -> Approved:
    """Raises `UserError` if players would lose progress, or get replays that cannot play."""
    refuse_errors(source)
    with watchdog(source.root), recording_opened_files(source.root):
        lost, warnings = Losses([], []) if unreleased else since_last_release(source)
        if lost:
            raise UserError("\n".join([*warnings, *lost]))
        try:
            release = Release.of(source.game)
        except BadReplay as error:
            raise UserError(
                f"{source.folder}: a match does not play the same way twice, so no replay would "
                "open. Keep all state in the match's fields: `pentarcade check` says more"
            ) from error
        except Exception as error:
            raise UserError(describe(error, source.root)) from error
    game = source.game
    if game.save_key == game.id:
        warnings.append(
            f"{source.folder}: with no save_key, this game shares its players' saves with any "
            f'other game called "{game.id}" on a host such as itch.io. If nobody has played it '
            f'yet, give the Game save_key="{game.id}-{secrets.token_hex(4)}", and build with '
            "--unreleased"
        )
    return Approved(release, warnings)
