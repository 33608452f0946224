"""A value crosses to and from Firebird as itself, or not at all."""

import enum
import subprocess
import sys
from datetime import UTC, date, datetime, time
from decimal import Decimal
from uuid import UUID

import pytest

from doomc.runtime.firebird import Database, DatabaseError


class Colour(str, enum.Enum):  # noqa: UP042 (its str() is its name)
    RED = "red"


class Size(enum.IntEnum):
    LARGE = 3


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Database.open(tmp_path_factory.mktemp("parameters") / "p.fdb", create=True, durable=False) as opened:
        yield opened


def cast(database, sql_type, value):
    return database.one_row(f"SELECT CAST(? AS {sql_type}) FROM rdb$database", [value])[0]


@pytest.mark.parametrize(
    ("sql_type", "given", "fetched"),
    [
        ("BOOLEAN", "false", False),
        ("BOOLEAN", " True ", True),
        ("BOOLEAN", 0, False),
        ("INTEGER", True, 1),
        ("INTEGER", "12", 12),
        ("INTEGER", 3.0, 3),
        ("INTEGER", Size.LARGE, 3),
        ("BIGINT", 2.0**62, 2**62),
        ("BIGINT", Decimal("1E+3"), 1000),
        ("INT128", 2**127 - 1, 2**127 - 1),
        ("NUMERIC(9, 2)", 0.1, Decimal("0.10")),
        ("NUMERIC(9, 2)", Decimal("1.5" + "0" * 400), Decimal("1.50")),
        ("NUMERIC(9, 2)", Decimal("-0E-30"), Decimal("0.00")),
        ("NUMERIC(38, 2)", Decimal("1" * 36 + ".25"), Decimal("1" * 36 + ".25")),
        ("DECFLOAT(16)", Decimal("1.10"), "1.10"),
        ("DOUBLE PRECISION", "0.1", 0.1),
        ("VARCHAR(9)", Colour.RED, "red"),
        ("VARCHAR(9)", Size.LARGE, "3"),
        ("VARCHAR(9)", Decimal("1.50"), "1.50"),
        ("VARCHAR(2)", "é ", "é "),
        ("CHAR(2)", "a   ", "a "),
        ("VARCHAR(30)", datetime(2024, 1, 2, 3, 4, 5, 678901), "2024-01-02 03:04:05.678901"),
        ("VARCHAR(36)", UUID(int=1), "00000000-0000-0000-0000-000000000001"),
        ("VARCHAR(3) CHARACTER SET NONE", b"M\xfc", "M\udcfc"),
        ("VARCHAR(3) CHARACTER SET NONE", "M\udcfc", "M\udcfc"),
        ("BLOB SUB_TYPE TEXT CHARACTER SET NONE", "M\udcfc", "M\udcfc"),
        ("VARCHAR(3) CHARACTER SET WIN1252", "€üa", "€üa"),
        ("BLOB SUB_TYPE TEXT CHARACTER SET WIN1252", "€ü", "€ü"),
        ("DATE", datetime(2024, 1, 2), "2024-01-02"),
        ("DATE", date(33, 1, 2), "0033-01-02"),
        ("TIME", time(3, 4, 5, 678900), "03:04:05.6789"),
        ("TIMESTAMP", date(2024, 1, 2), "2024-01-02 00:00:00.0000"),
        ("TIMESTAMP", datetime(1, 1, 2, 3, 4, 5, 100), "0001-01-02 03:04:05.0001"),
        (
            "TIMESTAMP WITH TIME ZONE",
            datetime(2024, 1, 2, 3, 4, 5, 100, UTC),
            "2024-01-02 03:04:05.0001 +00:00",
        ),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_value_of_another_type_keeps_its_meaning(shared, sql_type, given, fetched):
    assert repr(cast(shared, sql_type, given)) == repr(fetched)


@pytest.mark.parametrize(
    ("sql_type", "given"),
    [
        *(("BOOLEAN", value) for value in ("no", "", "0", 2, 0.5, b"false", [], [False])),
        *(("INTEGER", value) for value in (1.5, "1.5", "one", b"1", Decimal("Infinity"), Decimal("sNaN"))),
        ("BIGINT", Decimal("1E+999999")),
        ("INT128", Decimal("0.5")),
        ("INT128", 2**127),
        *(("NUMERIC(9, 2)", value) for value in (Decimal("1.005"), "1.005", 0.1 + 0.2, float("nan"))),
        ("DECFLOAT(16)", 10**16 + 1),
        ("DOUBLE PRECISION", 10**400),
        ("DOUBLE PRECISION", [1.0]),
        ("FLOAT", 1e300),
        *(("VARCHAR(99)", value) for value in (True, [1], {"a": 1}, object(), "M\udcfc")),
        ("VARCHAR(2)", "ab "),
        ("VARBINARY(9)", 12),
        ("BLOB SUB_TYPE BINARY", [1, 2]),
        ("DATE", datetime(2024, 1, 2, 3)),
        ("DATE", 20240102),
        ("TIME", datetime(2024, 1, 2, 3)),
        ("TIME", time(3, 4, 5, 1)),
        ("TIMESTAMP", time(3)),
        ("TIMESTAMP", datetime(2024, 1, 2, 3, 4, 5, 678901)),
        ("TIMESTAMP", datetime(2024, 1, 2, tzinfo=UTC)),
    ],
    ids=lambda value: type(value).__name__ if type(value) is object else ascii(value)[:24],
)
def test_a_value_that_would_become_another_is_refused(shared, sql_type, given):
    with pytest.raises(DatabaseError) as caught:
        cast(shared, sql_type, given)
    assert caught.value.sqlstate.startswith("22")


def test_a_rounded_parameter_does_not_find_another_row(database):
    database.execute("CREATE TABLE t (price NUMERIC(9, 2))")
    database.commit()
    database.execute("INSERT INTO t VALUES (1.01)")
    with pytest.raises(DatabaseError, match=r"parameter 1 has 2 decimal places, and 1\.005 would be rounded"):
        database.execute("DELETE FROM t WHERE price = ?", [Decimal("1.005")])


@pytest.mark.parametrize("parameters", ["a", b"a", {"a": 1}, {0: "a"}, {"a"}])
def test_parameters_are_a_sequence_of_values(shared, parameters):
    with pytest.raises(DatabaseError, match="a list or a tuple"):
        shared.execute("SELECT CAST(? AS VARCHAR(9)) FROM rdb$database", parameters)


@pytest.mark.parametrize(
    ("sql_type", "text"),
    [
        ("DATE", "2024-01-02"),
        ("TIME", "03:04:05.6789"),
        ("TIMESTAMP", "2024-01-02 03:04:05.6789"),
        ("TIMESTAMP WITH TIME ZONE", "2024-01-02 03:04:05.6789 Europe/Prague"),
        ("DECFLOAT(34)", "1.234567890123456789012345678901234E+99"),
    ],
)
def test_a_procedure_gives_what_a_query_gives(database, sql_type, text):
    database.execute(f"CREATE PROCEDURE p (a {sql_type}) RETURNS (b {sql_type}) AS BEGIN b = a; END")
    database.commit()
    assert database.execute("EXECUTE PROCEDURE p(?)", [text]) == [(text,)]
    assert cast(database, sql_type, text) == text


@pytest.mark.parametrize("sql_type", ["VARCHAR(9)", "CHAR(2)", "BLOB SUB_TYPE TEXT"])
def test_text_is_stored_in_its_column_s_character_set(database, sql_type):
    database.execute(f"CREATE TABLE t (s {sql_type} CHARACTER SET WIN1252)")
    database.commit()
    database.execute("INSERT INTO t VALUES (?)", ["€ü"])
    assert database.execute("SELECT s, CAST(s AS VARBINARY(9)) FROM t") == [("€ü", b"\x80\xfc")]


def test_an_array_is_not_given_as_the_bytes_that_store_it(database):
    database.execute("CREATE TABLE t (a INT[3])")
    database.commit()
    database.execute("INSERT INTO t VALUES (?)", [None])
    assert database.execute("SELECT a FROM t") == [(None,)]
    with pytest.raises(DatabaseError, match="is an array"):
        database.execute("INSERT INTO t VALUES (?)", [[1, 2, 3]])
    database.commit()
    # Only a driver's own interface can write one.
    fill = """import sys
from doomc.runtime.firebird.client import api
api()
import firebird.driver
firebird.driver.driver_config.db_defaults.config.value = "Providers=Engine13"
with firebird.driver.connect(sys.argv[1], user="SYSDBA") as con, con.cursor() as cursor:
    cursor.execute("UPDATE t SET a = ?", [[1, 2, 3]])
    con.commit()"""
    database.close()
    subprocess.run([sys.executable, "-c", fill, database.location], check=True)
    with Database.open(database.location) as filled:
        assert filled.execute("SELECT a[2] FROM t") == [(2,)]
        with pytest.raises(DatabaseError, match=r"select its elements, as in A\[1\]"):
            filled.execute("SELECT * FROM t")
