"""build, load, sql and doctor."""

import csv
import io
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from doomc.runtime.firebird import Database

ASK = "SELECT gcd(12, 18) AS answer FROM rdb$database"


@pytest.fixture
def empty(tmp_path):
    Database.open(tmp_path / "empty.fdb", create=True, durable=False).close()
    return tmp_path / "empty.fdb"


def test_a_program_is_loaded_answers_and_is_updated(doomc, gcd):
    assert doomc("load", gcd, "--db", "a.fdb").status == 0
    assert doomc("sql", "--db", "a.fdb", ASK).out == "answer\n------\n     6\n"
    assert "up to date" in doomc("load", gcd, "--db", "a.fdb").out
    gcd.write_text(gcd.read_text().replace("return a", "return a * 100"))
    assert doomc("load", gcd, "--db", "a.fdb", "-O0").status == 0
    assert doomc("sql", "--db", "a.fdb", ASK + ";", "--format", "csv").out == "answer\n600\n"


def test_the_compiler_needs_none_of_the_play_extra(gcd):
    code = "import sys; sys.modules.update(numpy=None, pygame=None, PIL=None); import doomc.cli.__main__"

    def bare(*words):
        return subprocess.run(
            [sys.executable, "-c", code, *words], cwd=gcd.parent, capture_output=True, text=True
        )

    assert bare("load", "gcd.py", "--db", "a.fdb").returncode == 0
    assert bare("sql", "--db", "a.fdb", ASK).stdout.split()[-1] == "6"
    refused = bare("play")
    assert refused.returncode == 2
    assert refused.stderr.count("\n") == 1 and "play extra" in refused.stderr


def test_check_notices_every_kind_of_staleness(doomc, gcd):
    assert doomc("build", gcd, "--check").status == 1
    assert not Path("out_sql").exists()
    assert doomc("build", gcd).status == 0
    assert doomc("build", gcd, "--check").status == 0
    written = next(Path("out_sql/gcd").rglob("*.sql"))
    written.write_text(written.read_text() + " ")
    stale = doomc("build", gcd, "--check")
    assert stale.status == 1 and f"differs: {written}" in stale.out
    doomc("build", gcd)
    gcd.write_text(gcd.read_text().replace("return a", "return a + 1"))
    assert doomc("build", gcd, "--check").status == 1


def test_build_removes_only_what_it_wrote(doomc, gcd):
    doomc("build", gcd, "-o", "out")
    Path("out/old").mkdir()
    for name in ("out/mine.sql", "out/old/stale.sql", "outside.sql"):
        Path(name).write_text("--")
    with Path("out/.doomc-files").open("a") as manifest:
        manifest.write("old/stale.sql\n../outside.sql\n")
    assert doomc("build", gcd, "-o", "out", "--check").status == 1
    assert doomc("build", gcd, "-o", "out").status == 0
    assert Path("out/mine.sql").exists() and Path("outside.sql").exists()
    assert not Path("out/old").exists()


def test_build_does_not_overwrite_a_file_of_the_user_s(doomc, gcd):
    doomc("build", gcd, "-o", "out")
    Path("out/.doomc-files").unlink()
    assert doomc("build", gcd, "-o", "out", "-O0").status == 0
    Path("out/.doomc-files").unlink(missing_ok=True)
    mine = min(Path("out").glob("*.sql"))
    mine.write_text("CREATE TABLE mine (n INT);")
    assert doomc("build", gcd, "-o", "out").refused("was not written by doomc")
    assert mine.read_text() == "CREATE TABLE mine (n INT);"


def test_a_compile_error_has_status_1_and_makes_no_database(doomc, gcd):
    gcd.write_text(gcd.read_text().replace("return a", "return nothing"))
    failed = doomc("load", gcd, "--db", "a.fdb")
    assert failed.status == 1 and "gcd.py:7:" in failed.err
    assert not Path("a.fdb").exists()


def test_formats_keep_values(doomc, empty):
    query = """SELECT 'a,"é"' || ASCII_CHAR(10) AS t, 1.50 AS t, CAST(NULL AS INT) AS n, TRUE AS b,
               x'00ff' AS x FROM rdb$database"""

    def output(form):
        return doomc("sql", "--db", empty, query, "--format", form).out

    assert json.loads(output("json")) == [{"t": 'a,"é"\n', "t_2": 1.5, "n": None, "b": True, "x": "00ff"}]
    assert list(csv.reader(io.StringIO(output("csv"))))[1] == ['a,"é"\n', "1.50", "", "true", "00ff"]
    assert output("table").splitlines()[2].split() == ['a,"é"\\n', "1.50", "NULL", "true", "00ff"]


def test_a_statement_is_committed(doomc, empty):
    assert doomc("sql", "--db", empty, "CREATE TABLE t (n INT)") == (0, "", "")
    assert json.loads(doomc("sql", "--db", empty, "SELECT n FROM t", "--format", "json").out) == []
    doomc("sql", "--db", empty, "INSERT INTO t VALUES (7)")
    assert doomc("sql", "--db", empty, "SELECT n FROM t", "--format", "csv").out == "n\n7\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["build", "absent.py"], "absent.py does not exist"),
        (["build", "gcd.py", "-o", "gcd.py"], "gcd.py is not a folder"),
        (["load", "gcd.py"], "--db"),
        (["load", "gcd.py", "--db", "gcd.py"], "not a Firebird database"),
        (["load", "gcd.py", "--db", "no/such.fdb"], "there is no folder no"),
        (["load", "gcd.py", "--db", "a.fdb", "--iwad", "freedoom1.wad"], "is not a game"),
        (["sql", "--db", "absent.fdb", ASK], "there is no database absent.fdb"),
        (["sql", "--db", "empty.fdb", "SELECT * FROM nowhere"], "NOWHERE"),
        (["sql", "--db", "empty.fdb", "SELECT CAST(? AS INT) FROM rdb$database"], "parameters"),
        (["sql", "--db", "empty.fdb", " "], "give a statement"),
        (["frobnicate"], "frobnicate"),
    ],
)
def test_bad_input_gets_one_line(doomc, gcd, empty, words, cause):
    outcome = doomc(*words)
    assert outcome.refused(cause), outcome


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_running_statement_cleanly(empty, number):
    forever = "EXECUTE BLOCK AS DECLARE n INT = 0; BEGIN WHILE (TRUE) DO n = 1 - n; END"
    command = [sys.executable, "-m", "doomc.cli", "sql", "--db", empty, forever]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.readline() == "Running the statement...\n"
        process.send_signal(number)
        try:
            assert process.wait(60) == 128 + number
        finally:
            process.kill()  # Or a failure would wait for ever.
        assert process.stderr.read() in ("", "doomc: interrupted\n")
    Database.open(empty).close()


def test_doctor_says_what_works_and_what_is_missing(doomc):
    healthy = doomc("doctor")
    assert healthy.status == 0 and "ok       Firebird 5." in healthy.out
    lacking = doomc("doctor", "--iwad", "absent.wad")
    assert lacking.status == 1 and "missing  Game     absent.wad" in lacking.out
