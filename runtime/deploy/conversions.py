"""Turns a stored value into the one that means the same under its field's new type."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from typing import Any

from doomc.codegen.ir.scalars import Kind, Scalar
from doomc.codegen.meanings import PRESENT, Meaning
from doomc.codegen.slots import Slot

_NUMBERS = ("int", "decimal", "float")
_COMPOUND = ("record", "tuple")
_DECIMAL_BITS = ((4, 16), (9, 32), (18, 64), (38, 128))
"""A column holds what its storage does, whatever its declared digits."""
NO_DEFAULT = "has no default for the rows that are there: give it one"
_TOO_LARGE = "has values that its new type does not allow: update those rows first"


class MisfitError(Exception):
    """The new type could hold such a value, but not this one. The message follows the column's name."""


class LossError(Exception):
    """The new type has nothing that means what this value does."""


def converted(old: Meaning, new: Meaning, parts: Sequence[Any], *, may_lose: bool) -> list[Any]:
    """A field's new parts. If it `may_lose` a value, that takes its default."""
    return _parts(new, _convert_field(old, new, _value(old, iter(parts)), may_lose))


def always_fits(old: Meaning, new: Meaning) -> bool:
    """Whether every value of the old type has its like in the new one."""
    if old == new:
        return True
    if new.kind == "optional":
        return always_fits(_required(old), new.inner)
    if old.kind == "optional" or _clash(old, new):
        return False
    if not (old.part and new.part):
        pairs = _pairs(old, new)
        is_whole = len(pairs) == len(old.items) == len(new.items)
        return is_whole and all(always_fits(old.items[was], new.items[now]) for now, was in pairs.items())
    if old.kind == "list":
        return _room(old) <= _room(new) and always_fits(old.inner, new.inner)
    if old.members:
        # Aliases may have parted, and a flag may have bits with no name.
        return old.kind != "flag" and old.members.items() <= new.members.items()
    if "float" in (old.kind, new.kind):
        return False
    if old.kind in _NUMBERS:
        (low, high), (least, greatest) = _bounds(old.part), _bounds(new.part)
        return _scale(old.part) <= _scale(new.part) and least <= low and high <= greatest
    return old.part.high <= new.part.high and new.unit in ("", old.unit)


def may_clash(old: Meaning, new: Meaning) -> bool:
    """Whether some value may have to give way to a default."""
    old, new = _required(old), _required(new)
    if _clash(old, new) or (old.kind == "function" and not always_fits(old, new)):
        return True
    return any(may_clash(old.items[was], new.items[now]) for now, was in _pairs(old, new).items())


def unchanged_parts(old: Meaning, new: Meaning) -> set[str]:
    """The suffixes of the columns that keep their values, as SQL compares them, in every row that fits."""
    flag = {PRESENT} if old.has_flag and new.has_flag else set()
    old, new = _required(old), _required(new)
    if _clash(old, new):
        return set()
    if not old.part:
        same = (label for label, was in _pairs(old, new).items() if label == was)
        return flag | {key + end for key in same for end in unchanged_parts(old.items[key], new.items[key])}
    if old.kind == "list":
        labels, now = ([suffix for suffix, _ in each.inner.parts()] for each in (old, new))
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


def _required(meaning: Meaning) -> Meaning:
    return meaning.inner if meaning.kind == "optional" else meaning


def _clash(old: Meaning, new: Meaning) -> str | None:
    """Why no value of one type is a value of the other, leaving aside what they contain."""
    if old.kind == "unknown":
        return old.name
    if old.kind == new.kind == "row" and (old.unit, list(old.items)) != (new.unit, list(new.items)):
        return f"referred to {old.name}, and now refers to {new.name}"
    kinds = {old.kind, new.kind}
    if kinds <= set(_NUMBERS):
        is_alike = old.unit == new.unit
    elif kinds <= set(_COMPOUND):
        is_alike = kinds == {"record"} or len(old.items) == len(new.items)
    else:
        is_alike = len(kinds) == 1 or (old.kind, new.kind) == ("date", "timestamp")
    return None if is_alike else f"changes from {old.name} to {new.name}"


def _pairs(old: Meaning, new: Meaning) -> dict[str, str]:
    """The old item for each new one: by name between records, and otherwise by position."""
    if old.kind == new.kind == "record":
        before = {label.upper(): label for label in old.items}
        return {label: before[label.upper()] for label in new.items if label.upper() in before}
    return dict(zip(new.items, old.items, strict=False))


def _convert_field(old: Meaning, new: Meaning, value: Any, may_lose: bool) -> Any:
    try:
        return _convert(old, new, value, may_lose)
    except LossError:
        if not may_lose or (new.default is None and new.kind != "optional"):
            raise
        return _default(new)


def _default(field: Meaning) -> Any:
    if field.default is None and field.kind != "optional":
        raise MisfitError("gains a field that has no default for the rows that are there: give it one")
    return None if field.default is None else _value(field, iter(field.default))


