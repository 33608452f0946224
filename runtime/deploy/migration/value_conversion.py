"""Turns a stored value into the one that means the same under its field's new type."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from doomc.codegen.ir.floats import is_single
from doomc.codegen.ir.scalars import BLOBS, Kind, Scalar
from doomc.codegen.manifest.slots import Slot, unpack
from doomc.codegen.manifest.value_types import COMPOUND_KINDS, PRESENT, ValueType
from doomc.dsl.values.floats import round_to_single

_NUMBERS = ("int", "decimal", "float")
_DECIMAL_BITS = ((4, 16), (9, 32), (18, 64), (38, 128))
"""A column holds what its storage does, whatever its declared digits."""
_STRINGS = ({"str", "text_blob"}, {"bytes", "blob"})
NO_DEFAULT = "has no default for the rows that are there: give it one"
_TOO_LARGE = "has values that its new type does not allow: update those rows first"


class MisfitError(Exception):
    """The new type could hold such a value, but not this one. The message follows the column's name."""


class LossError(Exception):
    """The new type has nothing that means what this value does."""


class Step(NamedTuple):
    """One of the program's own conversions. `run` goes from the parts of one value to those of another."""

    name: str
    takes: ValueType
    gives: ValueType
    run: Callable[[Sequence[Any]], list[Any]]


Converters = Mapping[tuple[str, str], Sequence[Step]]
"""By a table's name in the catalogue, and a field."""


def converted_by(steps: Sequence[Step], old: ValueType, new: ValueType, parts: Sequence[Any]) -> list[Any]:
    """A field's new parts. A None passes by a step that does not take it."""
    for step in steps:
        takes, gives = step.takes, step.gives
        if old.kind == "optional" and takes.kind != "optional" and parts[0] is None:
            old = gives.required.or_none()
            parts = [None] * len(old.parts)
            continue
        try:
            parts, old = step.run(converted(old, takes, parts, may_lose=False)), gives
        except LossError:
            raise MisfitError(f"holds {old.name}, but {step.name} takes {takes.name}") from None
    try:
        return converted(old, new, parts, may_lose=False)
    except LossError:
        raise MisfitError(f"is to hold {new.name}, but {steps[-1].name} gives {old.name}") from None


def converted(old: ValueType, new: ValueType, parts: Sequence[Any], *, may_lose: bool) -> list[Any]:
    """A field's new parts. If it `may_lose` a value, that takes its default."""
    return _parts(new, _convert_field(old, new, _value(old, iter(parts)), may_lose))


def always_fits(old: ValueType, new: ValueType) -> bool:
    """Whether every value of the old type has its like in the new one."""
    if old == new:
        return True
    if new.kind == "optional":
        return always_fits(old.required, new.inner)
    if old.kind == "optional" or _clash(old, new):
        return False
    if not (old.part and new.part):
        pairs = _pairs(old, new)
        is_whole = len(pairs) == len(old.items) == len(new.items)
        return is_whole and all(always_fits(old.items[was], new.items[now]) for now, was in pairs.items())
    if old.kind == "list":
        return old.limit <= new.limit and always_fits(old.inner, new.inner)
    if old.members:
        # Aliases may have parted, and a flag may have bits with no name.
        return old.kind != "flag" and old.members.items() <= new.members.items()
    if "float" in (old.kind, new.kind):
        return old.is_single and new.kind == "float"
    if old.kind in _NUMBERS:
        (low, high), (least, greatest) = bounds_of(old.part), bounds_of(new.part)
        return scale_of(old.part) <= scale_of(new.part) and least <= low and high <= greatest
    if old.part.kind in BLOBS or new.part.kind in BLOBS:
        return new.part.kind in BLOBS
    return old.part.high <= new.part.high and (old.is_char or not new.is_char)


def may_clash(old: ValueType, new: ValueType) -> bool:
    """Whether some value may have to give way to a default."""
    old, new = old.required, new.required
    if _clash(old, new) or (old.kind == "function" and not always_fits(old, new)):
        return True
    return any(may_clash(old.items[was], new.items[now]) for now, was in _pairs(old, new).items())


