"""Finds code that depends on a set's order, which can vary. Testing with `in` is safe."""

import ast
import re
from typing import Literal

from .program import Module, Own, Program

Items = Literal["numbers", "anything"]  # numbers hash alike in every run, and strings do not
IN_ORDER = {"list", "tuple", "enumerate", "zip", "iter", "next", "map", "filter", "join", "extend"}
IN_ANY_ORDER = {"sorted", "set", "frozenset", "any", "all", "len", "sum", "total", "min", "max"}
MAKE_SETS = {"union", "intersection", "difference", "symmetric_difference", "copy"}


class Sets:
    def __init__(self, program: Program) -> None:
        self.program = program

    def order_used(self, module: Module, node: ast.expr) -> Items | None:
        """What the set holds, if `node` is one and its items are taken one after another."""
        match parent := module.parent[node]:
            case ast.For(iter=source) | ast.Starred(value=source):
                used = source is node
            case ast.comprehension(iter=source):
                whole = module.parent[parent]
                used = source is node and not _order_is_dropped(module, whole)
            case ast.Attribute(attr="pop"):
                used = True
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=given):
                ties = name in ("min", "max", "sorted") and _has_key(parent)
                in_order = name in IN_ORDER and not _order_is_dropped(module, parent)
                used = node in given and (ties or in_order)
            case _:
                used = False
        return self._items(module, node, 0) if used else None

    def _items(self, module: Module, node: ast.AST | None, depth: int) -> Items | None:
        """What kind of items an expression holds if it is a set, or else None."""
        if depth > 8:
            return None
        match node:
            case ast.Set(elts=items):
                return "numbers" if all(map(_is_numeric, items)) else "anything"
            case ast.SetComp(elt=item, generators=loops):
                counted = all(_is_numeric(loop.iter) for loop in loops)
                indirect = any(isinstance(n, ast.Subscript | ast.Call) for n in ast.walk(item))
                return "numbers" if counted and not indirect and not _has_text(item) else "anything"
            case ast.Call(func=ast.Name(id="set" | "frozenset"), args=given):
                return "numbers" if given and _is_numeric(given[0]) else "anything"
            case ast.Call(func=ast.Attribute(value=source, attr=name)) if name in MAKE_SETS:
                return self._items(module, source, depth + 1)
            case ast.BinOp(left=left, right=right):
                return self._items(module, left, depth + 1) or self._items(module, right, depth + 1)
            case ast.Name() if bindings := module.local(node):
                definitions = [
                    each if type(each) is ast.arg else module.parent[each] for each in bindings
                ]
                return self._made_by(module, definitions, depth)
            case ast.Name() | ast.Attribute():
                own = self.program.meaning(module, node)
                if isinstance(own, Own) and not own.rest:
                    return self._made_by(own.module, [*own.module.definitions[own.name]], depth)
                if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self":
                    return self._made_by(module, _assignments_to(module, node), depth)
        return None

    def _made_by(self, module: Module, definitions: list[ast.AST], depth: int) -> Items | None:
        """A name counts only if it is always given a set."""
        found: list[Items | None] = []
        for definition in definitions:
            if annotation := getattr(definition, "annotation", None):
                text = ast.unparse(annotation)
                if re.match(r"(frozen)?set\[", text):
                    words = set(re.findall(r"\w+", text))
                    numeric = words <= {"set", "frozenset", "tuple", "int", "float"}
                    return "numbers" if numeric else "anything"
            if not isinstance(definition, ast.AugAssign | ast.Expr):
                value = (
                    definition.value if isinstance(definition, ast.Assign | ast.AnnAssign) else None
                )
                found.append(self._items(module, value, depth + 1))
        if not found or None in found:
            return None
        return "anything" if "anything" in found else "numbers"


def _assignments_to(module: Module, attribute: ast.Attribute) -> list[ast.AST]:
    owner = next((n for n in module.around(attribute) if isinstance(n, ast.ClassDef)), None)
    return module.members(owner).get(attribute.attr, []) if owner else []


def _order_is_dropped(module: Module, node: ast.AST) -> bool:
    match parent := module.parent[node]:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in IN_ANY_ORDER:
            return not _has_key(parent)
    return isinstance(node, ast.SetComp)


def _has_key(call: ast.Call) -> bool:
    """Items with equal keys then stay in the set's order."""
    return any(each.arg == "key" for each in call.keywords)


def _has_text(node: ast.AST) -> bool:
    return any(
        isinstance(n, ast.JoinedStr) or type(getattr(n, "value", 0)) is str for n in ast.walk(node)
    )


def _is_numeric(node: ast.expr) -> bool:
    match node:
        case ast.Constant(value=int() | float()) | ast.Call(func=ast.Name(id="range")):
            return True
        case ast.UnaryOp(operand=number):
            return _is_numeric(number)
        case ast.Tuple(elts=items) | ast.List(elts=items):
            return all(map(_is_numeric, items))
    return False
