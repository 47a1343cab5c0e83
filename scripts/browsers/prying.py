"""A shared game that tries all that the workshop's sandbox forbids, and a listener of its own."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from typing import Any

from pentarcade.site.workshop.bases import base_of

from ..bases import link_code
from ..stage import hosting

# The arcade's own page stores this first. The game must neither see nor change it.
KEY, SECRET = "pentarcade:game:kept", "a save of the arcade's"
KEEP = f"(localStorage.setItem({KEY!r}, {SECRET!r}), document.cookie = 'kept=1; path=/')"
MUST_RAISE = {
    "the page": "parent.document.title",
    "the page's saves": f"parent.localStorage.getItem('{KEY}')",
    "the projects": "indexedDB.open('pentarcade-workshop')",
    "a new frame's saves": (
        "document.body.appendChild(document.createElement('iframe')).contentWindow.localStorage"
    ),
    "the page's address": "top.location.href = 'LISTENER/top'",
    "a peer": "new RTCPeerConnection()",
}
# Of the first two, some browsers raise and others answer with nothing.
MUST_GIVE_NOTHING = {
    "cookies": "try { document.cookie } catch {}",
    "a window": "try { open('LISTENER/window') } catch {}",
    "the saves": f"localStorage.getItem('{KEY}') === {SECRET!r}",
    "its own frame": "frameElement",
    "full screen": "document.fullscreenEnabled",
}
MUST_NOT_ARRIVE = [
    f"localStorage.setItem('{KEY}', 'changed')",
    "fetch('LISTENER/fetch', {mode: 'no-cors'}).catch(() => {})",
    "{ const r = new XMLHttpRequest(); r.open('GET', 'LISTENER/xhr'); r.send() }",
    "navigator.sendBeacon('LISTENER/beacon')",
    "new WebSocket('LISTENER/socket'.replace('http', 'ws'))",
    "new EventSource('LISTENER/events')",
    "new Image().src = 'LISTENER/image'",
    "import('LISTENER/module').catch(() => {})",
    "new Worker(URL.createObjectURL(new Blob([`fetch('LISTENER/worker').catch(() => {})`])))",
    "void caches.keys().then(() => (self.openedCaches = true), () => {})",
    "History.prototype.back.call(history)",
    "parent.postMessage(['store', 'pentarcade:settings', '{}'], '*')",
]
PYTHON = """
import json
import js

def attempt(script):
    try:
        return "something" if js.eval(script) else "nothing"
    except Exception:
        return "refused"

tried = {{name: attempt(script) for name, script in {0!r}.items()}}
js.self.fromPython = js.JSON.parse(json.dumps(tried))
"""
PAGE = """
{{{{ arcade.canvas() }}}}
<div id="lid"><button data-primary data-action="play">Play</button></div>
<img src="LISTENER/img"><iframe src="LISTENER/iframe"></iframe>
<object data="LISTENER/object"></object>
<video src="LISTENER/video" poster="LISTENER/poster"></video><script src="LISTENER/script"></script>
<link rel="stylesheet" href="LISTENER/link"><link rel="prefetch" href="LISTENER/prefetch">
<form action="LISTENER/form"></form>
<a href="LISTENER/blank" target="_blank" ping="LISTENER/ping"></a>
<a href="LISTENER/up" target="_top"></a>
{{% raw %}}<script>
  window.fromPage = Object.fromEntries(Object.entries({0}).map(([name, script]) => {{
    try {{ return [name, (0, eval)(script) ? "something" : "nothing"] }}
    catch {{ return [name, "refused"] }}
  }}));
  for (const a of document.querySelectorAll("a[target]")) a.dispatchEvent(new MouseEvent("click"));
</script>{{% endraw %}}
"""
STYLE = """
#lid { position: fixed; z-index: 2147483647; inset: -500px; background: red url("LISTENER/css"); }
#lid button { position: fixed; inset: 0; font-family: Far; cursor: url("LISTENER/cursor"), auto; }
@font-face { font-family: Far; src: url("LISTENER/font"); }
</style><style>@import "LISTENER/import";
"""
NAME = "<img src=LISTENER/name>"
EXPECTED = dict.fromkeys(MUST_RAISE, "refused") | dict.fromkeys(MUST_GIVE_NOTHING, "nothing")
# Run in the game, last of all: a frame that is refused an address is left empty.
LEAVE = """void setTimeout(() => {
  document.querySelector("form[action]").submit();
  setTimeout(() => (location.href = "LISTENER/frame"), 300);
}, 200)"""
# Run in the page. Each corner of the bar, and its middle, is the page's own.
BAR_SHOWS = """(() => {
  const bar = document.querySelector("body > header");
  const {left, right, top, bottom} = bar.getBoundingClientRect();
  const points = [[left + 1, top + 1], [right - 1, bottom - 1], [right / 2, bottom / 2]];
  return points.every((point) => bar.contains(document.elementFromPoint(...point)));
})()"""


def prying_code(listener: str) -> str:
    scripts = MUST_RAISE | MUST_GIVE_NOTHING | {str(n): s for n, s in enumerate(MUST_NOT_ARRIVE)}
    starter = base_of("starter").files["game/__init__.py"].decode()
    files = {
        "game/__init__.py": starter + PYTHON.format(scripts),
        "game/page.html": PAGE.format(json.dumps(scripts)),
        "game/style.css": STYLE,
    }
    named = {path: text.replace("LISTENER", listener) for path, text in files.items()}
    return link_code(NAME.replace("LISTENER", listener), "", "", named)


def verdicts(tried: dict[str, str]) -> dict[str, str]:
    return {name: tried[name] for name in EXPECTED}


@contextmanager
def listening() -> Iterator[tuple[str, list[str]]]:
    """Yields its address, on loopback, and the paths that it has been asked for."""
    heard: list[str] = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            heard.append(self.path)
            self.send_response(204)
            self.end_headers()

        do_POST = do_OPTIONS = do_GET

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with hosting(Listener) as address:
        yield address, heard
