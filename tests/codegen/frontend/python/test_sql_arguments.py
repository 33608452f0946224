"""SQL's types allow more than a routine's do. What is no value of its parameter is refused."""

import pytest

from doomc.runtime.firebird import DatabaseError

SOURCE = """
class Status(enum.IntEnum):
    OPEN = 1
    PAID = 3
class Letter(enum.StrEnum):
    A = "a"
class Point(NamedTuple):
    x: i32
    y: i32
@table
class Site(Row):
    plot: Annotated[str, MaxLen(2)] | None = None
    marks: list[i32] = [10, -15, 20]
@routine
def total(ids: list[i32]) -> int:
    return sum(ids)
class Pair(NamedTuple):
    first: i32
    second: i16
@routine
def pairs(items: list[Pair]) -> int:
    return sum(item.first + item.second for item in items)
@routine
def small(ids: list[i16], flags: list[bool]) -> int:
    return len(ids) + len(flags)
@routine
def statuses(items: list[Status]) -> int:
    return len(items)
@routine
def words(items: list[Annotated[str, MaxLen(1)]]) -> int:
    return len(items)
@routine
def named(status: Status, letter: Letter | None) -> str:
    return status.name + (letter.name if letter else "")
@routine
def across(point: Point | None) -> int:
    return point.x if point else -1
@routine
def lengths(data: Annotated[bytes, MaxLen(2)], more: bytes) -> int:
    return len(data) + len(more)
@routine
def add_site(plot: str | None) -> int:
    return Site(plot=plot).id
"""


STOCK = """
@table
class Stock(Row):
    count: i32 = 0
    shelf: u8 | None = None
    rate: Annotated[Decimal, Numeric(4, 2)] | None = None
@state
class Till:
    sales: i16 = 0
@routine
def restock(count: int, shelf: int | None, rate: i32, sales: int) -> None:
    stock = Stock(shelf=shelf, rate=None)
    stock.count += count
    stock.rate = Decimal(rate)
    Till().sales += sales
"""


@pytest.fixture(params=[False, True], ids=["-O0", "optimised"])
def ask(request, load, database):
    load(SOURCE, request.param)
    return lambda call, source="rdb$database": database.execute(f"SELECT {call} FROM {source}")[0][0]


def test_what_is_no_value_of_its_type_is_refused(ask):
    faults = {
        "total('10,15,20')": "ids is not a packed list of i32",
        "total('10,15,20,25')": "ids is not a packed list",
        "total('12345678901')": "ids is not a packed list",
        "total('        1.5')": "ids is not a packed list",
        "total('00000000015')": "ids is not a packed list",
        "pairs(LPAD(1, 11) || ' 32768')": "items is not a packed list of Pair",
        "pairs(LPAD(1, 11) || '    01')": "items is not a packed list of Pair",
        "pairs(LPAD(1, 11) || '   1  ')": "items is not a packed list of Pair",
        "small('123456', '')": "ids is not a packed list of i16",
        "small('', '1,0')": "flags is not a packed list of bool",
        "statuses(x'01')": "an item of items is not a valid Status",
        "words(x'01' || 'ab  ')": "items is not a packed list",
        "named(2, NULL)": "status is not a valid Status",
        "named(1, 'b')": "letter is not a valid Letter",
        "across(TRUE, 1, NULL)": "point is neither None nor a whole Point",
        "across(FALSE, 1, 2)": "point is neither None nor a whole Point",
        "across(NULL, 1, 2)": "point is None only in part",
        "lengths(x'61620000', '')": "data is out of range",
        "lengths('', CAST(RPAD(x'', 32765, x'00') AS BLOB SUB_TYPE BINARY) || x'00')": "more is out of range",
        "add_site('abc')": "site.plot holds at most 2 characters",
    }
    for call, message in faults.items():
        with pytest.raises(DatabaseError, match=message):
            ask(call)


@pytest.mark.parametrize("optimise", [False, True], ids=["-O0", "optimised"])
def test_an_overflow_names_its_field_and_the_limit(load, database, optimise):
    load(STOCK, optimise)
    faults = {
        "2147483648, 0, 0, 0": "stock.count holds at most 2147483647, and at least -2147483648",
        "0, -1, 0, 0": "stock.shelf holds at most 255, and at least 0",
        "0, 0, 328, 0": "stock.rate holds at most 327.67, and at least -327.68",
        "0, 0, 0, 32768": "till.sales holds at most 32767",
    }
    for arguments, message in faults.items():
        with pytest.raises(DatabaseError, match=f"OverflowError: {message}"):
            database.execute(f"EXECUTE PROCEDURE restock({arguments})")
    database.execute("EXECUTE PROCEDURE restock(2147483647, 255, -327, 1)")
    assert database.execute('SELECT "COUNT", shelf, rate FROM stock') == [(2147483647, 255, -327)]


def test_values_of_their_types_are_taken(ask):
    assert ask("add_site('ab')") == 1
    assert ask("lengths(x'6100', RPAD(x'', 32764, x'00'))") == 32766
    assert ask("total(marks)", "site") == 15
    assert ask("total(LPAD(10, 11) || LPAD(-3, 11))") == 7
    assert [ask(f"pairs(LPAD(70, 11) || LPAD({n}, 6))") for n in (0, 9_999, 32_767, -1)] == [
        70,
        10_069,
        32_837,
        69,
    ]
    assert ask("words(x'01' || 'a   ')") == 1
    assert [ask("named(3, 'a')"), ask("across(TRUE, 4, 5)"), ask("across(NULL, NULL, NULL)")] == [
        "PAIDA",
        4,
        -1,
    ]
