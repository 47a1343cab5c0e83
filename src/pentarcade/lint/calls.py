"""Checks each call to the engine against its signature, even in code that never runs."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any, Literal, NamedTuple, Unpack, get_args, get_origin

from ..kit.spelling import hint, nearest
from .kinds import Kind, Kinds, public
from .problem import Problem
from .program import Module, Program

Parameters = dict[str, inspect.Parameter]
_BY_NAME = inspect.Parameter.KEYWORD_ONLY
_ANY_NUMBER, _ANY_NAME = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD


class EngineCall(NamedTuple):
    """A call in the game's source to one of the engine's functions, classes or methods."""

    module: Module
    node: ast.Call
    title: str  # such as "Frame.sprite"
    parameters: Parameters

    @property
    def places(self) -> list[str]:
        """The names of the positional parameters."""
        return [n for n, each in self.parameters.items() if each.kind < _ANY_NUMBER]

    @property
    def unnamed(self) -> dict[str, ast.expr]:
        """The positional arguments, up to the first that has a `*`."""
        plain = takewhile(lambda each: not isinstance(each, ast.Starred), self.node.args)
        return dict(zip(self.places, plain, strict=False))

    @property
    def given(self) -> dict[str, ast.expr]:
        named = {each.arg: each.value for each in self.node.keywords}
        return self.unnamed | {name: named[name] for name in self.parameters if name in named}


def call_problems(program: Program) -> Iterator[Problem]:
    for call in engine_calls(program):
        for line, text in _argument_problems(call):
            yield Problem(call.module.file, line, text, "mistake")
    for module, node, kind, name in _method_calls(program):
        ours = kind.sure and not kind.own and name not in program.method_names
        if ours and kind.engine and not hasattr(kind.engine, name):
            names = [each for each in dir(kind.engine) if not each.startswith("_")]
            text = f'{kind.engine.__name__} has no method "{name}"{hint(name, names)}'
            yield Problem(module.file, node.lineno, text, "mistake")


@lru_cache(maxsize=1)
def engine_calls(program: Program) -> list[EngineCall]:
    found = []
    for module in program.modules.values():
        for node in (each for each in module.nodes if isinstance(each, ast.Call)):
            meaning = program.meaning(module, node.func)
            if callable(function := public(meaning)):
                found.append((module, node, str(meaning).partition(".")[2], function, False))
    for module, node, kind, name in _method_calls(program):
        method = inspect.getattr_static(kind.engine, name, None)
        # A class guessed from a variable's name may be wrong, so skip methods that the game defines
        # too.
        if (
            kind.engine
            and inspect.isfunction(method)
            and (kind.sure or name not in program.method_names)
        ):
            found.append((module, node, f"{kind.engine.__name__}.{name}", method, True))
    return [
        EngineCall(module, node, title, parameters)
        for module, node, title, function, has_self in found
        if (parameters := _parameters(function, has_self)) is not None
    ]


@lru_cache(maxsize=1)
def _method_calls(program: Program) -> list[tuple[Module, ast.Call, Kind, str]]:
    """The method calls on the engine's objects, except for methods that the game overrides."""
    kinds = Kinds(program)
    return [
        (module, node, kind, node.func.attr)
        for module in program.modules.values()
        for node in module.nodes
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        if (kind := kinds.of(module, node.func.value))
        and kind.engine
        and not kind.member(node.func.attr)
    ]


@cache
def _parameters(function: Any, has_self: bool) -> Parameters | None:
    try:
        listed = list(inspect.signature(function).parameters.values())[has_self:]
    except (TypeError, ValueError):
        return None
    for last in listed[-1:]:
        if get_origin(last.annotation) is Unpack:  # a sprite's **style
            style = get_args(last.annotation)[0].__annotations__
            listed[-1:] = [
                inspect.Parameter(name, _BY_NAME, default=None, annotation=annotation)
                for name, annotation in style.items()
            ]
    return {each.name: each for each in listed}


def _argument_problems(call: EngineCall) -> Iterator[tuple[int, str]]:
    node, title, given, places = call.node, call.title, call.given, call.places
    sorts = {each.kind for each in call.parameters.values()}
    known = {n: p for n, p in call.parameters.items() if p.kind not in (_ANY_NUMBER, _ANY_NAME)}
    spread = any(isinstance(each, ast.Starred) for each in node.args)
    for keyword in node.keywords:
        if keyword.arg in call.unnamed:
            yield keyword.lineno, f'{title} is given "{keyword.arg}" twice'
        elif keyword.arg and keyword.arg not in known and _ANY_NAME not in sorts:
            advice = _advice(keyword.arg, known)
            yield keyword.lineno, f'{title} has no argument "{keyword.arg}"{advice}'
    missing = [n for n, each in known.items() if each.default is each.empty and n not in given]
    if not spread and len(node.args) > len(places) and _ANY_NUMBER not in sorts:
        most = (
            f"at most {len(places)} arguments without names" if places else "only named arguments"
        )
        yield node.lineno, f"{title} takes {most}; it has {', '.join(known) or 'none'}"
    elif missing and not spread and all(each.arg in known for each in node.keywords):
        yield node.lineno, f"{title} also needs {', '.join(missing)}"
    for name, value in given.items():
        if wanted := _wanted_instead(value, call.parameters[name].annotation):
            yield value.lineno, f"{title}'s {name} must be {wanted}, not {ast.unparse(value)}"


def _advice(name: str, known: Parameters) -> str:
    meant = "tint" if name in ("color", "colour") and "tint" in known else nearest(name, known)
    return f'; did you mean "{meant}"?' if meant else f"; it has {', '.join(known) or 'none'}"


def _wanted_instead(value: ast.expr, annotation: object) -> str:
    """What a literal argument should have been, or "" if it is fine or is not a literal."""
    if get_origin(annotation) is Literal and isinstance(value, ast.Constant):
        options = get_args(annotation)
        return "" if value.value in options else " or ".join(map(repr, options))
    text = isinstance(value, ast.Constant) and isinstance(value.value, str)
    if annotation in (int, float) and (text or isinstance(value, ast.Tuple | ast.List)):
        return "a number"
    return ""
