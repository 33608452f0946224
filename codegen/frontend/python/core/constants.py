"""Objects that exist at compile time: scalars, and the containers that serve as constant tables."""

from __future__ import annotations

import calendar
import enum
import functools
import inspect
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from typing import Any
from uuid import UUID

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.dsl import Paged
from doomc.dsl.store import STATES, StoredRow
from doomc.dsl.values.floats import Single

from ..checks import ints_as_floats
from ..closures import callables
from ..library import dates, decimals, zones
from ..library.numeric import tables
from ..lists import making, paged
from ..program import classes, layout, resolving, types
from . import comparisons
from .context import Context
from .conversions import as_integer, as_text, coerce, common_type, is_integer, not_none
from .refusals import RefusalError, unsupported
from .values import NONE, Choice, Operand, Static, Value, integer, tuple_of

SEQUENCES = (tuple, list, range)
CONTAINERS = (*SEQUENCES, set, frozenset, Mapping)
_LONGEST_RANGE = 1_000_000
_SCALARS = (int, float, str, bytes, enum.Enum, Decimal, date, time, timedelta, tzinfo, UUID, re.Pattern)
_CALENDAR_NAMES = (calendar.day_name, calendar.day_abbr, calendar.month_name, calendar.month_abbr)
_SHORT = 4
"""Up to this many choices, testing for each beats reading a packed table."""


def operand_of(cx: Context, obj: object, name: str = "") -> Operand:
    """A scalar becomes a value at once; anything else waits to see how it is used."""
    if isinstance(obj, range) and obj[_LONGEST_RANGE:]:
        raise RefusalError(
            "constant", f"{name} is too long for a constant table", "write range(...) in its place"
        )
    if any(obj is each for each in _CALENDAR_NAMES):
        return Static(list(obj), name)  # type: ignore[call-overload]
    _check_constant(cx, obj)
    is_scalar = obj is None or isinstance(obj, _SCALARS) or type(obj) in STATES
    return value_of(cx, obj, name) if is_scalar and not paged.is_long(obj) else Static(obj, name)


def _check_constant(cx: Context, obj: object) -> None:
    checked = cx.declarations.checked_constants
    if id(obj) not in checked and type(obj) not in STATES:
        if fault := classes.constant_fault(obj):
            raise RefusalError("constant", fault.message, fault.hint)
        checked[id(obj)] = obj


def check_members(cls: type[enum.Enum]) -> None:
    """Refuse an enum that makes members of other values in a way of its own."""
    usual = enum.KEEP if issubclass(cls, enum.IntFlag) else enum.STRICT
    if classes.overrides(cls, "_missing_"):
        raise unsupported(f"{cls.__name__}._missing_", "look the value up in a constant dict, with .get()")
    if issubclass(cls, enum.Flag) and getattr(cls, "_boundary_", usual) is not usual:
        raise unsupported(f"the boundary of {cls.__name__}", "leave it out, and mask the value with &")


def check_attribute(holder: Static, name: str) -> None:
    """An attribute of a constant is read once, at compile time, so it must be plain data."""
    obj = holder.obj
    if isinstance(obj, StoredRow):
        raise RefusalError("constant", f"{holder.name} is a row", "look rows up inside the function")
    if classes.is_computed(obj, name):
        message = f"Python would compute {holder.name}.{name} at each use"
        raise RefusalError("constant", message, "use a function, or a module-level name for its value")


def value_of(cx: Context, obj: Any, name: str = "") -> Value:
    match obj:
        case None:
            return NONE
        case enum.Enum():
            return Value(resolving.resolve(type(obj)), (ir.const(obj.value, obj.name or ""),))
        case bool():
            return Value(types.BOOL, (ir.const(obj),))
        case int() if scalars.MIN64 <= obj <= scalars.MAX64:
            return integer(ir.const(obj, name))
        case float() if math.isfinite(obj):
            return Value(types.F32 if type(obj) is Single else types.FLOAT, (ir.const(obj),))
        case float():
            hint = "use a bound such as 10**18 among ints or 1e308 among floats, or begin with None"
            raise RefusalError("constant", f"a float can't be {obj}", hint)
        case str() if len(obj) <= scalars.MAX_CHARACTERS and _is_unicode(obj):
            return Value(types.Str(), (ir.const(obj),))
        case bytes() if len(obj) <= scalars.MAX_BYTES:
            return Value(types.Bytes(), (ir.const(obj),))
        case Decimal():
            return decimals.constant(obj)
        case re.Pattern(pattern=str()):
            return Value(types.Pattern(obj), ())
        case UUID():
            return Value(types.UUID, (ir.const(obj.bytes),))
        case datetime() if obj.tzinfo:
            return zones.moment_constant(obj)
        case tzinfo():
            return zones.zone_constant(obj)
        case date() | time() | timedelta():
            return dates.constant(obj)
        case bytes() | Paged():
            message = f"{name or 'this'} is paged, so it can only be indexed, sliced, measured or looped over"
            hint = "pass a position in it, or a slice of up to 32,765 bytes, as in `data[n : n + 8]`"
            raise RefusalError("constant", message, hint)
        case int() | str():
            hint = "Firebird holds 64-bit integers, finite floats and 8,191 characters"
            raise RefusalError("constant", "this constant does not fit Firebird's types", hint)
    if type(obj) in STATES:
        return Value(types.State(type(obj)), ())
    if callables.is_unnamed(obj):
        return callables.value_of(cx, Static(obj, name or obj.__name__))
    if inspect.isfunction(obj):
        return cx.declarations.function_value(obj)
    if types.is_record(type(obj)):
        kind = resolving.resolve(type(obj))
        assert isinstance(kind, types.Tuple)
        fields = zip(kind.names, kind.items, strict=True)
        return Value(
            kind, tuple_of([coerce(cx, value_of(cx, getattr(obj, n)), item) for n, item in fields]).parts
        )
    if obj is NotImplemented:
        message = "NotImplemented can be returned only where the operands' types decide it"
        raise RefusalError(
            "unsupported", message, "return it under `if not isinstance(other, ...)`, or raise"
        )
    if isinstance(obj, tuple):
        return tuple_of([value_of(cx, item) for item in obj])
    if type(obj) in (list, bytearray):
        return making.of_constant(cx, obj, None)
    hint = (
        "look rows up inside the function"
        if isinstance(obj, StoredRow)
        else f"use a copy, {type(obj).__name__}({name or '...'})"
        if isinstance(obj, dict | set | frozenset)
        else "keep what changes in a @state class"
    )
    raise RefusalError("constant", f"{name or 'this'} ({type(obj).__name__}) can't be used as a value", hint)


