"""The tables, constants and functions that every random program may use."""

from __future__ import annotations

import dataclasses
import enum
import functools
import math
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta, timezone
from decimal import Decimal
from typing import Annotated, NamedTuple
from zoneinfo import ZoneInfo

import attrs

from doomc.dsl import (
    ExistingRow,
    MaxLen,
    Numeric,
    Packed,
    Paged,
    Range,
    RecordBuffer,
    Row,
    TextBlob,
    Vec3,
    after_write,
    before_write,
    check,
    column,
    existing_table,
    f32,
    i16,
    i32,
    named_exception,
    sequence,
    state,
    table,
    transaction_variable,
    u8,
)

Money = Annotated[Decimal, Numeric(11, 2)]
serial = sequence("SERIAL", start=-3, increment=2)
memo = transaction_variable("MEMO")
UTC, NEWFOUNDLAND = timezone(timedelta()), timezone(timedelta(hours=-3.5))
PARIS = ZoneInfo("Europe/Paris")
SHORT = (3, -1, 70000)
LONG = (5, -300, 7, 70000, 0, -1, 2, 9)
PRICES = {1: 10, 2: -20, 7: 70000, 3: 0, 5: 1}
BIG = (0, 7, -(2**63), -3, 0)
SQUARES = [n * n % 1009 - 9 for n in range(210)]
CUBES = [n**3 for n in range(5)]
LUMP = bytes(n * n % 251 for n in range(33_000))
WORDS = ("", "a", "a ", "it's", "é", "\0")
SLOPES = (0.1, -0.0, 1 / 3, -2.5, 1e-300)
NORMALS = tuple(Vec3(math.cos(n), math.sin(n), n % 2) for n in range(7))


class Hue(enum.IntEnum):
    RED = 0
    GREEN = 1
    BLUE = 5


def as_blob(text: TextBlob) -> TextBlob:
    return text


@named_exception("E_SPOILT")
class Spoilt(ValueError):
    pass


class Point(NamedTuple):
    x: i32
    y: i32

    def flipped(self) -> Point:
        return Point(self.y, self.x)


@functools.total_ordering
@attrs.frozen
class Residue:
    """A number modulo 7. Some of its methods have effects, so that the order of their calls shows."""

    n: u8

    def __add__(self, other: Residue | int) -> Residue:
        return Residue((self.n + (other.n if isinstance(other, Residue) else other % 7)) % 7)

    __radd__ = __add__

    def __iadd__(self, other: Residue) -> Residue:
        return Residue(count(self.n + other.n) % 7)

    def __sub__(self, other: object) -> Residue:
        if not isinstance(other, Residue):
            return NotImplemented
        return self + -other

    def __rsub__(self, other: int) -> Residue:
        return -self + other

    def __matmul__(self, other: Residue) -> Residue:
        return Residue(count(self.n * other.n) % 7)

    def __truediv__(self, other: Residue) -> Residue:
        return Residue(self.n * pow(other.n, -1, 7) % 7)

    def __neg__(self) -> Residue:
        return Residue(-self.n % 7)

    def __abs__(self) -> i32:
        return min(self.n, 7 - self.n)

    def __lt__(self, other: Residue) -> bool:
        return self.n * 3 % 7 < other.n * 3 % 7

    def __int__(self) -> int:
        return self.n

    def __len__(self) -> int:
        return self.n & 3

    def __getitem__(self, bit: int) -> i32:
        return self.n >> bit % 3 & 1

    def __contains__(self, number: int) -> bool:
        return number % 7 == self.n

    def __call__(self, number: i32) -> i32:
        return count(number ^ self.n)

    def __str__(self) -> str:
        return f"{self.n} mod 7"


@table(indexes=["mass", "at"], concurrent=False)
class Body(Row):
    mass: f32
    at: Vec3
    goal: Vec3 | None = None
    path: list[Vec3] = [Vec3(0.1, -0.0, 1), Vec3()]
    times: list[float] = [0.1, -0.0]


def limited(x: f32) -> f32:
    return max(min(x, f32(999)), f32(-999))


def confined(v: Vec3) -> Vec3:
    return Vec3(limited(v.x), limited(v.y), limited(v.z))


