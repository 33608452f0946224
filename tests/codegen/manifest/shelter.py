"""A program with one of everything that a manifest describes."""

import enum
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

import attrs

from doomc.dsl import (
    Char,
    Derived,
    ExistingRow,
    MaxLen,
    Numeric,
    Row,
    column,
    existing_routine,
    existing_table,
    i16,
    i32,
    on_update,
    routine,
    state,
    table,
    view,
)


class Size(enum.Enum):
    SMALL = "s"
    LARGE = "l"


class Habit(enum.Flag):
    BARKS = 1
    DIGS = 4


class Visit(NamedTuple):
    day: date
    minutes: i16 = 30


class Closed(Exception):
    pass


@existing_table("VETS", key=("town", "number"))
class Vet(ExistingRow):
    town: Annotated[str, Char(4)]
    number: i32 = column("VET_NO")


@existing_routine("BOOK", raises={"E_CLOSED": Closed})
def book(day: date) -> i32:
    return 1


def sit(times: i32) -> i32:
    return times


@table
class Dog(Row):
    name: Annotated[str, MaxLen(8)]
    size: Size = Size.SMALL
    habits: Habit = Habit.DIGS
    fee: Annotated[Decimal, Numeric(6, 2)] = Decimal("1.5")
    tag: bytes = b"\x00\xff"
    born: datetime = datetime(2020, 2, 29, 12)
    walk: timedelta = timedelta(minutes=1)
    visits: list[Visit] = [Visit(date(2024, 1, 2))]
    last: Visit | None = None
    trick: Callable[[i32], i32] = sit
    vet: Vet | None = None
    meals: list[i32] = attrs.Factory(lambda: [0] * 3)
    arrived: datetime = attrs.Factory(datetime.now)
    rank: Derived[i32] = 0


@table(concurrent=False)
class Ticket(Row):
    dog: Dog


@state(scratch=True)
class Tally:
    count: i32 = 0


class Listed(NamedTuple):
    name: str


@view
def listing() -> Iterator[Listed]:
    for dog in Dog.all():
        yield Listed(dog.name)


@on_update(listing)
def rename(old: Listed, new: Listed) -> None:
    for dog in Dog.where(name=old.name):
        dog.name = new.name


@routine(name="perform")
def do_trick(dog: Dog, times: i32) -> i32:
    return dog.trick(times) + book(date(2024, 1, 1))
