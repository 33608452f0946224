"""Loading a program over an earlier version of itself."""

import pytest

from doomc.runtime.deploy import DeployError
from tests.runtime.deploy.shop import FIRST, GROWN, changed

ITEM = {"id": 1, "price": 5, "size": 2, "name": "thing", "marks": [-4], "shelf": None}


def test_only_what_changed_is_replaced(shop):
    assert shop.load(FIRST) == []
    assert shop.load(changed("n + 1", "n + 2")) == ["replace function old"]
    assert shop.call("old", 1) == 3
    assert shop.load(changed("def old", "def newer")) == ["drop function old", "create function newer"]


def test_an_update_keeps_rows_and_state(shop):
    shop.load(GROWN)
    assert shop.call("sell", 7) == 1112
    assert shop.engine.rows("Item") == [ITEM | {"note": "new"}, ITEM | {"id": 2, "price": 7, "note": "new"}]


@pytest.mark.parametrize(
    "pairs",
    [
        ("MaxLen(10)", "MaxLen(99)", "price: i32", "price: int", "total: i32", "total: int"),
        ("width: i32 = 0", "width: str\n    n: int"),
        ("    spare: i32 = 7\n", "", '(indexes=["price"])', ""),
        ("    SMALL = 1\n", "", "list[i16]", "Annotated[list[i16], MaxLen(99)]"),
        ("@table\nclass Shelf", "@table(scratch=True)\nclass Shelf"),
        (
            "def old(n: int) -> int:\n    return n + 1",
            "@table\nclass Old(Row):\n    n: int",
            "@routine\n@t",
            "@t",
        ),
    ],
    ids=["wider", "an empty table", "nothing but defaults", "values that fit", "scratch", "a name reused"],
)
def test_a_change_that_loses_nothing_is_made(shop, pairs):
    assert shop.load(changed(*pairs))
    assert shop.call("sell", 5) == 10
    assert shop.call("priced", 5) == 2
    assert shop.engine.rows("Item")[0] == ITEM
    assert shop.load(changed(*pairs)) == []


def test_an_indexed_column_of_an_empty_table_can_change_its_type(site):
    site.load(FIRST)
    site.load(
        changed(
            "price: i32",
            "price: float",
            "total: i32",
            "total: float",
            "-> int:\n    till",
            "-> float:\n    till",
        )
    )
    assert site.call("sell", 1.5) == 1.5
    assert site.call("priced", 1.5) == 1
    assert site.sql("SELECT price FROM stock") == [(1.5,)]


@pytest.mark.parametrize(
    ("pairs", "cause"),
    [
        (("total", "sum"), "the column till.total is no longer in the program"),
        (("Item", "Thing"), "the table item is no longer in the program"),
        (("list[i16]", "list[Fixed]"), "item.marks changes from i16 to Fixed"),
        (("size: Size = Size(2)", "size: i32 = 2"), "item.size changes from Size to i32"),
        (("@table(i", "@table(scratch=True, i"), "the table item has to be made anew"),
    ],
)
def test_a_change_that_would_lose_data_needs_consent(shop, pairs, cause):
    before = shop.schema()
    with pytest.raises(DeployError, match=cause):
        shop.load(changed(*pairs))
    assert shop.schema() == before
    assert shop.engine.rows("Item") == [ITEM]
    shop.load(changed(*pairs), data_loss=True)
    assert shop.call("sell", 1) in (1, 6)


def test_every_row_that_would_no_longer_fit_is_named_at_once(shop):
    source = changed(
        *("    MEDIUM = 2\n", "", "Size(2)", "Size(1)"),
        *(
            "shelf: Shelf | None = None",
            "shelf: Shelf\n    n: int",
            "=price).price",
            "=price, n=1, shelf=Shelf()).price",
        ),
    )
    with pytest.raises(DeployError) as refusal:
        shop.load(source, data_loss=True)
    assert [line.strip() for line in str(refusal.value).splitlines()] == [
        "shop can't be loaded:",
        "the column item.size holds MEDIUM, which Size no longer has: update those rows first or, to rename"
        " the member, keep its old name as an alias for one load",
        "the column item.shelf may no longer be None, but is in some rows: update them first",
        "the column item.n has no default for the rows that are there: give it one",
    ]


