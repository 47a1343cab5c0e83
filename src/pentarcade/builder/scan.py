"""Reads from a file's source, without running it, what it imports and mentions."""

import ast
import re
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..errors import UserError

ANY_ENCODING = "any encoding"
_NAME = re.compile(r"[A-Za-z_]{2}[-\w. ]{1,40}")  # a string that could name a module or an encoding
_ENCODING = re.compile("enc|codec|charset", re.IGNORECASE)  # a variable that could hold one


class Import(NamedTuple):
    """One import statement."""

    module: str  # absolute
    names: tuple[str, ...]  # what `from module import ...` takes
    line: int
    optional: bool  # under `try` or `if`
    function: str  # the outermost one that it is in, if any

    @property
    def top(self) -> str:
        return self.module.partition(".")[0]

    @property
    def modules(self) -> list[str]:
        """The modules that it may load: this one, its packages, and each imported name."""
        parts = self.module.split(".")
        above = [".".join(parts[: n + 1]) for n in range(len(parts))]
        return [*above, *(f"{self.module}.{name}" for name in self.names)]

    def files(self, among: Container[str]) -> list[str]:
        stems = [module.replace(".", "/") for module in self.modules]
        return [f for stem in stems for f in (f"{stem}/__init__.py", f"{stem}.py") if f in among]


class Scan(NamedTuple):
    """What one file imports and mentions."""

    imports: list[Import]
    words: set[str]  # names and attributes; "name()" where a plain name is called
    strings: set[str]  # those that look like names


def parse(source: bytes, place: str) -> ast.Module:
    try:
        return ast.parse(source, place)
    except SyntaxError as error:
        raise UserError(f"{place}, line {error.lineno or 1}: SyntaxError: {error.msg}") from error


@lru_cache(maxsize=1024)
def scan(source: bytes, name: str, place: str) -> Scan:
    """`name` is the file's path from the folder that holds its top package."""
    return scan_tree(parse(source, place), name)


def scan_tree(tree: ast.Module, name: str) -> Scan:
    found = Scan(imports_in(tree, name), set(), set())
    found.words.update(name for each in found.imports for name in each.names)
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=word) | ast.Attribute(attr=word):
                found.words.add(word)
            case ast.Constant(value=str(text)) if _NAME.fullmatch(text):
                found.strings.add(text)
            case ast.Call(func=ast.Name(id=word)):
                found.words.add(f"{word}()")
            case (
                ast.keyword(arg="encoding", value=given)
                | ast.Call(func=ast.Attribute(attr="encode" | "decode"), args=[given, *_])
            ):
                if isinstance(given, ast.Constant):
                    found.strings.add(str(given.value))
                elif isinstance(node, ast.keyword) or _ENCODING.search(ast.unparse(given)):
                    found.words.add(ANY_ENCODING)
    return found


def imports_in(tree: ast.Module, name: str) -> list[Import]:
    package = name.split("/")[:-1]

    def walk(node: ast.AST, optional: bool, function: str) -> Iterator[Import]:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield Import(alias.name, (), node.lineno, optional, function)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = ".".join(filter(None, (*base, node.module)))
            names = tuple(alias.name for alias in node.names)
            yield Import(module, names, node.lineno, optional, function)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            function = function or node.name
        optional = optional or isinstance(node, ast.Try | ast.If)
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from walk(child, optional, function)

    return list(walk(tree, False, ""))
