import enum
from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

from doomc.dsl import Angle, Fixed, MaxLen, Numeric, Row, i8, i16, i32, routine, state, table, u8, u16, u32


class Size(enum.Enum):
    SMALL = 1
    HUGE = 700


class Finish(enum.StrEnum):
    OAK = "oak"
    EBONY = "ébène"


class Slot(NamedTuple):
    name: Annotated[str, MaxLen(3)]
    place: tuple[u8, i16] | None
    size: Size


@routine
def double(n: i32) -> i32:
    return 2 * n


@table
class Shelf(Row):
    flags: list[bool] = []
    answers: list[bool | None] = []
    octets: list[u8] = []
    signed: list[i8] = []
    sparse: list[u8 | None] = []
    halves: list[tuple[i16, u16]] = []
    words: list[tuple[i32, u32]] = []
    units: list[tuple[Fixed, Angle]] = []
    wide: list[int] = []
    gaps: list[i32 | None] = []
    prices: list[Annotated[Decimal, Numeric(12, 2)] | None] = []
    days: list[date] = []
    moments: list[datetime | None] = []
    waits: list[timedelta] = []
    labels: list[str] = []
    codes: list[Annotated[str, MaxLen(70)] | None] = []
    finishes: list[Finish] = []
    slots: list[Slot | None] = []
    neighbours: "list[Shelf | None]" = []
    rules: list[Callable[[i32], i32]] = []
    data: bytearray = bytearray()
    serials: Annotated[list[i32], MaxLen(2000)] = [1, 2]


@state
class Log:
    visits: Annotated[list[i16], MaxLen(9)] = [7]


log = Log()


@routine
def stock() -> Shelf:
    made = Shelf()
    made.flags = [True, False]
    made.answers = [None, False, True]
    made.octets = [255, 32, 0]
    made.signed = [-128, 127, -96]
    made.sparse = [None, 0, 255]
    made.halves = [(-32768, 65535), (32767, 0)]
    made.words = [(-(2**31), 2**32 - 1), (2**31 - 1, 0)]
    made.units = [(-65536, 0xC0000000)]
    made.wide = [-9223372036854775807, 9223372036854775807, 0]
    made.gaps = [None, -(2**31)]
    made.prices = [Decimal("-9999999999.99"), None, Decimal("0.10")]
    made.days = [date(1, 1, 1), date(2024, 2, 29), date(9999, 12, 31)]
    made.moments = [datetime(1999, 12, 31, 23, 59, 59, 999900), None]
    made.waits = [timedelta(days=-3, seconds=1), timedelta()]
    made.labels = ["", "Zoë ", "😀" * 30]
    made.codes = ["", None, "it's\0"]
    made.finishes = [Finish.EBONY, Finish.OAK]
    made.slots = [Slot("é😀", (200, -5), Size.HUGE), None, Slot("", None, Size.SMALL)]
    made.neighbours = [made, None]
    made.rules = [double]
    made.data = bytearray(b"\xff \0")
    made.serials = [n * 7919 - 99999 for n in range(2000)]
    log.visits.append(-300)
    return made


@routine
def rearrange(shelf: Shelf) -> int:
    shelf.labels.insert(1, shelf.labels.pop())
    shelf.slots.append(shelf.slots[0])
    shelf.prices[1] = shelf.prices[2]
    shelf.serials = sorted(shelf.serials[1500:], reverse=True) + shelf.serials[:3]
    del shelf.days[0]
    log.visits.append(i16(len(shelf.data)))
    return shelf.rules[0](shelf.serials[0]) + sum(log.visits) + shelf.wide[1] // 4
