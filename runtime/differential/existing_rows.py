"""Rows for existing tables, drawn so that their keys and foreign keys hold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hypothesis import strategies as st

from doomc.codegen.manifest import Fields, Table
from doomc.runtime.existing.rows import parents_first

if TYPE_CHECKING:
    from .strategies import Values


def _as_sql_sees(value: Any) -> Any:
    """Firebird's keys ignore trailing blanks and zero bytes."""
    if isinstance(value, tuple):
        return tuple(map(_as_sql_sees, value))
    if isinstance(value, str):
        return value.rstrip(" \0")
    return value.rstrip(b"\0") if isinstance(value, bytes) else value


def clashes(table: Table, row: Fields, rows: list[Fields]) -> bool:
    """Whether a row has the key, or a unique key, of one of the others."""
    for fields in (table.key, *table.binding.unique):
        own, *others = (_as_sql_sees(tuple(each.get(name) for name in fields)) for each in (row, *rows))
        if own in others and any(part is not None for part in own):
            return True
    return False


def draw_existing(draw: st.DrawFn, values: Values, most: int) -> dict[str, list[Fields]]:
    """Up to `most` rows for each existing table."""
    declared = values.manifest.existing_tables
    drawn: dict[str, list[Fields]] = {}

    def choices(table: Table, field: str) -> list[Any]:
        """The keys of the rows that a field can refer to."""
        target, referred = (
            declared[table.fields[field].required.name],
            table.binding.columns[field].references,
        )
        rows = (row for row in drawn[target.name] if all(row[each] is not None for each in referred))
        return list(map(target.id_of, rows))

    for table in parents_first(declared.values()):
        rows = drawn[table.name] = []
        required = table.references(optional=False)
        parents = [field for field, target in required.items() if target != table.name]
        has_parents = all(choices(table, field) for field in parents)
        # An empty table empties all that refer to it, so that is the rarest choice.
        count = draw(st.sampled_from([*range(2, most + 1)] * 2 + [1, 0])) if has_parents else 0
        for number in range(1, 1 + count):
            row: Fields = {}
            for field, kind in table.fields.items():
                if table.binding.columns[field].generated == "identity":
                    row[field] = number
                elif table.binding.columns[field].single:
                    row[field] = draw(st.floats(width=32, allow_nan=False, allow_infinity=False))
                elif kind.required.kind != "row":
                    row[field] = draw(values.of(kind, {}))
                elif field in parents:
                    row[field] = draw(st.sampled_from(choices(table, field)))
            # A required reference to its own table is to the row itself. Optional ones are drawn below.
            row = {
                field: row.get(field, table.id_of(row) if field in required else None)
                for field in table.fields
            }
            if not clashes(table, row, rows):
                rows.append(row)
        rows.sort(key=table.id_of)
    for name, rows in drawn.items():
        for field in declared[name].references(optional=True):
            keys = choices(declared[name], field)
            for row in rows if keys else ():
                row[field] = draw(st.none() | st.sampled_from(keys))
                if clashes(declared[name], row, [each for each in rows if each is not row]):
                    row[field] = None
    return drawn
