"""The views that hold long constant tables, through loads, updates and unloads."""

from doomc.runtime.firebird import Database
from tests.cli.conftest import doomc, gcd  # noqa: F401
from tests.runtime.deploy.test_commands import answer
from tests.runtime.deploy.test_servers import shared  # noqa: F401

# ruff: noqa: F811

VIEWS = "(SELECT COUNT(*) FROM rdb$relations WHERE rdb$relation_name STARTING WITH 'SHOP$PRICES')"


def priced(factor):
    return f"""
        PRICES = tuple({factor} * n for n in range(100))
        @routine
        def price(n: i32) -> int:
            return PRICES[n]
        """


def test_a_changed_table_replaces_the_old_one(doomc, write_program):
    for factor in (3, 4, 3):
        assert doomc("load", write_program(priced(factor)), "--db", "shop.fdb").status == 0
        assert answer(doomc, "shop.fdb", "price(10)") == str(10 * factor)
        assert answer(doomc, "shop.fdb", VIEWS) == "1"
    assert doomc("unload", "shop", "--db", "shop.fdb").status == 0
    assert answer(doomc, "shop.fdb", VIEWS) == "0"


def test_a_connection_that_uses_the_old_table_holds_up_no_load(doomc, write_program, server, tmp_path):
    db = server.location(tmp_path / "shop.fdb")
    doomc("load", write_program(priced(3)), "--db", db)
    with Database.open(db) as other:
        assert other.execute("SELECT price(10) FROM rdb$database") == [(30,)]
        other.commit()
        for factor in (4, 5, 3, 4):
            assert doomc("load", write_program(priced(factor)), "--db", db).status == 0
            assert answer(doomc, db, VIEWS) == ("1" if factor == 3 else "2")
            assert answer(doomc, db, "price(10)") == str(10 * factor)
            assert other.execute("SELECT price(10) FROM rdb$database") == [(30,)]
            other.commit()
    assert doomc("load", write_program(priced(6)), "--db", db).status == 0
    assert answer(doomc, db, VIEWS) == "1"


def test_an_unload_removes_what_an_update_had_to_leave(doomc, write_program, server, tmp_path):
    db = server.location(tmp_path / "shop.fdb")
    doomc("load", write_program(priced(3)), "--db", db)
    with Database.open(db) as other:
        other.execute("SELECT price(10) FROM rdb$database")
        other.commit()
        plain = write_program("@routine\ndef price(n: i32) -> int: return n")
        assert doomc("load", plain, "--db", db).status == 0
        assert answer(doomc, db, VIEWS) == "1"
    assert doomc("unload", "shop", "--db", db).status == 0
    assert answer(doomc, db, "(SELECT COUNT(*) FROM rdb$relations WHERE rdb$system_flag = 0)") == "0"


def test_a_right_on_the_routine_is_enough(doomc, shared, write_program, monkeypatch):
    doomc("load", write_program(priced(3)), "--db", shared)
    doomc("sql", "--db", shared, "GRANT EXECUTE ON FUNCTION price TO ann")
    assert doomc("load", write_program(priced(4)), "--db", shared).status == 0
    monkeypatch.setenv("ISC_USER", "ann")
    assert answer(doomc, shared, "price(10)") == "40"
