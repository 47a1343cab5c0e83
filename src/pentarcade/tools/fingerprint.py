"""Computes a match's digest. If a field is not plain data, the error names it."""

import ast
import sys
from collections import deque
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from ..engine.simulate.match import Match
from ..engine.simulate.plain import digest, to_plain
from .catalog import UserError
from .imports import parse


def fingerprint(match: Match) -> str:
    try:
        return digest(match)
    except TypeError as error:
        owner, name, value = _at_fault(type(match), "", match)
        advice = str(error)
        if isinstance(value, set | frozenset):
            advice = "a set's order changes from run to run; use a list or a dict"
        field = f"{owner.__name__}.{name} holds a {type(value).__name__}"
        raise UserError(f"{_place(owner, name)}{field}: {advice}") from error


def _at_fault(owner: type, name: str, value: Any) -> tuple[type, str, object]:
    """The dataclass, the field and the innermost value that is not plain data."""
    parts: list[tuple[type, str, object]] = []
    if is_dataclass(value):
        parts = [(type(value), each.name, getattr(value, each.name)) for each in fields(value)]
    elif isinstance(value, list | tuple | deque | dict):
        items = [*value, *value.values()] if isinstance(value, dict) else value
        parts = [(owner, name, item) for item in items]
    for part in parts:
        try:
            to_plain(part[2])
        except TypeError:
            return _at_fault(*part)
    return owner, name, value


def _place(owner: type, name: str) -> str:
    file = getattr(sys.modules.get(owner.__module__), "__file__", None)
    for node in ast.walk(parse(Path(file))) if file else ():
        if isinstance(node, ast.ClassDef) and node.name == owner.__name__:
            for each in node.body:
                if isinstance(each, ast.AnnAssign) and ast.unparse(each.target) == name:
                    return f"{file}, line {each.lineno}: "
    return ""