@table(indexes=["tag", ("other", "x"), "name", "price"], concurrent=False)
class A(Row):
    x: i32 = 0
    y: i32 = 0
    tag: u8 = 0
    other: A | None = None
    spare: i32 | None = None
    name: Annotated[str, MaxLen(8)] = ""
    price: Money = Decimal("1.5")
    due: date = date(2024, 2, 29)
    items: Annotated[list[i16], MaxLen(9)] = [1, 2, 3]

    @property
    def total(self) -> i32:
        return i32(self.x + self.y)

    def bump(self, step: i32) -> i32:
        self.y = i32(self.y + step)
        return self.y


@table(indexes=["owner"])
class B(Row):
    id: i32
    owner: A
    n: i32 = 0


@table(indexes=["big", "owner", "weight"])
class C(Row):
    owner: A | None = None
    big: int = 0
    on: bool | None = None
    at: Point | None = None
    hue: Hue | None = None
    weight: float = 0.0
    stamp: i32 = attrs.Factory(lambda: kept.n ^ 5)


@table(indexes=["cell"], skip_equal_writes=True)
class D(Row):
    """Its hooks keep `kept.load`, and the fields that they write fire no others."""

    id: i32
    weight: i32 = 1
    cell: u8 = 0
    awake: bool = False
    aim: D | None = None

    @property
    def twice(self) -> i32:
        return i32(self.weight * 2)

    @twice.setter
    def twice(self, value: i32) -> None:
        self.weight = value >> 1

    @before_write("weight", "cell")
    def _lift(self) -> None:
        kept.load = i32(kept.load - self.weight * (self.cell + 1))

    @after_write("weight", "cell")
    def _drop(self) -> None:
        kept.load = i32(kept.load + self.weight * (self.cell + 1))
        self.awake = self.weight & 1 == 0


def some_d(n: i32) -> D:
    return D.find(n & 3) or D(id=n & 3)


@table(unique=["place"], foreign_keys={"inside": "cascade"}, concurrent=False)
class Stall(Row):
    place: i32
    stock: i32 = 0
    visits: i32 = 0
    inside: Stall | None = None

    @check
    def has_room(self) -> bool:
        return self.stock <= self.place + 3


@table(unique=[("name", "stall")], foreign_keys={"stall": "refuse", "supplier": "set null"}, concurrent=False)
class Trader(Row):
    name: Annotated[str, MaxLen(4)]
    stall: Stall
    supplier: Stall | None = None


@table
class Page(Row):
    id: i32
    data: Annotated[bytes, MaxLen(4)]


paged = Paged(Page)


class Mark(NamedTuple):
    small: Annotated[int, Range(-3, 4)]
    wide: int
    at: Point | None
    hue: Hue
    tail: Annotated[bytes, MaxLen(4)] | None


Marks = Packed[Mark]


@existing_table("SEAT", unique=[("line", "place")], triggers=False)
class Seat(ExistingRow):
    id: i32
    line: i32
    place: i32
    beside: Seat | None = column(default=None, on_delete="set null")
    behind: Seat | None = None


SCHEMA = """CREATE TABLE seat (
  id INTEGER PRIMARY KEY, line INTEGER NOT NULL, place INTEGER NOT NULL,
  beside INTEGER REFERENCES seat ON DELETE SET NULL, behind INTEGER REFERENCES seat, UNIQUE (line, place)
)"""


@state
class Kept:
    n: i32 = 0
    load: i32 = 0
    focus: A | None = None
    action: Callable[[i32], i32] | None = None


@state
class Aside:
    n: i32 = 1
    m: i32 = -4


@state(scratch=True)
class Scratch:
    n: i32 = 3
    marks: RecordBuffer[Mark] = RecordBuffer()
    data: bytearray = bytearray(b"ab\0 ")
    deep: Annotated[list[i32], MaxLen(1500)] = [7] * 750


kept, aside, scratch = Kept(), Aside(), Scratch()


