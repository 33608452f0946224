"""Describes Python's annotations, classes and functions in the terms of the manifest."""

from __future__ import annotations

import contextlib
import dataclasses
import enum
import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any, Literal

import attrs

from doomc.codegen import ir, manifest
from doomc.codegen.manifest import Existing, ExistingColumn, Routine, Table, ValueType, json_lists
from doomc.codegen.manifest.model import RoutineKind
from doomc.codegen.manifest.packing import Layout, UnpackableError
from doomc.dsl import Buffer, RecordBuffer
from doomc.dsl.constraints import CONSTRAINTS
from doomc.dsl.derivation import derived_fields
from doomc.dsl.renaming import conversions_of, former_names
from doomc.dsl.routines import EXPORTS, package_of
from doomc.dsl.stand_ins import StandIn
from doomc.dsl.store import STATES, TABLES

from . import layout, resolving, types


@attrs.frozen
class Describer:
    """Raises `UnsupportedTypeError` for a type that no SQL value can hold."""

    functions_of: Callable[[types.Function], list[str]] = lambda _: []
    """Names the program's functions that have a type."""

    def type(self, kind: types.Type) -> ValueType:
        name = types.describe(kind)
        match kind:
            case types.Optional(inner):
                return self.type(inner).or_none()
            case types.Tuple(items, None):
                return ValueType("tuple", name, items=self._numbered(items))
            case types.Tuple(items, cls, names):
                fields = self._fields(dict(zip(names, items, strict=True)), _record_defaults(cls), cls)
                return ValueType("record", name, items={f"_{key}": each for key, each in fields.items()})
            case types.State():
                return ValueType("state", name)
            case types.Nothing():
                return ValueType("none", name)
            case types.Ref(cls):
                key = tuple(map(layout.stored_type, resolving.key_of(cls)))
                leaves = {"": self.type(key[0])} if len(key) == 1 else self._numbered(key)
                table = cls._binding.name if types.is_existing(cls) else layout.table_name(cls)
                former = {name: each.upper() for name, each in layout.former_table_names(cls).items()}
                return ValueType("row", name, items=leaves, table=table.upper(), former_tables=former)
        [part] = layout.scalars_of(layout.packed(layout.with_json(kind)))
        match kind:
            case types.List(item, _, False):
                return ValueType("list", name, part, items={"": self.type(item)})
            case types.Enum(cls):
                members = {key: member.value for key, member in cls.__members__.items()}
                if not issubclass(cls, enum.Flag):
                    return ValueType("enum", name, part, members=members)
                is_strict = not issubclass(cls, enum.IntFlag)
                return ValueType("flag", name, part, members=members, is_strict=is_strict)
            case types.Function():
                codes = {each: ir.function_code(each) for each in self.functions_of(kind)}
                return ValueType("function", name, part, members=codes)
            case types.Int(unit=unit):
                return ValueType("int", name, part, unit=unit or "")
            case types.Str(is_char=is_char):
                return ValueType("str", name, part, is_char=is_char)
            case types.Bytes(is_exact=True):
                return ValueType("bytes", name, part, is_exact=True)
            case types.Blob(_, record) if record:
                return ValueType("packed", name, part, items={"": self.type(record)})
            case types.Uuid():
                return ValueType("uuid", name, part)
            case types.TimeDelta():
                return ValueType("timedelta", name, part)
        return ValueType.of(part, name)

    def table(self, cls: Any, defaults: Mapping[str, object] | None = None) -> Table:
        """That of a `@table`, an `@existing_table` or a `@state`, given the defaults that are constant."""
        declared, kinds = TABLES.get(cls) or STATES[cls], resolving.fields_of(cls)
        if cls in STATES and declared.scratch:
            kinds = {field: kind for field, kind in kinds.items() if layout.can_pack(kind)}
        else:
            kinds = {field: layout.stored_type(kind) for field, kind in kinds.items()}
        existing = _existing(cls) if types.is_existing(cls) else None
        numbering: Literal["given", "sequence", "counter"] = "given"
        if cls in TABLES and not existing and "id" not in attrs.fields_dict(cls):
            numbering = "sequence" if declared.concurrent else "counter"
        return Table(
            cls.__name__,
            layout.table_name(cls),
            self._fields(kinds, defaults or {}, cls),
            numbering,
            declared.scratch,
            frozenset(derived_fields(cls)),
            existing,
            tuple(layout.former_table_names(cls).values()),
            foreign_keys=tuple(CONSTRAINTS[cls].foreign_keys) if cls in CONSTRAINTS else (),
            has_constraints=cls in CONSTRAINTS,
            conversions={name: tuple(f.__name__ for f in each) for name, each in conversions_of(cls).items()},
        )

    def routine(self, function: Callable[..., Any]) -> Routine:
        export = EXPORTS[function]
        routine = self._routine(export.name, function, is_procedure=False)
        updates = export.updates and EXPORTS[export.updates].name
        return attrs.evolve(
            routine,
            kind="view" if export.is_view else routine.kind,
            updates=updates,
            package=package_of(export),
        )

    def existing_routine(self, declared: StandIn) -> Routine:
        return self._routine(declared.name, declared.function, is_procedure=declared.is_procedure)

    def _routine(self, name: str, function: Callable[..., Any], *, is_procedure: bool) -> Routine:
        parameters, result = resolving.signature_of(function)
        kind: RoutineKind
        if isinstance(result, types.Stream):
            kind, result = "selectable", result.item
        else:
            kind = "procedure" if is_procedure or layout.is_procedure(result) else "function"
        return Routine(name, kind, self._fields(parameters, {}), self.type(result))

    def _numbered(self, items: tuple[types.Type, ...]) -> dict[str, ValueType]:
        return {f"_{number}": self.type(item) for number, item in enumerate(items, 1)}

    def _fields(
        self, kinds: Mapping[str, types.Type], defaults: Mapping[str, object], owner: Any = None
    ) -> dict[str, ValueType]:
        fields = {name: self.type(kind) for name, kind in kinds.items()}
        for name, former in former_names(owner).fields.items():
            fields[name] = attrs.evolve(fields[name], former_names=former)
        for name in fields.keys() & defaults.keys():
            # A record's default may be one that no column can hold. A table's is reported by the compiler.
            with contextlib.suppress(TypeError, ValueError, OverflowError, AttributeError):
                parts = manifest.encode(fields[name], _unwrapped(kinds[name], defaults[name]))
                fields[name] = attrs.evolve(fields[name], default=tuple(parts))
        return fields


