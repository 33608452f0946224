"""Unique keys, foreign keys, checks and descending indexes come, change and go over stored rows."""

import pytest

from doomc.runtime.deploy import DeployError, apply, plan_load, plan_unload
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.firebird import Database, DatabaseError
from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.shop import changed

# ruff: noqa: F811

LOOSE = """
class Size(enum.Enum):
    SMALL = 1
    LARGE = 2
@table
class Shelf(Row):
    width: i32 = 0
@table
class Pot(Row):
    owner: Annotated[str, MaxLen(8)]
    amount: i32
    size: Size
    shelf: Shelf
@routine
def add(owner: str, amount: i32, size: Size, shelf: Shelf) -> Pot:
    return Pot(owner=owner, amount=amount, size=size, shelf=shelf)
@routine
def build() -> Shelf:
    return Shelf()
@routine
def scrap(shelf: Shelf) -> int:
    shelf.delete()
    return len(Pot.all())
"""
CHECK = (
    "    @check\n    def fits(self) -> bool:\n        return self.size is Size.LARGE or self.amount < 10\n"
)
STRICT = changed(
    "@table\nclass Pot",
    '@table(unique=["owner", ("size", "shelf")], foreign_keys={"shelf": "cascade"}, descending=["amount"])'
    "\nclass Pot",
    *("    shelf: Shelf\n", f"    shelf: Shelf\n{CHECK}"),
    source=LOOSE,
)
RENAMED = ("@table\nclass Shelf", '@formerly("Shelf")\n@table\nclass Rack', ": Shelf", ": Rack")
RENAMED += ("> Shelf", "> Rack", "Shelf()", "Rack()", "Pot", "Jar", "@table(u", '@formerly("Pot")\n@table(u')
RENUMBERED = ("SMALL = 1\n    LARGE = 2", "SMALL = 2\n    LARGE = 1")


def filled(site, source):
    site.load(source)
    site.call("build")
    site.call("add", "a", 5, 1, 1)
    site.call("add", "a ", 50, 2, 1)


def refusal(site, *arguments):
    try:
        site.engine.call("add", *arguments)
    except ProgramError as error:
        return error.kind
    finally:
        site.database.rollback()


def assert_is_strict(site, small=1):
    shelf = site.call("build")
    assert refusal(site, "a", 0, small, shelf) == refusal(site, "b", 0, small, 1) == "DuplicateRowError"
    assert refusal(site, "b", 10, small, shelf) == refusal(site, "b", 0, small, 99) == "ConstraintError"
    assert refusal(site, "a", 0, small, 99) == "DuplicateRowError"
    assert refusal(site, "A", 10, 3 - small, shelf) is None
    assert site.call("scrap", 1) == 0


def test_constraints_are_added_over_rows_and_removed_again(site):
    filled(site, LOOSE)
    schema = site.schema()
    site.load(changed('unique=["owner", ("size", "shelf")], ', "", source=STRICT))
    assert "create unique key pot$owner$$unique" in site.load(STRICT)
    assert site.load(STRICT) == []
    assert site.sql("SELECT rdb$index_type FROM rdb$indices WHERE rdb$index_name CONTAINING 'DESC'") == [(1,)]
    assert_is_strict(site)
    site.load(LOOSE)
    assert site.schema() == schema
    assert refusal(site, "b", 10, 1, 99) is None


@pytest.mark.parametrize(
    ("row", "why"),
    [
        (("a", 0, 1, 2), "has the same owner as another"),
        (("b", 0, 1, 1), "has the same size, shelf as another"),
        (("b", 0, 1, 99), "refers by shelf to a row that is not there"),
        (("b", 10, 1, 2), "fails it"),
    ],
)
def test_a_row_that_breaks_a_new_constraint_stops_the_load(site, row, why):
    filled(site, LOOSE)
    site.call("build")
    late = plan_load(site.database, site.build(STRICT))
    site.call("add", *row)
    schema = site.schema()
    with pytest.raises(DeployError, match=f"can't be added, as row 3 of pot {why}"):
        plan_load(site.database, site.build(STRICT))
    with pytest.raises(DeployError, match=f"row 3 of pot {why}"):
        apply(site.database, late)
    with pytest.raises(DeployError, match=f"row 3 of .* {why}"):
        site.load(changed(*RENAMED, *RENUMBERED, source=STRICT))
    assert site.schema() == schema


