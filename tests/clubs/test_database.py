"""The database as a stored format, and what happens when it fails."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from fastapi.testclient import TestClient
from sqlalchemy import event

from pentarcade.clubs.app import clubs_app
from pentarcade.clubs.settings import database_url, place_of, sqlite_file
from pentarcade.clubs.store import database as databases
from pentarcade.clubs.store.tables import metadata
from pentarcade.errors import UserError
from tests.support.clubs import TODAY, Member, refusal, scoring
from tests.support.command import pentarcade

FIRST_SCHEMA = Path(__file__).parent.parent / "frozen/clubs/0001.sql"
NEW_CLUB = {"name": "A", "nickname": "A"}


@pytest.fixture
def serve_file(settings, monkeypatch):
    monkeypatch.setattr(databases, "RETRY_DELAY", 0)
    return lambda file: TestClient(
        clubs_app(replace(settings, database=f"sqlite:///{file}"), lambda: TODAY * 86_400)
    )


def on_disk(file):
    return b"".join(each.read_bytes() for each in file.parent.glob(f"{file.name}*"))


def test_the_migrations_make_the_schema_that_the_code_uses(clubs):
    with clubs.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_database_of_the_first_schema_opens_whole(serve_file, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(FIRST_SCHEMA.read_text("utf-8"))
    with serve_file(tmp_path / "old.db") as client:
        recovered = client.post("/api/clubs/Club/keys", json={"ticket": "Recovery"})
        ada = Member(client, recovered)
        ada.key = "AdasKey"
        assert ada.board("boards/tally/classic") == [("민준", 20), ("Ada", 10)]
        assert ada.board("pentathlon?bots=true") == [("Ada", 700)]
        assert ada.post("results", replay=ada.get("results/1")["replay"]).status_code == 200
        assert ada.get("shelf/1")["project"] == "1-abc"
        assert client.get("/api/links/Link").json() == {"target": "tally/#replay=abc"}
        assert ada.post("members", invite="Invite", nickname="ada").status_code == 409


def test_servers_that_start_at_once_migrate_once(tmp_path):
    script = (
        "import sys; from pentarcade.clubs.store.database import Database;"
        "database = Database(sys.argv[1]); print(flush=True); input(); database.open()"
    )
    line = [sys.executable, "-c", script, f"sqlite:///{tmp_path}/new/clubs.db"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(line, **pipes) as one, subprocess.Popen(line, **pipes) as other:
        assert one.stdout.readline() and other.stdout.readline()
        for server in (one, other):
            server.stdin.write(b"\n")
    assert (one.returncode, other.returncode) == (0, 0)
    assert (tmp_path / "new/clubs.db").stat().st_mode & 0o777 == 0o600


def test_a_newer_database_or_another_file_is_left_untouched(serve_file, tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.executescript(FIRST_SCHEMA.read_text("utf-8").replace("'0001'", "'9999'"))
    (tmp_path / "notes").write_text("Not a database. " * 20)
    for name, cause in (("newer", "from a newer release"), ("notes", "not a database")):
        before = on_disk(tmp_path / name)
        with serve_file(tmp_path / name) as client:
            assert refusal(client.post("/api/clubs", json=NEW_CLUB)) == (503, "unavailable")
        assert on_disk(tmp_path / name) == before
        assert caplog.text.count(cause) == 1


def test_keys_are_never_on_the_disk_and_what_is_deleted_leaves_it(database, client):
    founder = Member.founding(client, "Secret Society", "Zebedee")
    member, file = founder.inviting("Quentin"), sqlite_file(database)
    replay = scoring(987_654)
    member.enter(replay)
    assert all(len(each) == 22 for each in (founder.key, founder.invite, founder.recovery))
    assert not any(key.encode() in on_disk(file) for key in (member.key, founder.recovery))
    for traces, path in [
        (["Quentin", "quentin", replay], f"members/{member.member}"),
        (["Zebedee", "Secret Society", founder.club], ""),
    ]:
        assert all(each.encode() in on_disk(file) for each in traces)
        assert founder.delete(path).status_code == 204
        assert not any(each.encode() in on_disk(file) for each in traces)


def test_a_full_disk_refuses_what_is_new_and_still_shows_the_boards(serve_file, tmp_path):
    with serve_file(tmp_path / "clubs.db") as client:
        ada, engine = Member.founding(client), client.app.state.clubs.database.engine
        ada.enter(scoring(1))

        def fill(connection, _):  # SQLite then gives the error of a full disk
            connection.execute("PRAGMA max_page_count = 1")

        event.listen(engine, "connect", fill)
        engine.dispose()
        game = {"name": "Big", "project": "1-" + "a" * 100_000}
        assert refusal(ada.post("shelf", **game)) == (507, "server_full")
        assert ada.board("boards/tally/classic") == [("Ada", 1)]
        event.remove(engine, "connect", fill)
        engine.dispose()
        assert ada.post("shelf", **game).status_code == 201


def test_nothing_is_acknowledged_once_the_file_is_gone(serve_file, tmp_path):
    with serve_file(tmp_path / "data/clubs.db") as client:
        ada = Member.founding(client)
        shutil.rmtree(tmp_path / "data")
        assert refusal(ada.post("results", replay=scoring(1))) == (503, "unavailable")


def test_the_command_lists_backs_up_and_deletes_while_the_server_runs(serve_file, tmp_path):
    live, backup = tmp_path / "my clubs?.db", tmp_path / "backup.db"
    command = ["clubs", "--database", f"sqlite:///{live}"]
    assert "there are no clubs yet" in pentarcade(*command).stderr and not live.exists()
    with serve_file(live) as client:
        ada = Member.founding(client)
        ada.enter(scoring(12))
        listed = pentarcade(*command).stdout.splitlines()[1].split()
        assert listed == [ada.club, "2024-10-04", "1", "1", "0.0", "Class", "4"]
        assert pentarcade(*command, "--backup", backup, "--delete", ada.club).returncode == 0
        assert ada.ask("GET").status_code == 401
        assert "already exists" in pentarcade(*command, "--backup", backup).stderr
    with serve_file(backup) as ada.client:
        assert ada.board("boards/tally/classic") == [("Ada", 12)]
        assert ada.get("results/1")["replay"] == scoring(12)


def test_a_database_address_is_checked_and_its_password_is_not_shown():
    url = database_url("postgres://me:s3cret@127.0.0.1:5/clubs?password=s3cret")
    assert place_of(url) == "postgresql://127.0.0.1:5/clubs"
    assert sqlite_file(database_url("sqlite:///clubs.db")) == Path.cwd() / "clubs.db"
    for wrong in ("clubs.db", "", "sqlite:///", "sqlite:///:memory:", "mysql://me:s3cret@host/x"):
        with pytest.raises(UserError, match=r"^--database takes sqlite:///FILE or postgresql://U"):
            database_url(wrong)