def unchanged_parts(old: ValueType, new: ValueType) -> set[str]:
    """The suffixes of the columns that keep their values, as SQL compares them, in every row that fits."""
    flag = {PRESENT} if old.has_presence_flag and new.has_presence_flag else set()
    old, new = old.required, new.required
    if _clash(old, new):
        return set()
    if not old.part:
        same = (label for label, was in _pairs(old, new).items() if label == was)
        return flag | {key + end for key in same for end in unchanged_parts(old.items[key], new.items[key])}
    if old.kind == "list":
        labels, now = ([suffix for suffix, _ in each.inner.parts] for each in (old, new))
        is_kept = (
            labels == now
            and unchanged_parts(old.inner, new.inner) == set(labels)
            and list(map(_packing, old.slots)) == list(map(_packing, new.slots))
        )
    elif old.members:
        is_kept = all(new.members.get(name, value) == value for name, value in old.members.items())
    else:
        # Firebird does not convert between floats and decimals exactly.
        is_kept = (old.kind == "float") == (new.kind == "float")
    return {""} if is_kept else set()


def _clash(old: ValueType, new: ValueType) -> str | None:
    """Why no value of one type is a value of the other, leaving aside what they contain."""
    if old.kind == "unknown":
        return old.name
    if old.kind == new.kind == "row" and (old.table, list(old.items)) != (new.table, list(new.items)):
        return f"referred to {old.name}, and now refers to {new.name}"
    kinds = {old.kind, new.kind}
    if kinds <= set(_NUMBERS):
        is_alike = old.unit == new.unit
    elif kinds <= set(COMPOUND_KINDS):
        is_alike = kinds == {"record"} or len(old.items) == len(new.items)
    else:
        is_alike = len(kinds) == 1 or kinds in _STRINGS or (old.kind, new.kind) == ("date", "timestamp")
    return None if is_alike else f"changes from {old.name} to {new.name}"


def _pairs(old: ValueType, new: ValueType) -> dict[str, str]:
    """The old item for each new one: by name between records, and otherwise by position."""
    if old.kind == new.kind == "record":
        before = {label.upper(): label for label in old.items}
        return {label: before[label.upper()] for label in new.items if label.upper() in before}
    return dict(zip(new.items, old.items, strict=False))


def _convert_field(old: ValueType, new: ValueType, value: Any, may_lose: bool) -> Any:
    try:
        return _convert(old, new, value, may_lose)
    except LossError:
        if not may_lose or (new.default is None and new.kind != "optional"):
            raise
        return _default(new)


def _default(field: ValueType) -> Any:
    if field.default is None and field.kind != "optional":
        raise MisfitError("gains a field that has no default for the rows that are there: give it one")
    return None if field.default is None else _value(field, iter(field.default))


def _convert(old: ValueType, new: ValueType, value: Any, may_lose: bool) -> Any:
    if old == new:
        return value
    if value is None:
        if new.kind != "optional":
            raise MisfitError("may no longer be None, but is in some rows: update them first")
        return None
    old, new = old.required, new.required
    if why := _clash(old, new):
        raise LossError(why)
    if not new.part:
        return _convert_items(old, new, value, may_lose)
    match new.kind:
        case "list" if len(value) <= new.limit:
            return [_convert(old.inner, new.inner, item, may_lose) for item in value]
        case "enum":
            return _member(old, new, value)
        case "flag":
            return _flags(old, new, value)
        case "function":
            if value in new.members.values():
                return value
            name = next((name for name, code in old.members.items() if code == value), "a function")
            raise LossError(f"names {name}, which the program no longer has as a value of that type")
        case "int" | "decimal" | "float" if math.isfinite(value):
            return _number(value, new.part)
        case "str" | "bytes" if len(value) <= new.part.high and not (new.is_char and value.endswith(" ")):
            return value
        case "list" | "str" | "bytes" | "int" | "decimal" | "float":
            raise MisfitError(_TOO_LARGE)
        case "timestamp" if old.kind == "date":
            return datetime.fromisoformat(str(value))
    return value


def _convert_items(old: ValueType, new: ValueType, value: dict[str, Any], may_lose: bool) -> dict[str, Any]:
    pairs = _pairs(old, new)
    for label in old.items:
        if label not in pairs.values() and value[label] is not None and not may_lose:
            raise LossError(f"loses the field {label[1:]} of {old.name}")
    return {
        label: _convert_field(old.items[pairs[label]], item, value[pairs[label]], may_lose)
        if label in pairs
        else _default(item)
        for label, item in new.items.items()
    }


