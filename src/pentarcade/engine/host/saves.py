"""A game's save: records and progress under one versioned key. docs/saves.md gives the format."""

import json
from typing import Any

from ..present.game import Game
from ..simulate.plain import from_plain, read_json, to_plain
from ..simulate.text import Text
from .runs import Runs
from .salvage import MOST_IN_A_FILE, Salvage, Unread, earned_parts
from .text import DAMAGED, FOREIGN, NEWER, NOT_A_SAVE

FORMAT = "pentarcade-save"
VERSION = 2
HIGHEST_RECORD = 10**30
LAST_DAY = 1_000_000
SHORTEST_OLD_TIME = 30  # ticks


class BadSave(Exception):
    """A save cannot be read. `reason` is for the player."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


class Save:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.records: dict[str, int] = {}  # by mode
        # Records of a kind that their mode no longer keeps, by mode and then kind.
        self.other_records: dict[str, dict[str, int]] = {}
        self.progress: Any = game.progress() if game.progress else None
        self.histories: dict[str, Any] = {}  # by the key of their run; see history.py
        self.unread: list[Unread] = []  # progress that this version of the game has no place for
        self.newly_unread = False  # some of that was found in this reading

    def copy(self) -> "Save":
        return Save.read(self.game, self.dump())

    def take(self, other: "Save") -> None:
        """Replace all that this holds."""
        vars(self).update(vars(other))

    def merge_older(self, old: "Save") -> None:
        """Merge in an older save. A part that would overwrite newer progress is kept as unread."""
        for mode, figure in old.records.items():
            rules, now = self.game.modes.get(mode), self.records.get(mode, 0)
            self.records[mode] = figure if not now or (rules and rules._beats(figure, now)) else now
        for mode, by_kind in old.other_records.items():
            self.other_records[mode] = by_kind | self.other_records.get(mode, {})
        self.histories = old.histories | self.histories
        parts = [*earned_parts(self.game, old.progress), *old.unread]
        self.unread += [part for part in parts if part not in self.unread]
        self.take(self.copy())  # reading it again restores the parts that fit

    def dump(self, **more: object) -> str:
        more |= {"histories": self.histories, "unread": to_plain(self.unread)}
        return json.dumps(
            {
                "format": FORMAT,
                "version": VERSION,
                "game": self.game.save_key,
                "records": {mode: min(n, HIGHEST_RECORD) for mode, n in self.records.items()},
                "record_kinds": {mode: self._kind_in(mode) for mode in self.records},
                "other_records": self.other_records,
                "progress_version": len(self.game.migrations) + 1,
                "progress": to_plain(self.progress) or {},
            }
            | {name: value for name, value in more.items() if value}
        )

    @staticmethod
    def read(game: Game, text: str, imported: bool = False) -> "Save":
        """Parse a save, or raise `BadSave`. A wrong value is set aside, but fails an import."""
        save = Save(game)
        if not text.lstrip().startswith("{"):
            raise BadSave(NOT_A_SAVE)
        try:
            save._parse(read_json(text), imported)
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
            raise BadSave(DAMAGED) from error
        return save

    def _parse(self, data: object, imported: bool) -> None:
        game = self.game
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise BadSave(NOT_A_SAVE)
        if _version(data["version"]) > VERSION:
            raise BadSave(NEWER)
        if data["game"] != game.save_key:
            raise BadSave(FOREIGN)
        version = _version(data["progress_version"])
        if version > len(game.migrations) + 1:
            raise BadSave(NEWER)
        self._read_records(data)
        if isinstance(data.get("histories"), dict):
            self.histories = data["histories"]
        unread = from_plain(list[Unread], data.get("unread", []), "unread")
        if imported and len(unread) > MOST_IN_A_FILE:
            raise BadSave(DAMAGED)
        salvage = Salvage(game, self._checked_progress, imported)
        self.progress = salvage.read(version, data["progress"], unread)
        self.unread, self.newly_unread = salvage.unread, salvage.found_more

    def _read_records(self, data: dict[str, Any]) -> None:
        """Read the records. One of a kind that its mode no longer keeps goes in `other_records`."""
        kinds = from_plain(dict[str, str], data.get("record_kinds", {}), "record_kinds")
        found = from_plain(dict[str, dict[str, int]], data.get("other_records", {}), "records")
        # The first release could store a record as a float.
        whole = {mode: int(n) if type(n) is float else n for mode, n in data["records"].items()}
        for mode, figure in from_plain(dict[str, int], whole, "records").items():
            found.setdefault(mode, {})[kinds.get(mode) or self._old_kind(mode, figure)] = figure
        for mode, by_kind in found.items():
            if not all(0 <= figure <= HIGHEST_RECORD for figure in by_kind.values()):
                raise ValueError("a record is out of range")
            if self._kind_in(mode) in by_kind:
                self.records[mode] = by_kind.pop(self._kind_in(mode))
        self.other_records = {mode: by_kind for mode, by_kind in found.items() if by_kind}

    def _kind_in(self, mode: str) -> str:
        return self.game.modes[mode]._record_kind if mode in self.game.modes else "score"

    def _old_kind(self, mode: str, figure: int) -> str:
        """Guess a record's kind, which version 1 did not store. A tiny time was a count of wins."""
        kind = self._kind_in(mode)
        return "score" if kind == "time" and figure < SHORTEST_OLD_TIME else kind

    def _checked_progress(self, plain: object) -> Any:
        game = self.game
        if game.progress is None:
            return from_plain(type(None), plain or None, "progress")
        progress = from_plain(game.progress, plain, "progress")
        if any(mode.streak for mode in game.modes.values()):
            streak = progress.streak
            if not 0 <= streak.days <= streak.last_day <= LAST_DAY:
                raise ValueError("the streak does not fit the calendar")
        Runs(game).saved(progress)  # starts each run, which raises for an invalid one
        return progress


def _version(value: object) -> int:
    if type(value) is not int or value < 1:
        raise BadSave(DAMAGED)
    return value
