"""`doomc profile --db` leaves the database as it was."""

import re
from pathlib import Path

import pytest

from doomc.runtime.firebird import Database

MEMOS = """\
from doomc.dsl import ExistingRow, existing_table, i32, routine

@existing_table("MEMO", key="nr")
class Memo(ExistingRow):
    nr: i32

@routine
def purge() -> None:
    for memo in Memo.all():
        memo.delete()
"""
NAMES = """SELECT rdb$relation_name FROM rdb$relations UNION SELECT rdb$role_name FROM rdb$roles
    UNION SELECT rdb$generator_name FROM rdb$generators UNION SELECT rdb$procedure_name FROM rdb$procedures
    UNION SELECT rdb$field_name FROM rdb$fields UNION SELECT rdb$relation_name FROM rdb$user_privileges"""


@pytest.fixture(params=["file", "server"])
def db(request, doomc, tmp_path):
    path = tmp_path / "memos.fdb"
    location = str(path) if request.param == "file" else request.getfixturevalue("server").location(path)
    Database.open(location, create=True, durable=False).close()
    doomc(
        "sql",
        "--db",
        location,
        "CREATE TABLE memo (nr INT NOT NULL PRIMARY KEY); INSERT INTO memo VALUES (1)",
    )
    Path("memos.py").write_text(MEMOS)
    return location


def contents(db):
    with Database.open(db) as database:
        return database.execute(NAMES), database.execute("SELECT * FROM memo")


def test_a_statement_is_rolled_back_and_its_rows_are_counted(doomc, db):
    assert doomc("load", "memos.py", "--db", db).status == 0
    before = contents(db)
    outcome = doomc("profile", "--source", "memos.py", "--db", db, "--sql", "EXECUTE PROCEDURE purge")
    assert "memo.delete()" in outcome.out
    table, read, written = outcome.out.splitlines()[-1].split()
    assert (table, written) == ("memo", "1") and int(read) >= 1
    assert contents(db) == before
    failing = "EXECUTE BLOCK AS DECLARE n INT; BEGIN EXECUTE PROCEDURE purge; n = 1 / 0; END"
    assert doomc("profile", "--source", "memos.py", "--db", db, "--sql", failing).refused("divide by zero")
    assert contents(db) == before


def test_no_program_is_loaded_into_the_database(doomc, db):
    before = contents(db)
    assert doomc("profile", "--db", db, "--sql", "DELETE FROM memo").refused("--source")
    outcome = doomc("profile", "--source", "memos.py", "--db", db, "--sql", "EXECUTE PROCEDURE purge")
    assert "memo.delete()" in outcome.out if Path(db).exists() else outcome.refused("run doomc load")
    assert contents(db) == before


def test_no_database_is_made(doomc, gcd):
    assert doomc("profile", "--source", gcd, "--db", "typo.fdb", "--sql", "COMMIT").refused(
        "there is no database"
    )
    assert not Path("typo.fdb").exists()


BOXES = """\
from doomc.dsl import Row, i32, routine, table
@table(indexes=["size"])
class Box(Row):
    size: i32
def double(n: i32) -> i32:
    return i32(n * 2)
@routine
def pack(count: i32) -> int:
    for n in range(count):
        Box(size=double(n))
    return len(Box.where(size=count))
"""


def test_profile_counts_python_lines_and_rows(doomc):
    Path("boxes.py").write_text(BOXES)
    text = doomc("profile", "--source", "boxes.py", "--sql", "SELECT pack(40) FROM rdb$database").out
    assert re.search(r"boxes.py:10 +Box\(size=double\(n\)\)", text)
    assert re.search(r"\nbox +1 +40\n", text)
