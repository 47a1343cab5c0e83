"""Packs the Python that the workshop's iframe needs: the builder, the checks and Jinja."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ...builder.archives import bytecode_key, bytecode_of, precompiled, solid, zipped
from ...builder.bundle import ADDED
from ...builder.library import IMPORTS_ANYTHING, Library
from ...builder.project import Files, Parts
from ...builder.scan import ANY_ENCODING, Scan, imports_in, parse, scan
from ...tools.catalog import PACKAGE
from ...tools.files import files_in
from ...tools.packing import engine_files
from ...workshop.bench import NOT_SENT

PACKAGES = ("jinja2", "markupsafe", "tinycss2", "webencodings", "cssselect2")  # pages and checks
# Parts of Jinja that no page can reach.
UNUSED = ("ext", "meta", "nativetypes", "sandbox", "constants")
IMPORTED_BY_FILTERS = ("html", "pprint", "textwrap")


def tool_files(parts: Parts) -> Files:
    """The frame's downloads, by their names there. The last is fetched only when needed."""
    own, libraries = _own_files(), _libraries()
    modules = Library(parts).needed_by(_scans())
    code = precompiled(own, parts["bytecode.zip"]) | libraries
    return {
        "tools.zip": _solid(**{ADDED + name: content for name, content in code.items()}),
        "modules.zip": _solid(**Library(parts).files(sorted(modules))),
        "parts.zip": _solid(**_builders_parts(parts)),
        "library.zip": parts["library.zip"],
    }


@cache
def _solid(**files: bytes) -> bytes:
    return solid(files)


def _builders_parts(parts: Parts) -> Files:
    kit = {name: parts[name] for name in parts if name.startswith("kit/")}
    templates = {n: parts[n] for n in parts if n.startswith("templates/") and n not in NOT_SENT}
    sources = {f"pentarcade/{name}": source for name, source in kit.items()}
    compiled = {
        bytecode_key(name, source): code
        for name, source in sources.items()
        if (code := bytecode_of(name, source, parts["bytecode.zip"]))
    }
    return {
        **kit,
        **templates,
        "library.json": parts["library.json"],
        "bytecode.zip": zipped(compiled),
    }


@cache
def _own_files() -> Files:
    """All of workshop/ and the kit, and what they import that is not in the engine's download."""
    known = {f.relative_to(PACKAGE.parent).as_posix(): f for f in files_in(PACKAGE, ".py")}
    roots = ("pentarcade/workshop/", "pentarcade/kit/", "pentarcade/engine/simulate/outside/")
    waiting = [name for name in known if name.startswith(roots)]
    engine = engine_files()
    files: Files = {}
    for name in waiting:
        if name not in files and name not in engine:
            files[name] = known[name].read_bytes()
            imports = scan(files[name], name, name).imports
            waiting += [file for each in imports for file in each.files(known)]
    return files


@cache
def _scans() -> list[Scan]:
    """Scan the tools, ignoring words such as `import_module` that would add the whole library."""
    vague = {*IMPORTS_ANYTHING, ANY_ENCODING, "load", "loads"}
    scans = [scan(source, name, name) for name, source in _own_files().items()]
    imports = [
        each
        for name, source in _libraries().items()
        for each in imports_in(parse(source, name), name)
        if not each.function or each.module in IMPORTED_BY_FILTERS
    ]
    return [Scan(imports, set(), set()), *(s._replace(words=s.words - vague) for s in scans)]


def _libraries() -> Files:
    unused = [f"jinja2/{name}.py" for name in UNUSED]
    return {name: code for name, code in _packages(*PACKAGES).items() if name not in unused}


@cache
def _packages(*names: str) -> Files:
    """The Python of these installed packages."""
    files: Files = {}
    for name in names:
        spec = find_spec(name)
        assert spec and spec.origin
        top = Path(spec.origin).parent
        files |= {
            f.relative_to(top.parent).as_posix(): f.read_bytes() for f in files_in(top, ".py")
        }
    return files
