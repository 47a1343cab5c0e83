"""Clubs on a real PostgreSQL: the API's own tests, and two servers that share it."""

import contextlib
import os
import shutil
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import psycopg
import pytest

from scripts import servers
from tests.clubs.conftest import *  # noqa: F403
from tests.clubs.test_access import *  # noqa: F403
from tests.clubs.test_boards import *  # noqa: F403
from tests.clubs.test_database import test_the_migrations_make_the_schema_that_the_code_uses  # noqa: F401
from tests.clubs.test_members import *  # noqa: F403
from tests.support.clubs import TALLY, Member, refusal, scoring
from tests.support.command import COMMAND
from tests.support.relay import wait_until
from tests.support.service import Service


def address(postgres, name):
    return f"postgresql://arcade:s3cret@127.0.0.1:{postgres.port}/{name}"


def answers(postgres):
    with contextlib.suppress(psycopg.OperationalError):
        return postgres.listens() and psycopg.connect(address(postgres, "postgres")).close() is None


@pytest.fixture(scope="module")
def postgres():
    with TemporaryDirectory() as folder:
        root, options = servers.UNPACKED, {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root, whose folders others cannot read
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
            if Path(servers.find("postgres")).is_relative_to(root):
                root = shutil.copytree(root, Path(folder, "servers"), symlinks=True)
        options["env"] = servers.environment(root)
        program = Path(servers.find("postgres", root)).resolve()
        Path(folder, "password").write_text("s3cret")
        initdb = [program.with_name("initdb"), "data", "--no-sync", "--no-locale", "-E", "UTF8"]
        initdb += ["-U", "arcade", "--pwfile", "password", "--auth", "scram-sha-256"]
        subprocess.run(initdb, check=True, **options)
        line = [program, "-D", "data", "-h", "127.0.0.1", "-k", "", "-c", "jit=off"]
        # SIGQUIT stops it as a crash would, so that it has to recover.
        log = Path(folder, "log")
        with Service(*line, log=log, option="-p", stop_with=signal.SIGQUIT, **options) as service:
            wait_until(lambda: answers(service))
            yield service


@pytest.fixture(scope="module")
def database(postgres):
    return address(postgres, "postgres")


def test_two_servers_lose_nothing_when_each_and_the_database_restart(postgres, tmp_path):
    with psycopg.connect(address(postgres, "postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE shared")
    line = [*COMMAND, "serve", TALLY, "--database", address(postgres, "shared")]
    with contextlib.ExitStack() as stack:
        pair = [stack.enter_context(Service(*line, log=tmp_path / name)) for name in "ab"]
        clients = []
        for server in pair:  # they start at once, on an empty database
            wait_until(server.listens, 90)
            url = f"http://127.0.0.1:{server.port}"
            clients.append(stack.enter_context(httpx2.Client(base_url=url, trust_env=False)))
            clients[-1].timeout = 90
        ada = Member.founding(clients[0])
        bo = ada.inviting("Bo")
        bo.client = clients[1]
        ada.enter(scoring(1))
        assert bo.board("boards/tally/classic") == [("Ada", 1)]
        assert all("cannot use" not in server.log.read_text() for server in pair)

        acknowledged, figures, done = [1], count(2), threading.Event()

        def stream(member):
            """As a page does: a result is sent again until it is acknowledged."""
            while not done.is_set():
                figure, deadline = next(figures), time.monotonic() + 120
                while time.monotonic() < deadline:
                    with contextlib.suppress(httpx2.TransportError):
                        status = member.post("results", replay=scoring(figure)).status_code
                        assert status in (200, 201, 429, 503)
                        if status < 400:
                            acknowledged.append(figure)
                            break
                    time.sleep(0.1)

        def carry_on():
            goal = len(acknowledged) + 10
            wait_until(lambda: len(acknowledged) >= goal, 90)

        with ThreadPoolExecutor() as threads:
            streams = [threads.submit(stream, copy(member)) for member in (ada, bo)]
            try:
                for service in (*pair, postgres):
                    carry_on()
                    service.stop()
                    if service is postgres:
                        assert refusal(ada.ask("GET")) == (503, "unavailable")
                        assert clients[0].get("/").status_code == 200 and pair[0].health()["ok"]
                    wait_until(service.start().listens, 90)
                    wait_until(lambda: all(m.ask("GET").status_code == 200 for m in (ada, bo)), 90)
                carry_on()
            finally:
                done.set()
        assert [each.result() for each in streams] == [None, None]
        rows = ada.ask("GET", "results.csv").text.splitlines()[1:]
        assert sorted(int(row.split(",")[6]) for row in rows) == sorted(acknowledged)
        assert ada.board("boards/tally/classic") == bo.board("boards/tally/classic")

    for server in pair:
        log = server.log.read_text()
        assert "clubs cannot use postgresql://127.0.0.1" in log or server is pair[1]
        assert not any(each in log for each in ("s3cret", ada.key, ada.invite, "Traceback"))
