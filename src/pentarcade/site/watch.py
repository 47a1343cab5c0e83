"""Watches a game's folders for changes."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

LOOK_EVERY = 0.3  # seconds between checks that the folders have not been replaced


def saves(
    folders: Callable[[], set[Path]], matters: Callable[[Change, str], bool], recursive: bool
) -> Iterator[None]:
    """Yields after each change. A folder may be deleted, moved away or put back meanwhile."""
    missed = False  # whether something may have changed while nothing watched
    while True:
        if not (watched := _identities(folders())):
            yield
            while not _identities(folders()):
                time.sleep(LOOK_EVERY)
            missed = True
            continue
        roots = set(map(str, watched))
        with suppress(FileNotFoundError):  # it went before it could be watched
            for changes in watch(
                *watched,
                watch_filter=None,
                recursive=recursive,
                debounce=300,
                step=20,
                rust_timeout=round(LOOK_EVERY * 1000),
                yield_on_timeout=True,
            ):
                # A new folder may reuse the old one's inode, so look for its deletion too.
                gone = any(kind == Change.deleted and path in roots for kind, path in changes)
                if gone or missed or any(matters(*change) for change in changes):
                    missed = False
                    yield
                if gone or _identities(folders()) != watched:
                    break
        missed = True


def _identities(folders: set[Path]) -> dict[Path, int]:
    found = {}
    for folder in folders:
        with suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found