def _member(old: ValueType, new: ValueType, value: int | str) -> Any:
    names = [name for name, each in old.members.items() if each == value]
    found = {new.members[name] for name in names if name in new.members}
    if len(found) == 1:
        return found.pop()
    if found:
        raise MisfitError(
            f"holds {' or '.join(names)}, which are no longer one member: update those rows first"
        )
    if not names:
        raise MisfitError(f"holds {value!r}, which is no member of {old.name}: update those rows first")
    raise MisfitError(
        f"holds {names[0]}, which {new.name} no longer has: update those rows first or, to rename the member,"
        " keep its old name as an alias for one load"
    )


def _flags(old: ValueType, new: ValueType, value: int) -> int:
    """A member of several bits counts only for those of them that have no name of their own."""
    result, left = 0, value
    for bits in sorted({int(each) for each in old.members.values()}, key=lambda n: (n.bit_count(), n)):
        if bits & left and bits & value == bits:
            result |= _member(old, new, bits)
            left &= ~bits
    if left & new.bits or not 0 <= left <= new.scalar.high:
        raise MisfitError(f"holds bits that have no name in {old.name}: update those rows first")
    return result | left


def scale_of(number: Scalar) -> int:
    return number.low if number.kind is Kind.DECIMAL else 0


@functools.cache
def bounds_of(number: Scalar) -> tuple[Fraction, Fraction]:
    if number.kind is Kind.INT:
        return Fraction(number.low), Fraction(number.high)
    limit = 1 << next(bits for digits, bits in _DECIMAL_BITS if number.high <= digits) - 1
    return Fraction(-limit, 10**number.low), Fraction(limit - 1, 10**number.low)


def _number(value: int | Decimal | float, wanted: Scalar) -> int | Decimal | float:
    if isinstance(value, int) and wanted.kind is Kind.INT and wanted.low <= value <= wanted.high:
        return value  # Most are, and fractions are slow.
    exact = Fraction(value)
    if wanted.kind is Kind.FLOAT:
        nearest = round_to_single(float(value)) if is_single(wanted) else float(value)
        if nearest == exact:
            return nearest
    else:
        (low, high), units = bounds_of(wanted), exact * 10 ** scale_of(wanted)
        if low <= exact <= high and units.denominator == 1:
            return int(units) if wanted.kind is Kind.INT else Decimal(f"{units}e{-wanted.low}")
    raise MisfitError(_TOO_LARGE)


def _packing(slot: Slot) -> tuple[object, ...]:
    """All that decides which bytes stand for a value."""
    low = slot.low if slot.width == 1 or slot.part.nullable else None
    return slot.part.kind, scale_of(slot.part), slot.part.nullable, slot.width, slot.room, low


def _value(kind: ValueType, parts: Iterator[Any]) -> Any:
    """A list is a list, anything else that has items is a dictionary, and the rest is as SQL has it."""
    if kind.kind == "optional":
        own = [next(parts) for _ in kind.parts]
        return None if not own or own[0] is None else _value(kind.inner, iter(own[kind.has_presence_flag :]))
    if not kind.part:
        return {label: _value(item, parts) for label, item in kind.items.items()}
    held = next(parts)
    if kind.kind != "list" or held is None:
        return held
    try:
        count, rest = divmod(len(held), kind.item_width)
        if rest:
            raise ValueError
        read = unpack(kind.slots, held)
        return [_value(kind.inner, read) for _ in range(count)]
    except (ValueError, OverflowError):
        raise MisfitError(f"holds bytes that are not a {kind.name}: update those rows first") from None


def _parts(kind: ValueType, value: Any) -> list[Any]:
    if value is None:
        return [None] * len(kind.parts)
    if kind.kind == "optional":
        return ([True] if kind.has_presence_flag else []) + _parts(kind.inner, value)
    if not kind.part:
        return [part for label, item in kind.items.items() for part in _parts(item, value[label])]
    if kind.kind != "list":
        return [value]
    slots, packed = kind.slots, bytearray()
    for item in value:
        for slot, part in zip(slots, _parts(kind.inner, item), strict=True):
            if (held := slot.hold(part)) is None:
                raise MisfitError(_TOO_LARGE)
            packed += held
    return [bytes(packed)]
