"""Recognises the expressions over a table that one SQL statement can answer."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

import attrs

from doomc.dsl.store import TABLES

from .. import ir, types
from ..ir import Operator as O
from ..ir import op, walk
from . import attributes, calls, comparisons, expressions
from .context import Context
from .conversions import as_integer, is_integer
from .values import Field, RefusalError, Value, boolean, integer, unsupported

_ORDERED = (types.Float, types.Str, types.Bytes, types.Decimal, types.Date, types.DateTime, types.TimeDelta)


@attrs.frozen
class Rows:
    """A query, and the class of the rows that it finds."""

    cls: type[Any]
    query: ir.Query

    @property
    def row(self) -> Value:
        """The row that the query is looking at."""
        return Value(types.Ref(self.cls), (ir.Column("id", self.query.table.columns["id"]),))

    def filtered(self, condition: ir.Expr) -> Rows:
        """Fewer rows. A test of a column for one value is kept apart, as an index can answer it."""
        query = self.query
        match condition:
            case ir.Op(O.AND, (left, right)):
                return self.filtered(left).filtered(right)
            case ir.Op(O.EQ | O.SAME, (ir.Column(name), value) | (value, ir.Column(name))) if not any(
                isinstance(each, ir.Column) for each in walk.subexpressions(value)
            ):
                return Rows(self.cls, attrs.evolve(query, equal=(*query.equal, (name, value))))
        return Rows(self.cls, attrs.evolve(query, condition=ir.all_of(query.condition, condition)))

    def sorted(self, key: Value, *, descending: bool) -> Rows:
        """Python's sort is stable, so the old order breaks ties."""
        order = (*((part, descending) for part in key.parts), *self.query.order)
        return Rows(self.cls, attrs.evolve(self.query, order=order))


def rows_of(cx: Context, node: ast.expr, *, eager: bool = True) -> Rows | None:
    """The query for a sequence of rows, or None, with nothing emitted, if it is not one.

    A generator expression tests each row when its turn comes, so it counts only for an `eager` user.
    """
    needed, rows = cx.capture(lambda: _rows_of(cx, node, eager))
    if rows:
        cx.emit(*needed)
    return rows


def _rows_of(cx: Context, node: ast.expr, eager: bool) -> Rows | None:
    match node:
        case ast.Call(ast.Attribute(base, "all" | "where" | "between" as method)):
            cls = expressions.static(cx, base)
            return _table_rows(cx, cls, method, node) if isinstance(cls, type) and cls in TABLES else None
        case ast.Call(function, [inner]):
            return _rearranged(cx, expressions.static(cx, function), inner, node)
        case ast.ListComp() | ast.GeneratorExp() if eager or isinstance(node, ast.ListComp):
            found = selection(cx, node)
            return found[0] if found and found[1] == found[0].row else None
    return None


def _table_rows(cx: Context, cls: type[Any], method: str, node: ast.Call) -> Rows:
    table = cx.declarations.table(cls)
    key = ir.Column("id", table.columns["id"])
    rows = Rows(cls, ir.Query(table, order=((key, False),)))
    positional, named = calls.arguments(cx, [], node, {})
    if len(positional) != (2 if method == "between" else 0) or (named and method != "where"):
        raise RefusalError(
            "arguments", f"wrong arguments for {method}()", "all(), where(field=value), between(a, b)"
        )
    if method == "between":
        start, stop = (cx.share(as_integer(cx, expressions.as_value(cx, each)).expr) for each in positional)
        return rows.filtered(ir.all_of(op(O.GE, key, start), op(O.LT, key, stop)))
    for name, given in named.items():
        field = attributes.field_of(cx, rows.row, name)
        if not isinstance(field, Field):
            hint = f"its fields are {', '.join(types.fields_of(cls))}"
            raise RefusalError("attribute", f"{cls.__name__} has no field {name}", hint)
        rows = rows.filtered(
            comparisons.equal(cx, cx.read(field), cx.shared(expressions.as_value(cx, given), name))
        )
    return rows


def _rearranged(cx: Context, function: object, inner: ast.expr, node: ast.Call) -> Rows | None:
    if not any(function is each for each in (sorted, reversed, list, iter)):
        return None
    rows = rows_of(cx, inner, eager=function in (sorted, list))
    if function is sorted:
        options = {keyword.arg: keyword.value for keyword in node.keywords}
        key = rows and "key" in options and sort_key(cx, rows, options["key"])
        reverse = expressions.condition(cx, options["reverse"]) if "reverse" in options else ir.FALSE
        if not rows or not key or not isinstance(reverse, ir.Const):
            hint = (
                "sort a table's rows by a key; the key and any condition may use the row's fields and locals"
            )
            raise unsupported("this use of sorted()", hint)
        return rows.sorted(key, descending=bool(reverse.value))
    if rows and function is reversed:
        order = tuple((key, not descends) for key, descends in rows.query.order)
        return Rows(rows.cls, attrs.evolve(rows.query, order=order))
    return rows


def _with_row(cx: Context, rows: Rows, name: str, lower: Callable[[], Value]) -> Value | None:
    with cx.shadowing([name]):
        cx.scope.bound[name] = rows.row
        return cx.as_query(lower)


def is_sortable(kind: types.Type) -> bool:
    if isinstance(kind, types.Tuple):
        return issubclass(kind.cls or tuple, tuple) and all(map(is_sortable, kind.items))
    return is_integer(kind) or isinstance(kind, _ORDERED)


def sort_key(cx: Context, rows: Rows, node: ast.expr) -> Value | None:
    if not isinstance(node, ast.Lambda) or len(node.args.args) != 1:
        return None
    key = _with_row(cx, rows, node.args.args[0].arg, lambda: expressions.value(cx, node.body))
    return key if key and is_sortable(key.type) else None


def selection(cx: Context, node: ast.expr) -> tuple[Rows, Value] | None:
    """A comprehension over a table as its rows and its element, if SQL can compute both."""
    if not isinstance(node, ast.ListComp | ast.GeneratorExp) or len(node.generators) != 1:
        return None
    (clause,) = node.generators
    needed, rows = cx.capture(lambda: rows_of(cx, clause.iter))
    if rows is None or not isinstance(clause.target, ast.Name):
        return None
    if clause.ifs:
        test = ast.copy_location(ast.BoolOp(ast.And(), clause.ifs), node)
        condition = _with_row(cx, rows, clause.target.id, lambda: boolean(expressions.condition(cx, test)))
        if condition is None:
            return None
        rows = rows.filtered(condition.expr)
    element = _with_row(cx, rows, clause.target.id, lambda: expressions.value(cx, node.elt))
    if element is None:
        return None
    cx.emit(*needed)
    return rows, element


def aggregate(cx: Context, rows: Rows, total: ir.Expr) -> Value:
    result = cx.temporary("total", total.type)
    cx.emit(ir.Pick(attrs.evolve(rows.query, order=()), ((total, result),)))
    return integer(result)


def first(cx: Context, rows: Rows, element: Value) -> tuple[ir.Var, Value]:
    """The first row's id, which is None if there is none, and the element for that row."""
    key = rows.row.expr
    found = cx.temporary(rows.query.table.name, key.type.or_null())
    outputs = {key: found}
    for part in element.parts:
        if part not in outputs:
            outputs[part] = cx.temporary("first", part.type)
    cx.emit(ir.Pick(rows.query, tuple(outputs.items())))
    return found, Value(element.type, tuple(outputs[part] for part in element.parts))
