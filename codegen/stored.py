"""What a load must know about a build, beyond its SQL, to tell a safe update from one that is not."""

from __future__ import annotations

import enum
from collections.abc import Iterator

import attrs

from . import ir, layout, types
from .build import Build, Contents, Interface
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
