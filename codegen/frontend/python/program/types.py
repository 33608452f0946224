"""The language's types, and how annotations spell them."""

from __future__ import annotations

import collections.abc
import dataclasses
import datetime
import decimal
import enum
import functools
import inspect
import re
import types
import typing
import uuid
from typing import Any

import attrs

from doomc.dsl import Buffer, Char, ExactLen, ExistingRow, MaxLen, Numeric, Packed, Range, RecordBuffer
from doomc.dsl.annotations import unaliased
from doomc.dsl.floats import Single
from doomc.dsl.integers import SizedInteger
from doomc.dsl.store import STATES, TABLES
from doomc.dsl.text import Unlimited

from . import classes
from .suggestions import type_instead

_IMPORT_IT = "define or import each name in it at the top level, and not only under TYPE_CHECKING"
_LINK_ROWS = "make it a @table, whose rows may refer to one another"


class UnsupportedTypeError(Exception):
    """An annotation that the language does not have."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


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
    (AnyDecimal | Time | Uuid | Pattern | Match)
    | (Int | Bool | Float | Str | Bytes | Blob | Enum | Ref | State | Function | Nothing | Optional)
    | (Tuple | List | Stream | Decimal | Quotient | Date | DateTime | TimeDelta | Pieces | Group | Unknown)
    | (Dict | View | Deque | AnyTuple | Object | Numbers | Callables)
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
TIMEDELTA = TimeDelta()
TIME = Time()
UUID = Uuid()
ANY_DECIMAL = AnyDecimal()
MAX_SCALE = 28

_SIMPLE: dict[object, Type] = {
    int: INT,
    bool: BOOL,
    float: FLOAT,
    Single: F32,
    datetime.date: DATE,
    datetime.datetime: DATETIME,
    datetime.timedelta: TIMEDELTA,
    datetime.time: TIME,
    decimal.Decimal: ANY_DECIMAL,
    uuid.UUID: UUID,
    str: Str(),
    bytes: Bytes(),
    range: Numbers(),
    bytearray: List(U8, is_bytearray=True),
    Buffer: Blob(growing=True),
    None: NOTHING,
    type(None): NOTHING,
}


_FLAVOURS: dict[object, type[Any]] = {
    **{each: each for each in (dict, set, frozenset)},
    **{each: each for each in (collections.Counter, collections.defaultdict, collections.OrderedDict)},
    **dict.fromkeys((collections.abc.Mapping, collections.abc.MutableMapping), dict),
    **dict.fromkeys((collections.abc.Set, collections.abc.MutableSet), set),
}
_FACTORIES: dict[type[Any], type[Any]] = {
    Int: int,
    Float: float,
    Bool: bool,
    Str: str,
    Bytes: bytes,
    List: list,
}
_FACTORIES |= {Decimal: decimal.Decimal, Deque: collections.deque}


def resolve(annotation: Any) -> Type:
    """The type that an evaluated annotation names."""
    try:
        return _resolve(unaliased(annotation))
    except NameError as error:
        raise UnsupportedTypeError(f"`{annotation}` can't be read: {error}", _IMPORT_IT) from None
    except RecursionError:
        raise UnsupportedTypeError(f"`{annotation}` contains itself", _LINK_ROWS) from None


def _resolve(annotation: Any) -> Type:
    if isinstance(annotation, Type):  # The compiler has annotated a copy of a function.
        return annotation
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated and unaliased(arguments[0]) is decimal.Decimal:
        return _decimal(arguments[1:])
    if origin is typing.Annotated:
        return functools.reduce(_annotate, arguments[1:], resolve(arguments[0]))
    if origin is typing.Final:
        return resolve(arguments[0])
    if origin in (typing.Union, types.UnionType):
        if len(arguments) == 2 and type(None) in arguments:
            return Optional(without_none(resolve(next(arm for arm in arguments if arm is not type(None)))))
        raise UnsupportedTypeError(
            "the only union is `X | None`",
            "choose one type, such as float for int | float, or write a function for each",
        )
    if origin is tuple:
        if arguments[1:] == (Ellipsis,):
            return AnyTuple(resolve(arguments[0]))
        return Tuple(tuple(map(resolve, arguments)))
    if origin is typing.Literal and len({type(each) for each in arguments}) == 1:
        return resolve(type(arguments[0]))
    if origin in (list, collections.abc.Sequence, collections.abc.MutableSequence) and len(arguments) == 1:
        return List(resolve(arguments[0]))
    if origin in (Packed, RecordBuffer):
        return Blob(origin is RecordBuffer, resolve(arguments[0]))
    if annotation in (Packed, RecordBuffer):
        name = annotation.__name__
        raise UnsupportedTypeError(f"{name} needs the type of its records", f"write {name}[Record]")
    if origin in _FLAVOURS:
        return _dict(_FLAVOURS[origin], [resolve(each) for each in arguments])
    if origin is collections.deque and len(arguments) == 1:
        return Deque(resolve(arguments[0]))
    if origin is collections.abc.Callable and arguments and isinstance(arguments[0], list):
        return Function(tuple(map(resolve, arguments[0])), resolve(arguments[1]))
    if arguments and origin in (
        collections.abc.Iterator,
        collections.abc.Iterable,
        collections.abc.Generator,
    ):
        return Stream(resolve(arguments[0]))
    if annotation is None or (origin is None and isinstance(annotation, type)):
        return _resolve_class(annotation)
    if isinstance(annotation, list | tuple | dict | set):
        name = type(annotation).__name__
        raise UnsupportedTypeError(f"this annotation is a {name}, not a type", f"write {name}[...] for it")
    raise UnsupportedTypeError(f"`{annotation}` is not a type of the language", type_instead(annotation))


def _dict(flavour: type[Any], arguments: list[Type]) -> Dict:
    """A defaultdict is taken to have the class of its values as its factory."""
    values: list[Type] = (
        [NOTHING] if flavour in (set, frozenset) else [INT] if flavour is collections.Counter else []
    )
    if len(arguments) + len(values) != 2:
        hint = f"write {flavour.__name__}[{'str' if values else 'str, int'}], say"
        raise UnsupportedTypeError(f"this {flavour.__name__} does not say what it holds", hint)
    key, value = *arguments, *values
    factory = value.flavour if isinstance(value, Dict) else getattr(value, "cls", _FACTORIES.get(type(value)))
    if flavour is collections.defaultdict and factory is None:
        message = f"no class makes a default for {describe(value)}"
        raise UnsupportedTypeError(message, "annotate it as a dict, which a defaultdict may be given to")
    return Dict(key, value, flavour, factory if flavour is collections.defaultdict else None)


def _decimal(notes: tuple[object, ...]) -> Decimal | AnyDecimal:
    for note in reversed(notes):
        if isinstance(note, Numeric):
            if not 0 <= note.scale <= min(note.precision, MAX_SCALE) or not 1 <= note.precision <= 38:
                raise UnsupportedTypeError(
                    f"Numeric takes 1 to 38 digits, of which at most {MAX_SCALE} are places",
                    "write one such as Numeric(18, 2)",
                )
            return Decimal(note.precision, note.scale)
    return ANY_DECIMAL


def _annotate(base: Type, note: object) -> Type:
    if note is Unlimited:
        return Blob()
    if isinstance(note, MaxLen):
        if isinstance(base, Enum) and has_text_values(base.cls):
            return base
        has_length = isinstance(base, Str | Bytes | List) or (isinstance(base, Blob) and base.record)
        if not has_length or type(note.length) is not int or note.length < 1:
            raise UnsupportedTypeError(
                "MaxLen takes a positive length, on str, bytes or a list",
                "write one such as Annotated[str, MaxLen(40)]",
            )
        if isinstance(note, Char) and isinstance(base, Str):
            return Str(note.length, is_char=True)
        if isinstance(note, ExactLen):
            if not isinstance(base, Bytes):
                raise UnsupportedTypeError("ExactLen goes with bytes", "use MaxLen")
            return Bytes(note.length, is_exact=True)
        assert isinstance(base, Str | Bytes | List | Blob)
        return attrs.evolve(base, limit=note.length)
    if isinstance(note, Range):
        return _ranged(base, note)
    if isinstance(note, Numeric):
        raise UnsupportedTypeError("Numeric goes with Decimal", "write Annotated[Decimal, Numeric(18, 2)]")
    return base


def _ranged(base: Type, note: Range) -> Int:
    low, high = note.low, note.high
    is_plain = type(low) is int and type(high) is int
    if not (isinstance(base, Int) and is_plain and base.low <= low <= high <= base.high):
        message = f"Range({low!r}, {high!r}) is not a range within {describe(base)}"
        raise UnsupportedTypeError(
            message, "give the least and the greatest value: Annotated[int, Range(0, 9)]"
        )
    return Int(low, high, f"Annotated[{base.name}, Range({low}, {high})]", base.unit)


_resolving: set[type[Any]] = set()


@functools.cache
def _resolve_class(cls: type[Any]) -> Type:
    if cls in _SIMPLE:
        return _SIMPLE[cls]
    if issubclass(cls, SizedInteger):
        return Int(cls.low, cls.high, cls.__name__, cls.unit)
    if cls in TABLES:
        return Ref(cls)
    if cls in STATES:
        return State(cls)
    if issubclass(cls, enum.Enum):
        if {type(member.value) for member in cls.__members__.values()} not in ({int}, {str}):
            raise UnsupportedTypeError(
                f"the members of {cls.__name__} need integer values, or all strings",
                "number them with enum.auto(), and keep their data in a constant dict",
            )
        check_class(cls)
        return Enum(cls)
    if not is_record(cls) and classes.is_the_programs(cls):
        return Object(cls)
    if not is_record(cls):
        raise UnsupportedTypeError(
            f"{cls.__name__} is not a type of the language",
            type_instead(cls),
        )
    if cls in _resolving:
        raise UnsupportedTypeError(f"the record {cls.__name__} contains itself", _LINK_ROWS)
    _resolving.add(cls)
    try:
        fields = fields_of(cls)
    finally:
        _resolving.discard(cls)
    return Tuple(tuple(fields.values()), cls, tuple(fields))


def has_text_values(cls: type[enum.Enum]) -> bool:
    return isinstance(next(iter(cls.__members__.values())).value, str)


def is_existing(cls: type[Any]) -> bool:
    return issubclass(cls, ExistingRow)


def key_of(cls: type[Any]) -> list[Type]:
    """The types of the columns of a table's key, with each reference replaced by its own key."""
    if not is_existing(cls):
        return [I32]
    if cls in _resolving:
        raise UnsupportedTypeError(
            f"the key of {cls.__name__} contains itself", "declare that column by its own type, such as i32"
        )
    kinds = [fields_of(cls)[name] for name in cls._binding.key]
    _resolving.add(cls)
    try:
        return [leaf for kind in kinds for leaf in (key_of(kind.cls) if isinstance(kind, Ref) else [kind])]
    finally:
        _resolving.discard(cls)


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


