"""Checks that a game imports only public names, and that its rules import nothing that draws."""

import ast
from collections.abc import Iterator

import pentarcade

from ..kit.spelling import hint
from .problem import Problem
from .program import Program
from .rules_code import is_named_as_rules

VIEW_NAMES = {"Frame", "Gradient", "Pointer", "Screen", "Shape", "Sheet", "Sound", "Sprite"}


def import_problems(program: Program) -> Iterator[Problem]:
    for module in program.modules.values():
        for full, line in module.imports:
            top, _, name = full.partition(".")
            if top == "pentarcade" and name not in (*pentarcade.__all__, "", "*"):
                yield _not_public(module.file, line, name)
        for node in module.nodes:
            if isinstance(node, ast.Attribute) and node.attr not in pentarcade.__all__:
                owner = program.meaning(module, node.value)
                if owner == "pentarcade" and not node.attr.startswith("__"):
                    yield _not_public(module.file, node.lineno, node.attr)

    rules = [module for module in program.modules.values() if is_named_as_rules(module)]
    for module in rules:
        for full, line in module.imports:
            top, _, name = full.partition(".")
            if top == "pentarcade" and name in VIEW_NAMES:
                text = f"rules and bots reach {name}, which belongs to the view"
                yield Problem(module.file, line, text, "mistake")
            other = program.modules.get(full) or program.modules.get(full.rpartition(".")[0])
            if other and other.name.startswith("game.") and other not in rules:
                rules.append(other)


def _not_public(file: str, line: int, name: str) -> Problem:
    text = f"{name} is not one of pentarcade's public names{hint(name, pentarcade.__all__)}"
    return Problem(file, line, text, "mistake")
