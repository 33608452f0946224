"""Reads annotations, and the fields of classes, as the language's types."""

from __future__ import annotations

import collections.abc
import dataclasses
import datetime
import decimal
import enum
import functools
import inspect
import types
import typing
import uuid
from typing import Any

import attrs

from doomc.dsl import Buffer, Char, ExactLen, MaxLen, Numeric, Packed, Range, RecordBuffer
from doomc.dsl.annotations import unaliased
from doomc.dsl.store import STATES, TABLES
from doomc.dsl.values.floats import Single
from doomc.dsl.values.integers import SizedInteger
from doomc.dsl.values.text import Unlimited
from doomc.dsl.values.zones import Aware

from . import classes
from .suggestions import type_instead
from .types import (
    ANY_DECIMAL,
    AWARE,
    BOOL,
    DATE,
    DATETIME,
    F32,
    FLOAT,
    I32,
    INT,
    MAX_SCALE,
    NOTHING,
    TEXT_BLOB,
    TIME,
    TIMEDELTA,
    U8,
    UUID,
    AnyDecimal,
    AnyTuple,
    Blob,
    Bool,
    Bytes,
    Decimal,
    Deque,
    Dict,
    Enum,
    Float,
    Function,
    Int,
    List,
    Numbers,
    Object,
    Optional,
    Ref,
    State,
    Str,
    Stream,
    Tuple,
    Type,
    Zone,
    describe,
    has_text_values,
    is_existing,
    is_record,
    within,
    without_none,
)

_IMPORT_IT = "define or import each name in it at the top level, and not only under TYPE_CHECKING"
_LINK_ROWS = "make it a @table, whose rows may refer to one another"


class UnsupportedTypeError(Exception):
    """An annotation that the language does not have."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


_SIMPLE: dict[object, Type] = {
    int: INT,
    bool: BOOL,
    float: FLOAT,
    Single: F32,
    datetime.date: DATE,
    datetime.datetime: DATETIME,
    datetime.timedelta: TIMEDELTA,
    datetime.time: TIME,
    datetime.timezone: Zone(),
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
        return TEXT_BLOB if isinstance(base, Str) else Blob()
    if isinstance(note, Aware) and base == DATETIME:
        return AWARE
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
