"""A table, a state or a field that declares its former name keeps what was stored under that."""

import pytest

from doomc.codegen.diagnostics import CompileError
from doomc.runtime.deploy import DeployError
from tests.runtime.deploy.shop import changed

BEFORE = """
class Point(NamedTuple):
    x: i16
    y: i16

@table(indexes=["label"])
class Bin(Row):
    label: Annotated[str, MaxLen(8)]
    place: Point | None = None
    inside: Bin | None = None

@table
class Part(Row):
    home: Bin
    count: i32
    seen_in: list[Bin] = []
    spot: Point = Point(5, 6)

@state
class Till:
    total: i32 = 0

@routine
def stock(count: i32) -> Bin:
    home = Bin(label=f"b{count}", place=Point(1, count), inside=Bin.find(1))
    Part(home=home, count=count, seen_in=[home])
    Till().total += count
    return home

@routine
def scrap(home: Bin) -> None:
    home.delete()
"""


def renamed(source, **names):
    """`names` has the new name of each class."""
    for old, new in names.items():
        source = source.replace(old, new)
        heading = source.rindex("\n@", 0, source.index(f"class {new}"))
        source = f'{source[:heading]}\n@formerly("{old}"){source[heading:]}'
    return source


AFTER = renamed(BEFORE, Bin="Shelf", Till="Takings")
DENSE = ('indexes=["label"]', 'indexes=["label"], concurrent=False')


def filled(site, source=BEFORE):
    site.load(source)
    assert [site.call("stock", count) for count in (3, 4, 5)] == [1, 2, 3]
    site.call("scrap", 3)
    return [site.engine.rows(name) for name in ("Bin", "Part")]


@pytest.mark.parametrize(("old", "new"), [((), ()), (DENSE, DENSE), ((), DENSE), (DENSE, ())])
def test_a_renamed_table_keeps_its_rows_its_references_and_its_numbering(site, old, new):
    before = filled(site, changed(*old, source=BEFORE))
    actions = site.load(changed(*new, source=AFTER))
    assert "copy the rows of table bin to table shelf" in actions
    assert not any("convert" in action or "with its rows" in action for action in actions)
    assert [site.engine.rows(name) for name in ("Shelf", "Part")] == before
    assert site.engine.state("Takings") == {"total": 12}
    assert site.call("stock", 6) == 4
    assert site.load(changed(*new, source=AFTER)) == []
    assert not site.sql("SELECT 1 FROM rdb$relations WHERE rdb$relation_name IN ('BIN', 'TILL')")


def test_a_renamed_field_keeps_its_values_even_as_its_type_changes(site):
    filled(site)
    after = changed(
        *("@table\nclass Part", '@formerly(amount="count")\n@table\nclass Part'),
        *("    count: i32\n", "    amount: Annotated[Decimal, Numeric(9, 2)]\n"),
        *("count=count", "amount=count"),
        *(
            "class Point(NamedTuple):\n    x: i16\n    y: i16",
            "class Point(NamedTuple):\n    north: i16\n    x: i16",
        ),
        *("class Point", '@formerly(north="y")\nclass Point'),
        *("@state\nclass Till:\n    total", '@formerly(taken="total")\n@state\nclass Till:\n    taken'),
        *("Till().total", "Till().taken"),
        source=BEFORE,
    )
    assert "drop column till.total, after copying it to taken" in site.load(after)
    parts = [(str(row["amount"]), row["spot"]) for row in site.engine.rows("Part")]
    assert parts == [("3.00", (6, 5)), ("4.00", (6, 5)), ("5.00", (6, 5))]
    assert [row["place"] for row in site.engine.rows("Bin")] == [(3, 1), (4, 1)]
    assert site.engine.state("Till") == {"taken": 12}


def test_a_renamed_table_may_rename_widen_and_add_fields_and_keeps_grants_and_comments(site):
    filled(site)
    site.sql("GRANT SELECT, UPDATE (label) ON bin TO clerk", "COMMENT ON COLUMN bin.label IS 'It''s painted'")
    after = changed(
        *('@formerly("Bin")', '@formerly("Rack", title="name")\n@formerly("Bin", title="label")'),
        *("    label: Annotated[str, MaxLen(8)]", "    title: str\n    depth: float = 0.1"),
        *('["label"]', '["title"]', "label=f", "title=f"),
        source=AFTER,
    )
    site.load(after)
    assert site.sql("SELECT title, depth FROM shelf ORDER BY id") == [("b3", 0.1), ("b4", 0.1)]
    assert site.sql(
        "SELECT TRIM(rdb$relation_name), TRIM(rdb$privilege), TRIM(rdb$field_name) FROM rdb$user_privileges"
        " WHERE rdb$user = 'CLERK' ORDER BY 2"
    ) == [("SHELF", "S", None), ("SHELF", "U", "TITLE")]
    assert site.sql("SELECT rdb$description FROM rdb$relation_fields WHERE rdb$field_name = 'TITLE'") == [
        ("It's painted",)
    ]


