"""What a load must know about a build, beyond its SQL, to tell a safe update from one that is not."""

from __future__ import annotations

import contextlib
import dataclasses
import enum
import functools
import inspect
from collections.abc import Iterator
from typing import Any

import attrs

from doomc.dsl.store import initial_values

from . import ir, layout, types
from .build import Build, Contents, Interface
from .meanings import Meaning
from .program import Program
from .psql.naming import public
from .psql.support import literal
from .psql.units import MAIN, Unit


def interface_of(unit: Unit) -> Interface:
    count = len(unit.module.functions[MAIN].parameters)
    results = () if unit.entry.kind == "function" else unit.entry.result_names
    return Interface(count - len(unit.entry.defaults), count, [name.upper() for name in results])


def with_contents(build: Build, program: Program) -> Build:
    classes = {
        public(layout.table_name(cls)): cls for cls in (*program.tables.values(), *program.states.values())
    }
    objects = (
        attrs.evolve(each, contents=tuple(_columns(classes[each.name])))
        if each.kind == "table" and each.name in classes
        else each
        for each in build.objects
    )
    return attrs.evolve(build, objects=tuple(objects))


def _columns(cls: type) -> Iterator[tuple[str, Contents]]:
    for field, kind in types.fields_of(cls).items():
        kind = layout.stored_type(kind)
        for (suffix, _), part in zip(layout.parts_of(kind), _parts(kind), strict=True):
            yield public(field + suffix), part


def _parts(kind: types.Type) -> list[Contents]:
    match kind:
        case types.Tuple(items):
            return [part for item in items for part in _parts(item)]
        case types.Optional(inner):
            return [Contents()] * layout.has_presence_flag(inner) + _parts(inner)
        case types.Enum(cls) if not issubclass(cls, enum.Flag):
            return [Contents(f"IN ({', '.join(literal(ir.const(member.value)) for member in cls)})")]
        case types.Int() | types.Enum():
            [known] = layout.scalars_of(kind)
            return [Contents(f"BETWEEN {known.low} AND {known.high}")]
        case types.Ref(cls):
            return [Contents(table=cls.__name__)] * len(layout.parts_of(kind))
        case types.List(item, _, False):
            packing = [[slot.width + slot.room, slot.low, slot.high] for slot in layout.slots_of(item)]
            return [
                Contents(
                    table=", ".join(filter(None, (part.table for part in _parts(item)))), packing=packing
                )
            ]
    return [Contents()] * len(layout.parts_of(kind))


def with_meanings(build: Build, program: Program, module: ir.Module) -> Build:
    """Say of each table and state what its fields mean."""
    reader = _Reader(program, module)
    classes = {
        public(layout.table_name(cls)): cls
        for cls in (*program.tables.values(), *program.states.values())
        if not types.is_existing(cls)
    }
    objects = (
        attrs.evolve(each, fields=reader.fields(classes[each.name]))
        if each.kind == "table" and each.name in classes
        else each
        for each in with_contents(build, program).objects
    )
    return attrs.evolve(build, objects=tuple(objects), root=str(program.root))


class _Reader:
    def __init__(self, program: Program, module: ir.Module) -> None:
        self._program, self._module = program, module

    def fields(self, cls: type[Any]) -> dict[str, Meaning]:
        defaults = initial_values(cls)
        return {
            name: self._field(layout.stored_type(kind), name, defaults)
            for name, kind in types.fields_of(cls).items()
        }

    def _field(self, kind: types.Type, name: str, defaults: dict[str, Any]) -> Meaning:
        meaning = self._meaning(kind)
        # A record's default may be one that no column can hold.
        with contextlib.suppress(KeyError, TypeError, ValueError, OverflowError, AttributeError):
            return attrs.evolve(meaning, default=tuple(layout.encode(kind, defaults[name])))
        return meaning

    def _meaning(self, kind: types.Type) -> Meaning:
        name = types.describe(kind)
        match kind:
            case types.Optional(inner):
                return Meaning("optional", name, items={"": self._meaning(inner)})
            case types.Tuple(items, type() as cls, names):
                defaults = _record_defaults(cls)
                fields = zip(names, items, strict=True)
                return Meaning(
                    "record",
                    name,
                    items={f"_{key}": self._field(item, key, defaults) for key, item in fields},
                )
            case types.Tuple(items):
                return Meaning(
                    "tuple", name, items={f"_{n}": self._meaning(item) for n, item in enumerate(items, 1)}
                )
            case types.State() | types.Nothing():
                return Meaning("tuple" if isinstance(kind, types.State) else "none", name)
            case types.Ref(cls):
                # The key of another's table is just its values, whatever its class makes of them.
                key = {suffix: Meaning(part.kind.value, part=part) for suffix, part in layout.parts_of(kind)}
                table = cls._binding.name if types.is_existing(cls) else layout.table_name(cls)
                return Meaning("row", name, unit=table.upper(), items=key)
        [part] = layout.scalars_of(kind)
        match kind:
            case types.List(item, _, False):
                return Meaning("list", name, part, items={"": self._meaning(item)})
            case types.Enum(cls):
                members = {key: member.value for key, member in cls.__members__.items()}
                return Meaning("flag" if issubclass(cls, enum.Flag) else "enum", name, part, members=members)
            case types.Function():
                return Meaning("function", name, part, members=self._callable(kind))
            case types.Int(unit=str(unit)):
                return Meaning("int", name, part, unit)
            case types.Str(is_char=True):
                return Meaning("str", name, part, "Char")
            case types.TimeDelta():
                return Meaning("timedelta", name, part)
        return Meaning(part.kind.value, name, part)

    def _callable(self, kind: types.Function) -> dict[str, int]:
        """If the program calls such values, only those that it compiled for that can be named."""
        codes = {name: layout.function_code(name) for name, each in self._functions if each == kind}
        choices = self._module.dispatchers.values()
        compiled = {name: code for name, code in codes.items() if any(code in each for each in choices)}
        return dict(sorted((compiled if compiled or not all(choices) else codes).items()))

    @functools.cached_property
    def _functions(self) -> list[tuple[str, types.Function]]:
        found = []
        for function in set(filter(inspect.isfunction, self._program.values())):
            # Most that can't be read are not of the language at all.
            with contextlib.suppress(Exception):
                parameters, result = types.signature_of(function)
                kind = types.Function(tuple(parameters.values()), result)
                found.append((layout.function_name(function), kind))
        return found


def _record_defaults(cls: type[Any]) -> dict[str, Any]:
    if issubclass(cls, tuple):
        return dict(cls._field_defaults)  # type: ignore[attr-defined]
    fields: Any = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else attrs.fields(cls)
    return {
        field.name: field.default
        for field in fields
        if field.default not in (dataclasses.MISSING, attrs.NOTHING) and not hasattr(field.default, "factory")
    }