def _convert(old: Meaning, new: Meaning, value: Any, may_lose: bool) -> Any:
    if old == new:
        return value
    if value is None:
        if new.kind != "optional":
            raise MisfitError("may no longer be None, but is in some rows: update them first")
        return None
    old, new = _required(old), _required(new)
    if why := _clash(old, new):
        raise LossError(why)
    if not new.part:
        return _convert_items(old, new, value, may_lose)
    match new.kind:
        case "list" if len(value) <= _room(new):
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
        case "str" | "bytes" if len(value) <= new.part.high and not (new.unit and value.endswith(" ")):
            return value
        case "list" | "str" | "bytes" | "int" | "decimal" | "float":
            raise MisfitError(_TOO_LARGE)
        case "timestamp" if old.kind == "date":
            return datetime.fromordinal(value.toordinal())
    return value


def _convert_items(old: Meaning, new: Meaning, value: dict[str, Any], may_lose: bool) -> dict[str, Any]:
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


def _member(old: Meaning, new: Meaning, value: int | str) -> Any:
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


def _flags(old: Meaning, new: Meaning, value: int) -> int:
    """A member of several bits counts only for those of them that have no name of their own."""
    result, left = 0, value
    for bits in sorted({int(each) for each in old.members.values()}, key=lambda n: (n.bit_count(), n)):
        if bits & left and bits & value == bits:
            result |= _member(old, new, bits)
            left &= ~bits
    named = functools.reduce(operator.or_, map(int, new.members.values()))
    assert new.part is not None
    if left & named or not 0 <= left <= new.part.high:
        raise MisfitError(f"holds bits that have no name in {old.name}: update those rows first")
    return result | left


def _scale(number: Scalar) -> int:
    return number.low if number.kind is Kind.DECIMAL else 0


@functools.cache
def _bounds(number: Scalar) -> tuple[Fraction, Fraction]:
    if number.kind is Kind.INT:
        return Fraction(number.low), Fraction(number.high)
    limit = 1 << next(bits for digits, bits in _DECIMAL_BITS if number.high <= digits) - 1
    return Fraction(-limit, 10**number.low), Fraction(limit - 1, 10**number.low)


def _number(value: int | Decimal | float, wanted: Scalar) -> int | Decimal | float:
    if isinstance(value, int) and wanted.kind is Kind.INT and wanted.low <= value <= wanted.high:
        return value  # Most are, and fractions are slow.
    exact = Fraction(value)
    if wanted.kind is Kind.FLOAT:
        if float(exact) == exact:
            return float(exact)
    else:
        (low, high), units = _bounds(wanted), exact * 10 ** _scale(wanted)
        if low <= exact <= high and units.denominator == 1:
            return int(units) if wanted.kind is Kind.INT else Decimal(f"{units}e{-wanted.low}")
    raise MisfitError(_TOO_LARGE)


def _width(slots: Sequence[Slot]) -> int:
    return sum(slot.width + slot.room for slot in slots)


def _room(packed: Meaning) -> int:
    assert packed.part is not None
    return packed.part.high // _width(packed.slots)


def _packing(slot: Slot) -> tuple[object, ...]:
    """All that decides which bytes stand for a value."""
    low = slot.low if slot.width == 1 or slot.part.nullable else None
    return slot.part.kind, _scale(slot.part), slot.part.nullable, slot.width, slot.room, low


def _value(meaning: Meaning, parts: Iterator[Any]) -> Any:
    """A list is a list, anything else that has items is a dictionary, and the rest is as SQL has it."""
    if meaning.kind == "optional":
        own = [next(parts) for _ in meaning.parts()]
        return None if not own or own[0] is None else _value(meaning.inner, iter(own[meaning.has_flag :]))
    if not meaning.part:
        return {label: _value(item, parts) for label, item in meaning.items.items()}
    held = next(parts)
    if meaning.kind != "list" or held is None:
        return held
    slots = meaning.slots
    try:
        count, rest = divmod(len(held), _width(slots))
        if rest:
            raise ValueError
        read = _unpack(slots, held)
        return [_value(meaning.inner, read) for _ in range(count)]
    except (ValueError, OverflowError):
        raise MisfitError(f"holds bytes that are not a {meaning.name}: update those rows first") from None


def _unpack(slots: Sequence[Slot], packed: bytes) -> Iterator[Any]:
    start = 0
    while True:
        for slot in slots:
            yield slot.read(packed, start)
            start += slot.width + slot.room


def _parts(meaning: Meaning, value: Any) -> list[Any]:
    if value is None:
        return [None] * len(meaning.parts())
    if meaning.kind == "optional":
        return ([True] if meaning.has_flag else []) + _parts(meaning.inner, value)
    if not meaning.part:
        return [part for label, item in meaning.items.items() for part in _parts(item, value[label])]
    if meaning.kind != "list":
        return [value]
    slots, packed = meaning.slots, bytearray()
    for item in value:
        for slot, part in zip(slots, _parts(meaning.inner, item), strict=True):
            if (held := slot.hold(part)) is None:
                raise MisfitError(_TOO_LARGE)
            packed += held
    return [bytes(packed)]
