"""A program shares its database with objects that others have made."""

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import DeployError, apply, deploy, plan_unload
from tests.runtime.deploy.shop import FIRST, GROWN, changed

CALLER = "CREATE FUNCTION theirs RETURNS BIGINT AS BEGIN RETURN old(1); END"
ASK = "SELECT theirs() FROM rdb$database"
THEIR_OLD = "CREATE OR ALTER FUNCTION old (n BIGINT) RETURNS INTEGER AS BEGIN RETURN 42; END"


def unload(site, **options):
    apply(site.database, plan_unload(site.database, "shop", **options))


@pytest.mark.parametrize(
    ("theirs", "name"),
    [
        (THEIR_OLD, "function old"),
        ("CREATE TABLE item (id INTEGER)", "table item"),
        ("CREATE PROCEDURE stock AS BEGIN END", "procedure stock"),
    ],
)
def test_an_object_that_is_not_ours_is_never_replaced(site, theirs, name):
    site.sql(theirs)
    before = site.schema()
    with pytest.raises(DeployError, match=f"the {name} is already there, and this program did not create"):
        site.load(FIRST, data_loss=True, overwrite_edits=True)
    assert site.schema() == before


def test_another_program_keeps_its_names(shop, tmp_path):
    (tmp_path / "other.py").write_text("from doomc.dsl import routine\n@routine\ndef old() -> int: return 0")
    with pytest.raises(DeployError, match="function old belongs to the program shop"):
        deploy(shop.database, compile_program(load_program(tmp_path / "other.py")))


def test_a_routine_that_was_altered_by_hand_is_replaced_only_on_request(shop):
    shop.sql(THEIR_OLD)
    with pytest.raises(DeployError, match="function old has been altered since it was loaded"):
        shop.load(FIRST)
    assert shop.load(FIRST, overwrite_edits=True) == ["replace function old"]
    assert shop.call("old", 1) == 2


def test_a_table_or_column_of_the_same_name_is_not_ours(shop):
    shop.sql("ALTER TABLE item ADD note INTEGER")
    with pytest.raises(DeployError, match=r"column item\.note is already there"):
        shop.load(GROWN)
    shop.sql("RECREATE TABLE shelf (id INTEGER NOT NULL PRIMARY KEY)")
    with pytest.raises(DeployError, match="table shelf is already there"):
        shop.load(FIRST)


@pytest.mark.parametrize(
    "pairs",
    [
        ("old(n: int)", "old(n: int, m: int)"),
        ("def old", "def newer"),
        ("-> int:\n    return n + 1", "-> tuple[int, int]:\n    return n, n"),
    ],
)
def test_a_change_that_would_break_their_caller_is_refused(shop, pairs):
    shop.sql(CALLER)
    with pytest.raises(DeployError, match="function theirs, which this program did not create"):
        shop.load(changed(*pairs))
    assert shop.sql(ASK) == [(2,)]


def test_their_callers_and_views_see_a_compatible_change(shop):
    shop.sql(CALLER, "CREATE VIEW dear AS SELECT price FROM stock")
    shop.load(
        changed("old(n: int)", "old(n: int, m: int = 5)", "n + 1", "n + m", "item.price)", "-item.price)")
    )
    assert shop.sql(ASK) == [(6,)]
    assert shop.sql("SELECT * FROM dear") == [(-5,)]


def test_unload_leaves_exactly_what_was_not_ours(site):
    site.sql("CREATE TABLE theirs (n INTEGER)", "INSERT INTO theirs VALUES (3)")
    before = site.schema()
    site.load(GROWN)
    site.call("sell", 5)
    unload(site)
    assert site.schema() == before
    assert site.sql("SELECT n FROM theirs") == [(3,)]
    with pytest.raises(DeployError, match="shop is not loaded there"):
        unload(site)


def test_unload_leaves_a_routine_that_someone_has_replaced(shop):
    shop.sql(THEIR_OLD)
    unload(shop)
    assert shop.schema() == ["OLD BEGIN RETURN 42; END"]


def test_unload_can_keep_the_rows_for_a_later_load(shop):
    unload(shop, keep_tables=True)
    assert shop.sql("SELECT COUNT(*) FROM rdb$functions WHERE rdb$system_flag = 0") == [(0,)]
    shop.load(FIRST)
    assert shop.call("sell", 1) == 6


def test_unload_names_all_that_would_go_with_our_objects(shop):
    shop.sql(
        CALLER,
        "CREATE INDEX by_name ON item (name)",
        "CREATE TRIGGER audit FOR shelf BEFORE INSERT AS BEGIN END",
        "ALTER TABLE till ADD extra INTEGER",
        "CREATE TABLE loan (item INTEGER CONSTRAINT lent REFERENCES item)",
        "CREATE VIEW dear AS SELECT price FROM stock",
    )
    before = shop.schema()
    with pytest.raises(DeployError) as refusal:
        unload(shop)
    named = {line.partition(",")[0].strip() for line in str(refusal.value).splitlines()[1:]}
    theirs = "function theirs, index by_name, trigger audit, column till.extra, constraint lent, view dear"
    assert named == {f"the {each}" for each in theirs.split(", ")}
    assert shop.schema() == before
