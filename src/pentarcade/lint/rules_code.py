"""Finds the code that rules and bots can run, in any file, by following names."""

import ast
from collections import defaultdict

from .program import Module, Own, Program

CLASSES = {f"pentarcade.{name}" for name in ("Match", "Bot", "Command", "Event")}
MODE_FIELDS = ("start", "bot", "rival", "earlier", "setup", "reached", "checkpoint")
HOOKS = ("handle", "update", "step", "emit", "refuse", "summary", "act")  # the engine calls these


def is_named_as_rules(module: Module) -> bool:
    return module.name.split(".")[:2] in (["game", "rules"], ["game", "bots"])


def rules_code(program: Program) -> dict[ast.AST, Module]:
    """Every node of the rules and the bots.

    A method counts only if that code mentions its name, so an object's `draw` can still use
    `random`.
    """
    reached: dict[ast.AST, Module] = {}
    modules = program.modules.values()
    waiting = [each for at in modules for node in at.nodes for each in _starts(program, node, at)]
    mentioned = set(HOOKS)
    unmentioned: dict[str, list[tuple[ast.AST, Module]]] = defaultdict(list)
    any_method = False  # set if `getattr` is given a computed name
    while waiting:
        node, module = waiting.pop()
        if node in reached:
            continue
        match node:
            case ast.FunctionDef(name=name) if isinstance(module.parent[node], ast.ClassDef):
                if not (any_method or name in mentioned or name.startswith("__")):
                    unmentioned[name].append((node, module))
                    continue
            case ast.Attribute(attr=name) | ast.Name(id=name) | ast.Constant(value=str(name)):
                mentioned.add(name)
                waiting += unmentioned.pop(name, ())
                if isinstance(own := program.meaning(module, node), Own):
                    waiting += [(each, own.module) for each in own.module.definitions[own.name]]
            case ast.Call(func=ast.Name(id="getattr"), args=[_, given, *_]):
                any_method = any_method or not isinstance(given, ast.Constant)
                while any_method and unmentioned:
                    waiting += unmentioned.popitem()[1]
        reached[node] = module
        waiting += [(child, module) for child in ast.iter_child_nodes(node)]
    return reached


def _starts(program: Program, node: ast.AST, module: Module) -> list[tuple[ast.AST, Module]]:
    if isinstance(node, ast.Module) and is_named_as_rules(module):
        return [(node, module)]
    if isinstance(node, ast.ClassDef) and CLASSES & {*program.ancestry(module, node)[1]}:
        return [(node, module)]
    if isinstance(node, ast.Call) and program.meaning(module, node.func) == "pentarcade.Mode":
        return [(given.value, module) for given in node.keywords if given.arg in MODE_FIELDS]
    return []
