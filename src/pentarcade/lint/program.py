"""A game's parsed modules, and what each name in them refers to."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from .problem import Problem

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_STAR_IMPORTS = ("pentarcade", "math", "random", "time")  # whose names a * is known to bring


class Module:
    """One parsed file."""

    def __init__(self, file: str, source: str | bytes) -> None:
        self.file, self.tree = file, ast.parse(source, file)
        self.name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.parent: dict[ast.AST, ast.AST] = {}
        self.nodes: list[ast.AST] = [self.tree]
        for node in self.nodes:
            for child in ast.iter_child_nodes(node):
                self.parent[child] = node
                self.nodes.append(child)
        # The statements that bind or fill each of its names.
        self.definitions: dict[str, list[ast.stmt]] = defaultdict(list)
        for statement in self.tree.body:
            for name in _made_by(statement):
                self.definitions[name].append(statement)
        self.imports: list[tuple[str, int]] = []  # each dotted name in full, and its line
        self.imported: dict[str, str] = {}  # the same, by the name that it has here
        for node in self.nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._note_import(node)
        self._bindings: dict[ast.AST, dict[str, list[ast.AST]]] = {}
        self._members: dict[ast.ClassDef, dict[str, list[ast.AST]]] = {}

    def _note_import(self, node: ast.Import | ast.ImportFrom) -> None:
        above = []
        if isinstance(node, ast.ImportFrom):
            package = self.file.split("/")[:-1]
            above = package[: len(package) - node.level + 1] if node.level else []
            above += [node.module] if node.module else []
        for alias in node.names:
            full, top = ".".join([*above, alias.name]), alias.name.partition(".")[0]
            self.imports.append((full, node.lineno))
            self.imported[alias.asname or top] = full if alias.asname or above else top

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nodes that contain this one, from the inside out."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    def local(self, name: ast.Name) -> list[ast.AST]:
        """The parameters and assignments that give a local name its values. A global has none."""
        for scope in self.around(name):
            if isinstance(scope, Function | ast.ListComp | ast.SetComp | ast.GeneratorExp):
                if scope not in self._bindings:
                    self._bindings[scope] = _bindings_in(scope)
                if name.id in self._bindings[scope]:
                    return self._bindings[scope][name.id]
        return []

    def members(self, owner: ast.ClassDef) -> dict[str, list[ast.AST]]:
        """The statements that define each name in a class, or that set it on `self`."""
        if owner not in self._members:
            found = self._members[owner] = {}
            for node in ast.walk(owner):
                match node:
                    case ast.FunctionDef(name=name) if self.parent[node] is owner:
                        found.setdefault(name, []).append(node)
                    case ast.Name(id=name, ctx=ast.Store()) if self.parent[node] in owner.body:
                        found.setdefault(name, []).append(self.parent[node])
                    case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                        found.setdefault(name, []).append(self.parent[node])
        return self._members[owner]


class Own(NamedTuple):
    """A name that the game defines, and any attributes that are taken from it."""

    module: Module
    name: str
    rest: tuple[str, ...]


_parsed = lru_cache(maxsize=256)(Module)  # an editor asks again after each change to one file


class Program:
    """All of a game's Python, with the modules beside it that it imports."""

    def __init__(self, files: Mapping[str, str | bytes]) -> None:
        self.modules: dict[str, Module] = {}
        self.syntax_errors: list[Problem] = []
        waiting = sorted(f for f in files if f == "game.py" or f.startswith("game/"))
        for file in waiting:
            if file.endswith(".py") and (module := self._parse(file, files[file])):
                self.modules[module.name] = module
                beside = {f"{name.partition('.')[0]}.py" for name, _ in module.imports}
                waiting += sorted(f for f in beside if f in files and f not in waiting)
        self.method_names = {
            node.name
            for module in self.modules.values()
            for node in module.nodes
            if isinstance(node, ast.FunctionDef) and isinstance(module.parent[node], ast.ClassDef)
        }

    def _parse(self, file: str, source: str | bytes) -> Module | None:
        try:
            return _parsed(file, source)
        except SyntaxError as error:
            text = f"{type(error).__name__}: {error.msg}"
            self.syntax_errors.append(Problem(file, error.lineno or 1, text, "error"))
        except (ValueError, RecursionError, MemoryError) as error:
            self.syntax_errors.append(Problem(file, 1, f"Python cannot read it: {error}", "error"))
        return None

    def meaning(self, module: Module, node: ast.AST | None) -> Own | str | None:
        """What `a.b.c` refers to: a name that the game defines, an imported dotted name, or None.

        Built-in names come back as "builtins.sum".
        """
        attributes: list[str] = []
        while isinstance(node, ast.Attribute):
            attributes.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name) or module.local(node):
            return None
        return self._look_up(module, [node.id, *attributes], set())

    def _look_up(self, module: Module, parts: list[str], seen: set[object]) -> Own | str | None:
        name, *rest = parts
        if (module, name) in seen:
            return None
        seen.add((module, name))
        if name in module.imported:
            return self._follow([*module.imported[name].split("."), *rest], seen)
        if module.definitions.get(name):
            return Own(module, name, tuple(rest))
        for star in (full[:-2] for full, _ in module.imports if full.endswith(".*")):
            if star in self.modules:
                found = self._look_up(self.modules[star], parts, seen)
                if found and not (isinstance(found, str) and found.startswith("builtins.")):
                    return found
            elif star in _STAR_IMPORTS and hasattr(__import__(star), name):
                return ".".join([star, *parts])
        return ".".join(["builtins", *parts])

    def _follow(self, parts: list[str], seen: set[object]) -> Own | str | None:
        for count in range(len(parts), 0, -1):
            if module := self.modules.get(".".join(parts[:count])):
                return self._look_up(module, parts[count:], seen) if parts[count:] else None
        return ".".join(parts)

    def class_named(self, meaning: Own | str | None) -> tuple[Module, ast.ClassDef] | None:
        if isinstance(meaning, Own) and not meaning.rest:
            for statement in meaning.module.definitions[meaning.name]:
                if isinstance(statement, ast.ClassDef):
                    return meaning.module, statement
        return None

    def ancestry(
        self, module: Module, node: ast.ClassDef
    ) -> tuple[list[tuple[Module, ast.ClassDef]], list[str]]:
        """A class with its base classes in the game, and the names of its bases from elsewhere."""
        own, outside = [(module, node)], []
        for where, each in own:
            for base in each.bases:
                meaning = self.meaning(where, base.value if type(base) is ast.Subscript else base)
                if isinstance(meaning, str):
                    outside.append(meaning)
                elif (found := self.class_named(meaning)) and found not in own:
                    own.append(found)
        return own, outside


def _bindings_in(scope: ast.AST) -> dict[str, list[ast.AST]]:
    found: dict[str, list[ast.AST]] = {}
    shared: list[str] = []
    for node in ast.walk(scope):
        match node:
            case ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                found.setdefault(name, []).append(node)
            case ast.MatchAs(name=str(name)) | ast.FunctionDef(name=name) if node is not scope:
                found.setdefault(name, []).append(node)
            case ast.Global(names=names):
                shared += names
    return {name: nodes for name, nodes in found.items() if name not in shared}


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
