"""Hypothesis strategies for plain values and whole tables, from a program's manifest."""

import operator
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from functools import cache, partial, reduce
from typing import Any
from uuid import UUID

from hypothesis import assume
from hypothesis import strategies as st

from doomc.codegen.ir.scalars import MAX_OFFSET
from doomc.codegen.manifest import Manifest, Table, ValueType
from doomc.codegen.manifest.slots import MICROSECOND, TICK
from doomc.runtime.engines.base import Engine, Snapshot
from doomc.runtime.engines.ordered_rows import constrained_tables

from .examples import Call, Example, Subject, Suite
from .existing_rows import draw_existing
from .valid_rows import draw_constrained
from .writes import writes_for

MOST_ROWS = 4
MOST_ITEMS = 8
MOST_CALLS = 3
MISSING_ROW = 99
MISSING_TEXT = "~no"
POWERS = (0, 1, 7, 8, 14, 15, 16, 29, 30, 31, 32, 53, 62, 63)
EDGES = sorted(
    {sign * (2**power + step) for power in POWERS for step in (-1, 0, 1) for sign in (1, -1)}, key=abs
)
# SQL pads with blanks, quotes with these, and counts characters or bytes.
AWKWARD_CHARACTERS = "a A'\"%_\\\0\n0é€😀"
MOMENTS = st.one_of(
    st.sampled_from([datetime(2023, 12, 31, 23, 59, 59, 999_000), datetime(2024, 2, 28, 23, 59, 59)]),
    st.datetimes(datetime(2023, 12, 30), datetime(2024, 1, 2)),
    st.datetimes(datetime(1971, 1, 1), datetime(2099, 1, 1)),
).map(lambda at: at.replace(microsecond=at.microsecond // 1000 * 1000, fold=0))
"""What the clock may say. Firebird's counts milliseconds."""

Ids = Mapping[str, Sequence[Any]]
Strategy = st.SearchStrategy[Any]


@cache
def integers(low: int, high: int) -> st.SearchStrategy[int]:
    """Small numbers, where programs do their work, and the edges of every width, where compilers fail."""
    edges = [value for value in (*EDGES, low, high) if low <= value <= high]
    least = min(max(0, low), high)
    spans = [st.integers(max(low, least - span), min(high, least + span)) for span in (8, 1_000, 2**24)]
    return st.one_of(*spans, st.sampled_from(edges), st.integers(low, high))


def _sometimes_long(strings: Strategy) -> Strategy:
    """Repeated, they pass the longest VARCHAR and a blob's segment."""
    return st.builds(operator.mul, strings, st.sampled_from([1, 1, 1, 1, 1, 1_100, 9_000]))


def _aware(local: datetime, minutes: int) -> datetime:
    zone = timezone(timedelta(minutes=minutes))
    return local.replace(microsecond=local.microsecond // TICK * TICK, tzinfo=zone, fold=0)


class Values:
    """Plain values of any type. References are drawn from `ids`, by table."""

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest

    def of(self, kind: ValueType, ids: Ids) -> Strategy:
        match kind.kind:
            case "int":
                return integers(kind.scalar.low, kind.scalar.high)
            case "bool":
                return st.booleans()
            case "float":
                floats = partial(st.floats, width=32 if kind.is_single else 64)
                return floats(-1_000, 1_000) | floats(allow_nan=False, allow_infinity=False)
            case "decimal":
                digits, scale = kind.scalar.high, kind.scalar.low
                units = integers(1 - 10**digits, 10**digits - 1)
                return units.map(lambda count: Decimal(f"{count}e-{scale}"))
            case "decfloat":
                amounts = st.tuples(integers(-(10**12), 10**12), st.sampled_from([2, 2, 0, 1, 4, 9, -2]))
                return amounts.map(lambda amount: Decimal(amount[0]).scaleb(-amount[1]))
            case "uuid":
                return st.binary(min_size=16, max_size=16).map(lambda data: UUID(bytes=data))
            case "time":
                return st.times().map(
                    lambda at: at.replace(microsecond=at.microsecond // TICK * TICK, fold=0)
                )
            case "date":
                return st.dates(date(2023, 12, 1), date(2024, 3, 31)) | st.dates()
            case "timestamp":
                moments = st.datetimes(datetime(2023, 12, 30), datetime(2024, 1, 2)) | st.datetimes()
                return moments.map(lambda at: at.replace(microsecond=at.microsecond // TICK * TICK, fold=0))
            case "aware":
                # Clocks change on these two nights in Europe.
                nights = st.sampled_from([datetime(2024, 3, 31), datetime(2024, 10, 27)])
                near = st.builds(
                    lambda night, n: night + timedelta(minutes=30 * n), nights, st.integers(-6, 9)
                )
                far = st.datetimes(datetime(1, 1, 2), datetime(9999, 12, 30))
                offsets = st.sampled_from([0, 0, 60, 120, -210, -30, MAX_OFFSET, -MAX_OFFSET])
                return st.builds(_aware, near | MOMENTS | far, offsets)
            case "timedelta":
                steps = st.sampled_from([timedelta(days=1), timedelta(seconds=1), TICK * MICROSECOND])
                return st.builds(operator.mul, steps, integers(-(2**22), 2**22))
            case "str":
                size = min(kind.limit, MOST_ITEMS)
                numbers = st.integers(-99, 9999).map(lambda number: str(number)[:size])
                texts = st.text(AWKWARD_CHARACTERS, max_size=size) | st.text(max_size=size) | numbers
                return texts.map(lambda text: text.rstrip(" ")) if kind.is_char else texts
            case "bytes":
                return st.binary(max_size=min(kind.limit, MOST_ITEMS))
            case "blob":
                return _sometimes_long(st.binary(max_size=MOST_ITEMS))
            case "text_blob":
                texts = st.text(AWKWARD_CHARACTERS, max_size=MOST_ITEMS) | st.text(max_size=MOST_ITEMS)
                return _sometimes_long(texts)
            case "enum":
                return st.sampled_from(list(kind.members.values()))
            case "flag":
                flags = st.lists(st.sampled_from(list(map(int, kind.members.values()))), max_size=MOST_ITEMS)
                return flags.map(lambda drawn: reduce(operator.or_, drawn, 0))
            case "row" if kind.name in self.manifest.existing_tables:
                return self._keys(kind, ids)
            case "row":
                return st.sampled_from([*ids.get(kind.name, ())] * 8 + [MISSING_ROW])
            case "function":
                names = [name for name in kind.members if name in self.manifest.functions]
                return st.sampled_from(names) if names else st.nothing()
            case "optional":
                return st.none() | self.of(kind.inner, ids)
            case "tuple" | "record":
                return st.tuples(*(self.of(item, ids) for item in kind.items.values()))
            case "list":
                return st.lists(self.of(kind.inner, ids), max_size=min(kind.limit, MOST_ITEMS))
        return st.none()

    def _keys(self, row: ValueType, ids: Ids) -> Strategy:
        """Mostly those of an existing table's rows, and sometimes one that it may lack."""
        # Other text might be a row's key in another case, or padded, which SQL takes for that row.
        parts = [
            st.just(MISSING_TEXT[: leaf.limit]) if leaf.kind == "str" else self.of(leaf, ids)
            for leaf in row.leaves
        ]
        other, known = parts[0] if len(parts) == 1 else st.tuples(*parts), ids.get(row.name)
        return st.integers(0, 8).flatmap(lambda n: st.sampled_from(known) if n < 8 and known else other)

    def use_of(self, name: str, world: Snapshot, ids: Ids) -> st.SearchStrategy[Call]:
        """A call of a routine, or a write that fires a trigger."""
        return (
            writes_for(self, name, world.tables, ids)
            if name in self.manifest.triggers
            else self.call(name, ids)
        )

    def call(self, routine: str, ids: Ids) -> st.SearchStrategy[Call]:
        parameters = self.manifest.routines[routine].parameters
        arguments = st.tuples(*(self.of(kind, ids) for kind in parameters.values()))
        return st.builds(Call, st.just(routine), arguments)

    def fields(self, table: Table, ids: Ids) -> Strategy:
        """A row without its id, or a state. Lists often have the length of their default."""
        parts = {name: self.of(kind, ids) for name, kind in table.fields.items() if name != "id"}
        for name, default in table.defaults().items():
            kind = table.fields[name]
            if kind.kind == "list":
                parts[name] = _repeated(self.of(kind.inner, ids), len(default)) | parts[name]
            elif kind.kind == "bytes":
                parts[name] = _repeated(integers(0, 255), len(default)).map(bytes) | parts[name]
        return st.fixed_dictionaries(parts)


def _repeated(items: Strategy, size: int) -> Strategy:
    """Lists of just this size. A few drawn items, repeated, keep a long one cheap to draw."""
    return st.lists(items, min_size=1, max_size=MOST_ITEMS).map(lambda drawn: (drawn * size)[:size])


@st.composite
def _examples(
    draw: st.DrawFn, values: Values, routine: str, new_judge: Callable[[], Engine] | None
) -> Example:
    manifest = values.manifest
    existing = draw_existing(draw, values, MOST_ROWS)
    tables = {name: each for name, each in manifest.tables.items() if not (each.is_scratch or each.existing)}
    states = {name: each for name, each in manifest.states.items() if not each.is_scratch}
    ids: dict[str, Sequence[Any]] = {name: range(1, 1 + draw(st.integers(0, MOST_ROWS))) for name in tables}
    ids |= {name: list(map(manifest.tables[name].id_of, rows)) for name, rows in existing.items()}
    constrained = draw_constrained(draw, values, new_judge(), ids) if new_judge else {}
    last_ids = {name: len(ids[name]) for name, table in tables.items() if table.numbers_rows}
    ids |= {name: [row["id"] for row in rows] for name, rows in constrained.items()}
    world = Snapshot(
        existing
        | constrained
        | {
            name: [{"id": row_id, **draw(values.fields(table, ids))} for row_id in ids[name]]
            for name, table in tables.items()
            if name not in constrained
        },
        {name: draw(values.fields(state, ids)) for name, state in states.items()},
        last_ids,
    )
    call = values.use_of(routine, world, ids)
    assume(not call.is_empty)  # A trigger's table may have no row to write to.
    calls = draw(st.lists(call, min_size=1, max_size=MOST_CALLS))
    story = [f"{name} {row}" for name, rows in world.tables.items() for row in rows]
    story += [f"{name} {fields}" for name, fields in world.states.items()]
    return Example(world, tuple(calls), tuple(story))


def suite_for(manifest: Manifest, new_engine: Callable[[], Engine] | None = None) -> Suite:
    """Every routine and trigger, on tables filled at random.

    If they have constraints, an empty engine tests the rows.
    """
    values, new_judge = Values(manifest), new_engine if constrained_tables(manifest) else None
    names = (*manifest.routines, *manifest.triggers)
    return Suite(tuple(Subject(name, _examples(values, name, new_judge)) for name in names))
