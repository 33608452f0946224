"""Programs that doomc 0.1.0 loaded, with version 2 of the registry."""

import lzma
import shutil
from pathlib import Path

import pytest

from doomc.runtime.deploy import loaded_games
from doomc.runtime.firebird import Database
from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.shop import changed
from tests.runtime.deploy.test_commands import answer

pytestmark = pytest.mark.slow

# ruff: noqa: F811

KEPT = Path(__file__).with_name("release_0_1_0")
STORE = (KEPT / "store.py").read_text(encoding="utf-8")
DB = ("--db", "old.fdb")
SWAPPED_COLOURS = ("RED = enum.auto()\n    BLUE", "BLUE = enum.auto()\n    RED")
SWAPPED_POINT = ("x: i16\n    y: i16", "y: i16\n    x: i16")


@pytest.fixture(autouse=True)
def old(doomc):
    Path("old.fdb").write_bytes(lzma.decompress((KEPT / "programs.fdb.xz").read_bytes()))


def load(doomc, *pairs):
    Path("store.py").write_text(changed(*pairs, source=STORE), encoding="utf-8")
    return doomc("load", "store.py", *DB)


def rows(doomc):
    return doomc("sql", *DB, "SELECT * FROM parcel; SELECT * FROM buyer; SELECT * FROM totals").out


def test_the_same_source_keeps_every_row_and_gives_no_id_again(doomc):
    before = rows(doomc)
    assert load(doomc).status == 0
    assert rows(doomc) == before
    assert "up to date" in load(doomc).out
    assert answer(doomc, "old.fdb", "ship('d') || stock()") == "43"
    assert answer(doomc, "old.fdb", "(SELECT id || buyer FROM parcel WHERE code = 'd')") == "44"


def test_its_tables_and_fields_can_be_renamed_at_once(doomc):
    source = STORE.replace("Buyer", "Client").replace("Totals", "Sums").replace(".status", ".stage")
    pairs = (
        *("import Fixed,", "import formerly, Fixed,"),
        *("@table(concurrent", '@formerly("Buyer")\n@table(concurrent'),
        *("@state", '@formerly("Totals")\n@state'),
        *("@table(indexes", '@formerly(stage="status")\n@table(indexes'),
        *("    status:", "    stage:", "status=", "stage="),
        *("class Point", '@formerly(north="y")\nclass Point', "    y: i16", "    north: i16"),
    )
    tables = "SELECT * FROM {}; SELECT * FROM {}; SELECT buyer, {}, route FROM parcel"
    before = doomc("sql", *DB, tables.format("buyer", "totals", "status, place_y")).out
    Path("store.py").write_text(changed(*pairs, source=source), encoding="utf-8")
    assert doomc("load", "store.py", *DB).status == 0
    after = tables.format("client", "sums", "stage AS status, place_north AS place_y")
    assert doomc("sql", *DB, after).out == before
    assert answer(doomc, "old.fdb", "ship('d')") == "4"
    assert answer(doomc, "old.fdb", "(SELECT buyer FROM parcel WHERE code = 'd')") == "4"


def test_from_then_on_its_rows_are_converted(doomc):
    load(doomc)
    assert (
        load(doomc, "    SHIPPED =", "    LOST = enum.auto()\n    SHIPPED =", "(12, 2)", "(12, 3)").status
        == 0
    )
    assert answer(doomc, "old.fdb", "label(1) = 'SHIPPED 1.250 6'") == "true"


def test_a_change_whose_meaning_is_plain_is_made_at_once(doomc):
    pairs = (
        "place: Point =",
        "place: Point | None =",
        "MaxLen(20)",
        "MaxLen(40)",
        "timeout: int",
        "timeout: i32",
    )
    assert load(doomc, *pairs, "    sent:", "    note: str = 'x'\n    sent:").status == 0
    query = "(SELECT LIST(place_present || place_x || timeout || note) FROM parcel WHERE id = 2)"
    assert answer(doomc, "old.fdb", query) == "TRUE13600x"