@pytest.mark.parametrize(
    ("pairs", "small"),
    [
        (RENUMBERED, 2),
        (("MaxLen(8)", "MaxLen(30)", "amount: i32\n", "amount: int\n", "= 2", "= 2\n    HUGE = 2**40"), 1),
        (("MaxLen(8)", "MaxLen(3)", "amount: i32\n", "amount: Annotated[Decimal, Numeric(9, 2)]\n"), 1),
        (("@table(u", '@formerly(name="owner")\n@table(u', '["owner"', '["name"', "    owner:", "    name:",
          "owner=owner", "name=owner"), 1),
        (RENAMED, 1),
        ((*RENAMED, *RENUMBERED), 2),
    ],
)  # fmt: skip
def test_constraints_outlast_changes_of_their_columns_and_tables(site, pairs, small):
    filled(site, STRICT)
    site.load(changed(*pairs, source=STRICT))
    assert site.load(changed(*pairs, source=STRICT)) == []
    assert_is_strict(site, small)


def test_a_changed_check_and_rule_are_replaced_and_everything_is_unloaded(site):
    empty = site.schema()
    filled(site, STRICT)
    with pytest.raises(DeployError, match="row 1 of pot fails it"):
        site.load(changed("< 10", "< 5", source=STRICT))
    site.load(changed("< 10", "< 20", '"cascade"', '"refuse"', source=STRICT))
    assert refusal(site, "b", 19, 1, site.call("build")) is None
    with pytest.raises(ProgramError, match="ConstraintError"):
        site.call("scrap", 1)
    site.database.reconnect()
    apply(site.database, plan_unload(site.database, "shop", data_loss=True))
    assert site.schema() == empty


def test_a_key_that_someone_else_refers_to_is_not_dropped(site):
    filled(site, STRICT)
    site.sql(
        "CREATE TABLE theirs (size INTEGER, shelf INTEGER,"
        " CONSTRAINT lent FOREIGN KEY (size, shelf) REFERENCES pot (size, shelf))"
    )
    with pytest.raises(DeployError, match="the constraint lent, which this program did not create, needs"):
        site.load(LOOSE)


def test_a_text_key_is_exact_whatever_the_collation(site):
    site.sql("ALTER CHARACTER SET UTF8 SET DEFAULT COLLATION UNICODE_CI")
    site.database.reconnect()
    filled(site, STRICT)
    assert_is_strict(site)


def test_on_a_server_plain_sql_and_routines_share_ids_and_keys(doomc, write_program, server, tmp_path):
    db = server.location(tmp_path / "shop.fdb")
    doomc("load", write_program(LOOSE), "--db", db)
    with Database.open(db) as database:
        database.execute("INSERT INTO shelf DEFAULT VALUES")
        database.execute("INSERT INTO pot (owner, amount, size, shelf) VALUES ('a', 5, 1, 1)")
        database.commit()
    money = changed("amount: i32\n", "amount: Annotated[Decimal, Numeric(12, 2)]\n", source=STRICT)
    assert doomc("load", write_program(money), "--db", db).status == 0
    with Database.open(db) as database:
        assert database.one_row("SELECT \"ADD\"('b', 7, 2, 1) FROM rdb$database") == (2,)
        assert [str(each) for (each,) in database.execute("SELECT amount FROM pot")] == ["5.00", "7.00"]
        for change in ("owner = 'a'", "shelf = 9", "amount = 10"):
            with pytest.raises(DatabaseError) as refused:
                database.execute(f"UPDATE pot SET {change}")
            assert refused.value.sqlstate == "23000"


def test_diff_fills_tables_with_rows_that_their_constraints_allow(doomc, write_program):
    shelf = '@table(foreign_keys={"best": "set null"})\nclass Shelf(Row):\n    best: Pot | None = None\n'
    path = write_program(changed("@table\nclass Shelf(Row):\n", shelf, source=STRICT))
    assert doomc("diff", path, "--examples", "12").status == 0
    doomc("load", path, "--db", "shop.fdb")
    assert doomc("diff", path, "--db", "shop.fdb", "--examples", "5").status == 0
