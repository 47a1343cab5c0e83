"""Reads the parts of a player's progress that fit this version of a game, and keeps the rest."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, is_dataclass
from typing import Any

from ..present.game import Game
from ..simulate.plain import to_plain

MOST_IN_A_FILE = 200  # unread parts; each is tried against the whole progress
Plain = dict[str, Any]
_NOTHING = object()


@dataclass
class Unread:
    """A part of the progress that a version of the game could not read."""

    progress_version: int
    path: list[str]  # the keys that lead to it; empty for a whole progress whose migration failed
    value: Any


class Salvage:
    """Reads one save. `check` builds the progress from plain data, or raises.

    With `strict`, a wrong value is an error. Otherwise it is set aside in `unread`.
    """

    def __init__(self, game: Game, check: Callable[[Any], Any], strict: bool) -> None:
        self.game, self.check, self.strict = game, check, strict
        self.version = len(game.migrations) + 1
        self.fresh: Any = game.progress() if game.progress else None
        self.good: Plain = {}
        self.unread: list[Unread] = []
        self.found_more = False

    def read(self, version: int, stored: object, unread: list[Unread]) -> Any:
        if not isinstance(stored, dict):
            raise ValueError("the progress must be an object")
        plain, waiting = self._upgraded(version, stored, unread)
        if not waiting and not self.unread:
            try:
                return self.check(plain)
            except Exception:  # whatever the game's own checks raise
                pass
        failed_to_migrate = list(self.unread)
        self._read_parts(plain, [], self.fresh)
        self.unread = failed_to_migrate or self.unread
        self.found_more = any(part not in unread for part in self.unread)
        for part in waiting:
            self.unread += [each for each in self._restore(part) if each not in self.unread]
        return self.check(self.good)

    def _upgraded(
        self, version: int, stored: Plain, unread: list[Unread]
    ) -> tuple[Plain, list[Unread]]:
        """Run any new migrations. They also get the unread parts, in case they can use them."""
        if version == self.version:
            return stored, unread
        shown = [part for part in unread if part.progress_version == version and part.path]
        others = [part for part in unread if part not in shown]
        plain = self._migrated(version, _with(stored, shown))
        if plain is not None:
            for part in shown:
                rest = _with(stored, [each for each in shown if each is not part])
                if self._migrated(version, rest) == plain:  # no migration wanted it
                    others.append(part)
                elif (newer := _at(stored, part.path)) is not _NOTHING:
                    others.append(Unread(version, part.path, newer))
            return plain, others
        plain = self._migrated(version, stored)
        if plain is None:
            if self.strict:
                raise ValueError("a migration failed")
            self.unread.append(Unread(version, [], stored))
        return stored if plain is None else plain, unread

    def _migrated(self, version: int, plain: Plain) -> Plain | None:
        try:
            plain = deepcopy(plain)
            for migrate in self.game.migrations[version - 1 :]:
                plain = migrate(plain)
        except Exception:
            return None
        return plain if isinstance(plain, dict) else None

    def _read_parts(self, plain: Plain, path: list[str], fresh: object) -> None:
        """Read a dataclass's fields or a dict's entries, and set aside those that do not fit."""
        parts = [Unread(self.version, [*path, key], value) for key, value in plain.items()]
        if not isinstance(fresh, dict):
            names = getattr(fresh, "__dataclass_fields__", ())
            self.unread += [part for part in parts if part.path[-1] not in names]
            parts = [part for part in parts if part.path[-1] in names]
        if self.strict and (len(self.unread) > MOST_IN_A_FILE or not self._take(parts)):
            raise ValueError("the progress has a wrong value")
        # Twice, since one field may be valid only beside another.
        for part in self._take_what_fits(self._take_what_fits(parts)):
            inner = None if isinstance(fresh, dict) else getattr(fresh, part.path[-1])
            good, count = self.good, len(self.unread)
            has_parts = isinstance(inner, dict) or is_dataclass(inner)
            if has_parts and isinstance(part.value, dict) and part.value:
                self._read_parts(part.value, part.path, inner)
                if self.good is not good or inner == {}:
                    continue
            self.unread[count:] = [part]

    def _take_what_fits(self, parts: list[Unread]) -> list[Unread]:
        """Read the parts that fit, and return the rest. Halving finds a few bad ones quickly."""
        if not parts or self._take(parts):
            return []
        half = len(parts) // 2
        return (
            self._take_what_fits(parts[:half]) + self._take_what_fits(parts[half:])
            if half
            else parts
        )

    def _take(self, parts: list[Unread]) -> bool:
        more = _with(self.good, parts)
        try:
            self.check(more)
        except Exception:
            return False
        self.good = more
        return True

    def _restore(self, part: Unread, stand_in: object = _NOTHING) -> Iterator[Unread]:
        """Restore an unread part unless that overwrites newer progress.

        Yields what stays unread.
        """
        if part.path:
            now = _at(self.good, part.path)
            free = now in (_NOTHING, stand_in, _at(to_plain(self.fresh), part.path))
            if now != part.value and not (free and self._take([part])):
                yield part
        elif (plain := self._migrated(part.progress_version, part.value)) is None:
            yield part
        else:
            for key, value in plain.items():
                unmigrated = _at(part.value, [key])
                yield from self._restore(Unread(self.version, [key], value), unmigrated)


def earned_parts(game: Game, progress: Any) -> Iterator[Unread]:
    """The fields that differ from a new player's. A dict's entries are each a part."""
    if game.progress is None:
        return
    version, fresh = len(game.migrations) + 1, to_plain(game.progress())
    for name, value in to_plain(progress).items():
        by_entry = isinstance(getattr(progress, name), dict)
        places = [([name, key], value[key]) for key in value] if by_entry else [([name], value)]
        yield from (Unread(version, path, it) for path, it in places if it != _at(fresh, path))


def _at(plain: Any, path: list[str]) -> object:
    for key in path:
        plain = plain.get(key, _NOTHING) if isinstance(plain, dict) else _NOTHING
    return plain


def _with(plain: Plain, parts: list[Unread]) -> Plain:
    """A copy that has these parts in their places."""
    whole = deepcopy(plain)
    for part in parts:
        place = whole
        for key in part.path[:-1]:
            if not isinstance(place.get(key), dict):
                place[key] = {}
            place = place[key]
        place[part.path[-1]] = deepcopy(part.value)
    return whole
