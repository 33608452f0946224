"""Hypothesis strategies for plain values and whole tables, from the program's own annotations."""

import enum
import operator
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cache, reduce
from typing import Any

import attrs
from hypothesis import strategies as st

from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.layout import function_name
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.slots import MICROSECOND, TICK
from doomc.dsl.store import STATES, TABLES
from doomc.runtime.engines.base import Snapshot
from doomc.runtime.engines.plain import functions_by_name, has_type
from doomc.runtime.existing.rows import id_of

from .examples import Call, Example, Subject, Suite
from .existing_rows import draw_existing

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
    spans = [st.integers(max(low, -span), min(high, span)) for span in (8, 1_000, 2**24)]
    return st.one_of(*spans, st.sampled_from(edges), st.integers(low, high))


def members(cls: type[enum.Enum]) -> st.SearchStrategy[int]:
    numbers = st.sampled_from([member.value for member in cls.__members__.values()])
    if issubclass(cls, enum.Flag):
        return st.lists(numbers, max_size=MOST_ITEMS).map(lambda flags: reduce(operator.or_, flags, 0))
    return numbers


class Values:
    """Plain values of any type. References are drawn from `ids`, by table."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._functions: dict[types.Type, list[str]] = {}

    def of(self, kind: types.Type, ids: Ids) -> Strategy:
        match kind:
            case types.Int(low, high):
                return integers(low, high)
            case types.Bool():
                return st.booleans()
            case types.Float():
                return st.floats(-1_000, 1_000) | st.floats(allow_nan=False, allow_infinity=False)
            case types.Decimal(digits, scale):
                units = integers(1 - 10**digits, 10**digits - 1)
                return units.map(lambda count: Decimal(f"{count}e-{scale}"))
            case types.Date():
                return st.dates(date(2023, 12, 1), date(2024, 3, 31)) | st.dates()
            case types.DateTime():
                moments = st.datetimes(datetime(2023, 12, 30), datetime(2024, 1, 2)) | st.datetimes()
                return moments.map(lambda at: at.replace(microsecond=at.microsecond // TICK * TICK, fold=0))
            case types.TimeDelta():
                steps = st.sampled_from([timedelta(days=1), timedelta(seconds=1), TICK * MICROSECOND])
                return st.builds(operator.mul, steps, integers(-(2**22), 2**22))
            case types.Str(limit, is_char=True):
                return self.of(types.Str(limit), ids).map(lambda text: text.rstrip(" "))
            case types.Str(limit):
                size = min(limit or MOST_ITEMS, MOST_ITEMS)
                numbers = st.integers(-99, 9999).map(lambda number: str(number)[:size])
                return st.text(AWKWARD_CHARACTERS, max_size=size) | st.text(max_size=size) | numbers
            case types.Bytes(limit) | types.List(_, limit, True):
                return st.binary(max_size=min(limit or MOST_ITEMS, MOST_ITEMS))
            case types.Blob():
                return st.binary(max_size=MOST_ITEMS)
            case types.Enum(cls):
                return members(cls)
            case types.Ref(cls) if types.is_existing(cls):
                # Other text might be a row's key in another case, or padded, which SQL takes for that row.
                key = [
                    st.just(MISSING_TEXT[: part.limit]) if isinstance(part, types.Str) else self.of(part, ids)
                    for part in types.key_of(cls)
                ]
                other, known = key[0] if len(key) == 1 else st.tuples(*key), ids.get(cls.__name__)
                return st.integers(0, 8).flatmap(
                    lambda n: st.sampled_from(known) if n < 8 and known else other
                )
            case types.Ref(cls):
                return st.sampled_from([*ids.get(cls.__name__, ())] * 8 + [MISSING_ROW])
            case types.Function():
                names = self.functions_of(kind)
                return st.sampled_from(names) if names else st.nothing()
            case types.Optional(inner):
                return st.none() | self.of(inner, ids)
            case types.Tuple(items):
                return st.tuples(*(self.of(item, ids) for item in items))
            case types.List(item, limit):
                return st.lists(self.of(item, ids), max_size=min(limit or MOST_ITEMS, MOST_ITEMS))
        return st.none()

    def call(self, routine: str, ids: Ids) -> st.SearchStrategy[Call]:
        parameters, _ = types.signature_of(self.program.routines[routine])
        arguments = st.tuples(*(self.of(kind, ids) for kind in parameters.values()))
        return st.builds(Call, st.just(routine), arguments)

    def fields(self, cls: type[Any], ids: Ids) -> Strategy:
        """A row without its id, or a state. Lists often have the length of their default."""
        defaults = {each.name: each.default for each in attrs.fields(cls)}
        parts = {}
        for name, kind in types.fields_of(cls).items():
            if name == "id" and cls in TABLES:
                continue
            parts[name] = self.of(kind, ids)
            if isinstance(kind, types.List) and hasattr(defaults[name], "factory"):
                size = len(defaults[name].factory())
                # A few drawn items, repeated, keep a long array cheap to draw.
                items = st.lists(self.of(kind.item, ids), min_size=1, max_size=MOST_ITEMS)
                sized = items.map(lambda drawn, size=size: (drawn * size)[:size])  # type: ignore[misc]
                parts[name] = (sized.map(bytes) if kind.is_bytearray else sized) | parts[name]
        return st.fixed_dictionaries(parts)

    def functions_of(self, kind: types.Function) -> list[str]:
        if kind not in self._functions:
            found = functions_by_name(self.program).values()
            self._functions[kind] = sorted({function_name(each) for each in found if has_type(each, kind)})
        return self._functions[kind]


@st.composite
def _examples(draw: st.DrawFn, values: Values, routine: str) -> Example:
    program = values.program
    tables = {name: cls for name, cls in program.tables.items() if not TABLES[cls].scratch}
    existing = draw_existing(draw, values, MOST_ROWS)
    tables = {name: cls for name, cls in tables.items() if name not in existing}
    states = {name: cls for name, cls in program.states.items() if not STATES[cls].scratch}
    ids: dict[str, Sequence[Any]] = {name: range(1, 1 + draw(st.integers(0, MOST_ROWS))) for name in tables}
    ids |= {name: [id_of(program.tables[name], row) for row in rows] for name, rows in existing.items()}
    world = Snapshot(
        existing
        | {
            name: [{"id": row_id, **draw(values.fields(cls, ids))} for row_id in ids[name]]
            for name, cls in tables.items()
        },
        {name: draw(values.fields(cls, ids)) for name, cls in states.items()},
        {name: len(ids[name]) for name, cls in tables.items() if "id" not in attrs.fields_dict(cls)},
    )
    calls = draw(st.lists(values.call(routine, ids), min_size=1, max_size=MOST_CALLS))
    story = [f"{name} {row}" for name, rows in world.tables.items() for row in rows]
    story += [f"{name} {fields}" for name, fields in world.states.items()]
    return Example(world, tuple(calls), tuple(story))


def suite_for(program: Program) -> Suite:
    """Every routine, on tables filled at random."""
    values = Values(program)
    return Suite(tuple(Subject(name, _examples(values, name)) for name in program.routines))
