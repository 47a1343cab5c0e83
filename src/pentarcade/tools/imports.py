"""Follows a game's imports through its source, without running it."""

import ast
from dataclasses import dataclass
from pathlib import Path

from ..builder import scan


@dataclass(frozen=True)
class Import:
    module: str  # absolute
    names: tuple[str, ...]  # what `from module import ...` takes
    file: Path
    line: int
    optional: bool  # under `try` or `if`
    late: bool  # inside a function

    @property
    def top(self) -> str:
        return self.module.partition(".")[0]

    def files(self, root: Path) -> list[Path]:
        """The files under `root` that this import may load."""
        stem = root.joinpath(*self.module.split("."))
        stems = [stem, *(stem / name for name in self.names)]
        options = [file for s in stems for file in (s / "__init__.py", s.with_suffix(".py"))]
        return [file for file in options if file.is_file()]


def parse(file: Path) -> ast.Module:
    return scan.parse(file.read_bytes(), str(file))


def imports_of(file: Path, root: Path) -> list[Import]:
    """Every import in a file. `root` is the folder that holds its top package."""
    found = scan.imports_in(parse(file), file.relative_to(root).as_posix())
    return [Import(i.module, i.names, file, i.line, i.optional, bool(i.function)) for i in found]


def follow(files: list[Path], root: Path) -> dict[Path, list[Import]]:
    """The imports of these files, and of every file under `root` that they lead to."""
    found: dict[Path, list[Import]] = {}
    waiting = list(files)
    while waiting:
        file = waiting.pop()
        if file not in found:
            found[file] = imports_of(file, root)
            waiting += [target for each in found[file] for target in each.files(root)]
    return found