def _is_unicode(text: str) -> bool:
    return not any(0xD800 <= ord(character) <= 0xDFFF for character in text)


def choose(cx: Context, choice: Choice) -> Value:
    """The run-time value of a choice among constants."""
    if all(type(option) is int for option in choice.options):
        if (
            len(choice.options) > _SHORT
            and scalars.MIN64 <= min(choice.options) < max(choice.options) <= scalars.MAX64
        ):
            return integer(
                ir.Lookup(cx.declarations.constant_table(choice.name, choice.options), choice.position)
            )
        return integer(
            _select(cx, choice.name, [value_of(cx, each).expr for each in choice.options], choice.position)
        )
    needed, values = cx.capture(lambda: [value_of(cx, option) for option in choice.options])
    kind = functools.reduce(common_type, (value.type for value in values))
    if any(isinstance(stmt, ir.New) for stmt in needed):
        return _made_when_chosen(cx, choice, kind)
    cx.emit(*needed)
    columns = zip(*(coerce(cx, value, kind).parts for value in values), strict=True)
    names = [choice.name + suffix for suffix, _ in layout.parts_of(kind)]
    return Value(
        kind, tuple(_select(cx, *each, choice.position) for each in zip(names, columns, strict=True))
    )


def _made_when_chosen(cx: Context, choice: Choice, kind: types.Type) -> Value:
    """A constant that has a list in it takes statements."""
    chosen, position = cx.variables(choice.name or "chosen", kind), cx.share(choice.position)

    def among(options: Sequence[Any], first: int) -> None:
        if len(options) == 1:
            is_list = type(options[0]) is list
            made = making.of_constant(cx, options[0], kind) if is_list else value_of(cx, options[0])
            cx.write(chosen, coerce(cx, made, kind))
            return
        half = len(options) // 2
        arms = (
            cx.body(lambda: among(options[:half], first)),
            cx.body(lambda: among(options[half:], first + half)),
        )
        cx.emit(ir.If(op(O.LT, position, first + half), *arms))

    among(choice.options, 0)
    return cx.frozen(cx.read(chosen))


def _select(cx: Context, name: str, options: Sequence[ir.Expr], position: ir.Expr) -> ir.Expr:
    if options[0].type.kind is not ir.Kind.FLOAT:
        return _select_any(cx, name, options, position)
    numbers = [each.value for each in options if isinstance(each, ir.Const) and isinstance(each.value, float)]
    if len(numbers) == len(options) > _SHORT and len(set(options)) > 1:
        return ints_as_floats.like_any(cx, tables.lookup(cx, name, numbers, position), options)
    return ints_as_floats.like_any(cx, _select_any(cx, name, options, position), options)


def _select_any(cx: Context, name: str, options: Sequence[ir.Expr], position: ir.Expr) -> ir.Expr:
    if len(set(options)) == 1:
        return options[0]
    numbers = [each.value for each in options if isinstance(each, ir.Const) and isinstance(each.value, int)]
    if len(numbers) == len(options) > _SHORT:
        found = ir.Lookup(cx.declarations.constant_table(name, tuple(map(int, numbers))), position)
        return op(O.NE, found, 0) if options[0].type.kind is ir.Kind.BOOL else found
    usual = Counter(options).most_common(1)[0][0]
    arms = [each for n, option in enumerate(options) if option != usual for each in (ir.const(n), option)]
    return op(O.SWITCH, position, usual, *arms)


def _pick(cx: Context, name: str, options: Sequence[Any], position: ir.Expr) -> Operand:
    if isinstance(position, ir.Const):
        return operand_of(cx, options[position.type.low], name)
    return Choice(name, tuple(options), cx.freeze(position, "position"))


