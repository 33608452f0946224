"""The language's types."""

from __future__ import annotations

import collections.abc
import dataclasses
import datetime
import enum
import re
from typing import Any

import attrs

from doomc.dsl import ExistingRow


@attrs.frozen
class Int:
    """An integer from `low` to `high`. Integers of different units can't be added."""

    low: int
    high: int
    name: str = attrs.field(default="int", eq=False)
    unit: str | None = attrs.field(default=None, eq=False)


@attrs.frozen
class Bool:
    pass


@attrs.frozen
class Float:
    """`float` or, with `is_single`, `f32`."""

    is_single: bool = False
    is_inferred: bool = attrs.field(default=False, eq=False)
    """Whether this is the type of what is a float on some paths and a constant int on others."""


@attrs.frozen
class Decimal:
    """A number with at most `scale` places.

    `is_padded` says that Python's own value has exactly that many. `is_loose` marks a local that is given
    values of several scales, so whether it fits a smaller scale is checked at run time.
    """

    digits: int
    scale: int
    is_padded: bool = attrs.field(default=False, eq=False)
    is_loose: bool = attrs.field(default=False, eq=False)
    may_be_int: bool = attrs.field(default=False, eq=False)
    """Whether Python may have an int here, as it has for the sum of no decimals."""


@attrs.frozen
class Quotient:
    """A division of decimals that has yet to be rounded. It is held as its operands."""

    dividend: Decimal
    divisor: Decimal


@attrs.frozen
class AnyDecimal:
    """A Decimal whose places are known only at run time. A quotient may have been rounded to 34 digits."""

    is_quotient: bool = False


@attrs.frozen
class Time:
    pass


@attrs.frozen
class Uuid:
    """Held as its 16 bytes."""


@attrs.frozen
class Pattern:
    """A compiled regular expression. It is a constant, so it needs no storage."""

    pattern: re.Pattern[str]


@attrs.frozen
class Match:
    """What `re.match` gives. It is held as the text, and the start and end of each group."""

    pattern: re.Pattern[str]


@attrs.frozen
class Date:
    pass


@attrs.frozen
class DateTime:
    pass


@attrs.frozen
class Aware:
    """A datetime with a fixed offset from UTC."""


@attrs.frozen
class Regional:
    """A datetime in a `ZoneInfo`. It is held as Python holds it: its local time, and its `fold`."""

    zone: datetime.tzinfo


@attrs.frozen
class Zone:
    """A `ZoneInfo`, which is a constant and needs no storage; or else a `timezone`, held as its minutes."""

    region: datetime.tzinfo | None = None


@attrs.frozen
class TimeDelta:
    """Held as its microseconds."""


@attrs.frozen
class Str:
    """A field that `is_char` drops trailing blanks."""

    limit: int | None = None
    is_char: bool = attrs.field(default=False, eq=False)


@attrs.frozen
class Pieces:
    """What `split` gives, where no list is needed. It is held as the text, the separator and their number."""


@attrs.frozen
class Bytes:
    """A packed record holds those that are `is_exact` only at their full length."""

    limit: int | None = None
    is_exact: bool = False


@attrs.frozen
class Blob:
    """Long bytes. `growing` is a `Buffer`. With `record`, they are `Packed` or a `RecordBuffer`.

    Records that have a `limit` are held as a string, which a client gets without asking for it.
    """

    growing: bool = False
    record: Type | None = None
    limit: int | None = None


@attrs.frozen
class TextBlob:
    pass


@attrs.frozen
class Enum:
    cls: type[enum.Enum]


@attrs.frozen
class Ref:
    """A row of a table, held as its id."""

    cls: type[Any]


@attrs.frozen
class State:
    """The one instance of a `@state` class. It needs no storage."""

    cls: type[Any]


@attrs.frozen
class Image:
    """A trigger's `old` or `new`. It needs no storage: see triggers/images.py, which has its `columns`."""

    cls: type[Any]
    columns: Any


@attrs.frozen
class Function:
    parameters: tuple[Type, ...]
    result: Type


@attrs.frozen
class Nothing:
    """The type of None."""


@attrs.frozen
class Optional:
    inner: Type


