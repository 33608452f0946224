"""Users' text stays text: in CSV, in JSON and on the terminal."""

import csv
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.terminals import CTRL_D, Terminal

# Sets the window's title, and is easy to tell from what the prompt itself sends.
TITLE, ESCAPED = "\x1b]2;x\x07", r"\x1b]2;x\x07"
CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]")
LOUD = f"""\
from doomc.dsl import routine

@routine
def shout(text: str) -> int:
    if text:
        raise ValueError(text)  # {TITLE}
    return 1
"""


def literal(text):
    return f"_utf8 x'{text.encode().hex()}'"


@pytest.fixture
def sql(doomc, database):
    database.close()
    return lambda statement, form="csv": doomc("sql", "--db", database.location, "--format", form, statement)


def cells(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def test_csv_reads_back_as_it_was(sql):
    texts = ["a\rb", "a\nb", "a\r\nb", 'say "no"', "a,b", "a;=b", " a ", "", "1-1", "é\x1b", "-5", "-1.5e3"]
    out = sql(f"SELECT {', '.join(map(literal, texts))} FROM rdb$database").out
    assert cells(out)[1:] == [texts]
    assert '"a;=b"' in out


def test_csv_tells_null_from_empty_text_and_has_no_blank_line(sql):
    assert sql("SELECT '' AS a, NULL AS b FROM rdb$database").out == 'a,b\n"",\n'
    assert sql("SELECT NULL AS b FROM rdb$database").out == 'b\n""\n'


def test_text_in_csv_is_never_a_formula(sql):
    texts = ["=1+1", "+1", "-1+1", "-A1", "@SUM(A1)", "\t=1", "\r=1", "\n=1", "  =1", "\uff1d1", "-1\n+A1"]
    columns = ", ".join(f'{literal(text)} AS "=a{number}"' for number, text in enumerate(texts))
    heading, row = cells(sql(f"SELECT {columns} FROM rdb$database").out)
    assert row == ["'" + text for text in texts]
    assert heading[0] == "'=a0"


def test_a_negative_number_is_not_a_formula(sql):
    numbers = "-1, -1.50, -2.5e+20, CAST(-1.5 AS DECFLOAT), CAST(-1 AS INT128)"
    assert cells(sql(f"SELECT {numbers} FROM rdb$database").out)[1] == [
        "-1",
        "-1.50",
        "-2.5e+20",
        "-1.5",
        "-1",
    ]


def test_tables_and_json_escape_control_characters(sql):
    text = f"{TITLE}\x7f\x9b\u202e\r=é"
    query = f'SELECT {literal(text)} AS "a{TITLE}\x9b" FROM rdb$database'
    table, as_json = sql(query, "table").out, sql(query, "json").out
    assert not CONTROLS.search(table + as_json)
    assert table.count(ESCAPED) == 2
    assert json.loads(as_json) == [{f"a{TITLE}\x9b": text}]


def test_errors_tracebacks_and_names_are_escaped(doomc):
    Path("loud.py").write_text(LOUD)
    Path("broken.py").write_text(LOUD.replace("raise ValueError(text)", "eval(text)"))
    db = ["--db", f"t{TITLE}.fdb"]
    setup = f"""CREATE PROCEDURE p AS BEGIN END; COMMENT ON PROCEDURE p IS '{TITLE}';
        CREATE TABLE "t{TITLE}" ("c{TITLE}" INT NOT NULL PRIMARY KEY); tables"""
    for words in [
        ["load", "loud.py", *db],
        ["sql", *db, setup],
        ["sql", *db, "describe p"],
        ["sql", *db, f"SELECT shout({literal(TITLE)}) FROM rdb$database"],
        ["sql", *db, f'INSERT INTO "t{TITLE}" VALUES (NULL)'],
        ["sql", *db, f"SELECT CAST({literal(TITLE)} AS INT) FROM rdb$database"],
        ["profile", *db, "--source", "loud.py", "--sql", f"SELECT shout({literal(TITLE)}) FROM rdb$database"],
        ["reflect", *db],
        ["explain", "shout", "--source", "loud.py"],
        ["build", "broken.py"],
        ["build", f"--{TITLE}"],
    ]:
        _, out, err = doomc(*words)
        assert not CONTROLS.search(out + err), words
        assert "]2;x" in (out + err).lower(), words


def test_the_console_escapes_every_format(database, tmp_path):
    database.close()
    with Terminal("sql", "--db", database.location, XDG_DATA_HOME=tmp_path) as terminal:
        terminal.expect("sql>")
        for form in ("table", "csv"):
            terminal.type(f"format {form}\r")
            terminal.enter(f"SELECT {literal(TITLE)} FROM rdb$database;", re.escape(ESCAPED))
        terminal.enter(f"SELECT CAST({literal(TITLE)} AS INT) FROM rdb$database;", "error: ")
        terminal.type(CTRL_D)
        assert terminal.status() == 0


def test_bytes_of_character_set_none_are_kept_or_refused(sql, database):
    sql("CREATE TABLE cust (name VARCHAR(9) CHARACTER SET NONE); INSERT INTO cust VALUES (x'4dfc6c')")
    assert sql("SELECT * FROM cust", "table").out.endswith("M\\xfcl\n")
    refusal = sql("SELECT * FROM cust", "json")
    assert refusal.refused("CAST(name AS") and not refusal.out
    assert "Mül" in sql("SELECT CAST(name AS VARCHAR(100) CHARACTER SET WIN1252) FROM cust", "json").out
    command = [sys.executable, "-m", "doomc.cli", "sql", "--db", database.location, "--format", "csv"]
    done = subprocess.run(
        [*command, "SELECT * FROM cust; SELECT '€' FROM cust"],
        env=os.environ | {"PYTHONIOENCODING": "latin-1"},
        capture_output=True,
    )
    assert done.stdout.startswith(b"name\nM\xfcl\n")
    assert done.returncode == 2 and b"set PYTHONIOENCODING=utf-8" in done.stderr
