"""What a load must know about a build, beyond its SQL, to tell a safe update from one that is not."""

from __future__ import annotations

import contextlib
import dataclasses
import enum
import functools
import inspect
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.build import Bound, Build
from doomc.codegen.ir import scalars
from doomc.codegen.meanings import Meaning
from doomc.codegen.psql.naming import public

from . import layout, types
from .loading import Program

_COUNTER = Meaning("int", "i32", scalars.INT32, default=(0,))


def with_meanings(build: Build, program: Program, module: ir.Module) -> Build:
    """Say of each table and state what its fields mean."""
    reader = _Reader(program, module)
    classes = {
        public(layout.table_name(cls)): cls
        for cls in (*program.tables.values(), *program.states.values())
        if not types.is_existing(cls)
    }
    fields = {
        public(table.name): reader.fields(classes[public(table.name)], table)
        if public(table.name) in classes
        else dict.fromkeys(table.columns, _COUNTER)
        for table in module.tables
    }
    objects = (
        attrs.evolve(each, fields=fields.get(each.name, {})) if each.kind == "table" else each
        for each in build.objects
    )
    return attrs.evolve(build, objects=tuple(objects), root=str(program.root), bound=reader.bound())


class _Reader:
    def __init__(self, program: Program, module: ir.Module) -> None:
        self._program, self._module = program, module

    def fields(self, cls: type[Any], table: ir.Table) -> dict[str, Meaning]:
        fields = {}
        for name, kind in types.fields_of(cls).items():
            meaning = self._meaning(layout.stored_type(kind))
            columns = [name + suffix for suffix, _ in meaning.parts()]
            if table.defaults.keys() >= set(columns):
                meaning = attrs.evolve(meaning, default=tuple(table.defaults[each].value for each in columns))
            fields[name] = meaning
        return fields

    def bound(self) -> Bound:
        found: Bound = {}
        classes = {layout.table_name(cls): cls for cls in self._program.tables.values()}
        for table in self._module.existing:
            if table.name in classes and table.binding and not table.binding.procedure:
                for field, declared in types.fields_of(classes[table.name]).items():
                    kind, column = types.without_none(declared), table.binding.columns.get(field)
                    if column and isinstance(kind, types.Int | types.Enum | types.TimeDelta):
                        found.setdefault(table.binding.name, {})[column] = self._meaning(kind)
        return found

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
        codes = {name: ir.function_code(name) for name, each in self._functions if each == kind}
        choices = self._module.dispatchers.values()
        compiled = {name: code for name, code in codes.items() if any(code in each for each in choices)}
        # One that no module has at its top level is known by the company that it keeps.
        for each in choices:
            if not each.keys().isdisjoint(compiled.values()):
                compiled |= {name: code for code, name in each.items() if code not in compiled.values()}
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