@attrs.frozen
class Tuple:
    """A tuple or, with `cls` and `names`, a frozen record."""

    items: tuple[Type, ...]
    cls: type[Any] | None = None
    names: tuple[str, ...] = ()


@attrs.frozen
class List:
    """A list or, with `is_bytearray`, a bytearray.

    It is held as a reference to an array or, if it `is_packed`, as the bytes that a field or SQL has.
    One whose items were inferred has an `origin`: see lists/item_types.py.
    """

    item: Type
    limit: int | None = None
    is_bytearray: bool = False
    is_packed: bool = False
    origin: collections.abc.Hashable = attrs.field(default=None, eq=False, repr=False)


@attrs.frozen
class Dict:
    """A hash table of the class `flavour`: a dict, its kin in `collections`, or a set, which has no values.

    A defaultdict's `factory` is a class, a function, or the number of a lambda.
    """

    key: Type
    value: Type
    flavour: type[Any] = dict
    factory: Any = None
    origin: collections.abc.Hashable = attrs.field(default=None, eq=False, repr=False)

    @property
    def is_set(self) -> bool:
        return self.flavour in (set, frozenset)


@attrs.frozen
class View:
    """What a dict's method of the name `part` gives: its keys, values or items."""

    of: Dict
    part: str


@attrs.frozen
class Deque:
    item: Type
    origin: collections.abc.Hashable = attrs.field(default=None, eq=False, repr=False)


@attrs.frozen
class AnyTuple:
    """A tuple whose length is known only at run time."""

    item: Type


@attrs.frozen
class Object:
    """An instance whose fields can change. instances.py finds those."""

    cls: type[Any]


@attrs.frozen
class Numbers:
    """A `range`, held as its start, stop and step."""


@attrs.frozen
class Callables:
    """One of some lambdas, inner functions or built-ins, or else a top-level function of the type `named`."""

    codes: tuple[int, ...]
    named: Function | None = None


@attrs.frozen
class Unknown:
    """The items of an empty list, until something is put in it."""


@attrs.frozen
class Group:
    """The members of one group of `group_by`. They are found again when they are needed."""

    members: Any


@attrs.frozen
class Stream:
    """What a generator returns."""

    item: Type


Type = (
    (AnyDecimal | Time | Uuid | Pattern | Match | TextBlob | Aware | Regional | Zone)
    | (Int | Bool | Float | Str | Bytes | Blob | Enum | Ref | State | Function | Nothing | Optional)
    | (Tuple | List | Stream | Decimal | Quotient | Date | DateTime | TimeDelta | Pieces | Group | Unknown)
    | (Dict | View | Deque | AnyTuple | Object | Numbers | Callables | Image)
)

INT = Int(-(2**63), 2**63 - 1)
I32 = Int(-(2**31), 2**31 - 1, "i32")
U8 = Int(0, 255, "u8")
BOOL = Bool()
FLOAT = Float()
F32 = Float(is_single=True)
NOTHING = Nothing()
UNKNOWN = Unknown()
PIECES = Pieces()
DATE = Date()
DATETIME = DateTime()
AWARE = Aware()
TIMEDELTA = TimeDelta()
TIME = Time()
UUID = Uuid()
ANY_DECIMAL = AnyDecimal()
BLOB = Blob()
TEXT_BLOB = TextBlob()
MAX_SCALE = 28


def has_text_values(cls: type[enum.Enum]) -> bool:
    return isinstance(next(iter(cls.__members__.values())).value, str)


def is_existing(cls: type[Any]) -> bool:
    return issubclass(cls, ExistingRow)


def is_tuple(kind: Type) -> bool:
    """Whether this is a tuple or a NamedTuple. Other records have no length, items or order."""
    return isinstance(kind, Tuple) and issubclass(kind.cls or tuple, tuple)


def within(kind: Type) -> collections.abc.Iterator[Type]:
    """A type and all inside it, short of the fields of objects."""
    yield kind
    match kind:
        case Optional(inner) | List(inner) | Deque(inner) | AnyTuple(inner) | Stream(inner) | View(inner):
            yield from within(inner)
        case Tuple(items):
            yield from (each for item in items for each in within(item))
        case Dict(key, value):
            yield from (*within(key), *within(value))