_fields: dict[type[Any], dict[str, Type]] = {}


def fields_of(cls: type[Any]) -> dict[str, Type]:
    """The fields of a table, state or record, in order. Those of the program's own tables begin with `id`."""
    if cls not in _fields:
        _fields[cls] = _read_fields(cls)
    return _fields[cls]


def check_class(cls: type[Any]) -> None:
    if fault := next(classes.faults(cls), None):
        raise UnsupportedTypeError(fault.message, fault.hint)


def _read_fields(cls: type[Any]) -> dict[str, Type]:
    check_class(cls)
    declared: Any = dataclasses.fields if dataclasses.is_dataclass(cls) else attrs.fields
    names = cls._fields if issubclass(cls, tuple) else [field.name for field in declared(cls)]  # type: ignore[attr-defined]
    try:
        hints = typing.get_type_hints(cls, include_extras=True)
    except Exception as error:
        raise UnsupportedTypeError(
            f"an annotation of {cls.__name__} can't be read: {error}", _IMPORT_IT
        ) from error
    fields: dict[str, Type] = {"id": I32} if cls in TABLES and not is_existing(cls) else {}
    for name in names:
        try:
            fields[name] = resolve(hints[name])
            if (cls in TABLES or cls in STATES) and ANY_DECIMAL in within(fields[name]):
                raise UnsupportedTypeError(
                    "a Decimal needs a scale", "write Annotated[Decimal, Numeric(18, 2)]"
                )
        except UnsupportedTypeError as error:
            raise UnsupportedTypeError(f"{cls.__name__}.{name}: {error}", error.hint) from error
    return fields


def signature_of(function: collections.abc.Callable[..., Any]) -> tuple[dict[str, Type], Type]:
    """The types of a fully annotated function's parameters, and of its result."""
    hints = typing.get_type_hints(function, include_extras=True)
    result = resolve(hints.pop("return"))
    # Annotations list positional-only parameters last.
    names = [name for name in inspect.signature(function).parameters if name in hints]
    return {name: resolve(hints[name]) for name in names}, result


def describe(kind: Type) -> str:
    """A type as the source would spell it."""
    match kind:
        case Int(name=name):
            return name
        case Enum(cls) | Ref(cls) | State(cls) | Object(cls) | Tuple(cls=type() as cls):
            return cls.__name__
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
