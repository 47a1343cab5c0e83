"""Opens the files of a Tiled map, and says which one is at fault when something is wrong."""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from unicodedata import normalize

from .tmx import Record, parse

# A file's bytes, or None, by its path as `pentarcade new` lays a game out, such as "assets/a.tsx".
Read = Callable[[str], bytes | None]


class BadMap(Exception):
    """The map cannot be used. The message is for its author."""


class MapFiles:
    def __init__(self, map_file: str, read: Read) -> None:
        self.map_file, self.read = normalize("NFC", map_file), read
        self.records: dict[str, Record] = {}  # the parsed files, by path
        self.ignored: list[str] = []  # features that they use and Pentarcade does not support

    def asset(self, image: str) -> str:
        if not image.startswith("assets/"):
            raise BadMap(f"its image {image} must be inside assets/ to be published")
        self.content(image)
        return image.removeprefix("assets/")

    def content(self, file: str) -> bytes:
        if (content := self.read(file)) is None:
            raise BadMap(f"it needs {file}, which is missing")
        return content

    @contextmanager
    def opened(self, file: str, kind: str) -> Iterator[Record]:
        with self.reading(file, kind):
            if file not in self.records:
                if not (content := self.content(file)).strip():
                    raise BadMap(f"{self.name_in_errors(file)} is empty")
                self.records[file] = parse(content)
            yield self.records[file]

    @contextmanager
    def reading(self, file: str, kind: str) -> Iterator[None]:
        """Turn any error in the block into a `BadMap` that names this file."""
        try:
            yield
        except BadMap:
            raise
        except Exception as error:  # a value may be missing, or of any type
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            kind = "map" if file == self.map_file else kind
            problem = f"{self.name_in_errors(file)} is not a {kind} as Tiled saves one ({cause})"
            raise BadMap(problem) from error

    def name_in_errors(self, file: str) -> str:
        return "it" if file == self.map_file else file

    def ignore(self, owner: str, **features: object) -> None:
        """Note each of these unsupported features that `owner` uses."""
        used = [name.replace("_", " ") for name, value in features.items() if value]
        self.ignored += [f"the {feature} of {owner}" for feature in used]


def relative_to(file: str, name: str) -> str:
    path = posixpath.join(posixpath.dirname(file), name.replace("\\", "/"))
    return normalize("NFC", posixpath.normpath(path))
