"""Loading a program over an earlier version of itself."""

import pytest

from doomc.runtime.deploy import DeployError, deploy

FIRST = """
@table
class Item(Row):
    price: i32
@state
class Till:
    total: i32 = 0
till = Till()
@routine
def sell(price: i32) -> int:
    till.total += Item(price=price).price
    return till.total
@routine
def old() -> int:
    return 1
"""


@pytest.fixture
def shop(load):
    engine = load(FIRST)
    assert engine.call("sell", 5) == 5
    engine.commit()
    return engine


def test_the_same_build_changes_nothing(shop, database):
    assert deploy(database, shop.build) is False


def test_an_update_keeps_rows_and_state(shop, load, database):
    second = (
        FIRST.replace("price: i32\n@state", 'price: int\n    note: str = "new"\n@state')
        .replace("@table", '@table(indexes=["price"])')
        .replace("total: i32 = 0", "total: i32 = 0\n    bonus: i32 = 100")
        .replace("return till.total", "return till.total + till.bonus + len(Item.where(price=5))")
        .replace("def old", "def newer")
    )
    engine = load(second)
    assert engine.call("sell", 7) == 113
    assert engine.rows("Item") == [{"id": 1, "price": 5, "note": "new"}, {"id": 2, "price": 7, "note": "new"}]
    assert database.execute("SELECT 1 FROM rdb$functions WHERE rdb$function_name = 'OLD'") == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (FIRST.replace("total", "sum"), "till.total is no longer in the program"),
        (FIRST.replace("Item", "Thing"), "the table ITEM has rows"),
        (
            FIRST.replace("price: i32\n@state", "price: float\n@state").replace(").price", ").id"),
            "from INTEGER to DOUBLE",
        ),
        (
            FIRST.replace("price: i32\n@state", "price: i32\n    n: int\n@state").replace(
                "=price", "=price, n=1"
            ),
            "no default",
        ),
    ],
)
def test_a_change_that_would_lose_data_is_refused(shop, load, source, cause):
    with pytest.raises(DeployError, match=cause):
        load(source)
    assert shop.call("sell", 1) == 6


def test_an_object_that_is_not_ours_is_left_alone(load, database):
    database.execute("CREATE FUNCTION old RETURNS INTEGER AS BEGIN RETURN 42; END")
    database.commit()
    with pytest.raises(DeployError, match="function called old that this program did not create"):
        load(FIRST)
    assert database.execute("SELECT old() FROM rdb$database") == [(42,)]


def test_a_failed_update_leaves_the_old_routines_working(shop, load, database):
    database.execute("CREATE VIEW theirs AS SELECT old() AS n FROM rdb$database")
    database.commit()
    with pytest.raises(DeployError, match="could not be loaded"):
        load(FIRST.replace("def old", "def newer").replace("return till.total", "return 0"))
    assert shop.call("sell", 1) == 6
