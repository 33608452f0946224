"""How values of the language are held as SQL values."""

from __future__ import annotations

import enum
import re
from collections.abc import Callable
from typing import Any

import attrs

from doomc.codegen.ir import FUNCTION_CODE, arrays, scalars
from doomc.codegen.ir.scalars import Kind, Scalar
from doomc.codegen.manifest.slot_code import Packing
from doomc.codegen.manifest.slots import Slot
from doomc.dsl.renaming import former_names
from doomc.dsl.routines import EXPORTS

from . import instances, resolving, types

FIELD_LENGTH = 255
FIELD_ITEMS = 64
LINK = scalars.integer(-1, scalars.MAX_ITEMS)
"""A position in an array, or -1 for none."""
COUNT = scalars.integer(0, scalars.MAX_ITEMS)
CHANGES = scalars.integer(0, scalars.MAX32)
_HASH_OR_DELETED = scalars.integer(-1, scalars.MAX32)
_open_classes: set[type[Any]] = set()


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def table_name(cls: type[Any]) -> str:
    return _table_name(cls.__name__)


def former_table_names(cls: type[Any]) -> dict[str, str]:
    """By the names that its class has had."""
    return {name: _table_name(name) for name in former_names(cls).own}


def _table_name(class_name: str) -> str:
    return snake_case(class_name).lstrip("_")


def is_procedure(result: types.Type) -> bool:
    """Whether a routine with this result is a procedure in SQL, and not a function."""
    inner = result.inner if isinstance(result, types.Optional) else result
    return isinstance(inner, types.Tuple) or len(parts_of(result)) != 1


def function_name(function: Callable[..., Any]) -> str:
    """A routine's name in SQL, or else the function's own."""
    return EXPORTS[function].name if function in EXPORTS else function.__name__


def enum_range(cls: type[enum.Enum]) -> Scalar:
    values = [member.value for member in cls.__members__.values()]
    if types.has_text_values(cls):
        return scalars.string(Kind.STR, 0, max(map(len, values)))
    if issubclass(cls, enum.Flag):
        return scalars.integer(0, (1 << max(values).bit_length()) - 1)
    return scalars.integer(min(values), max(values))


def parts_of(kind: types.Type) -> list[tuple[str, Scalar]]:
    """The SQL values that hold a value, each with a suffix for its name.

    None has NULL in every part, so an optional tuple gets one more part, at the front, to test.
    """
    match kind:
        case types.Tuple(items, _, names):
            labels = names or [str(n + 1) for n in range(len(items))]
            pairs = zip(labels, items, strict=True)
            return [(f"_{label}{suffix}", part) for label, item in pairs for suffix, part in parts_of(item)]
        case types.Optional(inner):
            parts = parts_of(inner)
            flag = [("_present", scalars.BOOL)] if has_presence_flag(inner) else []
            return [(suffix, part.or_null()) for suffix, part in flag + parts]
        case (
            types.Nothing()
            | types.State()
            | types.Group()
            | types.Unknown()
            | types.Pattern()
            | types.Image()
        ):
            return []
        case types.Ref(cls) if types.is_existing(cls):
            return parts_of(_key_type(cls))
        case types.Quotient(dividend, divisor):
            return [("_dividend", _scalar(dividend)), ("_divisor", _scalar(divisor))]
        case types.Dict(key, value) | types.View(types.Dict(key, value)):
            entries = arrays.array_of([_HASH_OR_DELETED, LINK, *scalars_of(key), *scalars_of(value)])
            counts = arrays.array_of([COUNT, CHANGES, COUNT])
            return [("_entries", entries), ("_buckets", arrays.array_of([LINK])), ("_counts", counts)]
        case types.Deque(item):
            counts = arrays.array_of([COUNT, CHANGES, scalars.INT64.or_null()])
            return [("_items", _scalar(types.List(item))), ("_counts", counts)]
        case types.AnyTuple(item):
            return parts_of(types.List(item))
        case types.Regional():
            return [("_local", scalars.TIMESTAMP), ("_fold", scalars.BOOL)]
        case types.Zone(region):
            return [] if region else [("", scalars.integer(-scalars.MAX_OFFSET, scalars.MAX_OFFSET))]
        case types.Numbers():
            return [(end, scalars.INT64) for end in ("_start", "_stop", "_step")]
        case types.Match(pattern):
            spans = scalars.string(Kind.BYTES, 0, 4 * (pattern.groups + 1))
            return [("_spans", spans), ("_text", _scalar(types.Str()))]
        case types.Pieces():
            text = _scalar(types.Str())
            return [("_text", text), ("_separator", text), ("_count", scalars.integer(0, text.high + 1))]
    return [("", _scalar(kind))]


def _key_type(cls: type[Any]) -> types.Type:
    """A row of an existing table is held as its key."""
    key = [stored_type(each) for each in resolving.key_of(cls)]
    return key[0] if len(key) == 1 else types.Tuple(tuple(key))


def has_presence_flag(inner: types.Type) -> bool:
    is_region = isinstance(inner, types.Zone) and inner.region is not None
    return is_region or isinstance(inner, types.Tuple | types.State | types.Image)


def leaves_of(kind: types.Type) -> list[types.Type]:
    """The type of each part of a value that has no optional tuple in it."""
    match types.without_none(kind):
        case types.Tuple(items):
            return [leaf for item in items for leaf in leaves_of(item)]
        case types.Ref(cls):
            return resolving.key_of(cls)
        case inner:
            return [inner] * len(parts_of(inner))


