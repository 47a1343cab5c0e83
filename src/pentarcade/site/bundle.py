"""Packs Python for the browser."""

import json
import sys
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..kit.assets import BAKED, MEDIA
from ..tools.catalog import NOT_SHIPPED, PACKAGE, Source, UserError
from ..tools.files import composed, files_in
from ..tools.imports import Import, follow
from .tiled import MAPS, bake

BUILT = PACKAGE / "_built"
# Sent, like a bundled game's agent.py, only to the page of `play --bot` and `--opponent`.
FOR_BOTS = {PACKAGE / "engine/host/sparring.py", *PACKAGE.glob("engine/simulate/outside/*.py")}


def zipped(files: dict[str, bytes]) -> bytes:
    """A zip with no dates in it, so that the same files give the same hashed name."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], ZIP_DEFLATED)
    return buffer.getvalue()


def with_more(archive: bytes, files: dict[str, bytes]) -> bytes:
    with ZipFile(BytesIO(archive)) as opened:
        return zipped({name: opened.read(name) for name in opened.namelist()} | files)


def engine_zip(kit: bool) -> bytes:
    """Only authors' games are sent the `kit`."""
    files = {PACKAGE / "__init__.py", *files_in(PACKAGE / "engine", ".py")}
    extra = {PACKAGE / "engine/simulate/arbitrary.py", *PACKAGE.glob("kit/*.py")}
    return _own_zip(list(files | extra if kit else files - extra), PACKAGE, "pentarcade")


def game_zip(source: Source) -> bytes:
    """In the browser every game's package is called `game`."""
    if source.project is None:
        return _own_zip(source.code, source.folder, "game")
    contents = {}
    for name, file in own_files(source).items():
        contents[name] = file.read_bytes()
        if name.startswith("assets/") and name.endswith(MAPS):
            contents[name + BAKED] = bake(file, source.asset_folder).encode()
    return zipped(contents)


def own_files(source: Source) -> dict[str, Path]:
    """What an outside game's Python can open in the browser, by its name there."""
    root, files = source.root, files_in(source.folder)
    for name in {each.top for each in _imports(source)} - {"game", "pentarcade"}:
        files += [root / f"{name}.py", *files_in(root / name)]
    files += [f for f in files_in(source.asset_folder) if f.suffix.lower() not in MEDIA]
    named = {
        composed(file.relative_to(root).as_posix()): file
        for file in files
        if file.is_file() and file.suffix not in (".webp", ".css")
    }
    return named | ({"game.py": source.folder} if source.folder.is_file() else {})


def makes_do_with_slim(source: Source) -> bool:
    """Whether it is a bundled game for which the trimmed interpreter and library are enough."""
    imports = _imports(source)
    problems = _import_problems(source, imports)
    if problems:
        raise UserError(problems[0])
    needed = {each.top for each in imports} - {"pentarcade"}
    return source.project is None and needed <= browser_modules("slim")


def _import_problems(source: Source, imports: list[Import]) -> list[str]:
    """The imports that would fail in a browser."""
    root, problems = source.root, []
    tops = {each.top for each in imports} - {"pentarcade"}
    native = {top for top in tops for f in files_in(root / top) if f.suffix in (".so", ".pyd")}
    for each in imports:
        # A copied package may import things in corners that this game never reaches.
        if each.optional or (each.late and not each.file.is_relative_to(source.folder)):
            continue
        place = f"{each.file}, line {each.line}: {each.module} cannot work in the browser"
        local = [root / f"{each.top}.py", root / each.top]
        if each.top in native:
            problems.append(f"{place}, since it is not pure Python: {NOT_SHIPPED}")
        elif each.top in tops - browser_modules("full") and not any(map(Path.exists, local)):
            standard = each.top in sys.stdlib_module_names
            problems.append(f"{place}: {'Pyodide leaves it out' if standard else NOT_SHIPPED}")
    return problems


def _imports(source: Source) -> list[Import]:
    found = follow(source.code, source.root, skip=PACKAGE / "kit")
    return [each for file, imports in found.items() if file not in FOR_BOTS for each in imports]


@cache
def browser_modules(library: str) -> set[str]:
    return set(json.loads((BUILT / "modules.json").read_bytes())[library])


def _own_zip(paths: list[Path], folder: Path, package: str) -> bytes:
    """Bytecode where it was compiled from exactly this source, and the source where not."""
    files: dict[str, bytes] = {}
    with ZipFile(BUILT / "bytecode.zip") as compiled:
        known = compiled.namelist()
        for path in {*paths} - FOR_BOTS - {folder / "agent.py"}:
            name, source = f"{package}/{path.relative_to(folder).as_posix()}", path.read_bytes()
            key = sha256(path.relative_to(PACKAGE.parent).as_posix().encode() + source).hexdigest()
            files |= {f"{name}c": compiled.read(key)} if key in known else {name: source}
    return zipped(files)
