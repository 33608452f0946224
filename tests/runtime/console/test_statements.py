"""Cutting text into statements."""

import pytest

from doomc.runtime.console.statements import Splitter, split

WHOLE = [
    "SELECT ';', 'it''s; so', \"a;b\" FROM t",
    "SELECT q'{it's; }so}', Q'!a;'b!' FROM t",
    "SELECT 1 -- not; here\n/* nor; \n here */ FROM t",
    "SELECT CASE WHEN a THEN 1 END FROM t",
    "(SELECT 1\nFROM t)",
    "EXECUTE BLOCK AS DECLARE n INT = 0;\n"
    "BEGIN n = CASE n WHEN 1 THEN 2 END; IF (n) THEN BEGIN n = 1; END END",
    "execute block returns (n int) as\ndeclare function f returns int;\n"
    "declare x int = case when a then 1 end;\n"
    "declare function f returns int as declare y int; begin return 1; end\n"
    "begin n = f(); suspend; end",
    "CREATE OR ALTER PROCEDURE p (a INT = CAST(1 AS INT)) AS BEGIN a = 1; END",
    "CREATE TRIGGER t FOR v BEFORE UPDATE AS BEGIN NEW.a = 'end;'; END",
    "RECREATE PACKAGE BODY k AS BEGIN FUNCTION f RETURNS INT AS BEGIN RETURN 1; END END",
    "ALTER TRIGGER t INACTIVE",
    "CREATE FUNCTION f RETURNS INT EXTERNAL NAME 'a!b' ENGINE udr AS 'body'",
    "CREATE VIEW v AS SELECT 1 AS n FROM t",
    "damage(1,\n 2)",
]


def texts(script):
    return [statement.text for statement in split(script.splitlines(keepends=True))]


@pytest.mark.parametrize("statement", WHOLE)
def test_a_statement_ends_at_its_own_semicolon(statement):
    script = f"{statement};\n\n{statement}; {statement}"
    assert texts(script) == [each.text for each in split([script])] == [statement] * 3


def test_a_command_ends_with_its_line():
    assert texts("pause\nstep 3 -- slowly\n\\help; idclev 12\nSELECT 1\nFROM t") == [
        *("pause", "step 3", "\\help", "idclev 12", "SELECT 1\nFROM t")
    ]


def test_comments_and_stray_semicolons_are_nothing():
    assert texts("-- it's\n;; /* a\nb */\n") == []


def test_set_term():
    script = "SET TERM ^ ;\nCREATE PROCEDURE p AS BEGIN a = '^'; END^\nSELECT 1; 2^\nSET TERM ; ^\nCOMMIT;"
    assert texts(script) == ["CREATE PROCEDURE p AS BEGIN a = '^'; END", "SELECT 1; 2", "COMMIT"]


def test_a_statement_knows_its_line():
    script = "-- first\n\nSELECT\n1; /* a\nb */ SELECT 2;\n\nhelp\nSELECT 'never\nclosed"
    assert [each.line for each in split(script.splitlines(keepends=True))] == [3, 5, 7, 8]


@pytest.mark.parametrize(
    ("text", "could_end"),
    [
        ("SELECT 1", True),
        ("SELECT (1", False),
        ("SELECT 'a;", False),
        ("EXECUTE BLOCK AS BEGIN a = 1;", False),
    ],
)
def test_what_an_unfinished_statement_lacks(text, could_end):
    splitter = Splitter()
    assert list(splitter.feed(text + "\n")) == []
    assert splitter.is_waiting and splitter.could_end == could_end
