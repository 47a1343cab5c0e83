import json
import os
import socket
from importlib.metadata import version
from signal import SIG_DFL, SIGINT, signal
from types import SimpleNamespace
from urllib.request import urlopen

import ifaddr
import pytest

from pentarcade.cli import with_bare_host_filled
from pentarcade.site import serve
from pentarcade.tools import sim, workers
from tests.support.command import edit, pentarcade, serving

WINDOWS_PIPE = os.environ | {"PYTHONIOENCODING": "cp1252"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play pong", "pong is not a game"),
        ("play --prot 1", "No such option: --prot"),
        ("play --port 70000", "65535"),
        ("build", "--out DIR or --zip FILE"),
        ("build --zip a.zip", "exactly one game"),
        ("sim color-link --bot god", "'god' is not one of"),
        ("sim color-link --mode zen", "no mode 'zen'"),
        ("sim color-link --opponent expert", "no opponent"),
        ("sim powerbound --setup {", "--setup is not JSON"),
        ('sim powerbound --setup {"x":1}', "setup has no field 'x'"),
        ("new fresh --from pong", "cannot copy pong"),
        ("dev nowhere", "nowhere is not a folder"),
    ],
)
def test_a_mistake_gets_one_clear_line(arguments, cause, tmp_path):
    result = pentarcade(*arguments.split(), cwd=tmp_path)
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_gets_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = pentarcade("play", "--port", port, "--no-browser")
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"cannot listen on 127.0.0.1 port {port}" in line


def test_play_serves_on_loopback_with_no_worker():
    with serving("play", "color-link") as (url, _), urlopen(url.removesuffix("/")) as response:
        assert url.startswith("http://127.0.0.1:")
        assert response.url == url
        assert '"worker": null' in response.read().decode()


def test_a_host_brings_a_qr_code(starter):
    with serving("play", starter, "--host", "127.0.0.1", env=WINDOWS_PIPE) as (_, process):
        assert "█▀" in "".join(process.stdout.readline() for _ in range(8))


@pytest.mark.parametrize(
    "adapters",
    [
        {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.7"},
        {"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.0.23"},
        {"docker0": "172.17.0.1", "tun0": "192.168.255.6", "wlan0": "172.20.10.2"},
    ],
)
def test_the_real_network_comes_first_and_the_others_follow(adapters, monkeypatch, capsys):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
        for name, ip in {"lo": "127.0.0.1", **adapters}.items()
    ]
    coded, make_qr = [], serve.segno.make_qr
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(serve.segno, "make_qr", lambda url: coded.append(url) or make_qr(url))
    monkeypatch.setattr(serve.uvicorn.Server, "run", lambda *_: None)
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    serve.serve(serve.site_app({}), listener, "", browser=False, qr=True)
    *others, real = (f"http://{ip}:8000/" for ip in adapters.values())
    first, *rest = (word for word in capsys.readouterr().out.split() if word.startswith("http"))
    assert (coded, first, sorted(rest)) == ([real], real, sorted(others))


def test_a_korean_name_is_printed_whatever_the_code_page(tmp_path):
    result = pentarcade("new", "별 게임", cwd=tmp_path, env=WINDOWS_PIPE)
    assert (result.returncode, result.stdout[:10]) == (0, "Made 별 게임.")


def test_the_version_is_printed():
    assert pentarcade("--version").stdout == f"pentarcade {version('pentarcade')}\n"


CTRL_C = "import os, signal; os.killpg(0, signal.SIGINT)"  # as a terminal does, to the whole job
# Tests that run in the background ignore that signal, and a command would inherit that.
A_JOB = {"start_new_session": True, "preexec_fn": lambda: signal(SIGINT, SIG_DFL)}


def test_ctrl_c_is_quiet_while_the_command_loads(tmp_path):
    (tmp_path / "typer.py").write_text(CTRL_C)
    result = pentarcade("sim", "color-link", cwd=tmp_path, **A_JOB)
    assert (result.returncode, result.stderr) == (130, "")


def test_ctrl_c_is_quiet_while_workers_play(starter):
    in_a_worker = f"import multiprocessing\nif multiprocessing.parent_process(): {CTRL_C}\n"
    edit(starter / "game/text.py", "from", f"{in_a_worker}from")
    result = pentarcade("sim", starter, "--matches", 20_000, "--json", **A_JOB)
    assert (result.returncode, result.stderr) == (130, "")


def test_a_bare_host_means_every_network():
    assert with_bare_host_filled(["play", "--host"]) == ["play", "--host=0.0.0.0"]
    assert with_bare_host_filled(["--host", "--no-browser"]) == ["--host=0.0.0.0", "--no-browser"]
    assert with_bare_host_filled(["--host", "::1"]) == ["--host", "::1"]


def test_sim_prints_a_line_a_match():
    output = pentarcade("sim", "color-link", "--seed", 5, "--matches", 2, "--json").stdout
    lines = [json.loads(line) for line in output.splitlines()]
    assert [(line["seed"], line["outcome"]) for line in lines] == [(5, "loss"), (6, "loss")]
    assert {"ticks", "digest", "wave"} <= lines[0].keys()


def test_sim_ends_with_a_table(starter):
    table = pentarcade("sim", starter, "--matches", 4).stdout
    assert all(word in table for word in ("loss", "100%", "median", "longest"))


def test_many_processes_give_the_results_of_one(starter, monkeypatch):
    plan = sim.Plan(str(starter))
    alone = [plan.play(seed) for seed in range(8)]
    monkeypatch.setattr(workers, "WORTH_SHARING", 0)
    assert list(sim.play_all(plan, range(8))) == alone