@dataclasses.dataclass(eq=False)
class Box:
    n: i32
    m: i32
    inner: Box | None = None

    @property
    def area(self) -> i32:
        return i32(self.n * self.m)

    def grow(self, step: i32) -> i32:
        self.n = i32(self.n + step)
        return self.n

    def __add__(self, other: Box) -> Box:
        return Box(self.n ^ other.m, self.m, other)

    def __lt__(self, other: Box) -> bool:
        return self.n < other.n

    def __len__(self) -> int:
        return self.m & 1

    def __iter__(self) -> Iterator[i32]:
        yield self.n
        yield self.m


@dataclasses.dataclass
class Pin:
    n: i32
    label: str


def populate() -> None:
    for n in range(3):
        Page(id=n, data=b"page \0\xffzz\0"[n * 4 : n * 4 + 4])
    for n in range(1, 6):
        A(x=n * 3 % 7 - 2, y=9 - n * n, tag=n % 2, spare=n if n % 3 else None, name=WORDS[n % 4])
    for n in range(1, 5):
        A.get(n).other = A.find(n * 2 % 4)
        A.get(n).price = Decimal("0.35") * (n * n - 4)
        A.get(n).due += timedelta(days=n % 3 * 200)
        B(id=n * 2, owner=A.get(n % 3 + 1), n=n % 3)
    for n in range(1, 6):
        made = C(owner=A.find(n * n % 5), big=BIG[n % 5], weight=(n % 3) * (-1.0 if n & 1 else 0.0))
        made.on = None if n % 3 == 0 else n > 2
        made.at = Point(n % 2, 3 - n) if n % 4 else None
        made.hue = Hue(n & 1) if n > 1 else None
    for n in range(4):
        Body(mass=n % 3 * -0.1, at=Vec3(n % 2, 0.1, n * -0.0), goal=NORMALS[n] if n & 1 else None)
    for n in range(1, 5):
        Seat(id=n, line=n // 2, place=n % 2, beside=Seat.find(n - 1), behind=Seat.find(n - 3))
    for n in range(1, 6):
        Stall(place=n, stock=n % 3, inside=Stall.find(n - 2))
    for n in range(1, 3):
        Trader(name=WORDS[n], stall=Stall.get(4), supplier=Stall.get(n * 2 + 1))


def halve(n: i32) -> i32:
    return n >> 1


def count(n: i32) -> i32:
    scratch.n = i32(scratch.n * 3 + n)
    return scratch.n


def spoil(n: i32) -> i32:
    kept.n ^= 1
    if n & 1:
        raise Spoilt("odd")
    return n


def push(items: list[i32], n: i32) -> i32:
    items.append(n)
    return items.pop(0)


def either(first: list[i32], second: list[i32], n: i32) -> list[i32]:
    return first if n & 1 else second


def fresh(n: i32) -> list[i32]:
    return [n, 6] * (1 if n & 1 else 190)


def stir(items: list[i32], rounds: i32) -> None:
    """It is recursive, so it is never inlined."""
    items[rounds & 1] ^= rounds
    if rounds > 0:
        stir(items, rounds - 1)


def tail_sum(items: list[i32], n: i32) -> i32:
    return i32(items[-n] + tail_sum(items, n - 1)) if n > 0 else len(items)


def spill(items: list[i32], n: i32) -> i32:
    items[0] ^= 1
    items[-1] = spoil(n)
    return n


def digest(numbers: Iterable[int]) -> i32:
    found = 0
    for n in numbers:
        found = i32(found * 9 + n + 1)
    return found


def reprice(prices: dict[int, i32], n: i32) -> None:
    prices[n & 7] = n


@functools.cache
def stairs(n: int) -> i32:
    return 1 if n < 2 else i32(stairs(n - 1) + stairs(n - 2))


def twice(action: Callable[[i32], i32], n: i32) -> i32:
    return action(action(n))


# Firebird overflows on its way into these three, and Python inside them. So any other overflow is a fault.
def fit64(n: int) -> int:
    if not -0x8000000000000000 <= n <= 0x7FFFFFFFFFFFFFFF:
        raise OverflowError
    return n


def fit32(n: i32) -> i32:
    if not -0x80000000 <= n <= 0x7FFFFFFF:
        raise OverflowError
    return n


def fit8(n: u8) -> u8:
    if not 0 <= n <= 255:
        raise OverflowError
    return n


def checksum(text: str) -> i32:
    return i32(sum(place * ord(character) for place, character in enumerate(text, 1)))
