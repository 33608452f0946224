"""The script of `doomc load --script` does in isql what the load would have done."""

import shutil

import pytest

from doomc.runtime.firebird import Database
from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.conftest import Site
from tests.runtime.deploy.shop import FIRST, GROWN, changed

# ruff: noqa: F811

CONVERTED = changed(
    *("SMALL = 1\n    MEDIUM = 2", "SMALL = 2\n    MEDIUM = 1", "list[i16]", "list[i32]"),
    *("    price: i32\n    size", "    price: i16\n    weight: float = 0.1\n    size"),
    *("MaxLen(10)]", "MaxLen(7)]", "Shelf", "Rack", "    width: i32 = 0", '    width: str = "it\'s ^"'),
    "@table\nclass Rack",
    'def in_words(n: i32) -> str:\n    return f"{n}\'^é\\n"\n'
    '@converted(width=in_words)\n@formerly("Shelf")\n@table(unique=["width"])\nclass Rack',
)
WIDENED = changed("    price: i32\n    note", "    price: int\n    note", "def old", "def new", source=GROWN)
CONTENTS = (
    "SELECT kind, name, ordinal, digest, columns, details, loaded_by FROM doomc$objects ORDER BY 1, 2",
    "SELECT * FROM item ORDER BY id",
    "SELECT rdb$user, rdb$privilege, rdb$relation_name FROM rdb$user_privileges ORDER BY 1, 2, 3",
)


def sql(db, *statements):
    with Database.open(db) as database:
        return Site(database, None).sql(*statements)


def contents(db):
    with Database.open(db) as database:
        site = Site(database, None)
        return [site.schema(), *map(site.sql, CONTENTS)]


@pytest.fixture
def db(doomc, write_program, tmp_path):
    path = tmp_path / "shop.fdb"
    doomc("load", write_program(FIRST), "--db", path)
    sql(path, "SELECT sell(5) FROM rdb$database", "INSERT INTO shelf (width) VALUES (3)")
    return path


def script_for(doomc, source, db, tmp_path):
    before = contents(db)
    assert doomc("load", source, "--db", db, "--script", "plan.sql").status == 0
    assert contents(db) == before
    return (tmp_path / "plan.sql").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", [CONVERTED, WIDENED], ids=["converted", "widened"])
def test_a_script_leaves_what_a_load_does(doomc, write_program, db, isql, tmp_path, text):
    source = write_program(text)
    script = script_for(doomc, source, db, tmp_path)
    twin = shutil.copy(db, tmp_path / "twin.fdb")
    isql(db, script)
    assert doomc("load", source, "--db", twin).status == 0
    assert contents(db) == contents(twin)
    assert doomc("load", source, "--db", db).out == f"{db}: shop was up to date\n"
    if text == CONVERTED:
        assert sql(db, "INSERT INTO rack DEFAULT VALUES", "SELECT * FROM rack") == [
            (1, "3'^é\n"),
            (2, "it's ^"),
        ]
    with pytest.raises(AssertionError, match="STOPPED: shop has been loaded since"):
        isql(db, script)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ("UPDATE item SET price = 40000", "item.price has values that its new type does not allow"),
        ("UPDATE shelf SET width = 4", "rack.width has changed since this script was written"),
        (
            "CREATE OR ALTER FUNCTION old (n BIGINT) RETURNS BIGINT AS BEGIN RETURN 0; END",
            "objects have changed",
        ),
    ],
)
def test_a_script_that_no_longer_fits_changes_nothing(doomc, write_program, db, isql, tmp_path, change, why):
    script = script_for(doomc, write_program(CONVERTED), db, tmp_path)
    sql(db, change)
    before = contents(db)
    with pytest.raises(AssertionError, match=why):
        isql(db, script)
    assert contents(db) == before


def test_after_a_script_stops_half_way_the_old_version_works(doomc, write_program, db, isql, tmp_path):
    sql(db, "INSERT INTO shelf (width) VALUES (3)")
    script, before = script_for(doomc, write_program(CONVERTED), db, tmp_path), contents(db)
    with pytest.raises(AssertionError, match="row 2 of rack has the same width"):
        isql(db, script)
    assert sql(db, 'SELECT "SIZE" FROM item') == [(2,)]
    assert "left by a load that was killed" in doomc("load", write_program(FIRST), "--db", db).out
    assert contents(db)[0] == before[0]


def test_on_a_server_a_script_fills_a_new_database_and_connections_are_named(
    doomc, write_program, server, isql, tmp_path
):
    db, first = server.location(tmp_path / "shop.fdb"), write_program(FIRST)
    doomc("load", first, "--db", db, "--dry-run", "--script", "plan.sql")
    Database.open(db, create=True).close()
    isql(db, (tmp_path / "plan.sql").read_text(encoding="utf-8"))
    assert doomc("load", first, "--db", db).out == f"{db}: shop was up to date\n"
    with Database.open(db) as other:
        [(number, _)] = other.execute("SELECT CURRENT_CONNECTION, sell(5) FROM rdb$database")
        other.commit()
        named = f"connection {number} (SYSDBA, 127.0.0.1/"
        warning = doomc("load", write_program(GROWN), "--db", db, "--script", "plan.sql").err
        assert f"would have to wait, as the old version is in use by {named}" in warning
        with pytest.raises(AssertionError, match=f"connection {number} is open"):
            isql(db, (tmp_path / "plan.sql").read_text(encoding="utf-8"))
        assert named not in doomc("load", write_program(changed("n + 1", "n + 2")), "--db", db).err
        assert named in doomc("load", write_program(changed("return till.", "return -till.")), "--db", db).err
    assert doomc("load", first, "--db", db, "--script", first).refused("doomc load did not write it")
