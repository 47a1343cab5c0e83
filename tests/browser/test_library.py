"""The whole standard library works on the trimmed interpreter, from what a game's bundle adds."""

import json

from pentarcade.builder.library import Library
from pentarcade.builder.scan import scan
from pentarcade.site.build import build_site
from pentarcade.site.output import write_folder
from pentarcade.tools.catalog import load
from pentarcade.tools.packing import read_parts
from scripts.stage import hosting_folder
from tests.browser.test_start import RESTORED, SNAPSHOTS
from tests.support.command import edit
from tests.support.library_probes import PROBES

# Each piece of code starts with no added module loaded, and can find only those chosen for it.
RUN_ALONE = """
import _bundle, json, sys
from importlib import import_module
from types import CoroutineType

stays = set(sys.modules)
find = _bundle.AddedModules.find_spec

async def run(code, allowed):
    for name in set(sys.modules) - stays:
        if hasattr(sys.modules[name], "__file__"):
            del sys.modules[name]
    _bundle.AddedModules.find_spec = lambda name, *_: find(name) if name in allowed else None
    names = {}
    try:
        exec(code, names)
        result = names.get("r", "")
        return str(await result if isinstance(result, CoroutineType) else result)
    except Exception as error:
        return repr(error)

json.dumps({code: await run(code, allowed) for code, allowed in json.loads(PLAN).items()})
"""


def test_every_standard_module_imports_and_the_fragile_ones_work(hop, site, visit):
    library = Library(read_parts())
    assert len(library.importable) > 240
    expected = {f"import {name}": "" for name in sorted(library.importable)} | PROBES
    plan = {code: list(library.needed_by([scan(code.encode(), "a.py", "")])) for code in expected}
    edit(hop, "TUNE =", '__import__("os")\nTUNE =')  # so it is sent the whole library
    player = visit(site(str(hop))).open("hop")
    code = f"PLAN = {json.dumps(plan)!r}\n{RUN_ALONE}"
    results = player.page.evaluate("code => _pyodide.runPythonAsync(code)", code)
    assert json.loads(results) == expected


def test_a_snapshot_takes_added_modules_and_rare_korean_is_fetched_when_shown(hop, tmp_path, visit):
    uses = "import asyncio, inspect\nassert inspect.signature(len) and asyncio.Queue\n"
    edit(hop, "TUNE =", f"{uses}assert '한'.encode('euc-kr') == b'\\xc7\\xd1'\nTUNE =")
    write_folder(build_site([load(str(hop))], offline=True), tmp_path / "site")
    with hosting_folder(tmp_path / "site") as address:
        player, asked = visit(address, service_workers="block"), []
        page = player.page
        page.on("request", lambda request: asked.append(request.url))
        player.open("hop")
        assert page.evaluate(SNAPSHOTS) == 1
        assert player.open("hop").status == "menu"
        assert page.evaluate(RESTORED)

        with page.expect_response("**/hangul.*"):
            page.evaluate("document.querySelector('h1').append('플레이')")
        page.evaluate("document.fonts.ready")
        player.frames()
        assert not any("all-hangul" in url for url in asked)
        with page.expect_response("**/all-hangul.*"):
            page.evaluate("document.querySelector('h1').append('뷁')")
