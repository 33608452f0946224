"""`doomc sql` with a script, and on a pseudo-terminal."""

import io
import sys

import pytest

from doomc.cli.main import run
from doomc.runtime.firebird import Database
from tests.terminals import CTRL_C, CTRL_D, CTRL_R, UP, Terminal


@pytest.fixture
def empty(database):
    database.close()
    return database.location


@pytest.fixture
def piped(empty, monkeypatch, capsys):
    def pipe(script):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script)))
        return run(["sql", "--db", empty, "--format", "csv"]), *capsys.readouterr()

    return pipe


def test_a_script_stops_at_its_first_error_and_keeps_what_came_before(piped):
    script = b"\xef\xbb\xbfCREATE TABLE t (n INT);\r\nINSERT INTO t VALUES (1);\n\n"
    script += b"SELECT m FROM t;\nDELETE FROM t;"
    status, out, err = piped(script)
    assert (status, out) == (2, "")
    assert err.splitlines()[-1] == "doomc: statement 3, at line 4: Column unknown: M"
    assert piped(b"SELECT n FROM t; SELECT n + 1 AS m FROM t")[:2] == (0, "n\n1\nm\n2\n")


def test_an_open_transaction_is_not_committed_at_the_end(piped):
    assert "rolled back" in piped(b"CREATE TABLE t (n INT);\nbegin\nINSERT INTO t VALUES (1);")[2]
    assert piped(b"SELECT n FROM t")[1] == "n\n"


@pytest.mark.parametrize("script", [b"", b"-- nothing", b"SELECT '\xff' FROM rdb$database", b"\0\1\2", b"'"])
def test_nonsense_is_refused(piped, script):
    status, out, err = piped(script)
    assert (status, out) == (2, "") and err.splitlines()[-1].startswith("doomc: ")


def test_on_a_terminal(empty, tmp_path):
    with Terminal("sql", "--db", empty, XDG_DATA_HOME=tmp_path) as terminal:
        terminal.expect("sql>")
        terminal.enter("CREATE TABLE inventory (quantity INT);", r"\(done\)")
        block = "EXECUTE BLOCK AS DECLARE n INT = 7;\rBEGIN\r\rINSERT INTO inventory VALUES (:n);\rEND;"
        terminal.enter(block, r"\(done\)")
        for partial, rest in (("SELECT * FROM inv", "entory"), (" WHERE qua", "ntity")):
            terminal.type(partial + "\t")
            terminal.expect(rest)
        assert terminal.numbers(" > 0\r") == [7]
        terminal.enter("SELECT 1 / 0 FROM inventory; DELETE FROM inventory;", "error: Integer divide by zero")
        terminal.enter("EXECUTE BLOCK AS DECLARE n INT = 0; BEGIN WHILE (TRUE) DO n = 1 - n; END;", "END;")
        terminal.type(CTRL_C)
        terminal.expect("error: cancelled")
        terminal.type(f"DELETE FROM inventory{CTRL_C}{CTRL_C}")
        terminal.enter("SELECT 'my password' FROM inventory;", "1 row")
        assert terminal.numbers("SELECT quantity + 1 FROM inventory;") == [8]
        terminal.type(CTRL_D)
        assert terminal.status() == 0
    assert "password" not in (tmp_path / "doomc" / "sql-history").read_text()
    with Terminal("sql", "--db", empty, XDG_DATA_HOME=tmp_path) as terminal:
        terminal.expect("sql>")
        terminal.type(UP)
        terminal.expect(r"quantity \+ 1")
        assert terminal.numbers("") == [8]
        terminal.type(f"{CTRL_R}= 7")
        terminal.expect("INSERT")
        terminal.enter("\r", r"\(done\)")
        terminal.type("quit\r")
        assert terminal.status() == 0
    with Database.open(empty) as database:
        assert database.execute("SELECT quantity FROM inventory") == [(7,), (7,)]


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_any_line_end_ends_a_comment_and_a_command(piped, end):
    lines = [
        b"format json",
        b"SELECT 1 -- one",
        b"+ 1 AS n FROM rdb$database; -- two",
        b"",
        b"SELECT m FROM t;",
    ]
    _, out, err = piped(end.join(lines))
    assert '{"n": 2}' in out
    assert "statement 3, at line 5: Table unknown" in err


def test_a_nul_does_not_cut_a_statement_short(piped):
    piped(b"CREATE TABLE t (n INT); INSERT INTO t VALUES (1);")
    status, _, err = piped(b"DELETE FROM t\0 WHERE n = 2;")
    assert status == 2 and "NUL" in err
    assert piped(b"SELECT n FROM t")[1] == "n\n1\n"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("SELECT 'é',\n 1\xa0FROM rdb$database".encode(), "no-break space"),
        ("SELECT \u2018a\u2019 FROM rdb$database".encode(), "left single quotation mark"),
        ("SELECT 'é' FROM rdb$database".encode("latin-1"), "not UTF-8"),
        ("SELECT 1 FROM rdb$database".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_script_from_a_word_processor_is_refused_with_the_cause(piped, script, cause):
    status, _, err = piped(script)
    assert status == 2 and cause in err


def test_a_routine_named_by_a_reserved_word_can_be_called_by_it(piped):
    script = b'CREATE FUNCTION "ADD" (a INT) RETURNS INT AS BEGIN RETURN a + 1; END;\nadd(1)\n'
    assert piped(script)[:2] == (0, "add\n2\n")
