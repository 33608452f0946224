"""Plain SQL can't store what a field's type rules out."""

import pytest

from doomc.runtime.firebird import DatabaseError

SOURCE = """
class Status(enum.IntEnum):
    OPEN = 1
    PAID = 3
class Letter(enum.StrEnum):
    A = "a"
class Care(enum.Flag):
    COLD = 1
    DRY = 4
class Point(NamedTuple):
    x: u8
    y: i32 | None
@table
class Site(Row):
    status: Status = Status.OPEN
    letter: Letter | None = None
    care: Care = Care.COLD
    level: u8 = 0
    point: Point | None = None
    marks: list[i32] = [10, -15]
    steps: list[Status | None] = []
    words: list[Annotated[str, MaxLen(1)]] = []
    stops: list[Point | None] = []
@state
class Totals:
    share: u8 = 0
totals = Totals()
"""
WRONG = [
    "status = 2",
    "letter = 'A'",
    "care = 2",
    "level = 300",
    "point_x = 1",
    "point_present = TRUE",
    "point_present = FALSE, point_x = 1",
    "point_present = TRUE, point_x = -1",
    "marks = '1,2,3'",
    "marks = '10,15,20,25'",
    "marks = marks || '00000000015'",
    "marks = '99999999999'",
    "marks = marks || x'00'",
    "steps = x'02'",
    "steps = x'04'",
    "words = x'02' || 'ab  '",
    "words = x'02' || 'a   '",
    "words = x'01' || 'ab  '",
    "words = x'01ff' || '   '",
    "stops = x'00' || '  1' || '          5'",
]
RIGHT = [
    "status = 3, letter = 'a', care = 5, level = 255",
    "point_present = TRUE, point_x = 1",
    "marks = marks || '        -15', steps = x'000103'",
    "words = x'02c3a9' || '  ' || x'01' || '    '",
    "stops = x'02' || '  1' || '          5' || x'00' || ' -1' || '-2147483649'",
]


@pytest.mark.parametrize("collation", ["UTF8", "UNICODE_CI"])
def test_only_values_of_the_fields_types_are_stored(site, collation):
    site.sql(f"ALTER CHARACTER SET UTF8 SET DEFAULT COLLATION {collation}")
    site.database.reconnect()
    site.load(SOURCE)
    site.sql("INSERT INTO site (letter) VALUES ('a')")
    for change in WRONG:
        field = change.split()[0].partition("_")[0]
        with pytest.raises(DatabaseError, match=rf"ValueError: site\.{field} is not a valid"):
            site.sql(f"UPDATE site SET {change}")
    with pytest.raises(DatabaseError, match=r"site\.level is not a valid u8"):
        site.sql("INSERT INTO site (level) VALUES (-1)")
    with pytest.raises(DatabaseError, match=r"totals\.share is not a valid u8"):
        site.sql("UPDATE totals SET share = 256")
    site.sql(*(f"UPDATE site SET {change}" for change in RIGHT))
    [row] = site.engine.rows("Site")
    assert (row["steps"], row["words"], row["stops"]) == ([None, 1, 3], ["é", " "], [(1, 5), None])


def test_a_row_that_was_wrong_before_can_still_be_changed(site):
    site.load(SOURCE)
    site.sql(
        "ALTER TRIGGER site$checks INACTIVE",
        "INSERT INTO site (status, marks) VALUES (2, 'x')",
        "ALTER TRIGGER site$checks ACTIVE",
        "UPDATE site SET level = 1",
    )
    assert site.sql("SELECT status, level FROM site") == [(2, 1)]