def item_of(cx: Context, container: Static | Choice, index: Value) -> Operand | None:
    """`container[index]` for a constant container, or None if this is not one."""
    if isinstance(container, Static) and isinstance(container.obj, Mapping):
        position = cx.freeze(position_of_key(cx, container.obj, index, container.name), "position")
        cx.fail("KeyError", f"no such key in {container.name}", when=op(O.LT, position, 0))
        return _pick(cx, container.name, list(container.obj.values()), position)
    rows = container.options if isinstance(container, Choice) else (container.obj,)
    if not all(isinstance(row, SEQUENCES) and len(row) == len(rows[0]) > 0 for row in rows):
        return None
    width = len(rows[0])
    position = op(O.INDEX, as_integer(cx, index).expr, width)
    if isinstance(container, Choice):
        if isinstance(position, ir.Const):
            column = position.type.low
            return Choice(
                f"{container.name}_{column}", tuple(row[column] for row in rows), container.position
            )
        position = op(O.ADD, op(O.MUL, container.position, width), position)
    return _pick(cx, container.name, [item for row in rows for item in row], position)


def get_or_default(cx: Context, mapping: Static, key: Value, default: Value) -> Value:
    """`mapping.get(key, default)`."""
    position = cx.freeze(position_of_key(cx, mapping.obj, key, mapping.name), "position")
    found = choose(cx, Choice(mapping.name, tuple(mapping.obj.values()), position))
    kind = common_type(found.type, default.type)
    pairs = zip(coerce(cx, cx.shared(default), kind).parts, coerce(cx, found, kind).parts, strict=True)
    return Value(kind, tuple(op(O.IF_ELSE, op(O.LT, position, 0), absent, part) for absent, part in pairs))


def position_of_key(cx: Context, keys: Iterable[Any], key: Value, name: str) -> ir.Expr:
    """Where a key comes among constant keys, or -1."""
    options = [value_of(cx, each) for each in keys]
    if not options:
        raise RefusalError("constant", f"{name} is empty", "a constant table needs an item to give it a type")
    key = cx.shared(key, "key")
    if not is_integer(key.type) or not all(is_integer(option.type) for option in options):
        found: ir.Expr = ir.const(-1)
        for n, option in reversed(list(enumerate(options))):
            found = op(O.IF_ELSE, comparisons.equal(cx, key, option), n, found)
        return found
    subject = cx.share(as_integer(cx, key).expr)
    positions = {as_integer(cx, option).expr.type.low: n for n, option in enumerate(options)}
    low, high = min(positions), max(positions)
    if len(positions) <= _SHORT or high - low > 64 * len(positions):
        return op(O.SWITCH, subject, -1, *(each for pair in positions.items() for each in pair))
    dense = tuple(positions.get(number, -1) for number in range(low, high + 1))
    table = cx.declarations.constant_table(f"{name}_keys", dense)
    inside = ir.all_of(op(O.GE, subject, low), op(O.LE, subject, high))
    return op(O.IF_ELSE, inside, ir.Lookup(table, op(O.SUB, subject, low)), -1)


def member_of(cx: Context, cls: type[enum.Enum], number: Value) -> Value:
    """`cls(number)`."""
    kind = resolving.resolve(cls)
    check_members(cls)
    if types.has_text_values(cls):
        text = cx.shared(coerce(cx, as_text(number), types.Str()))
        known = comparisons.one_of(cx, text, [value_of(cx, member.value) for member in cls])
        cx.fail("ValueError", f"not a valid {cls.__name__}", when=ir.negate(known))
        return Value(kind, (op(O.SLICE, text.expr, 0, layout.enum_range(cls).high),))
    subject = cx.share(as_integer(cx, not_none(cx, number)).expr)
    bounds = layout.enum_range(cls)
    if issubclass(cls, enum.IntFlag):
        return Value(kind, (op(O.NARROW, subject, bounds.low, bounds.high),))
    if issubclass(cls, enum.Flag):
        raise RefusalError("unsupported", "a Flag can't be made from a number", "derive it from IntFlag")
    valid = comparisons.among(subject, [member.value for member in cls])
    cx.fail("ValueError", f"not a valid {cls.__name__}", when=ir.negate(valid))
    return Value(kind, (op(O.NARROW, subject, bounds.low, bounds.high),))


def name_of_member(cx: Context, member: Value) -> Value:
    assert isinstance(member.type, types.Enum)
    if issubclass(member.type.cls, enum.Flag):
        raise RefusalError("unsupported", "the name of a flag is not supported", "use its .value")
    first, *others = member.type.cls
    if types.has_text_values(member.type.cls):
        name: ir.Expr = ir.const(first.name)
        value = cx.share(member.expr)
        for other in others:
            name = op(O.IF_ELSE, op(O.EQ, value, ir.const(other.value)), ir.const(other.name), name)
        return Value(types.Str(), (name,))
    arms = [ir.const(each) for other in others for each in (other.value, other.name)]
    return Value(types.Str(), (op(O.SWITCH, member.expr, ir.const(first.name), *arms),))
