"""No command changes a database by opening it, and none works on one that it doesn't understand."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from doomc.runtime.firebird import Database
from doomc.runtime.firebird.attachment import Attachment
from doomc.runtime.firebird.location import Location
from doomc.runtime.firebird.worker import on_spare_thread

pytestmark = pytest.mark.slow

SETTINGS = """SELECT mon$forced_writes, mon$read_only, mon$page_buffers, mon$sweep_interval, mon$reserve_space
    FROM mon$database"""
PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1
COMMANDS = [
    ["sql", "SELECT * FROM ledger"],
    ["reflect"],
    ["load", "gcd.py", "--dry-run"],
    ["load", "gcd.py"],
    ["profile", "--source", "gcd.py", "--sql", "SELECT * FROM ledger"],
    ["unload", "gcd.py", "--yes"],
]


def ledger(path, *statements, durable=True):
    with Database.open(path, create=True, durable=durable) as database:
        for statement in (
            "CREATE TABLE ledger (id INT PRIMARY KEY)",
            "INSERT INTO ledger VALUES (7)",
            *statements,
        ):
            database.execute(statement)
            database.commit()
    return path


def set_read_only(path):
    """As gfix -mode read_only does."""
    place = Location(str(path))
    on_spare_thread(lambda: Attachment(place.name, place.options(read_only=True), create=False).detach())


def as_a_user(*words):
    """In a process for which permissions count, even if it is root's."""
    prctl = ctypes.CDLL(None).prctl
    return subprocess.run(
        [sys.executable, "-m", "doomc.cli", *map(str, words)],
        preexec_fn=lambda: prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("durable", [False, True])
def test_a_database_keeps_its_settings(doomc, gcd, durable):
    def settings():
        with Database.open("t.fdb", durable=not durable) as database:
            return database.one_row(SETTINGS)

    ledger("t.fdb", durable=durable)
    before = settings()
    assert before[0] == durable
    for words in COMMANDS:
        assert doomc(*words, "--db", "t.fdb").status == 0
        assert settings() == before


def test_a_database_in_read_only_mode_can_be_read(doomc, gcd):
    set_read_only(path := ledger(Path("t.fdb")))
    before = path.read_bytes()
    assert doomc("sql", "--db", path, "--format", "csv", "SELECT * FROM ledger").out == "id\n7\n"
    assert "class Ledger" in doomc("reflect", "--db", path).out
    assert "nothing was changed" in doomc("load", gcd, "--db", path, "--dry-run").out
    assert "ledger" in doomc(*COMMANDS[4], "--db", path).out
    assert doomc("sql", "--db", path, "DELETE FROM ledger").refused("read-only database")
    assert doomc("load", gcd, "--db", path).refused("read-only")
    assert path.read_bytes() == before


@pytest.mark.parametrize("is_marked", [False, True])
def test_a_file_without_permission_to_write_can_be_read(tmp_path, is_marked):
    path = ledger(tmp_path / "t.fdb")
    if is_marked:
        set_read_only(path)
    before = path.read_bytes()
    path.chmod(0o444)
    done = as_a_user("sql", "--db", path, "--format", "csv", "SELECT * FROM ledger; DELETE FROM ledger")
    assert (done.returncode, done.stdout) == (2, "id\n7\n")
    assert "read-only database" in done.stderr
    assert "class Ledger" in as_a_user("reflect", "--db", path).stdout
    assert path.read_bytes() == before


def test_a_file_that_is_being_written_is_not_copied(tmp_path):
    with Database.open(path := ledger(tmp_path / "t.fdb")):
        path.chmod(0o444)
        assert "is in use by another process" in as_a_user("sql", "--db", path, "tables").stderr


@pytest.mark.parametrize(
    "statements",
    [
        ["ALTER DATABASE ADD FILE '{}' STARTING AT 400"],
        ["ALTER DATABASE ADD DIFFERENCE FILE '{}'", "ALTER DATABASE BEGIN BACKUP"],
        ["CREATE SHADOW 1 '{}'"],
    ],
    ids=["secondary", "nbackup", "shadow"],
)
def test_a_copy_never_writes_to_the_other_files_of_its_original(doomc, gcd, tmp_path, statements):
    other = tmp_path / "other"
    ledger("t.fdb", *(statement.format(other) for statement in statements))
    before = other.read_bytes()
    outcome = doomc("profile", "--source", gcd, "--db", "t.fdb", "--sql", "DELETE FROM ledger")
    assert outcome.status == 0 if "SHADOW" in statements[0] else outcome.refused("can't work on a copy")
    assert other.read_bytes() == before


@pytest.mark.parametrize("is_remote", [False, True])
def test_dialect_1_is_refused_by_every_command(doomc, gcd, isql, server, tmp_path, is_remote):
    path = tmp_path / "old.fdb"
    isql(None, f"SET SQL DIALECT 1; CREATE DATABASE '{path}'; CREATE TABLE ledger (id INT); COMMIT;")
    for words in COMMANDS:
        outcome = doomc(*words, "--db", server.location(path) if is_remote else path)
        assert outcome.refused("is in SQL dialect 1") and not outcome.out


def test_a_load_killed_while_it_creates_the_database_leaves_nothing_in_the_way(doomc, gcd, tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "doomc.cli", "load", gcd, "--db", folder / "t.fdb"]
    ) as process:
        while not any(names for _, _, names in os.walk(folder)) and process.poll() is None:
            time.sleep(0.001)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    assert doomc("load", gcd, "--db", folder / "t.fdb").status == 0
    assert [path.name for path in folder.iterdir()] == ["t.fdb"]


def test_a_link_to_a_file_that_is_not_there_yet_is_followed(doomc, gcd, tmp_path):
    (tmp_path / "link.fdb").symlink_to("real.fdb")
    assert doomc("load", gcd, "--db", "link.fdb").status == 0
    assert (tmp_path / "link.fdb").is_symlink() and (tmp_path / "real.fdb").stat().st_nlink == 1
