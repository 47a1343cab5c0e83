"""Follows a game's imports through its source, without running it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .catalog import UserError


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
        """The files under `root` that it names."""
        stem = root.joinpath(*self.module.split("."))
        stems = [stem, *(stem / name for name in self.names)]
        options = [file for s in stems for file in (s / "__init__.py", s.with_suffix(".py"))]
        return [file for file in options if file.is_file()]


def parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_bytes(), str(file))
    except SyntaxError as error:
        raise UserError(f"{file}, line {error.lineno or 1}: SyntaxError: {error.msg}") from error


def imports_of(file: Path, root: Path) -> list[Import]:
    """Every import in a file. `root` is the folder that holds its top package."""
    package = file.relative_to(root).parts[:-1]

    def walk(node: ast.AST, optional: bool, late: bool) -> Iterator[Import]:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield Import(alias.name, (), file, node.lineno, optional, late)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = ".".join(filter(None, (*base, node.module)))
            names = tuple(alias.name for alias in node.names)
            yield Import(module, names, file, node.lineno, optional, late)
        optional = optional or isinstance(node, ast.Try | ast.If)
        late = late or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in ast.iter_child_nodes(node):
            yield from walk(child, optional, late)

    return list(walk(parse(file), False, False))


def follow(files: list[Path], root: Path, skip: Path | None = None) -> dict[Path, list[Import]]:
    """The imports of these files, and of every file under `root` that they lead to, bar `skip`."""
    found: dict[Path, list[Import]] = {}
    waiting = list(files)
    while waiting:
        file = waiting.pop()
        if file not in found and not (skip and file.is_relative_to(skip)):
            found[file] = imports_of(file, root)
            waiting += [target for each in found[file] for target in each.files(root)]
    return found
