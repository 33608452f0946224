"""Hypothesis strategies for values as a program holds them, from its annotations and table classes."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs
import hypothesis
from hypothesis import strategies as st
from hypothesis.control import cleanup, current_build_context

from doomc.codegen.frontend.python.manifests import functions_by_name, type_of
from doomc.codegen.frontend.python.program import layout, resolving, types
from doomc.codegen.frontend.python.program.describing import Describer
from doomc.codegen.manifest import Manifest
from doomc.dsl import ConstraintError, Row, Store, f32
from doomc.dsl.routines import EXPORTS
from doomc.dsl.store import TABLES

from ..differential.strategies import MOST_ITEMS, Values
from .programs import program_of

R = TypeVar("R", bound=Row)
Strategy = st.SearchStrategy[Any]

_DEEPEST = 3
"""Rows made for the sake of another row's references. Beyond this, those that there are must do."""
_SIMPLE_VALUES = Values(Manifest(""))
_tidied: weakref.WeakSet[Any] = weakref.WeakSet()


def values(annotation: Any) -> Strategy:
    """Values of any type of the language. For a table class that is a row, new or already there."""
    return _values(resolving.resolve(annotation), None, 0)


def row(table: type[R], /, **fields: Any) -> st.SearchStrategy[R]:
    """A new row. A field that is named takes that strategy or value; the others follow their annotations."""
    if table not in TABLES:
        raise TypeError(f"{table!r} is not a table")
    if unknown := fields.keys() - attrs.fields_dict(TABLES[table].cls).keys():
        raise TypeError(f"{table.__name__} has no field {min(unknown)}")
    return _new_row(table, fields, 0)


def arguments(function: Callable[..., Any], /, **chosen: Any) -> st.SearchStrategy[tuple[Any, ...]]:
    """Tuples of arguments for a function. Each parameter that is named takes that strategy or value."""
    parameters, _ = resolving.signature_of(function)
    if unknown := chosen.keys() - parameters.keys():
        raise TypeError(f"{function.__name__} has no parameter {min(unknown)}")
    home = EXPORTS[function].module if function in EXPORTS else function.__module__
    return st.tuples(*_each(parameters, chosen, home, 0).values())


def undo_after_example() -> None:
    """Have the store put back as it is now, when Hypothesis's current example ends, however that is."""
    if (context := current_build_context()) not in _tidied:
        _tidied.add(context)
        store, before = Store.current, Store.current.copy()
        cleanup(lambda: store._become(before))


def _each(
    kinds: Mapping[str, types.Type], chosen: Mapping[str, Any], home: str, depth: int
) -> dict[str, Strategy]:
    given = {
        name: each if isinstance(each, st.SearchStrategy) else st.just(each) for name, each in chosen.items()
    }
    return {
        name: given[name] if name in given else _values(kind, home, depth) for name, kind in kinds.items()
    }


def _values(kind: types.Type, home: str | None, depth: int) -> Strategy:
    """`home` is a module of the program, whose functions a `Callable` may be."""
    match kind:
        case types.Ref(cls):
            return _any_row(cls, depth)
        case types.Optional(inner):
            return st.none() if depth > _DEEPEST else st.none() | _values(inner, home, depth)
        case types.List(item, limit, False):
            return st.lists(_values(item, home, depth), max_size=min(limit or MOST_ITEMS, MOST_ITEMS))
        case types.Tuple(items, record, names):
            parts = [_values(item, home, depth) for item in items]
            return st.builds(record, **dict(zip(names, parts, strict=True))) if record else st.tuples(*parts)
        case types.Function():
            if home is None:
                raise TypeError("functions are drawn only for a parameter or a field: use sampled_from")
            functions = sorted(functions_by_name(program_of(home)).items())
            return st.one_of([st.just(each) for _, each in functions if type_of(each) == kind])
        case types.Float(is_single=True):
            return _SIMPLE_VALUES.of(Describer().type(kind), {}).map(f32)
        case types.Enum(cls):
            return st.from_type(cls)
        case types.List():
            return _SIMPLE_VALUES.of(Describer().type(kind), {}).map(bytearray)
    return _SIMPLE_VALUES.of(Describer().type(kind), {})


@st.composite
def _any_row(draw: st.DrawFn, table: type[Any], depth: int) -> Any:
    rows = table.all()
    if rows and (depth > _DEEPEST or draw(st.booleans())):
        # By position: a row's id may be anything.
        return rows[draw(st.integers(0, len(rows) - 1))]
    if depth > _DEEPEST:
        # Its references form a cycle. The next row that the table gets will close it.
        data = Store.current._table(table)
        return data.reference(data.last_id + 1)
    return draw(_new_row(table, {}, depth))


@st.composite
def _new_row(draw: st.DrawFn, table: type[Any], chosen: Mapping[str, Any], depth: int) -> Any:
    undo_after_example()
    declared = set(attrs.fields_dict(table))
    if types.is_existing(table):
        declared -= {name for name, each in table._binding.columns.items() if each.generated} - chosen.keys()
    kinds = {
        name: layout.stored_type(kind)
        for name, kind in resolving.fields_of(table).items()
        if name in declared
    }
    fields = {name: draw(each) for name, each in _each(kinds, chosen, table.__module__, depth + 1).items()}
    try:
        return table(**fields)
    except ConstraintError:
        hypothesis.reject()
    except Exception:
        if table._firing and table._firing.fires("insert"):  # A trigger has refused it.
            hypothesis.reject()
        raise
