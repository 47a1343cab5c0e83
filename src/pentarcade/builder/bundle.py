"""Packs a game's Python and data, with what it needs of the kit and the standard library."""

import sys
from collections.abc import Mapping

from ..errors import UserError
from ..kit import __all__ as KIT_NAMES
from ..kit.assets import MEDIA
from .archives import precompiled
from .library import IMPORTS_ANYTHING, Library
from .project import Files, Parts, Project
from .scan import Import, Scan, scan

ADDED = "_added/"  # where the modules that are not the game's go: see scripts/slim/_bundle.py
NOT_SHIPPED = (
    "a site ships only the standard library, and pure-Python packages that are copied into the "
    "game's folder. One with compiled code, such as numpy, is not shipped even if Pyodide has it"
)


def bundle_files(project: Project, parts: Parts, others: Mapping[str, bytes]) -> Files:
    """The files that a game's page unpacks, including what the Python in `others` imports."""
    library, reached = Library(parts), _reached(project)
    _check_imports(project, reached, library)
    own = {name: project.files[name] for name in _own_names(project, reached)}
    scans = [*reached.values(), *(scan(source, name, name) for name, source in others.items())]
    kit = _kit(scans, parts)
    scans += [scan(code, name, name) for name, code in kit.items()]
    modules = library.needed_by(scans, own.values())
    # As on the desktop, a module beside the game hides a standard one of the same name.
    added = library.files(name for name in modules if not _beside(project, name.partition(".")[0]))
    added |= precompiled(kit, parts["bytecode.zip"])
    for name in own.keys() & project.bytecode.keys():
        own[f"{name}c"] = project.bytecode[name]
        del own[name]
    return own | {ADDED + name: content for name, content in added.items()}


def _reached(project: Project) -> dict[str, Scan]:
    """The game's Python, and every file of the project that its imports lead to."""
    found: dict[str, Scan] = {}
    waiting = project.code
    for name in waiting:
        if name not in found:
            found[name] = scan(project.files[name], name, project.place(name))
            waiting += [file for each in found[name].imports for file in each.files(project.files)]
    return found


def _beside(project: Project, top: str) -> list[str]:
    """The files of the project's module or package of this name."""
    return [name for name in (f"{top}.py", *project.under(f"{top}/")) if name in project.files]


def _own_names(project: Project, reached: dict[str, Scan]) -> list[str]:
    """The files that the game's Python can open in the browser."""
    tops = {each.top for found in reached.values() for each in found.imports} - {"pentarcade"}
    names = [name for top in {"game", *tops} for name in _beside(project, top)]
    names += [name for name in project.under("assets/") if not name.lower().endswith(MEDIA)]
    pages = [name for name in project.under("game/page/") if name.endswith(".html")]
    return [name for name in names if not name.endswith((".webp", ".css")) and name not in pages]


def _kit(scans: list[Scan], parts: Parts) -> Files:
    """The kit's files, if this code may use them."""
    imports = [each for found in scans for each in found.imports]
    signs = {*KIT_NAMES, *IMPORTS_ANYTHING}
    named = any((found.words | found.strings) & signs for found in scans)
    starred = any(each.module == "pentarcade" and "*" in each.names for each in imports)
    kit = {f"pentarcade/{name}": name for name in parts if name.startswith("kit/")}
    waiting = ["pentarcade/kit/__init__.py"] if named or starred else []
    waiting += [file for each in imports for file in each.files(kit)]
    files: Files = {}
    for name in waiting:
        if name not in files:
            files[name] = parts[kit[name]]
            # What the kit imports inside a function, it imports only on the desktop.
            early = [each for each in scan(files[name], name, name).imports if not each.function]
            waiting += [file for each in early for file in each.files(kit)]
    return files


def _check_imports(project: Project, reached: dict[str, Scan], library: Library) -> None:
    code = project.code
    for name, found in reached.items():
        for each in found.imports:
            # A copied package may have imports in functions that this game never calls.
            if each.optional or (each.function and name not in code) or each.top == "pentarcade":
                continue
            if problem := _import_problem(each, project, library):
                place = f"{project.place(name)}, line {each.line}"
                raise UserError(f"{place}: {each.module} cannot work in the browser{problem}")


def _import_problem(each: Import, project: Project, library: Library) -> str:
    local = [] if each.top == "game" else _beside(project, each.top)
    if any(name.endswith((".so", ".pyd")) for name in local):
        return f", since it is not pure Python: {NOT_SHIPPED}"
    if local or each.top == "game" or each.top in library.importable:
        return ""
    return ": Pyodide leaves it out" if each.top in sys.stdlib_module_names else f": {NOT_SHIPPED}"
