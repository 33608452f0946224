"""`x.name`: fields of rows, states and records, properties, and members of modules and classes."""

from __future__ import annotations

import difflib
import inspect
from collections.abc import Iterable
from types import ModuleType
from typing import Any

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.dsl.store import TABLES

from ..containers import deques, objects
from ..library import dates, uuids, zones
from ..program import resolving, types
from ..triggers import images
from . import calls, constants
from .context import Context
from .conversions import discard, not_none
from .refusals import RefusalError
from .values import Choice, Field, Method, Operand, Place, Static, Value, Variables, integer, is_mutable


def _no_such(owner: str, name: str, known: Iterable[str]) -> RefusalError:
    public = sorted({each for each in known if not each.startswith("_")})
    close = difflib.get_close_matches(name, public, n=1)
    hint = f"did you mean {close[0]}?" if close else f"declare it, or use one of {', '.join(public[:12])}"
    return RefusalError("attribute", f"{owner} has no attribute {name}", hint)


def field_of(cx: Context, holder: Value, name: str) -> Place | None:
    """The place of a row's or a state's field, or None if there is no such field."""
    if not isinstance(holder.type, types.Ref | types.State):
        return None
    cls = holder.type.cls
    table = cx.declarations.table(cls)
    if name not in resolving.fields_of(cls):
        return None
    if isinstance(holder.type, types.State):
        return cx.declarations.state_field(cls, name)
    kind, columns = cx.declarations.columns(cls, name)
    return Field(kind, table, ir.key_of(cx.shared(holder, table.name).parts), columns)


def get(cx: Context, holder: Operand, name: str) -> Operand:
    match holder:
        case Static(obj):
            return _of_static(cx, holder, obj, name)
        case Choice(label, options, position):
            if all(
                types.is_record(type(each)) and name in resolving.fields_of(type(each)) for each in options
            ):
                return Choice(f"{label}_{name}", tuple(getattr(each, name) for each in options), position)
            return get(cx, constants.choose(cx, holder), name)
        case Value():
            return _of_value(cx, not_none(cx, holder, "AttributeError"), name)
    return Method(holder, name)


def _of_static(cx: Context, holder: Static, obj: Any, name: str) -> Operand:
    if (
        isinstance(obj, type)
        and obj in TABLES
        and name in ("get", "find", "all", "where", "between", "clear")
    ):
        return Method(holder, name)
    if types.is_record(type(obj)) and isinstance(inspect.getattr_static(obj, name, None), property):
        return _of_value(cx, constants.value_of(cx, obj), name)
    constants.check_attribute(holder, name)
    if not hasattr(obj, name):
        raise _no_such(holder.name, name, dir(obj))
    found = getattr(obj, name)
    if isinstance(obj, ModuleType | type) or not inspect.isroutine(found) or inspect.isfunction(found):
        return constants.operand_of(cx, found, name)
    return Method(constants.value_of(cx, obj) if types.is_record(type(obj)) else holder, name)


def _of_value(cx: Context, holder: Value, name: str) -> Operand:
    kind = holder.type
    if isinstance(kind, types.Ref) and name == "id" and not types.is_existing(kind.cls):
        return Value(types.I32, holder.parts)
    if images.has_field(holder, name):
        return images.read(cx, holder, name)
    if objects.has_field(holder, name):
        return objects.read(cx, holder, name)
    if isinstance(kind, types.Deque) and name == "maxlen":
        return deques.maxlen(cx, holder)
    if place := field_of(cx, holder, name):
        return place if is_mutable(place.type) else _read(cx, place, name)
    if isinstance(kind, types.Tuple) and name in kind.names:
        discard(cx, holder)
        return holder.items()[kind.names.index(name)]
    if isinstance(kind, types.Enum) and name in ("value", "name"):
        if name == "name":
            return constants.name_of_member(cx, holder)
        return Value(types.Str(), holder.parts) if types.has_text_values(kind.cls) else integer(holder.expr)
    if (
        part := dates.attribute(cx, holder, name)
        or zones.attribute(cx, holder, name)
        or uuids.attribute(holder, name)
    ):
        return part
    cls = getattr(kind, "cls", None)
    if isinstance(kind, types.Ref | types.Image) and name == "id":
        raise _no_such(kind.cls.__name__, name, resolving.fields_of(kind.cls))
    if cls is None:
        return Method(holder, name)
    if not hasattr(cls, name):
        raise _no_such(cls.__name__, name, [*dir(cls), *getattr(cls, "__annotations__", ())])
    member = inspect.getattr_static(cls, name)
    if isinstance(member, property) and member.fget:
        return calls.call_with(cx, member.fget, [holder])
    if isinstance(member, staticmethod) or not inspect.isroutine(getattr(cls, name)):
        return constants.operand_of(cx, getattr(cls, name), name)
    return Method(holder, name)


def _read(cx: Context, place: Place, name: str) -> Value:
    value = cx.read(place)
    if isinstance(value.type, types.Ref) and isinstance(place, Variables) and place.vars[0].type.nullable:
        cx.fail("AttributeError", f"{name} has not been set", when=op(O.IS_NULL, value.parts[0]))
    return value


def settable(cx: Context, holder: Value, name: str) -> Place | property:
    """What an assignment to `holder.name` goes to."""
    place = field_of(cx, holder, name)
    if place and not (isinstance(place, Field) and place.columns[0] in place.table.key):
        return place
    cls = getattr(holder.type, "cls", None)
    member = inspect.getattr_static(cls, name, None)
    if isinstance(member, property) and not place:
        # A frozen class refuses every assignment, even to a property.
        if member.fset and (not isinstance(holder.type, types.Tuple) or types.is_tuple(holder.type)):
            return member
        if not member.fset:
            message = f"the property {types.describe(holder.type)}.{name} has no setter"
            raise RefusalError(
                "frozen", message, f"add one with @{name}.setter, or assign the fields that it reads"
            )
    if isinstance(holder.type, types.Ref | types.State | types.Image) and not place:
        raise _no_such(holder.type.cls.__name__, name, resolving.fields_of(holder.type.cls))
    message = f"{types.describe(holder.type)}.{name} can't be assigned"
    if types.is_tuple(holder.type):
        raise RefusalError("frozen", message, f"assign a changed copy, as in `v = v._replace({name}=...)`")
    raise RefusalError(
        "frozen", message, "assign a field of a table, a state or a class that is not frozen, and never a key"
    )
