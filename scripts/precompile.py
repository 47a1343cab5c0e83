"""Runs inside Pyodide, under build.mjs: bytecode must come from the Python that loads it."""

import ast
import hashlib
import importlib
import importlib.util
import json
import marshal
import sys
from importlib.machinery import FrozenImporter
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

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


def write_libraries(slim_files: str, stock_files: str) -> None:
    """Each argument names the files that one start-up loaded."""
    slim = [name for name in slim_files.split() if name in SLIM]
    write_zip(BUILT / "stdlib-slim.zip", {f"{n}c": bytecode(n, SLIM[n], 2) for n in slim})
    full = dict(STOCK)
    for name in {*slim, *stock_files.split()} & STOCK.keys():
        full[f"{name}c"] = bytecode(name, full.pop(name), 0)
    write_zip(BUILT / "stdlib.zip", full)
    names = {name.split("/")[0].removesuffix(".py") for name in slim} - {"asyncio", "inspect"}
    inside = {*sys.builtin_module_names, *filter(FrozenImporter.find_spec, sys.stdlib_module_names)}
    modules = {"slim": sorted(names | inside), "full": importable()}
    (BUILT / "modules.json").write_text(json.dumps(modules))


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
    """Classes keep theirs: a dataclass without one spends start-up time on composing its own."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def write_own_bytecode() -> None:
    """Keyed by path and source, as site/bundle.py looks it up, so that an edit is never masked."""
    files = {}
    for path in (REPO / "src/pentarcade").rglob("*.py"):
        name, source = str(path.relative_to(REPO / "src")), path.read_bytes()
        try:
            key = hashlib.sha256(name.encode() + source).hexdigest()
            files[key] = bytecode(name, without_docstrings(source), 0)
        except SyntaxError as error:
            print(f"not precompiled: {error}")
    write_zip(BUILT / "bytecode.zip", files)
