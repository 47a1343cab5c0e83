"""`serve` and `build --relay`, as a host runs them."""

import gzip
import json
import re
import socket
import sys
from http.client import IncompleteRead
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from pentarcade.site import serve
from tests.support.command import pentarcade, serving
from tests.support.relay import close_code, wait_until


def test_serve_from_start_to_stop(knock, join, stack):
    options = ("--allow-origin", "https://games.example", "--max-rooms", 1)
    with serving("serve", "tower-clash", *options) as (address, process):
        assert address.startswith("http://127.0.0.1:")
        page = urlopen(Request(f"{address}tower-clash?seed=1", headers={"accept-encoding": "gzip"}))
        html = gzip.decompress(page.read()).decode()
        assert page.url == f"{address}tower-clash/?seed=1"
        assert '"relay": "../"' in html and '"worker": "../worker.js"' in html
        with pytest.raises(HTTPError, match="304"):
            urlopen(Request(page.url, headers={"if-none-match": page.headers["etag"]}))
        player = join(address, "topsecret0", origin="https://games.example")
        second = knock(address, "topsecret1")
        second.send("topsecret1 a secret of sixteen")
        assert close_code(second) == 4503
        garbled = join(address, "topsecret0")
        garbled.send(b"\xff", text=True)
        assert close_code(garbled) == 4400
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{address}relay/topsecret2")
        health = {"ok": True, "rooms": 1, "connections": 1, "messages": 0}
        wait_until(lambda: json.load(urlopen(f"{address}health")) == health)
        wasm = re.search(r"static/pyodide\.\w+\.wasm", html)[0]
        unfinished = stack.enter_context(urlopen(address + wasm))
        process.terminate()
        log = "".join(process.communicate())
        assert (close_code(player), process.returncode) == (1012, 0)
        assert "refused 1: the relay is full" in log
        assert "topsecret" not in log and "Traceback" not in log and "ERROR" not in log
        with pytest.raises((IncompleteRead, ConnectionError)):
            unfinished.read()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --allow-origin example.com", "--allow-origin takes an address"),
        ("serve --trust-proxy nginx", "--trust-proxy takes an IP address"),
        ("serve --broker redis://127.0.0.1", "--broker takes an address"),
        ("serve --broker nats://me:hunter2@127.0.0.1:PORT", "cannot reach the broker at 127.0.0.1"),
        ("build tower-clash --out site --relay example.com", "--relay takes an address"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        arguments = arguments.replace("PORT", str(deaf.getsockname()[1]))
        result = pentarcade(*arguments.split(), cwd=tmp_path)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1 and cause in line and "hunter2" not in line


def test_every_network_means_ipv4_too(monkeypatch):
    asked = {}
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", lambda at, **how: asked.update({at[0]: how}))
    for host in ("::", "::1"):
        serve.listen(host, 0)
    assert {host: how["dualstack_ipv6"] for host, how in asked.items()} == {"::": 1, "::1": 0}


def test_the_qr_code_brings_its_own_colours(monkeypatch, capsys):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": "20"}.items():
        monkeypatch.setenv(name, value)
    serve.print_qr("http://192.168.0.23:8000/")
    rows = capsys.readouterr().out.split("\n")[:17]
    assert all(re.fullmatch("\x1b\\[38;5;231;48;5;16m[ ▀▄█]{33}\x1b\\[0m", row) for row in rows)


def test_a_broker_needs_the_extra():
    script = "import sys; sys.modules['nats'] = None; from pentarcade.cli import main; main()"
    result = pentarcade("serve", "--broker", "x", command=[sys.executable, "-c", script])
    assert result.stderr == "pentarcade: --broker needs nats-py: pip install nats-py\n"


def test_a_static_site_names_its_relay(tmp_path):
    pentarcade("build", "tower-clash", "--out", tmp_path, "--relay", "https://duels.example/x")
    page = (tmp_path / "tower-clash/index.html").read_text("utf-8")
    assert '"relay": "https://duels.example/x/"' in page
