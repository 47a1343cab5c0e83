"""Finds the files and actions that a module names in string literals."""

import ast
from collections.abc import Iterator
from typing import Literal

Kind = Literal["action", "image", "sound", "data"]
FILES: dict[str, Kind] = {"Sprite": "image", "Sound": "sound", "Music": "sound", "Sheet": "image"}
FIRST_IS_A_FILE: dict[str, Kind] = {"Sheet": "image", "read_asset": "data", "from_tiled": "data"}


class Literals:
    def __init__(self, tree: ast.Module) -> None:
        self.asked: list[tuple[Kind, str, int]] = []  # each name with its line
        self.words: set[str] = set()  # every name and string
        self.strings: list[tuple[str, str, int]] = []  # (keyword or "", string, line)
        constants = {
            ast.unparse(node.targets[0]): node.value
            for node in tree.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        }

        def strings(node: ast.expr) -> Iterator[tuple[str, int]]:
            if isinstance(node, ast.IfExp):
                yield from (*strings(node.body), *strings(node.orelse))
            elif isinstance(node, ast.Name) and node.id in constants:
                yield from strings(constants[node.id])
            elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
                yield node.value, node.lineno

        for node in ast.walk(tree):
            self.words |= {value for _, value in ast.iter_fields(node) if isinstance(value, str)}
            if isinstance(node, ast.Constant):
                self.strings += [("", *each) for each in strings(node)]
            elif isinstance(node, ast.keyword) and node.arg:
                for part in getattr(node.value, "elts", [node.value]):
                    self.strings += [(node.arg, *each) for each in strings(part)]
            elif isinstance(node, ast.Call):
                for kind, argument in _arguments(node):
                    self.asked += [(kind, *each) for each in strings(argument)]


def _arguments(call: ast.Call) -> Iterator[tuple[Kind, ast.expr]]:
    """A call's arguments that name a file or an action, judging only by the function's name."""
    owner, _, name = ast.unparse(call.func).rpartition(".")
    named = {each.arg: each.value for each in call.keywords}
    if name in FILES and "file" in named:
        yield FILES[name], named["file"]
    if name in FIRST_IS_A_FILE and call.args:
        yield FIRST_IS_A_FILE[name], call.args[0]
    if owner.endswith("controls") and name in ("held", "pressed", "axis"):
        yield from (("action", each) for each in (*call.args, *named.values()))
    if owner.endswith("coach") and "actions" in named:
        yield from (("action", each) for each in getattr(named["actions"], "elts", ()))
