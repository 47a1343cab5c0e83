"""Finds misspelt colours, keys and actions in the source."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from ..engine.present.sprite import Color, Gradient
from ..kit.dev import NO_BREAKPOINT
from ..kit.spelling import hint
from .calls import engine_calls
from .colors import color_problem
from .keys import binding_problem
from .problem import Problem
from .program import Module, Own, Program

STYLES = ("fill", "stroke", "glow_color")
SPRITE_FIGURES = ("path", "ellipse", "circle", "rect", "polygon")
READ_ACTIONS = ("Controls.held", "Controls.pressed", "Controls.axis")
Found = tuple[object, str, int]  # a value, its file and its line


def name_problems(program: Program) -> Iterator[Problem]:
    calls = engine_calls(program)
    actions = _actions(program, [(c.module, c.given) for c in calls if c.title == "Game"])
    for call in calls:
        for name, node in call.given.items():
            annotation = call.parameters[name].annotation
            for value, file, line in _literals(program, call.module, node):
                wrong = []
                if annotation in (Color, Color | Gradient) and value not in ("", None):
                    wrong = [color_problem(value)]
                elif call.title == "Action" and name in ("keys", "pad"):
                    names = value if isinstance(value, tuple | list) else [value]
                    wrong = [binding_problem(name, str(n), names is not value) for n in names]
                elif call.title in READ_ACTIONS and actions is not None and value not in actions:
                    wrong = [f'there is no action "{value}"{hint(str(value), actions)}']
                yield from (Problem(file, line, text, "mistake") for text in wrong if text)
    for module in program.modules.values():
        for each in module.nodes:
            if isinstance(each, ast.Call):
                yield from _by_name_alone(program, module, each)


def _by_name_alone(program: Program, module: Module, call: ast.Call) -> Iterator[Problem]:
    """The checks that go by a function's name, whatever object it belongs to."""
    if program.meaning(module, call.func) == "builtins.breakpoint":
        yield Problem(module.file, call.lineno, NO_BREAKPOINT, "mistake")
    if isinstance(call.func, ast.Attribute) and call.func.attr in SPRITE_FIGURES:
        for given in (each.value for each in call.keywords if each.arg in STYLES):
            for value, file, line in _literals(program, module, given):
                if value and isinstance(value, str) and (text := color_problem(value)):
                    yield Problem(file, line, text, "mistake")


def _literals(program: Program, module: Module, node: ast.expr) -> Iterator[Found]:
    """A literal, either side of `a if ... else b`, or a constant that is set once."""
    if isinstance(node, ast.IfExp):
        yield from _literals(program, module, node.body)
        yield from _literals(program, module, node.orelse)
        return
    module, node = _follow_constant(program, module, node)
    with suppress(ValueError, TypeError):
        yield ast.literal_eval(node), module.file, node.lineno


def _follow_constant(program: Program, module: Module, node: ast.expr) -> tuple[Module, ast.expr]:
    own = program.meaning(module, node)
    if isinstance(own, Own) and not own.rest:
        match own.module.definitions[own.name]:
            case [ast.Assign(targets=[ast.Name()], value=value)]:
                return own.module, value
    return module, node


def _actions(program: Program, games: list[tuple[Module, dict[str, ast.expr]]]) -> list[str] | None:
    """The game's action names, if they are the literal keys of a dict given to `Game`."""
    if len(games) != 1 or "actions" not in games[0][1]:
        return None
    _, table = _follow_constant(program, games[0][0], games[0][1]["actions"])
    if not isinstance(table, ast.Dict):
        return None
    names = [str(key.value) for key in table.keys if isinstance(key, ast.Constant)]
    return names if len(names) == len(table.keys) else None