@pytest.mark.parametrize(
    ("pairs", "why"),
    [
        (("MaxLen(8)", "MaxLen(1)"), "shelf.label has values that its new type does not allow"),
        (
            ("    inside: Shelf | None = None\n", "", ", inside=Shelf.find(1)", ""),
            "bin.inside is no longer in",
        ),
        (
            ("    inside:", "    size: i32\n    inside:", "Shelf(label", "Shelf(size=1, label"),
            "has no default",
        ),
        (
            ("@table\nclass Part", "@table\nclass Bin(Row):\n    pass\n@table\nclass Part"),
            "another class has",
        ),
        (('@formerly("Bin")', "", '@formerly("Till")', '@formerly("Bin")'), "only one of them is a state"),
    ],
)
def test_a_rename_that_would_lose_something_is_refused(site, pairs, why):
    filled(site)
    schema = site.schema()
    with pytest.raises(DeployError, match=why):
        site.load(changed(*pairs, source=AFTER))
    assert site.schema() == schema


def test_a_table_that_someone_else_s_view_reads_is_not_renamed(site):
    filled(site)
    site.sql("CREATE VIEW labels AS SELECT label FROM bin")
    with pytest.raises(
        DeployError, match="view labels, which this program did not create, needs the table bin"
    ):
        site.load(AFTER)


@pytest.mark.parametrize(
    ("decorator", "why"),
    [
        ("@formerly()", "takes names"),
        ('@formerly(size="count")', "has no field 'size'"),
        ('@formerly(count="home")', "'home' is still in use"),
        ('@formerly("PART")', "are the same in SQL"),
    ],
)
def test_a_former_name_that_makes_no_sense_is_refused(site, decorator, why):
    with pytest.raises(CompileError, match=why):
        site.build(changed("@table\nclass Part", f"{decorator}\n@table\nclass Part", source=BEFORE))


PRICES = """
@table
class Product(Row):
    price: str | None
@routine
def add(price: str | None) -> None:
    Product(price=price)
"""
IN_CENTS = """
def in_cents(price: str) -> i32:
    return int(Decimal(price.removeprefix("$")) * 100)
@converted(cents=in_cents)
@formerly("Product", cents="price")
@table
class Article(Row):
    cents: i32 | None
"""
WITH_TAX = changed(
    "@converted",
    "def with_tax(cents: i32 | None) -> int:\n    return 2 * (cents or 1)\n"
    "@converted(cents=with_tax)\n@converted",
    *("    cents: i32 | None", "    cents: int"),
    source=IN_CENTS,
)


def priced(site, *prices):
    site.load(PRICES)
    for price in prices:
        site.call("add", price)


@pytest.mark.parametrize("versions", [[IN_CENTS, WITH_TAX], [WITH_TAX]])
def test_each_of_a_program_s_own_conversions_runs_once(site, versions):
    priced(site, "$1.50", None, "7")
    for source in versions:
        assert any(action.startswith("convert column article.cents") for action in site.load(source))
        assert site.load(source) == []
    site.load(changed("    cents: int", "    cents: int | None", source=WITH_TAX))
    assert site.sql("SELECT cents FROM article ORDER BY id") == [(300,), (2,), (1400,)]


@pytest.mark.parametrize(
    ("pairs", "why"),
    [
        ((), "holds 'free', on which in_cents fails with InvalidOperation"),
        (('int(Decimal(price.removeprefix("$")) * 100)', "0.5"), "its result must be i32, not float"),
        (("price: str", "price: date"), "but in_cents takes date"),
    ],
)
def test_a_conversion_that_fails_changes_nothing(site, pairs, why):
    priced(site, "2", "free")
    schema = site.schema()
    with pytest.raises(DeployError, match=why):
        site.load(changed(*pairs, source=IN_CENTS))
    assert site.schema() == schema


def test_a_conversion_that_may_have_run_under_another_name_is_refused(site):
    priced(site, "2")
    site.load(IN_CENTS)
    with pytest.raises(DeployError, match="may have been through to_cents already"):
        site.load(IN_CENTS.replace("in_cents", "to_cents"))
    with pytest.raises(CompileError, match="must take the old value"):
        site.build(changed("price: str", "price", source=IN_CENTS))
