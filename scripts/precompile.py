"""Runs inside Pyodide, under build.mjs: bytecode must come from the Python that loads it."""

import ast
import collections
import dataclasses
import importlib
import importlib.util
import json
import marshal
import sys
import traceback
from collections.abc import Callable
from encodings.aliases import aliases
from importlib.machinery import FrozenImporter
from pathlib import Path
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pentarcade.builder.archives import bytecode_key
from scripts.library import index, module_of
from scripts.slim._bundle import STAND_INS as REPLACEABLE
from scripts.trim.tables import codec_tables

REPO = Path("/repo")
BUILT = REPO / "src/pentarcade/_built"
UNCHECKED_HASH = (1).to_bytes(4, "little")

with ZipFile(REPO / "node_modules/pyodide/python_stdlib.zip") as archive:
    STOCK = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
STAND_INS = REPO / "scripts/slim"
SLIM = STOCK | {str(f.relative_to(STAND_INS)): f.read_bytes() for f in STAND_INS.rglob("*.py")}


def bytecode(name: str, source: bytes | ast.Module, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + marshal.dumps(code)


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, 9)


def write_draft() -> None:
    """The whole library with the stand-ins, for finding out what start-up then imports."""
    write_zip(REPO / "node_modules/draft-stdlib.zip", SLIM)


def write_libraries(loaded: str) -> None:
    """stdlib.zip has the files that the draft `loaded`. library.zip has all the others."""
    names = [name for name in loaded.split() if name in SLIM]
    write_zip(BUILT / "stdlib.zip", {f"{n}c": bytecode(n, SLIM[n], 2) for n in names})
    trees = {name: ast.parse(source) for name, source in STOCK.items() if name.endswith(".py")}
    common = {name for name in names if module_of(name) not in REPLACEABLE}
    # A stock file that has a stand-in which cannot be replaced is of no use.
    common |= {n for n in trees if SLIM[n] != STOCK[n] and module_of(n) not in REPLACEABLE}
    common |= {name for name in trees if is_frozen(module_of(name))}
    tables = codec_tables()
    others = {f"{name}c": bytecode(name, trees[name], 2) for name in trees.keys() - common}
    others |= {f"{name}.tables": marshal.dumps(spans) for name, spans in tables.items()}
    write_zip(BUILT / "library.zip", others)
    modules = index(trees, common, set(tables))
    listing = {"modules": modules, "aliases": aliases, "importable": importable()}
    (BUILT / "library.json").write_text(json.dumps(listing, sort_keys=True))


def is_frozen(module: str) -> bool:
    return module.startswith("importlib._bootstrap") or bool(FrozenImporter.find_spec(module))


def importable() -> list[str]:
    found = ["js", "pyodide"]
    for name in sorted(sys.stdlib_module_names - {"antigravity", "this"}):
        try:
            importlib.import_module(name)
        except ImportError:
            continue
        found.append(name)
    return found


def without_docstrings(source: bytes) -> ast.Module:
    """A class gets its name as a docstring, since a dataclass without one is slower to create."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        elif isinstance(node, ast.ClassDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Expr(ast.Constant(node.name)), node.body[0])
    return ast.fix_missing_locations(tree)


def generated_methods() -> dict[str, dict[str, CodeType]]:
    """By file, what its dataclasses and named tuples compile: see scripts/slim/_generated.py."""
    found: dict[str, dict[str, CodeType]] = {}

    def noting(run: Callable[..., object], mode: str) -> Callable[..., object]:
        def note(text: str, *scopes: object) -> object:
            callers = (frame.f_code for frame, _ in traceback.walk_stack(sys._getframe()))
            file = next(code.co_filename for code in callers if code.co_name == "<module>")
            found.setdefault(file, {})[text] = compile(text, "<string>", mode, dont_inherit=True)
            return run(text, *scopes)

        return note

    vars(dataclasses)["exec"], vars(collections)["eval"] = (
        noting(exec, "exec"),
        noting(eval, "eval"),
    )
    for name in [name for name in sys.modules if name.startswith("pentarcade")]:
        del sys.modules[name]
    games = [path.parent.name for path in REPO.glob("src/pentarcade/games/*/__init__.py")]
    for name in ("engine.host.runtime", *(f"games.{game}" for game in sorted(games))):
        try:
            importlib.import_module(f"pentarcade.{name}")
        except Exception as error:  # someone is editing it, and will see the error when they play
            print(f"not imported: {name}: {error}")
    return found


def write_own_bytecode() -> None:
    files, methods = {}, generated_methods()
    for path in (REPO / "src/pentarcade").rglob("*.py"):
        name, source = str(path.relative_to(REPO / "src")), path.read_bytes()
        try:
            tree = without_docstrings(source)
            if table := methods.get(str(path)):
                expecting = f"__import__('_generated').expect({marshal.dumps(table)!r})"
                tree.body[:0] = ast.parse(expecting).body
            files[bytecode_key(name, source)] = bytecode(name, tree, 0)
        except SyntaxError as error:
            print(f"not precompiled: {error}")
    write_zip(BUILT / "bytecode.zip", files)
