"""Every public name with its docstring, read from the source, for help and the manual."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import pentarcade

from ..engine.present.sprite import Style
from ..engine.simulate.duel import Secrets
from ..kit.tiles import Moved, Thing
from ..lint.kinds import ATTRIBUTE_TYPES

FOR_GAMES = ("Coach.show", "Coach.needs", "Coach.done")  # the engine calls the others
MADE_BY_THE_ENGINE = ("Bot", "Flow", "FlowScreen", "Frame", "Pointer", "Screen", "Skill")


class Entry(NamedTuple):
    name: str  # such as "Frame.sprite"
    kind: Literal["class", "function", "method", "field", "constant"]
    signature: str  # what follows the name: "(x: float) -> float", or ": int = 0"
    doc: str


def entries() -> list[Entry]:
    """The names in `pentarcade.__all__`, what a screen holds, and the members of each class."""
    things = {name: getattr(pentarcade, name) for name in pentarcade.__all__}
    things |= {
        kind.__name__: kind for kind in (*ATTRIBUTE_TYPES.values(), Secrets, Style, Thing, Moved)
    }
    found: list[Entry] = []
    for name, thing in things.items():
        module = inspect.getmodule(thing) or inspect.getmodule(pentarcade.seconds)
        assert module is not None
        tree = ast.parse(inspect.getsource(module))
        found += [each for each in _defined(tree.body, "") if each.name.split(".")[0] == name]
    docs = {each.name: each.doc for each in found if each.doc}
    public = {
        # A FlowScreen's hooks are a Screen's.
        each.name: each._replace(
            doc=docs.get(each.name.replace("FlowScreen.", "Screen."), each.doc)
        )
        for each in reversed(found)
        if not each.name.startswith("Coach.") or each.name in FOR_GAMES
    }
    return sorted(public.values())


def _defined(body: list[ast.stmt], owner: str, in_method: bool = False) -> Iterator[Entry]:
    """A field's docstring is the string on the line after it."""
    for node, following in pairwise([*body, ast.Pass()]):
        match node:
            case ast.ClassDef(name=name):
                yield Entry(name, "class", "", ast.get_docstring(node) or "")
                yield from _defined(node.body, f"{name}.")
            case ast.FunctionDef(name=name) if name.startswith("_"):
                yield from _defined(node.body, owner, in_method=True)
            case ast.FunctionDef():
                yield from _function(node, owner)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                for each in getattr(target, "elts", [target]):
                    before, _, name = ast.unparse(each).rpartition(".")
                    if before == "self" * in_method and name[0] != "_" and name.isidentifier():
                        yield _field(node, following, owner + name, in_method)


def _function(node: ast.FunctionDef, owner: str) -> Iterator[Entry]:
    name, doc = owner + node.name, ast.get_docstring(node) or ""
    decorators = [ast.unparse(each) for each in node.decorator_list]
    returns = ast.unparse(node.returns) if node.returns else "None"
    if "property" in decorators or "cached_property" in decorators:
        yield Entry(name, "field", f": {returns}", doc)
    elif not any(each.endswith(".setter") for each in decorators):
        given = ast.unparse(node.args).removeprefix("self").removeprefix(", ")
        yield Entry(name, "method" if owner else "function", f"({given}) -> {returns}", doc)


def _field(node: ast.AST, following: ast.stmt, name: str, in_method: bool) -> Entry:
    annotation, value = getattr(node, "annotation", None), getattr(node, "value", None)
    signature = f": {ast.unparse(annotation)}" if annotation else ""
    signature += f" = {ast.unparse(value)}" if value and not in_method else ""
    doc = ast.get_docstring(ast.Module([following], [])) or ""
    return Entry(name, "field" if "." in name else "constant", signature, doc)


def constructor(name: str) -> list[inspect.Parameter]:
    """The parameters of a public class, without their types. Empty if games never create one."""
    if name not in pentarcade.__all__ or name in MADE_BY_THE_ENGINE:
        return []
    parameters = inspect.signature(getattr(pentarcade, name)).parameters.values()
    return [each.replace(annotation=each.empty) for each in parameters]


def signature_of(parameters: list[inspect.Parameter]) -> str:
    """Such as "(x, y=0, *, label=...)". Only a simple default is written out."""

    def shown(each: inspect.Parameter) -> inspect.Parameter:
        simple = isinstance(each.default, str | float | int | None) or each.default == ()
        return each if simple or each.default is each.empty else each.replace(default=...)

    return str(inspect.Signature(list(map(shown, parameters)))).replace("=Ellipsis", "=...")
