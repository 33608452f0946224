"""The types that generated fields have, their values by what they mean, and what a change of type must give.

Nothing here uses the load's own account of meanings.
"""

from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

RANGES = {
    "i8": (-(2**7), 2**7 - 1),
    "u8": (0, 2**8 - 1),
    "i16": (-(2**15), 2**15 - 1),
    "u16": (0, 2**16 - 1),
    "i32": (-(2**31), 2**31 - 1),
    "u32": (0, 2**32 - 1),
    "int": (-(2**63), 2**63 - 1),
    "Fixed": (-(2**31), 2**31 - 1),
    "Angle": (0, 2**32 - 1),
}
UNITS = ("Fixed", "Angle")
SIMPLE = {"bool": bool, "date": date, "datetime": datetime, "timedelta": timedelta}
BLOB_SIZE = 2**31
"""That of a str or bytes that is a blob."""
NO_DEFAULT = ...


class Kind(NamedTuple):
    """`what` is a key of RANGES or SIMPLE, or float, decimal, str, bytes, row, function, Enum, IntEnum,
    StrEnum, IntFlag, optional, record, tuple or list."""

    what: str
    size: int = 0
    """Digits, or a greatest length."""
    scale: int = 0
    table: str = ""
    members: tuple = ()
    """(name, value)"""
    items: tuple = ()
    """Of `Field`s."""

    @property
    def inner(self):
        return self.items[0].kind


class Field(NamedTuple):
    name: str
    kind: Kind
    default: object = NO_DEFAULT


class Value(NamedTuple):
    """`tag` is number, a unit, member, flags, a table, function, record, tuple, list, or the simple type."""

    tag: str
    content: object


class NoMeaningError(Exception):
    """The new type has no value that means the same."""


def around(what, kind, size=0):
    return Kind(what, size, items=(Field("", kind),))


def tag_of(kind):
    if kind.what in ("decimal", "float") or (kind.what in RANGES and kind.what not in UNITS):
        return "number"
    tags = {"Enum": "member", "IntEnum": "member", "StrEnum": "member", "IntFlag": "flags", "row": kind.table}
    return tags.get(kind.what, kind.what)


def carried(value, kind, functions, doubts):
    """The value that a load must leave. `doubts` gains an item if a refusal would be right too."""
    if kind.what == "optional":
        return None if value is None else carried(value, kind.inner, functions, doubts)
    if value is None:
        raise NoMeaningError
    tag, content = value
    if (tag, kind.what) == ("date", "datetime"):
        return Value("datetime", datetime(content.year, content.month, content.day))
    if {tag, kind.what} <= {"record", "tuple"}:
        return Value(kind.what, _carried_items(value, kind, functions, doubts))
    if tag != tag_of(kind):
        raise NoMeaningError
    if kind.what == "decimal" and abs(content) >= 10 ** (kind.size - kind.scale):
        doubts.append("a column may hold more digits than it declares")
    if not _fits(content, kind, functions):
        raise NoMeaningError
    if tag == "list":
        return Value(tag, tuple(carried(item, kind.inner, functions, doubts) for item in content))
    return value


def _carried_items(value, kind, functions, doubts):
    old = dict(value.content)
    if "tuple" in (value.tag, kind.what):
        if len(old) != len(kind.items):
            raise NoMeaningError
        old = {item.name: each for item, each in zip(kind.items, old.values(), strict=True)}
    if any(old[name] is not None for name in old.keys() - {item.name for item in kind.items}):
        raise NoMeaningError
    return tuple(
        (
            item.name,
            carried(old[item.name], item.kind, functions, doubts) if item.name in old else default_of(item),
        )
        for item in kind.items
    )


def default_of(field):
    if field.default is NO_DEFAULT and field.kind.what != "optional":
        raise NoMeaningError
    return None if field.default is NO_DEFAULT else field.default


def _fits(content, kind, functions):
    match kind.what:
        case what if what in RANGES:
            return content == int(content) and RANGES[what][0] <= content <= RANGES[what][1]
        case "decimal":
            return (content * 10**kind.scale).denominator == 1
        case "float":
            return Fraction(float(content)) == content
        case "str" | "bytes" | "list":
            return len(content) <= kind.size
        case "Enum" | "IntEnum" | "StrEnum":
            return content in dict(kind.members)
        case "IntFlag":
            return content <= dict(kind.members).keys()
        case "function":
            return content in functions
    return True


def to_plain(value, kind):
    """As an engine takes it."""
    if value is None or kind.what == "optional":
        return value and to_plain(value, kind.inner)
    content = value.content
    match kind.what:
        case what if what in RANGES:
            return int(content)
        case "decimal":
            return Decimal(f"{content * 10**kind.scale}e{-kind.scale}")
        case "float":
            return float(content)
        case "Enum" | "IntEnum" | "StrEnum":
            return dict(kind.members)[content]
        case "IntFlag":
            return sum(dict(kind.members)[name] for name in content)
        case "record" | "tuple":
            return tuple(
                to_plain(each, item.kind) for (_, each), item in zip(content, kind.items, strict=True)
            )
        case "list":
            return [to_plain(each, kind.inner) for each in content]
    return content


def from_plain(plain, kind):
    """What the program takes an engine's value to mean."""
    if plain is None or kind.what == "optional":
        return None if plain is None else from_plain(plain, kind.inner)
    tag = tag_of(kind)
    match tag:
        case "number" | "Fixed" | "Angle":
            plain = Fraction(plain)
        case "member":
            plain = next((name for name, value in kind.members if value == plain), plain)
        case "flags":
            names = frozenset(name for name, bit in kind.members if bit & plain)
            plain = names if to_plain(Value(tag, names), kind) == plain else plain
        case "record" | "tuple":
            pairs = zip(plain, kind.items, strict=True)
            plain = tuple((item.name, from_plain(each, item.kind)) for each, item in pairs)
        case "list":
            plain = tuple(from_plain(each, kind.inner) for each in plain)
    return Value(tag, plain)