def test_a_reference_can_not_be_pointed_at_another_table(shop):
    shop.sql("UPDATE item SET shelf = 1")
    with pytest.raises(DeployError, match="referred to Shelf, and now refers to Item"):
        shop.load(changed("shelf: Shelf | None", 'shelf: "Item | None"'))


@pytest.mark.parametrize("options", ["concurrent=False", "concurrent=True"])
def test_a_table_that_starts_to_number_its_rows_goes_on_from_the_last(site, options):
    source = (
        "@table(OPTIONS)\nclass Tag(Row):\n    id: i32\n@routine\ndef tag() -> int:\n    return Tag(id=8).id"
    )
    site.load(source.replace("OPTIONS", ""))
    site.call("tag")
    site.load(changed("OPTIONS", options, "id: i32", "n: i32 = 0", "id=8", "", source=source))
    assert site.call("tag") == 9


@pytest.mark.parametrize(
    ("pairs", "row"),
    [
        (
            ("    price: i32\n@view", "    price: i32\n    n: int\n@view", "item.price)", "item.price, 3)"),
            (1, 6, 3),
        ),
        (
            (
                "    id: i32\n    price: i32",
                "    id: int\n    price: i32",
                "Line(item.id,",
                "Line(item.id * 1,",
            ),
            (1, 6),
        ),
        (
            (
                "    id: i32\n    price: i32",
                "    price: i32\n    id: i32",
                "item.id, item.price",
                "item.price, item.id",
            ),
            (6, 1),
        ),
    ],
)
def test_a_view_and_its_trigger_follow_a_change_of_columns(shop, pairs, row):
    shop.load(changed(*pairs))
    assert shop.sql("UPDATE stock SET price = 6", "SELECT * FROM stock") == [row]


def test_all_that_shares_a_core_follows_a_change_of_its_parameters(site):
    steps = "".join(f"    if n % {k} == 0:\n        Shelf(width=n + {k})\n" for k in range(2, 160))
    first = changed(
        *("@table\nclass Shelf", "@table(concurrent=False)\nclass Shelf"),
        *("@view", f"def work(n: int) -> int:\n{steps}    return len(Shelf.all())\n@view"),
        *("    for item in", "    work(1)\n    for item in", "= new.price", "= new.price + work(1) * 0"),
        *("return n + 1", "return work(n)\n@routine\ndef many(n: int) -> Iterator[int]:\n    yield work(n)"),
    )
    assert {"create procedure shop$core", "create procedure shop$generators"} < set(site.load(first))
    assert (site.call("sell", 5), site.call("old", 2)) == (5, 1)
    site.database.reconnect()
    pairs = ("(n: int) -> I", "(n: int, word: str) -> I", "old(n: int)", "old(n: int, word: str)")
    pairs += ("    id: i32\n", "    id: i32\n    n: int\n")
    site.load(changed(*pairs, "item.id,", "item.id, 3,", source=first))
    assert (site.call("old", 3, "x"), site.call("many", 1, "x")) == (2, [2])
    assert site.sql("UPDATE stock SET price = 6", "SELECT * FROM stock") == [(1, 3, 6)]


def test_an_object_that_was_dropped_by_hand_is_made_again(shop):
    shop.sql("DROP FUNCTION old")
    assert shop.load(FIRST) == ["create function old"]


@pytest.mark.parametrize(("details", "cause"), [('{"version": 99}', "a newer doomc"), ("[", "is damaged")])
def test_a_registry_that_can_not_be_read_is_refused(shop, details, cause):
    shop.sql(f"UPDATE doomc$objects SET details = '{details}'")
    with pytest.raises(DeployError, match=cause):
        shop.load(GROWN)