@functools.cache
def layout_of(kind: types.Blob) -> Layout:
    """That of `Packed` or a `RecordBuffer`."""
    try:
        found = Describer().type(kind).layout
    except UnpackableError as error:
        hint = (
            "pack numbers, bools, enums, rows, dates, bytes and text, or records, tuples or `| None` of them"
        )
        raise resolving.UnsupportedTypeError(f"in {types.describe(kind)}, {error}", hint) from None
    if (kind.limit or 0) > (most := ir.scalars.MAX_BYTES // found.greatest_size):
        message = f"{types.describe(kind)} may take more than {ir.scalars.MAX_BYTES:,} bytes"
        raise resolving.UnsupportedTypeError(message, f"leave out the MaxLen, or make it at most {most}")
    return found


def encode(kind: types.Type, value: object) -> list[Any]:
    """The SQL values that hold a value, given as the program holds it."""
    return manifest.encode(Describer().type(kind), _unwrapped(kind, value))


def as_json(kind: types.List, value: object) -> str:
    return json_lists.to_text(Describer().type(kind), _unwrapped(kind, value))


def _unwrapped(kind: types.Type, value: Any) -> Any:
    """Replaces the objects that the codec does not know. It converts nothing, so a misfit stays one."""
    match kind:
        case types.Optional(inner) if value is not None:
            return _unwrapped(inner, value)
        case types.Tuple(items, _, names):
            values = value if isinstance(value, tuple | list) else [getattr(value, name) for name in names]
            return [_unwrapped(item, each) for item, each in zip(items, values, strict=True)]
        case types.List(item, _, False):
            return [_unwrapped(item, each) for each in value]
        case types.List():
            return bytes(value)
        case types.Function() if inspect.isfunction(value):
            return layout.function_name(value)
        case types.Ref():
            return getattr(value, "id", value)
        case types.Blob(_, record) if record:
            records = value.getvalue() if isinstance(value, RecordBuffer) else value
            return manifest.pack(layout_of(kind), (_unwrapped(record, each) for each in records))
    return value.getvalue() if isinstance(value, Buffer) else value


def _existing(cls: Any) -> Existing:
    declared = cls._binding
    columns = {
        field: ExistingColumn(
            each.names,
            _generation(each.generated),
            each.foreign_key,
            each.references,
            each.on_delete,
            each.on_update,
            each.encoding or declared.encoding,
            each.single,
        )
        for field, each in declared.columns.items()
    }
    return Existing(
        declared.name,
        columns,
        declared.key,
        declared.unique,
        declared.triggers,
        declared.utf8,
        declared.is_view,
    )


def _generation(generated: object) -> Literal["", "identity", "default", "trigger"]:
    if generated == "trigger":
        return "trigger"
    return "default" if callable(generated) else "identity" if generated else ""


def _record_defaults(cls: Any) -> dict[str, object]:
    if issubclass(cls, tuple):
        return dict(cls._field_defaults)
    fields: Any = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else attrs.fields(cls)
    return {
        field.name: field.default
        for field in fields
        if field.default not in (dataclasses.MISSING, attrs.NOTHING) and not hasattr(field.default, "factory")
    }
