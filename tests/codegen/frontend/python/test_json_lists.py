"""Any SQL client can pass and read a list as JSON."""

import json
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from uuid import UUID

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database, DatabaseError
from tools.fuzz.casefile import PRELUDE

SOURCE = """
from datetime import time
from uuid import UUID
class Status(enum.IntEnum):
    OPEN = 1
    PAID = 3
class Letter(enum.Enum):
    A = "a"
@table
class Site(Row):
    marks: list[i32] = [10, -15, 20]
class Point(NamedTuple):
    x: i16
    label: str | None
class Everything(NamedTuple):
    truth: bool
    price: Annotated[Decimal, Numeric(12, 2)]
    amount: Decimal
    day: date
    at: time
    moment: datetime
    length: timedelta
    status: Status
    letter: Letter
    site: Site
    code: UUID
    data: bytes
    pair: tuple[int, list[str]] | None
@routine
def total(items: list[int]) -> int:
    return sum(items)
@routine
def few(items: Annotated[list[bool], MaxLen(2)] | None) -> int:
    return sum(items) if items else -1
@routine
def longest(words: list[str]) -> str:
    return max(words, key=lambda word: len(word))
@routine
def moved(points: list[Point], by: list[u8] = [1]) -> list[Point]:
    return [Point(point.x + sum(by), point.label) for point in points]
@routine
def rows(count: int) -> Iterator[tuple[int, list[int]]]:
    for n in range(count):
        yield n, list(range(n))
@routine
def transposed(grid: list[list[int]] = [[1, 2]]) -> list[list[int]]:
    return [[row[n] for row in grid] for n in range(len(grid[0]))]
@routine
def scaled(points: list[Vec3], by: list[float]) -> list[Vec3]:
    return [point * f32(sum(by)) for point in points]
@routine
def same(items: list[Everything]) -> list[Everything]:
    return items
"""
EVERYTHING = (
    '[{"truth": true, "price": -1.50, "amount": 1E+3, "day": "2024-02-29", "at": "01:02:03.000400", '
    '"moment": "2024-02-29T23:59:00", "length": -1000000, "status": 3, "letter": "a", "site": 7, '
    '"code": "12345678-1234-5678-1234-567812345678", "data": "00ff", "pair": [1, ["é\\n\\"", ""]]}]'
)


@pytest.fixture(
    scope="module", params=[pytest.param(False, marks=pytest.mark.slow), True], ids=["-O0", "optimised"]
)
def engine(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    (folder / "shop.py").write_text(PRELUDE + SOURCE, encoding="utf-8")
    build = compile_program(load_program(folder / "shop.py"), request.param)
    with Database.open(folder / "shop.fdb", create=True, durable=False) as database:
        deploy(database, build)
        yield FirebirdEngine(build, database)


@pytest.fixture
def ask(engine):
    return lambda call, source="rdb$database": engine.database.execute(f"SELECT {call} FROM {source}")[0][0]


def test_a_parameter_takes_json(ask):
    assert ask("total('[1, 2,\n-30 ]')") == -27
    assert [ask("total('[]')"), ask("few('[true,  true]')"), ask("few(NULL)")] == [0, 2, -1]
    assert ask(r"""longest('["a", "\u00e9\ud83d\ude00\/é", ""]')""") == "é😀/é"


def test_a_packed_list_means_what_it_did(ask, engine):
    assert ask("total(LPAD(10, 20) || LPAD(-3, 20))") == 7
    assert ask("moved(LPAD(5, 6) || x'00' || RPAD('', 120), '[]')") == b"   189\0" + b" " * 120
    begins_with_a_bracket = ['"' + "x" * 88 + '"]', "y"]
    assert len(begins_with_a_bracket[0]) == ord("[")
    assert engine.call("longest", begins_with_a_bracket) == begins_with_a_bracket[0]


def test_json_as_long_as_a_packed_item_is_still_json(ask):
    assert ask(f"""longest('["{"x" * 117}"]')""") == "x" * 117


def test_a_twin_gives_json(ask, engine):
    points = '[{"label": null, "x": 1}, {"x": -2, "label": "b"}]'
    assert json.loads(ask(f"moved$json('{points}')")) == [{"x": 2, "label": None}, {"x": -1, "label": "b"}]
    assert ask("moved$json(' [ ] ', '[91]')") == "[]"
    assert engine.database.execute("SELECT * FROM rows$json(3)") == [(0, "[]"), (1, "[0]"), (2, "[0, 1]")]


def test_a_list_that_cannot_be_packed_is_always_json(ask, engine):
    assert [ask("transposed('[[1, 2], [3, 4]]')"), ask("transposed()")] == ["[[1, 3], [2, 4]]", "[[1], [2]]"]
    assert ask(f"same('{EVERYTHING}')") == EVERYTHING
    item = (True, Decimal("-1.50"), Decimal("0.10"), date.min, time.min, datetime(2024, 1, 1, 0, 0, 0, 100))
    item += (timedelta(1), 1, "a", 7, UUID(int=1), b"", None)
    assert repr(engine.call("same", [item])) == repr([item])


def test_floats_keep_every_bit(ask, engine):
    found = ask("""scaled$json('[{"x": 0.1, "y": -0.0, "z": 1e-45}]', '[0.25, 75E-2]')""")
    assert found == '[{"x": 0.10000000149011612, "y": -0.0, "z": 1.401298464324817e-45}]'
    assert repr(engine.call("scaled", [(1.5, -0.0, 3.0)], [2.0])) == "[(3.0, -0.0, 6.0)]"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("total('1, 2')", "ValueError: items is not a packed list of int, .* nor JSON"),
        (
            "total('[1, 2')",
            r"ValueError: malformed JSON list: expected , or \] at character 6, found the end",
        ),
        ("total('[1,]')", "ValueError: .* expected an integer at character 4"),
        ("total('[1.5]')", "ValueError: .* expected an integer"),
        ("total('[01]')", "ValueError: .* expected an integer"),
        ("total('[null]')", "ValueError: .* expected an integer"),
        ("total('[1] 2')", "ValueError: .* expected the end"),
        ("total('[99999999999999999999]')", "out of range|overflow"),
        (f"total('[{'9' * 80}]')", "out of range|overflow"),
        ("few('[1]')", "ValueError: .* expected true or false"),
        ("few('[true, true, true]')", "OverflowError"),
        ("few(x'010101')", "OverflowError"),
        ("longest('[a]')", "ValueError: .* expected a string"),
        ("""longest('["a]')""", 'ValueError: .* expected a closing "'),
        (r"""longest('["\x"]')""", "ValueError: .* expected an escape"),
        (r"""longest('["\udc00"]')""", "ValueError: .* surrogate pair"),
        ("""moved$json('[{"x": 1}]')""", "ValueError: a Point in a JSON list lacks label"),
        ("""moved$json('[{"x": 1, "x": 1}]')""", "ValueError: .* twice: x"),
        ("""moved$json('[{"x": 40000, "label": null}]')""", "OverflowError"),
        (
            f"same('{EVERYTHING.replace('-1.50', '1.505')}')",
            "OverflowError: a Decimal has more than 2 places",
        ),
        (f"same('{EVERYTHING.replace(': 3,', ': 2,')}')", "ValueError: .* not a valid Status"),
        (f"same('{EVERYTHING.replace('02-29', '02-30')}')", "ValueError"),
    ],
    ids=lambda each: each[:30],
)
def test_what_is_not_such_a_list_is_refused(ask, call, message):
    with pytest.raises(DatabaseError, match=message):
        ask(call)
