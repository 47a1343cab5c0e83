"""A game's save: records and progress under one versioned key. docs/saves.md gives the format."""

import json
from typing import Any

from ..present.game import Game
from ..simulate.plain import from_plain, read_json, to_plain
from ..simulate.text import Text
from .runs import Runs
from .text import DAMAGED, FOREIGN, NEWER, NOT_A_SAVE

FORMAT = "pentarcade-save"
VERSION = 1
HIGHEST_RECORD = 10**30
LAST_DAY = 1_000_000


class BadSave(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


class Save:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.records: dict[str, int] = {}
        self.progress: Any = game.progress() if game.progress else None

    def dump(self) -> str:
        return json.dumps(
            {
                "format": FORMAT,
                "version": VERSION,
                "game": self.game.save_key,
                "records": {mode: min(n, HIGHEST_RECORD) for mode, n in self.records.items()},
                "progress_version": len(self.game.migrations) + 1,
                "progress": to_plain(self.progress) or {},
            }
        )

    @staticmethod
    def read(game: Game, text: str) -> "Save":
        """All of a stored save, or `BadSave`."""
        save = Save(game)
        try:
            save._parse(read_json(text))
            save._validate()
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise BadSave(DAMAGED) from error
        return save

    def _parse(self, data: object) -> None:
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
        progress = data["progress"]
        for migrate in game.migrations[version - 1 :]:
            progress = migrate(progress)
        self.records = from_plain(dict[str, int], data["records"], "records")
        self.progress = from_plain(game.progress, progress, "progress") if game.progress else None

    def _validate(self) -> None:
        if not all(0 <= record <= HIGHEST_RECORD for record in self.records.values()):
            raise ValueError("a record is out of range")
        if any(mode.streak for mode in self.game.modes.values()):
            streak = self.progress.streak
            if not 0 <= streak.days <= streak.last_day <= LAST_DAY:
                raise ValueError("the streak does not fit the calendar")
        Runs(self.game).saved(self.progress)  # starts each, which refuses one that makes no sense


def _version(value: object) -> int:
    if type(value) is not int or value < 1:
        raise BadSave(DAMAGED)
    return value
