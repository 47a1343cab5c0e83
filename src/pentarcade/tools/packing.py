"""Reads from disk what the builder needs: a game's files, and Pentarcade's own."""

from functools import lru_cache
from pathlib import Path

from ..builder.archives import bytecode_of, precompiled, solid, unzipped
from ..builder.project import Files, Project
from ..builder.scan import imports_in, parse
from ..builder.site import Site
from ..kit.assets import BAKED, MEDIA, reader
from ..kit.tiled import MAPS, bake
from .catalog import PACKAGE, Source
from .files import composed, files_in
from .imports import follow

BUILT = PACKAGE / "_built"
# Sent, like a bundled game's agent.py, only to the page of `play --bot` and `--opponent`.
FOR_BOTS = PACKAGE / "engine/simulate/outside"


def read_parts() -> Files:
    parts = {file.name: file.read_bytes() for file in files_in(BUILT) if file.suffix != ".br"}
    parts |= read_templates() | _read(files_in(PACKAGE / "kit", ".py"), PACKAGE)
    parts["stdlib.zip"] = _as_solid(parts["stdlib.zip"])
    return parts | {"engine.zip": solid(precompiled(engine_files(), parts["bytecode.zip"]))}


@lru_cache(maxsize=1)
def _as_solid(archive: bytes) -> bytes:
    return solid(unzipped(archive))


def read_templates() -> Files:
    return _read(files_in(PACKAGE / "builder/templates"), PACKAGE / "builder")


def engine_files(entry: str = "runtime") -> Files:
    """The engine/host module `entry` and all that it imports. `runtime` leaves out `FOR_BOTS`."""
    own = _read([PACKAGE / "__init__.py", *files_in(PACKAGE / "engine", ".py")], PACKAGE.parent)
    files: Files = {}
    waiting = [f"pentarcade/engine/host/{entry}.py"]
    for name in waiting:
        left_out = entry == "runtime" and (PACKAGE.parent / name).is_relative_to(FOR_BOTS)
        if name not in files and not left_out:
            files[name] = own[name]
            imports = imports_in(parse(own[name], name), name)
            waiting += [file for each in imports for file in each.files(own)]
    return files


def read_project(source: Source) -> Project:
    paths = own_files(source) | _named(
        files_in(source.asset_folder), source.asset_folder, "assets/"
    )
    paths |= _named(files_in(source.folder), source.folder, "game/")
    bytecode = {}
    if source.project is None:
        paths = {name: f for name, f in paths.items() if not name.startswith("game/assets/")}
        paths.pop("game/agent.py", None)
    files = {name: file.read_bytes() for name, file in paths.items()}
    read = reader(source.asset_folder)
    compiled = b"" if source.project else (BUILT / "bytecode.zip").read_bytes()
    for name, file in paths.items():
        if name.startswith("assets/") and name.lower().endswith(MAPS):
            files[name + BAKED] = bake(name, read).encode()
        elif compiled and name.endswith(".py"):
            own_name = file.relative_to(PACKAGE.parent).as_posix()
            if code := bytecode_of(own_name, files[name], compiled):
                bytecode[name] = code
    return Project(source.game, vars(source.package), files, lambda n: str(paths[n]), bytecode)


def own_files(source: Source) -> dict[str, Path]:
    """The files that a user's game can open in the browser, by their paths there."""
    if source.project is None:
        return {}
    root, files = source.root, files_in(source.folder)
    tops = {each.top for imports in follow(source.code, root).values() for each in imports}
    for name in tops - {"game", "pentarcade"}:
        files += [root / f"{name}.py", *files_in(root / name)]
    files += [f for f in files_in(source.asset_folder) if f.suffix.lower() not in MEDIA]
    kept = [file for file in files if file.is_file() and file.suffix not in (".webp", ".css")]
    return _named(kept, root) | ({"game.py": source.folder} if source.folder.is_file() else {})


def page_of(source: Source) -> str:
    """The game's page, as a build would make it."""
    return Site(read_parts(), lobby=False).add_game(read_project(source)).page


def _named(files: list[Path], folder: Path, prefix: str = "") -> dict[str, Path]:
    return {prefix + composed(file.relative_to(folder).as_posix()): file for file in files}


def _read(files: list[Path], folder: Path) -> Files:
    return {name: file.read_bytes() for name, file in _named(files, folder).items()}
