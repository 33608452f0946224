"""The embedded engine, as the host uses it."""

import os
import signal
import subprocess
import sys
import threading
from decimal import Decimal

import pytest

from doomc.runtime.firebird import Database, DatabaseError

FOREVER = "EXECUTE BLOCK AS DECLARE n BIGINT = 0; BEGIN WHILE (TRUE) DO n = 1 - n; END"


def python(code, *arguments, **options):
    prelude = "import sys; from doomc.runtime.firebird import *\n"
    command = [sys.executable, "-c", prelude + code, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.parametrize(
    ("sql_type", "value"),
    [
        ("SMALLINT", -32768),
        ("INTEGER", 2**31 - 1),
        ("BIGINT", -(2**63)),
        ("INT128", -(2**100)),
        ("NUMERIC(9, 2)", Decimal("-12.34")),
        ("DOUBLE PRECISION", 0.1),
        ("BOOLEAN", False),
        ("CHAR(3)", "é💥 "),
        ("VARCHAR(9)", "it's é "),
        ("VARCHAR(9)", ""),
        ("VARBINARY(32765)", bytes(range(256)) * 127),
        ("BINARY(2)", b"\xff\0"),
        ("BLOB SUB_TYPE BINARY", bytes(range(256)) * 1000),
        ("BLOB SUB_TYPE BINARY", b""),
        ("BLOB SUB_TYPE TEXT", "💥" * 40000),
        ("DATE", "1993-12-10"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_values_and_nulls_cross_unchanged(database, sql_type, value):
    sql = f"SELECT CAST(? AS {sql_type}), CAST(? AS {sql_type}) FROM rdb$database"
    assert database.execute(sql, (value, None)) == [(value, None)]
    assert database.execute(sql, (None, value)) == [(None, value)]


@pytest.mark.parametrize(
    ("sql_type", "value"), [("INTEGER", 2**31), ("VARCHAR(2)", "abc"), ("BINARY(2)", b"abc")]
)
def test_a_parameter_that_does_not_fit_is_refused(database, sql_type, value):
    with pytest.raises(DatabaseError) as caught:
        database.execute(f"SELECT CAST(? AS {sql_type}) FROM rdb$database", (value,))
    assert caught.value.sqlstate.startswith("22")


def test_transactions(database):
    database.execute("CREATE TABLE t (n INTEGER)")
    database.commit()
    database.execute("INSERT INTO t VALUES (?)", (1,))
    database.execute("COMMIT")
    database.execute("INSERT INTO t VALUES (?)", (2,))
    database.rollback()
    assert database.query("SELECT n AS kept FROM t") == (["KEPT"], [(1,)])
    database.commit()
    database.forget_statements()
    database.execute("DROP TABLE t")
    database.commit()


def test_procedures_and_blocks_return_rows(database):
    database.execute("CREATE PROCEDURE p (a INTEGER) RETURNS (b INTEGER) AS BEGIN b = a + 1; END")
    database.commit()
    assert database.execute("EXECUTE PROCEDURE p(?)", (1,)) == [(2,)]
    block = "EXECUTE BLOCK (a INTEGER = ?) RETURNS (b INTEGER) AS BEGIN b = a; SUSPEND; b = -a; SUSPEND; END"
    assert database.execute(block, (3,)) == [(3,), (-3,)]


def test_an_error_is_whole(database):
    database.execute("CREATE EXCEPTION failure ''")
    database.commit()
    with pytest.raises(DatabaseError) as caught:
        database.execute("EXECUTE BLOCK AS BEGIN EXCEPTION failure RPAD('', 1000, 'x'); END")
    assert "x" * 1000 in str(caught.value)
    assert "At block line: 1" in str(caught.value)
    assert 335544517 in caught.value.gds_codes


def test_deep_recursion_has_stack_enough(database):
    names = [f"f{number}" for number in range(20)]
    header = "DECLARE FUNCTION {} (n INTEGER) RETURNS INTEGER"
    bodies = [
        f"{header.format(name)} AS BEGIN IF (n = 0) THEN RETURN 0; RETURN 1 + {following}(n - 1); END"
        for name, following in zip(names, names[1:] + names[:1], strict=True)
    ]
    forward = "".join(header.format(name) + ";" for name in names)
    block = (
        f"EXECUTE BLOCK RETURNS (r INTEGER) AS {forward} {' '.join(bodies)} BEGIN r = f0(15000); SUSPEND; END"
    )
    assert database.execute(block) == [(15000,)]


def test_ctrl_c_cancels_and_leaves_the_database_usable(database):
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        database.execute(FOREVER)
    assert database.execute("SELECT 1 FROM rdb$database") == [(1,)]


def test_sigterm_still_ends_the_process(tmp_path):
    code = "d = Database.open(sys.argv[1], create=True); print(flush=True); d.execute(sys.argv[2])"
    with python(code, tmp_path / "a.fdb", FOREVER) as process:
        process.stdout.readline()
        process.terminate()
        assert process.wait(30) == -signal.SIGTERM


def test_a_database_left_open_closes_quietly(tmp_path):
    code = "Database.open(sys.argv[1], create=True).execute('SELECT 1 FROM rdb$database')"
    with python(code, tmp_path / "a.fdb") as process:
        assert process.communicate() == ("", "")
    assert process.returncode == 0


def test_a_file_in_use_is_named(database):
    with python("Database.open(sys.argv[1])", database.location) as process:
        assert process.communicate()[1].endswith("test.fdb is in use by another process\n")


@pytest.mark.parametrize("content", [b"", b"notes", bytes(range(256)) * 400], ids=["empty", "short", "long"])
def test_another_kind_of_file_is_refused_and_kept(tmp_path, content):
    path = tmp_path / "notes.txt"
    path.write_bytes(content)
    with pytest.raises(DatabaseError, match=r"notes.txt is not a Firebird database$"):
        Database.open(path, create=True)
    assert path.read_bytes() == content


def test_a_missing_file_is_made_only_on_request(tmp_path):
    path = tmp_path / "l'été à 2.fdb"
    with pytest.raises(DatabaseError, match="there is no database"):
        Database.open(path)
    for durable in (True, False):
        with Database.open(path, create=True, durable=durable) as database:
            assert database.execute("SELECT mon$forced_writes FROM mon$database") == [(True,)]
    assert list(tmp_path.iterdir()) == [path]
