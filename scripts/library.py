"""Runs inside Pyodide, under build.mjs: lists what each standard module needs.

builder/library.py reads the list, to choose the modules that a game is sent.
"""

import ast
from collections import defaultdict
from typing import Any

from pentarcade.builder.scan import scan_tree

# Imports that no source shows: C makes them, or the name is worked out as the code runs.
HIDDEN = {
    "js": ["asyncio"],  # a promise is a future
    "pyodide": ["asyncio"],
    "pyodide_js": ["asyncio"],
    "annotationlib": ["_ast_unparse"],
    "asyncio": ["pyodide.webloop"],
    "_asyncio": ["asyncio"],
    "_ctypes": ["ctypes._layout"],
    "_decimal": ["numbers"],
    "_elementtree": ["xml.etree.ElementPath"],
    "_zoneinfo": ["zoneinfo"],
    "_codecs_hk": ["_codecs_tw"],
    "_codecs_iso2022": ["_codecs_cn", "_codecs_jp", "_codecs_kr"],
    "encodings.idna": ["encodings.punycode"],
    "importlib.resources": ["importlib.readers"],
    "socket": ["encodings.idna"],
    "sysconfig": ["_sysconfigdata__emscripten_wasm32-emscripten"],
}
# Private functions with large imports, and the only public ones that lead to them.
CALLED_BY = {
    ("pathlib", "_delete"): ["move", "move_into"],
    ("shutil", "_make_tarball"): ["make_archive"],
    ("shutil", "_make_zipfile"): ["make_archive"],
    ("shutil", "_unpack_tarfile"): ["unpack_archive"],
    ("shutil", "_unpack_zipfile"): ["unpack_archive"],
}
COMMAND_LINES = {"main", "_main", "test", "_test", "_cli"}  # functions that no game calls
CALLED_UNNAMED = ("_", "do_", "visit_")  # prefixes of functions that may be called indirectly


def module_of(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def index(trees: dict[str, ast.Module], common: set[str], tables: set[str]) -> dict[str, Any]:
    """Each module's file in library.zip, if it is not `common` to all pages; what it imports, by
    the function that does so, or under "" if it may at any time; and the functions that it names.
    """
    modules: dict[str, Any] = defaultdict(lambda: {"file": "", "imports": {}, "words": set()})
    known = {*map(module_of, trees), *HIDDEN, *tables}
    for file, tree in trees.items():
        body = [node for node in tree.body if not _is_main_guard(node)]
        found, entry = scan_tree(ast.Module(body, []), file), modules[module_of(file)]
        imports: dict[str, set[str]] = defaultdict(set)
        for each in found.imports:
            if each.function not in COMMAND_LINES:
                function = "" if each.function.startswith(CALLED_UNNAMED) else each.function
                for caller in CALLED_BY.get((module_of(file), each.function), [function]):
                    imports[caller].update(known.intersection(each.modules))
        if file in common:
            imports.pop("", None)
        else:
            by_name = {text for text in found.strings & known if "." in text}
            imports[""] |= by_name | {module_of(file).rpartition(".")[0]} & known
            imports[""] |= {"_strptime"} if "strptime" in found.words else set()
            entry.update(file=f"{file}c", words=found.words)
        entry["imports"] = imports
    for name, hidden in HIDDEN.items():
        modules[name]["imports"].setdefault("", set()).update(hidden)
    for name in tables:
        modules[name]["file"] = f"{name}.tables"
    functions = {function for entry in modules.values() for function in entry["imports"]}
    for entry in modules.values():
        entry["words"] = sorted(entry["words"] & functions)
        entry["imports"] = {key: sorted(names) for key, names in entry["imports"].items() if names}
    return dict(modules)


def _is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
