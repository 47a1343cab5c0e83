"""Reads a game's source for what would make a match differ between machines, or between runs."""

import ast
from collections.abc import Iterator
from pathlib import Path

import pentarcade

from .catalog import Source
from .imports import Import, follow, imports_of, parse
from .reach import Reach

DIFFERS = "gives different bits on different machines"
EXACT_MATH = {
    *("ceil", "comb", "copysign", "fabs", "floor", "gcd", "inf", "isclose", "isfinite", "isinf"),
    *("isnan", "isqrt", "lcm", "nan", "pi", "sqrt", "tau", "trunc"),
}
BUILTINS = {
    "sum": "sum() adds floats differently since Python 3.12; use pentarcade.total",
    "pow": f"pow() {DIFFERS}; multiply instead",
    "hash": "hash() changes from run to run",
    "id": "id() changes from run to run",
    "set": "a set's order changes from run to run; use a list or a dict",
    "frozenset": "a set's order changes from run to run; use a tuple or a dict",
}
MODULES = {
    **dict.fromkeys(
        ("random", "secrets", "uuid"),
        "a global random generator ignores the seed; keep a pentarcade.Rng in the match",
    ),
    **dict.fromkeys(("time", "datetime"), "the clock differs from run to run; count ticks instead"),
    **dict.fromkeys(("cmath", "statistics"), f"it {DIFFERS}"),
}
DECIDING = ("rules", "bots")
VIEW_NAMES = {"Frame", "Gradient", "Pointer", "Screen", "Shape", "Sheet", "Sound", "Sprite"}


def source_problems(source: Source) -> Iterator[str]:
    yield from dict.fromkeys(_problems(source))


def _problems(source: Source) -> Iterator[str]:
    for file in source.code:
        for each in imports_of(file, source.root):
            yield from _private_names(each, source.package.__name__)

    # All of rules.py and bots.py, or packages of those names, and all that they import.
    inside = [file for file in source.code if file != source.folder]
    named = [f for f in inside if f.relative_to(source.folder).parts[0].split(".")[0] in DECIDING]
    for file, imports in sorted(follow(named, source.root).items()):
        if file.is_relative_to(source.folder) and file != source.folder / "__init__.py":
            yield from _view_imports(imports)
            yield from _unportable_imports(imports)
            yield from _unportable_code(file, parse(file))

    # And, wherever they are, the Match and Bot classes and what they use.
    if not (named and source.older):
        reach = Reach(source)
        yield from _unportable_imports(reach.outside)
        for node, file in reach.code.items():
            yield from _unportable_code(file, node)


def _private_names(each: Import, own_package: str) -> Iterator[str]:
    if each.top == "pentarcade" and not f"{each.module}.".startswith(f"{own_package}."):
        private = [name for name in each.names if name not in pentarcade.__all__]
        if each.module != "pentarcade" or private:
            name = private[0] if each.module == "pentarcade" else each.module
            yield f"{each.file}, line {each.line}: {name} is not one of pentarcade's public names"


def _unportable_imports(imports: list[Import]) -> Iterator[str]:
    for each in imports:
        place = f"{each.file}, line {each.line}"
        if each.top in MODULES:
            yield f"{place}: rules and bots cannot use {each.top}: {MODULES[each.top]}"
        for name in each.names:
            if each.module == "math" and name not in EXACT_MATH:
                yield f"{place}: {_inexact(name)}"


def _view_imports(imports: list[Import]) -> Iterator[str]:
    for each in imports:
        place = f"{each.file}, line {each.line}"
        for name in each.names:
            if each.module == "pentarcade" and name in VIEW_NAMES:
                yield f"{place}: rules and bots reach {name}, which belongs to the view"


def _inexact(name: str) -> str:
    return f"math.{name} {DIFFERS}; use sqrt and unit vectors (pentarcade.direction)"


def _unportable_code(file: Path, code: ast.AST) -> Iterator[str]:
    nodes = list(ast.walk(code))
    aliases = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    math_names = [alias.asname or alias.name for alias in aliases if alias.name == "math"]
    compared = [item for n in nodes if isinstance(n, ast.Compare) for item in n.comparators]
    for node in nodes:
        match node:
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
                problem = f"** {DIFFERS}; multiply instead"
            case ast.Call(func=ast.Name(id=name)) if name in BUILTINS:
                problem = BUILTINS[name]
            case ast.Set() | ast.SetComp() if node not in compared:
                problem = BUILTINS["set"]
            case ast.Attribute(value=ast.Name(id=module), attr=name) if (
                module in math_names and name not in EXACT_MATH
            ):
                problem = _inexact(name)
            case _:
                continue
        yield f"{file}, line {node.lineno}: {problem}"
