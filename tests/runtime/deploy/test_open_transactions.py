"""A load holds against other connections, whatever they have open."""

import contextlib

import pytest

from doomc.runtime.deploy import DeployError, apply, plan_load, plan_unload
from doomc.runtime.deploy.applying import stages
from doomc.runtime.firebird import Database, DatabaseError
from tests.runtime.deploy.shop import FIRST, GROWN, changed

RENUMBERED = changed("SMALL = 1\n    MEDIUM = 2", "SMALL = 2\n    MEDIUM = 1")
SELL = "SELECT sell(5) FROM rdb$database"


@pytest.fixture
def other(shop, monkeypatch):
    monkeypatch.setattr(stages, "LOCK_SECONDS", 1)
    with Database.open(shop.database.location) as opened:
        yield opened


def planned(shop, source):
    return plan_load(shop.database, shop.build(source))


@pytest.mark.parametrize(
    ("pairs", "write", "cause"),
    [
        (("    shelf: Shelf | None = None\n", ""), "UPDATE item SET shelf = 1", "would lose data"),
        (
            ("@table\nclass Shelf", "@table(scratch=True)\nclass Shelf"),
            "INSERT INTO shelf (width) VALUES (1)",
            "would lose data",
        ),
        (("price: i32\n    size", "price: u8\n    size"), "UPDATE item SET price = 256", "does not allow"),
        (
            ("width: i32 = 0", "width: i32 = 0\n    n: int"),
            "INSERT INTO shelf (width) VALUES (1)",
            "has no default",
        ),
    ],
    ids=["a column", "a table", "a range", "a new field"],
)
def test_what_is_committed_after_the_plan_was_made_is_not_lost(shop, other, pairs, write, cause):
    before = shop.schema()
    other.execute(write)
    [(number,)] = other.execute("SELECT CURRENT_CONNECTION FROM rdb$database")
    plan = planned(shop, changed(*pairs))
    with pytest.raises(DeployError, match=rf"connection {number} \(SYSDBA.* End the other connections"):
        apply(shop.database, plan)
    other.commit()
    other.close()
    with pytest.raises(DeployError, match=cause):
        apply(shop.database, plan)
    assert shop.schema() == before


def test_a_row_that_is_committed_after_the_plan_was_made_is_converted(shop, other):
    other.execute(SELL)
    plan = planned(shop, RENUMBERED)
    other.commit()
    other.close()
    apply(shop.database, plan)
    assert shop.sql("SELECT size FROM item") == [(1,), (1,)]


def test_unload_does_not_drop_rows_that_nobody_was_asked_about(site):
    site.load(FIRST)
    plan = plan_unload(site.database, "shop")
    assert not plan.loses_data
    site.sql("INSERT INTO shelf (width) VALUES (1)")
    with pytest.raises(DeployError, match="--yes"):
        apply(site.database, plan)
    assert site.sql("SELECT width FROM shelf") == [(1,)]


@pytest.mark.parametrize("source", [RENUMBERED, GROWN], ids=["old numbers", "old columns"])
@pytest.mark.parametrize("is_prepared", [True, False], ids=["prepared", "compiled"])
def test_a_connection_that_has_the_old_version_stops_a_change_of_its_tables(shop, other, source, is_prepared):
    other.execute(SELL)
    other.commit()
    if not is_prepared:
        other.forget_statements()
    before = shop.schema()
    with pytest.raises(DeployError, match="End the other connections"):
        shop.load(source)
    assert shop.schema() == before


def test_an_open_snapshot_stops_a_conversion_and_nothing_else(shop, other):
    other.execute("SELECT 1 FROM rdb$database")
    with pytest.raises(
        DeployError, match=r"a snapshot is open, with the old rows, in connection \d+ \(SYSDBA"
    ):
        shop.load(RENUMBERED)
    shop.load(changed("    size:", "    extra: i32 = 1\n    size:"))
    other.commit()
    shop.load(changed("    size:", "    extra: i32 = 1\n    size:", source=RENUMBERED))
    assert other.execute("SELECT size FROM item") == [(1,)]


def test_routines_are_replaced_under_a_connection_that_uses_them(shop, other):
    other.execute(SELL)
    assert shop.load(changed("return till.total", "return -till.total")) == ["replace function sell"]


@pytest.mark.parametrize("fails", [False, True])
def test_a_connection_that_prepares_during_the_switch_can_not_write(shop, other, monkeypatch, fails):
    plan, execute = planned(shop, RENUMBERED), shop.database.execute
    insert = "SELECT IIF(CAST(? AS BOOLEAN), sell(1), 0) FROM rdb$database"

    def slipping_in(sql, *parameters):
        if sql == "COMMIT RETAIN":
            other.execute(insert, (False,))
            other.commit()
            if fails:
                raise KeyboardInterrupt
        return execute(sql, *parameters)

    monkeypatch.setattr(shop.database, "execute", slipping_in)
    with pytest.raises(KeyboardInterrupt) if fails else contextlib.nullcontext():
        apply(shop.database, plan)
    with pytest.raises(DatabaseError, match="shutdown"):
        other.execute(insert, (True,))
    assert shop.sql("SELECT size FROM item") == [(2 if fails else 1,)]


def test_a_plan_is_not_carried_out_over_another_load(shop):
    plan = planned(shop, RENUMBERED)
    shop.load(RENUMBERED)
    with pytest.raises(DeployError, match="has loaded it meanwhile"):
        apply(shop.database, plan)
    assert shop.sql("SELECT size FROM item") == [(1,)]
