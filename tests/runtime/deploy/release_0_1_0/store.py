import enum
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

from doomc.dsl import Fixed, MaxLen, Numeric, Row, i16, i32, routine, state, table


class Status(enum.Enum):
    NEW = enum.auto()
    SHIPPED = enum.auto()


class Colour(enum.Enum):
    RED = enum.auto()
    BLUE = enum.auto()


class Care(enum.IntFlag):
    FRAGILE = 1
    COLD = 2


class Point(NamedTuple):
    x: i16
    y: i16


@routine
def double(n: i32) -> i32:
    return 2 * n


@table(concurrent=True)
class Buyer(Row):
    name: Annotated[str, MaxLen(20)]


@table(indexes=["code"])
class Parcel(Row):
    code: Annotated[str, MaxLen(8)]
    buyer: Buyer
    status: Status
    colour: Colour
    care: Care = Care.COLD
    count: i32 = 3
    timeout: int = 3600
    weight: Fixed = 65536
    wait: timedelta = timedelta(hours=1)
    sent: date | None = None
    place: Point = Point(1, 2)
    goal: Point | None = None
    route: list[Point] = [Point(3, 4)]
    prices: list[Annotated[Decimal, Numeric(12, 2)]] = [Decimal("1.25")]
    rule: Callable[[i32], i32] = double


@state
class Totals:
    last: Status = Status.NEW
    parcels: i32 = 0


totals = Totals()


@routine
def ship(code: Annotated[str, MaxLen(8)]) -> Parcel:
    totals.parcels += 1
    totals.last = Status.SHIPPED
    return Parcel(code=code, buyer=Buyer(name="Zoë"), status=Status.SHIPPED, colour=Colour.BLUE)


@routine
def label(parcel: Parcel) -> str:
    return f"{parcel.status.name} {parcel.prices[0]:.3f} {parcel.rule(parcel.count)}"