def either_callable(first: Type, second: Type) -> Callables | None:
    """The type of a function that is of one type or the other, if one of them is not a top-level one."""
    kinds = (first, second)
    unnamed = [each for each in kinds if isinstance(each, Callables)]
    if not unnamed or not all(isinstance(each, Callables | Function) for each in kinds):
        return None
    named = {each for each in kinds if isinstance(each, Function)}
    named |= {each.named for each in unnamed if each.named}
    codes = tuple(sorted({code for each in unnamed for code in each.codes}))
    return Callables(codes, next(iter(named), None)) if len(named) <= 1 else None


def without_none(kind: Type) -> Type:
    return kind.inner if isinstance(kind, Optional) else kind


def padded(kind: Type) -> Type:
    """The type of a field or of a routine's parameter, which give a decimal all its places."""
    if isinstance(kind, Optional):
        return Optional(padded(kind.inner))
    return attrs.evolve(kind, is_padded=True) if isinstance(kind, Decimal) else kind


def is_record(cls: type[Any]) -> bool:
    """Whether this is a NamedTuple, or a frozen dataclass or attrs class."""
    if dataclasses.is_dataclass(cls):
        return bool(vars(cls).get("__dataclass_params__") and cls.__dataclass_params__.frozen)  # type: ignore[attr-defined]
    if issubclass(cls, tuple):
        return hasattr(cls, "_fields")
    return attrs.has(cls) and cls.__setattr__ is Int.__setattr__


def describe(kind: Type) -> str:
    """A type as the source would spell it."""
    match kind:
        case Int(name=name):
            return name
        case Enum(cls) | Ref(cls) | State(cls) | Object(cls) | Tuple(cls=type() as cls):
            return cls.__name__
        case Image(cls, columns):
            return f"a trigger's {columns.side} {cls.__name__}"
        case Float(is_single=True):
            return "f32"
        case Decimal(_, scale):
            return f"Decimal with {scale} {'place' if scale == 1 else 'places'}"
        case AnyDecimal(False):
            return "Decimal"
        case Uuid():
            return "UUID"
        case Match(pattern) | Pattern(pattern):
            return f"re.{type(kind).__name__} of {pattern.pattern!r}"
        case Quotient() | AnyDecimal():
            return "a quotient of Decimals"
        case Group():
            return "the members of a group"
        case Pieces():
            return "the result of split()"
        case Aware():
            return "AwareDatetime"
        case Regional(zone):
            return f"a datetime in {zone}"
        case Zone(region):
            return f"the time zone {region}" if region else "timezone"
        case TextBlob():
            return "TextBlob"
        case Blob(growing, None):
            return "Buffer" if growing else "Blob"
        case Blob(growing, record, limit) if record:
            name = f"{'RecordBuffer' if growing else 'Packed'}[{describe(record)}]"
            return f"Annotated[{name}, MaxLen({limit})]" if limit else name
        case Function(parameters, result):
            return f"Callable[[{', '.join(map(describe, parameters))}], {describe(result)}]"
        case Nothing():
            return "None"
        case Optional(inner):
            return f"{describe(inner)} | None"
        case Tuple(items):
            return f"tuple[{', '.join(map(describe, items))}]"
        case List(item, _, is_bytearray):
            return "bytearray" if is_bytearray else f"list[{describe(item)}]"
        case Dict(key, _, flavour) if kind.is_set or flavour is collections.Counter:
            return f"{flavour.__name__}[{describe(key)}]"
        case Dict(key, value, flavour):
            return f"{flavour.__name__}[{describe(key)}, {describe(value)}]"
        case View(whole, part):
            return f"the {part} of a {describe(whole)}"
        case Deque(item):
            return f"deque[{describe(item)}]"
        case AnyTuple(item):
            return f"tuple[{describe(item)}, ...]"
        case Numbers():
            return "range"
        case Callables():
            return "a lambda, an inner function or a built-in"
        case Stream(item):
            return f"Iterator[{describe(item)}]"
    return type(kind).__name__.lower()
