"""Finds the code that decides a match, wherever it is kept, by following names from its classes."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..engine.simulate.bots import Bot
from ..engine.simulate.match import Command, Event, Match
from .catalog import Source
from .imports import Import, imports_of, parse

DECIDING = ("start", "bot", "rival", "earlier", "setup", "reached", "checkpoint")  # of a Mode


class Reach:
    """The rules and bots of a game: their `code`, and what they take from outside it."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.code: dict[ast.AST, Path] = {}
        self.outside: list[Import] = []  # each at the line that uses it
        self._module = cache(lambda file: _Module(file, source.root))
        self._followed: set[tuple[Path, str, str]] = set()
        for file, name in self._classes():
            self._follow(file, name, "", 0)
        for file in source.code:
            for node in ast.walk(self._module(file).tree):
                if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Mode"):
                    for given in node.keywords:
                        if given.arg in DECIDING:
                            self._take(file, given.value)

    def _classes(self) -> Iterator[tuple[Path, str]]:
        for module in list(sys.modules.values()):
            file = Path(vars(module).get("__file__") or "") if module else Path()
            for name, thing in vars(module).items() if self._is_ours(file) else ():
                if isinstance(thing, type) and issubclass(thing, Match | Bot | Command | Event):
                    yield from [(file, name)] if thing.__module__ == module.__name__ else ()

    def _is_ours(self, file: Path) -> bool:
        """A package that was copied in is not, and a module beside the game is."""
        return file.is_relative_to(self.source.folder) or file.parent == self.source.project

    def _take(self, file: Path, node: ast.stmt | ast.expr) -> None:
        if node in self.code:
            return
        self.code[node] = file
        lines = range(node.lineno, (node.end_lineno or 0) + 1)
        for each in self._module(file).imports:
            if each.late and each.line in lines:
                for name in each.names or ("",):
                    self._cross(each, name, "")
        for name, attribute, line in _names_in(node):
            self._follow(file, name, attribute, line)

    def _follow(self, file: Path, name: str, attribute: str, line: int) -> None:
        module = self._module(file)
        for statement in module.makers[name]:
            self._take(file, statement)
        if name in module.imported:
            each, original = module.imported[name]
            first, second = (original, attribute) if original else (attribute, "")
            self._cross(replace(each, line=line or each.line), first, second)
        elif not module.makers[name]:
            for each in module.imports:
                if "*" in each.names and hasattr(sys.modules.get(each.module), name):
                    self._cross(replace(each, line=line or each.line), name, attribute)

    def _cross(self, each: Import, name: str, attribute: str) -> None:
        """Go on to `name`, which may itself be a module, in the module that `each` imports."""
        each = replace(each, names=(name,) if name else ())
        files = [file for file in each.files(self.source.root) if self._is_ours(file)]
        if not files:
            self.outside.append(each)
        for file in files:
            is_module = name in (file.stem, file.parent.name) and not each.module.endswith(name)
            wanted = (file, attribute, "") if is_module else (file, name, attribute)
            if wanted not in self._followed:
                self._followed.add(wanted)
                self._follow(*wanted, 0)


class _Module:
    def __init__(self, file: Path, root: Path) -> None:
        self.tree, self.imports = parse(file), imports_of(file, root)
        self.makers: dict[str, list[ast.stmt]] = defaultdict(list)  # what binds or fills a name
        self.imported: dict[str, tuple[Import, str]] = {}  # and its name there, unless a module
        for statement in self.tree.body:
            for name in _made_by(statement):
                self.makers[name].append(statement)
        early = [each for each in self.imports if not each.late]
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    for each in early:
                        if each.line == node.lineno and alias.name in (*each.names, each.module):
                            original = alias.name if each.names else ""
                            self.imported[alias.asname or alias.name] = each, original


def _made_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield node.name
        case ast.Name(ctx=ast.Store()):
            yield node.id
        case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
            yield _base(node)
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr="shuffle"), args=[deck, *_])):
            yield _base(deck)
        case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
            yield _base(method)
        case ast.comprehension():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _made_by(child)


def _base(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _names_in(node: ast.AST) -> Iterator[tuple[str, str, int]]:
    """The module's names that it reads, each with the attribute taken from it and its line."""
    if isinstance(node, ast.ClassDef):
        for part in (*node.decorator_list, *node.bases, *node.body):
            yield from _names_in(part)
        return
    parts = list(ast.walk(node))
    local = {n.arg for n in parts if isinstance(n, ast.arg)}
    local |= {n.id for n in parts if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    local -= {name for n in parts if isinstance(n, ast.Global) for name in n.names}
    taken = {n.value: n.attr for n in parts if isinstance(n, ast.Attribute)}
    for each in parts:
        if isinstance(each, ast.Name) and each.id not in local:
            yield each.id, taken.get(each, ""), each.lineno