def scalars_of(kind: types.Type) -> list[Scalar]:
    return [part for _, part in parts_of(kind)]


def _scalar(kind: types.Type) -> Scalar:
    match kind:
        case types.Int(low, high):
            return scalars.integer(low, high)
        case types.Bool():
            return scalars.BOOL
        case types.Float(is_single):
            return scalars.SINGLE if is_single else scalars.FLOAT
        case types.Decimal(digits, scale):
            return scalars.decimal(digits, scale)
        case types.Date():
            return scalars.DATE
        case types.DateTime():
            return scalars.TIMESTAMP
        case types.Aware():
            return scalars.AWARE
        case types.Time():
            return scalars.TIME
        case types.AnyDecimal():
            return scalars.DECFLOAT
        case types.Uuid():
            return scalars.UUID
        case types.TimeDelta():
            return scalars.INT64
        case types.Str(limit):
            return scalars.string(Kind.STR, 0, limit or scalars.MAX_CHARACTERS)
        case types.Bytes(limit):
            return scalars.string(Kind.BYTES, 0, limit or scalars.MAX_BYTES)
        case types.List(_, limit, is_packed=True):
            return scalars.string(Kind.BYTES, 0, packing_of(kind).width * (limit or scalars.MAX_BYTES))
        case types.List(item):
            return arrays.array_of(scalars_of(item) or [scalars.BOOL])
        case types.Blob(limit=limit):
            return scalars.string(Kind.BYTES, 0, scalars.MAX_BYTES) if limit else scalars.BLOB
        case types.TextBlob():
            return scalars.TEXT_BLOB
        case types.Enum(cls):
            return enum_range(cls)
        case types.Ref():
            return scalars.INT32
        case types.Function():
            return FUNCTION_CODE
        case types.Callables():
            return scalars.INT32
        case types.Object(cls):
            return (
                arrays.BARE
                if cls in _open_classes
                else arrays.array_of(part for _, part in object_parts(cls))
            )
    raise resolving.UnsupportedTypeError(
        f"{types.describe(kind)} can't be held in a variable",
        "loop over it where it is made, or make a list of it",
    )


def object_parts(cls: type[Any]) -> list[tuple[str, Scalar]]:
    """Each part of an instance, with its field. Until a field is assigned, its parts are None."""
    shape, parts = instances.shape_of(cls), []
    _open_classes.add(cls)
    try:
        for name, kind in shape.fields.items():
            own = [*([scalars.BOOL] if name in shape.unproven else []), *scalars_of(kind)]
            parts += [(name, each if name in shape.given else each.or_null()) for each in own]
    finally:
        _open_classes.discard(cls)
    return parts or [("", scalars.BOOL.or_null())]


_INSTEAD_OF_STORING: dict[type, str] = {
    types.Dict: "use a table or a list; a routine can also yield a dict's items, or return it as JSON",
    types.Zone: "use its offset, as a timedelta",
    types.Object: "declare the class with frozen=True, or make it a NamedTuple",
    **dict.fromkeys(
        (types.Deque, types.AnyTuple, types.Numbers, types.Stream),
        "declare a list, and convert with list(...)",
    ),
}


def check_lasting(kind: types.Type) -> None:
    """Refuse, for a field or for a routine's parameter or result, what lives only during a call."""
    for each in types.within(kind):
        if hint := _INSTEAD_OF_STORING.get(type(each)):
            message = f"{types.describe(each)} can't be stored, or passed to or from SQL"
            raise resolving.UnsupportedTypeError(message, hint)


def stored_type(kind: types.Type) -> types.Type:
    """A field's type, with the lengths that apply where the source gives none."""
    match kind:
        case types.Str(None) | types.Bytes(None):
            return attrs.evolve(kind, limit=FIELD_LENGTH)
        case types.List(_, limit, is_bytearray):
            return attrs.evolve(
                kind, limit=limit or (FIELD_LENGTH if is_bytearray else FIELD_ITEMS), is_packed=True
            )
        case types.Optional(inner):
            return types.Optional(stored_type(inner))
        case types.Tuple(items):
            return attrs.evolve(kind, items=tuple(map(stored_type, items)))
    return kind


def packed(kind: types.Type) -> types.Type:
    """The type of a routine's parameter or result as SQL has it."""
    match kind:
        case types.List():
            return attrs.evolve(kind, is_packed=True)
        case types.Optional(inner):
            return types.Optional(packed(inner))
        case types.Tuple(items):
            return attrs.evolve(kind, items=tuple(map(packed, items)))
    return kind


def with_json(kind: types.Type, *, always: bool = False) -> types.Type:
    """A routine's parameter or result, with text for each list that can't be packed, or for every one."""
    match kind:
        case types.List(is_bytearray=False, is_packed=False) if always or not can_pack(kind):
            return types.Str()
        case types.Optional(inner):
            return types.Optional(with_json(inner, always=always))
        case types.Tuple(items):
            return attrs.evolve(kind, items=tuple(with_json(each, always=always) for each in items))
    return kind


def can_pack(kind: types.Type) -> bool:
    """Whether each list in a value can be stored in a field, and passed to and from SQL."""
    return all(all(map(Slot.of, part.item)) for part in scalars_of(kind))


def packing_of(kind: types.List) -> Packing:
    parts = scalars_of(kind.item)
    if not parts or not all(map(Slot.of, parts)):
        raise resolving.UnsupportedTypeError(
            f"a list that is stored can't hold {types.describe(kind.item)}",
            "give each item a row of a table",
        )
    return Packing.of(parts)
