"""Works out which of the engine's classes a value belongs to, where the source shows it."""

import ast
from typing import Any, NamedTuple

import pentarcade

from ..engine.present.coach import Coach
from ..engine.present.controls import Controls
from ..engine.present.effects import Effects
from ..engine.present.pages import Pages
from .program import Module, Own, Program

# The types of the attributes that games use on the engine's objects.
ATTRIBUTE_TYPES: dict[tuple[type, str], type] = {
    (pentarcade.Screen, "controls"): Controls,
    (pentarcade.Screen, "effects"): Effects,
    (pentarcade.Screen, "coach"): Coach,
    (pentarcade.Screen, "pages"): Pages,
    (pentarcade.Screen, "box"): pentarcade.Box,
    (pentarcade.Bot, "rng"): pentarcade.Rng,
}
DEEPEST = 8  # how many names to follow from one to another


class Kind(NamedTuple):
    """What is known about a value's class."""

    engine: type | None  # the engine's class that it is, or is built on
    own: list[tuple[Module, ast.ClassDef]]  # the game's classes in between
    sure: bool = True  # False if it was only guessed from a variable's name

    def member(self, name: str) -> list[tuple[Module, ast.AST]]:
        """Where the game's own classes define this name, or set it on `self`."""
        return [(at, node) for at, owner in self.own for node in at.members(owner).get(name, ())]


def public(meaning: object) -> Any:
    """The engine's object for a dotted name such as "pentarcade.Camera.fit"."""
    top, *names = meaning.split(".") if isinstance(meaning, str) else [""]
    if top != "pentarcade" or not names or names[0] not in pentarcade.__all__:
        return None
    thing: Any = pentarcade
    for name in names:
        thing = getattr(thing, name, None)
    return thing


class Kinds:
    def __init__(self, program: Program) -> None:
        self.program = program

    def of(self, module: Module, node: ast.AST | None, depth: int = 0) -> Kind | None:
        """The class of an expression's value, or None if the source does not show it."""
        if depth > DEEPEST:
            return None
        match node:
            case ast.Name() if bindings := module.local(node):
                return _agreed([self._bound(module, each, depth) for each in bindings])
            case ast.Call(func=called):
                return self._returned(module, called, depth)
            case ast.Name() | ast.Attribute():
                own = self.program.meaning(module, node)
                if isinstance(own, Own) and not own.rest:
                    definitions = [
                        m for m in own.module.definitions[own.name] if type(m) is not ast.Expr
                    ]
                    return _agreed(
                        [self._assigned(own.module, each, depth) for each in definitions]
                    )
                if isinstance(node, ast.Attribute):
                    return self._attribute(self.of(module, node.value, depth + 1), node.attr, depth)
        return None

    def _named(self, module: Module, annotation: ast.AST | None) -> Kind | None:
        if isinstance(annotation, ast.Subscript):
            annotation = annotation.value
        meaning = self.program.meaning(module, annotation)
        if found := self.program.class_named(meaning):
            return self._own(*found)
        return Kind(thing, []) if isinstance(thing := public(meaning), type) else None

    def _own(self, module: Module, node: ast.ClassDef) -> Kind:
        own, outside = self.program.ancestry(module, node)
        return Kind(next(filter(None, map(public, outside)), None), own)

    def _bound(self, module: Module, binding: ast.AST, depth: int) -> Kind | None:
        if not isinstance(binding, ast.arg):
            return self._assigned(module, module.parent[binding], depth)
        if binding.annotation:
            return self._named(module, binding.annotation)
        owner = module.parent.get(module.parent[module.parent[binding]])
        if binding.arg == "self" and isinstance(owner, ast.ClassDef):
            return self._own(module, owner)
        if binding.arg == "frame":
            built_on = isinstance(owner, ast.ClassDef) and self._own(module, owner).engine
            hook = getattr(module.parent[module.parent[binding]], "name", "") == "draw"
            return Kind(pentarcade.Frame, [], sure=bool(built_on and hook))
        return Kind(pentarcade.Rng, [], sure=False) if binding.arg == "rng" else None

    def _assigned(self, module: Module, statement: ast.AST, depth: int) -> Kind | None:
        if isinstance(statement, ast.AnnAssign):
            return self._named(module, statement.annotation)
        if isinstance(statement, ast.Assign):
            return self.of(module, statement.value, depth + 1)
        return None

    def _attribute(self, holder: Kind | None, name: str, depth: int) -> Kind | None:
        if holder is None:
            return None
        if members := holder.member(name):
            annotated = [each for each in members if isinstance(each[1], ast.AnnAssign)]
            return _agreed([self._assigned(*each, depth) for each in annotated or members])
        if holder.engine and issubclass(holder.engine, pentarcade.Flow) and name == "screen":
            return Kind(pentarcade.Screen, [], sure=False)
        for (owner, attribute), held in ATTRIBUTE_TYPES.items():
            if attribute == name and holder.engine and issubclass(holder.engine, owner):
                return Kind(held, [])
        return None

    def _returned(self, module: Module, called: ast.expr, depth: int) -> Kind | None:
        if made := self._named(module, called):
            return made
        meaning = self.program.meaning(module, called)
        if isinstance(meaning, Own) and not meaning.rest:
            match meaning.module.definitions[meaning.name]:
                case [ast.FunctionDef(returns=annotation)]:
                    return self._named(meaning.module, annotation)
        method = public(meaning)
        if method is None and isinstance(called, ast.Attribute):
            owner = self.of(module, called.value, depth + 1)
            if owner and owner.sure and not owner.own:
                method = getattr(owner.engine, called.attr, None)
        returns = getattr(method, "__annotations__", {}).get("return")
        result = public(f"pentarcade.{getattr(returns, '__name__', returns)}")
        return Kind(result, []) if isinstance(result, type) else None


def _agreed(kinds: list[Kind | None]) -> Kind | None:
    return kinds[0] if kinds and all(each == kinds[0] for each in kinds) else None
