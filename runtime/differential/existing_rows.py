"""Rows for existing tables, drawn so that their keys and foreign keys hold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hypothesis import strategies as st

from doomc.codegen.frontend.python.program import types
from doomc.runtime.engines.base import Fields
from doomc.runtime.existing.rows import id_of, parents_first, references

if TYPE_CHECKING:
    from .strategies import Values


def _as_sql_sees(value: Any) -> Any:
    """Firebird's keys ignore trailing blanks and zero bytes."""
    if isinstance(value, tuple):
        return tuple(map(_as_sql_sees, value))
    return (
        value.rstrip(" \0")
        if isinstance(value, str)
        else value.rstrip(b"\0")
        if isinstance(value, bytes)
        else value
    )


def clashes(cls: type[Any], row: Fields, rows: list[Fields]) -> bool:
    for fields in (cls._binding.key, *cls._binding.unique):
        own, *others = (_as_sql_sees(tuple(each.get(name) for name in fields)) for each in (row, *rows))
        if own in others and any(part is not None for part in own):
            return True
    return False


def _choices(
    tables: dict[type[Any], list[Fields]], cls: type[Any], name: str, target: type[Any]
) -> list[Any]:
    """The keys of the rows that a field can refer to."""
    referred = cls._binding.columns[name].references
    return [id_of(target, row) for row in tables[target] if all(row[each] is not None for each in referred)]


def draw_existing(draw: st.DrawFn, values: Values, most: int) -> dict[str, list[Fields]]:
    tables: dict[type[Any], list[Fields]] = {}
    for cls in parents_first(each for each in values.program.tables.values() if types.is_existing(each)):
        rows = tables[cls] = []
        parents = references(cls, optional=False)
        has_parents = all(
            _choices(tables, cls, name, each) for name, each in parents.items() if each is not cls
        )
        # An empty table empties all that refer to it, so that is the rarest choice.
        count = draw(st.sampled_from([*range(2, most + 1)] * 2 + [1, 0])) if has_parents else 0
        for number in range(1, 1 + count):
            row: Fields = {}
            for name, kind in types.fields_of(cls).items():
                if cls._binding.columns[name].generated is True:
                    row[name] = number
                elif cls._binding.columns[name].single:
                    row[name] = draw(st.floats(width=32, allow_nan=False, allow_infinity=False))
                elif not isinstance(types.without_none(kind), types.Ref):
                    row[name] = draw(values.of(kind, {}))
                elif parents.get(name, cls) is not cls:
                    row[name] = draw(st.sampled_from(_choices(tables, cls, name, parents[name])))
            row = {
                name: row.get(name, id_of(cls, row) if name in parents else None)
                for name in types.fields_of(cls)
            }
            if not clashes(cls, row, rows):
                rows.append(row)
        rows.sort(key=lambda each, cls=cls: id_of(cls, each))  # type: ignore[misc]
    for cls, rows in tables.items():
        for name, target in references(cls, optional=True).items():
            choices = _choices(tables, cls, name, target)
            for row in rows if choices else ():
                row[name] = draw(st.none() | st.sampled_from(choices))
                if clashes(cls, row, [each for each in rows if each is not row]):
                    row[name] = None
    return {cls.__name__: rows for cls, rows in tables.items()}