@pytest.mark.parametrize(
    ("pairs", "cause"),
    [
        (("    SHIPPED =", "    LOST = enum.auto()\n    SHIPPED ="), "parcel.status has changed since"),
        (
            ("NEW = enum.auto()\n    SHIPPED", "SHIPPED = enum.auto()\n    NEW"),
            "parcel.status has changed since",
        ),
        (SWAPPED_COLOURS, "parcel.colour has changed since"),
        (("(12, 2)", "(12, 3)"), "parcel.prices has changed since"),
        (("timeout: int = 3600", "timeout: timedelta = timedelta()"), "an integer to timedelta"),
        (("double", "twice"), "parcel.rule names a function"),
    ],
)
def test_a_change_whose_meaning_was_not_recorded_is_refused(doomc, pairs, cause):
    before = Path("old.fdb").read_bytes().count(b"LOADED_BY"), rows(doomc)
    outcome = load(doomc, *pairs)
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert (Path("old.fdb").read_bytes().count(b"LOADED_BY"), rows(doomc)) == before


@pytest.mark.parametrize(
    ("pairs", "cause"),
    [
        (SWAPPED_POINT, "parcel.route"),
        (("count: i32", "count: Fixed"), "parcel.count"),
        (("weight: Fixed", "weight: int"), "parcel.weight"),
        (("FRAGILE = 1\n    COLD = 2", "FRAGILE = 2\n    COLD = 1"), "parcel.care"),
        (
            (
                "count: i32 = 3",
                "count: i32 = 4",
                "route: list[Point]",
                "route: Annotated[list[Point], MaxLen(99)]",
            ),
            None,
        ),
    ],
)
def test_the_old_source_is_consulted_if_it_is_still_there(doomc, pairs, cause):
    Path("v1").mkdir()
    shutil.copy(KEPT / "store.py", "v1")
    with Database.open("old.fdb") as database:
        moved = "UPDATE doomc$objects SET details = REPLACE(details, '/tmp/doomc-0.1.0', ?)"
        database.execute(moved, (str(Path("v1").resolve()),))
        database.commit()
    outcome = load(doomc, *pairs)
    assert f"{cause} has changed since" in outcome.err if cause else outcome.status == 0


def test_a_doubt_can_be_set_aside_but_not_a_recorded_difference(doomc):
    for pairs, status in ((("    SHIPPED =", "    LOST = 9\n    SHIPPED ="), 2), (SWAPPED_COLOURS, 0)):
        load(doomc, *pairs)
        assert doomc("load", "store.py", *DB, "--trust-types").status == status


def test_programs_are_found_under_the_names_that_they_had(doomc):
    Path("касса.py").write_text("from doomc.dsl import routine\n@routine\ndef till() -> int:\n    return 9")
    for source in ("касса.py", KEPT / "склад.py", KEPT / "my-app.py"):
        assert doomc("load", source, *DB).status == 0
    assert answer(doomc, "old.fdb", "stock() || till() || answer()") == "3942"
    assert doomc("unload", "none", *DB).err.count("program,") == 0
    assert doomc("unload", "склад", *DB, "--yes").status == 0


def test_a_program_is_unloaded_under_the_name_that_it_had(doomc):
    assert doomc("unload", "касса.py", *DB).refused("is not loaded there")
    assert doomc("unload", KEPT / "склад.py", *DB, "--keep-tables").status == 0
    assert doomc("load", KEPT / "склад.py", *DB).status == 0
    assert answer(doomc, "old.fdb", "stock()") == "3"


def test_its_programs_names_stand_in_for_games_until_they_are_loaded_again(doomc):
    with Database.open("old.fdb") as database:
        assert {"store", "my_app"} <= loaded_games(database)
    assert load(doomc).status == 0
    with Database.open("old.fdb") as database:
        assert "store" not in loaded_games(database)
