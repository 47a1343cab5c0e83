"""A game's save: records and progress under one versioned key. docs/saves.md gives the format."""

import json
from typing import Any

from ..present.game import Game
from ..simulate.plain import from_plain, to_plain
from ..simulate.text import Text

FORMAT = "pentarcade-save"
VERSION = 1

DAMAGED = Text("it is damaged", "손상된 파일입니다")
NOT_A_SAVE = Text("it is not a Pentarcade save", "펜타케이드 저장 파일이 아닙니다")
FOREIGN = Text("it belongs to another game", "다른 게임의 저장 파일입니다")
NEWER = Text("it comes from a newer release", "더 새로운 버전에서 만든 파일입니다")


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
                "game": self.game.id,
                "records": self.records,
                "progress_version": len(self.game.migrations) + 1,
                "progress": to_plain(self.progress) or {},
            }
        )

    def load(self, text: str) -> None:
        """Take all of a stored save, or raise `BadSave` and change nothing."""
        try:
            self.records, self.progress = self._parse(text)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise BadSave(DAMAGED) from error

    def _parse(self, text: str) -> tuple[dict[str, int], Any]:
        data, game = json.loads(text), self.game
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise BadSave(NOT_A_SAVE)
        if _version(data["version"]) > VERSION:
            raise BadSave(NEWER)
        if data["game"] != game.id:
            raise BadSave(FOREIGN)
        version = _version(data["progress_version"])
        if version > len(game.migrations) + 1:
            raise BadSave(NEWER)
        progress = data["progress"]
        for migrate in game.migrations[version - 1 :]:
            progress = migrate(progress)
        return (
            from_plain(dict[str, int], data["records"], "records"),
            from_plain(game.progress, progress, "progress") if game.progress else None,
        )


def _version(value: object) -> int:
    if type(value) is not int or value < 1:
        raise BadSave(DAMAGED)
    return value
