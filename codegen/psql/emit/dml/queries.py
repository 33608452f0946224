"""The SELECT statements inside a routine."""

from __future__ import annotations

import copy
import functools
from collections.abc import Iterable, Sequence

import attrs
from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk
from doomc.codegen.ir.operators import AGGREGATES
from doomc.codegen.psql.dialect import to_sql
from doomc.codegen.psql.lower.subqueries import as_subqueries
from doomc.codegen.psql.naming import index_name, public, table_name
from doomc.codegen.psql.nodes import Node, word

from ..values.expressions import Translator
from . import conditions, existing

_STRINGS = (ir.Kind.STR, ir.Kind.BYTES)


def one_row(table: ir.Table, row: ir.Expr) -> ir.Query:
    """A None in a key finds nothing, so the test is always `=`."""
    tests = (
        op(O.EQ, table.column(name), part) for name, part in zip(table.key, ir.key_parts(row), strict=True)
    )
    return ir.Query(table, condition=ir.all_of(*tests))


def _conjuncts(condition: ir.Expr) -> list[ir.Expr]:
    if isinstance(condition, ir.Op) and condition.operator is O.AND:
        return [each for arg in condition.args for each in _conjuncts(arg)]
    return [] if condition == ir.TRUE else [condition]


def _tests(translator: Translator, query: ir.Query, *, by_key: bool = False) -> Node | None:
    tests = []
    for name, value in query.equal:
        column = query.table.column(name, query.source)
        may_be_null = value.type.nullable and column.type.nullable and not by_key
        tests.append(
            op(O.IS_NULL, column)
            if value == ir.null(value.type)
            else op(O.SAME if may_be_null else O.EQ, column, value)
        )
    nodes = conditions.translate(translator, [*tests, *_conjuncts(query.condition)])
    nodes += conditions.order_checks(translator, query)
    return existing.joined(exp.And, nodes) if nodes else None


def without_subqueries(translator: Translator, query: ir.Query, outputs: Iterable[ir.Expr]) -> ir.Query:
    """The query without the joins that the translator is now to say as subqueries."""
    moved = {
        source: join
        for source, join in as_subqueries(query, outputs).items()
        # A subquery of a group may name only the stored columns that it is grouped by.
        if not query.group or all(_is_grouped_as_stored(translator, value) for _, value in join.query.equal)
    }
    for source, join in moved.items():
        inner = copy.copy(translator)
        translator.subqueries = translator.subqueries | {source: functools.partial(_subquery, inner, join)}
    return attrs.evolve(query, joins=tuple(join for join in query.joins if join.query.source not in moved))


def _is_grouped_as_stored(translator: Translator, key: ir.Expr) -> bool:
    return not (isinstance(key, ir.Column) and existing.is_derived(translator.tables[key.source], key.name))


def _subquery(translator: Translator, join: ir.Join, column: ir.Column | None) -> str:
    return selection(translator, join.query, [column or ir.ONE], by_key=True)


def where(translator: Translator, query: ir.Query) -> str:
    tests = _tests(translator, query)
    return f" WHERE {to_sql(tests)}" if tests else ""


def _source(translator: Translator, query: ir.Query) -> str:
    table = query.table
    name = table_name(table)
    if table.binding and table.binding.procedure:
        arguments = ", ".join(to_sql(translator.node(each)) for each in query.arguments)
        columns = ", ".join(table.binding.columns.values()).lower()
        return f"(SELECT * FROM {name}{f'({arguments})' * bool(arguments)}) results ({columns})"
    return f"{name} t{query.source}" if translator.qualifies else name


def _join(translator: Translator, join: ir.Join) -> str:
    if join.outputs:
        names = [f"c${n}" for n in range(len(join.outputs))]
        partner = selection(translator, join.query, join.outputs, only_first=True, names=names)
        return f" LEFT JOIN LATERAL ({partner}) t{join.query.source} ON TRUE"
    tests = _tests(translator, join.query, by_key=not join.is_many)
    if tests and not join.is_many and (is_alone := conditions.is_alone(translator, join.query)):
        tests = existing.joined(exp.And, [tests, is_alone])
    condition = to_sql(tests) if tests else "TRUE"
    return f" {'LEFT ' * join.outer}JOIN {_source(translator, join.query)} ON {condition}"


def select_row(translator: Translator, table: ir.Table, row: ir.Expr, columns: Iterable[str]) -> str:
    query = one_row(table, row)
    outputs = [existing.fetched(table, name) for name in columns]
    return selection(translator.over(query), query, outputs, by_key=True)


def ordering(translator: Translator, query: ir.Query) -> str:
    """The ORDER BY of an UPDATE or DELETE. A constraint of an existing table may depend on it."""
    return _order(translator, query) if query.table.binding else ""


def select(translator: Translator, stmt: ir.Pick | ir.Scan) -> str:
    outputs = [output for output, _ in stmt.outputs]
    return selection(translator.over(stmt.query), stmt.query, outputs, only_first=isinstance(stmt, ir.Pick))


def selection(
    translator: Translator,
    query: ir.Query,
    outputs: Sequence[ir.Expr | Node],
    *,
    only_first: bool = False,
    by_key: bool = False,
    names: Sequence[str] = (),
) -> str:
    """A whole SELECT, by a translator that knows the query's tables."""
    translator = copy.copy(translator)
    query = without_subqueries(translator, query, [each for each in outputs if not isinstance(each, Node)])
    nodes: list[Node] = []
    for n, output in enumerate(outputs):
        node = output if isinstance(output, Node) else translator.node(_of_group(translator, query, output))
        # ORDER BY can't name a column that is selected twice under one name.
        alias = names[n] if names else f"again${n}" if isinstance(node, exp.Var) and node in nodes else None
        nodes.append(exp.Alias(this=node, alias=word(alias)) if alias else node)
    joins = "".join(_join(translator, join) for join in query.joins)
    text = f"SELECT {', '.join(map(to_sql, nodes))} FROM {_source(translator, query)}{joins}"
    text += where(translator, query)
    if query.group:
        keys = (node for key in dict.fromkeys(query.group) for node in _sort_keys(translator, key))
        text += f" GROUP BY {', '.join(map(to_sql, keys))}"
        if query.having != ir.TRUE:
            text += f" HAVING {to_sql(translator.node(_of_group(translator, query, query.having)))}"
    elif by_key or (isinstance(outputs[0], ir.Op) and outputs[0].operator in AGGREGATES):
        return text
    text += _order(translator, query)
    if query.window:
        start, stop = (
            to_sql(translator.node(each)) for each in (op(O.ADD, query.window[0], 1), query.window[1])
        )
        return f"{text} ROWS {start} TO {stop}"
    return text + " FETCH FIRST ROW ONLY" * only_first


def _of_group(translator: Translator, query: ir.Query, expr: ir.Expr) -> ir.Expr:
    """A column that is not grouped by is the same throughout its group, but SQL needs an aggregate."""
    if not query.group or (isinstance(expr, ir.Op) and expr.operator in AGGREGATES):
        return expr
    if isinstance(expr, ir.Column):
        is_key = expr in query.group and expr.type.kind not in _STRINGS
        is_key = is_key and _is_grouped_as_stored(translator, expr)
        return expr if is_key or expr.source in translator.subqueries else ir.Op(O.LEAST, (expr,), expr.type)
    return walk.map_operands(expr, lambda arg: _of_group(translator, query, arg))


def _order(translator: Translator, query: ir.Query) -> str:
    """The plan and the order.

    The program's own tables are often empty when Firebird plans, so its choice for one can't be trusted.
    """
    fixed = {name for name, _ in query.equal}
    twins: dict[ir.Expr, ir.Expr] = {
        join.query.table.column(name, join.query.source): value
        for join in query.joins
        for name, value in join.query.equal * join.is_many
    }
    keys: dict[ir.Expr, bool] = {}
    for key, descends in query.order:
        is_fixed = isinstance(key, ir.Column) and key.source == query.source and key.name in fixed
        if not isinstance(key, ir.Const) and not is_fixed and twins.get(key) not in keys:
            keys.setdefault(_of_group(translator, query, key), descends)
    plan = ""
    if not (query.table.binding or query.group or translator.qualifies):
        table = public(query.table.name)
        index = max(
            (*query.table.indexes, ("id",)),
            key=lambda each: (_prefix(each, fixed), _sorts(each, fixed, keys)),
        )
        name = index_name(query.table, index)
        if keys and _sorts(index, fixed, keys):
            return f" PLAN ({table} ORDER {name}) ORDER BY {', '.join(map(public, index))}"
        plan = f" PLAN ({table} INDEX ({name}))" if _prefix(index, fixed) else ""
    ordered = [
        exp.Ordered(this=node, desc=descends)
        for key, descends in keys.items()
        for node in _sort_keys(translator, key)
    ]
    return plan + (f" ORDER BY {', '.join(map(to_sql, ordered))}" if ordered else "")


def _prefix(index: tuple[str, ...], fixed: set[str]) -> int:
    return next((n for n, name in enumerate(index) if name not in fixed), len(index))


def _sorts(index: tuple[str, ...], fixed: set[str], keys: dict[ir.Expr, bool]) -> bool:
    """Whether walking an index gives this order. It does not for strings, which it pads."""
    rest = index[_prefix(index, fixed) :]
    wanted = [
        key.name
        if isinstance(key, ir.Column)
        and not descends
        and key.type.kind is not ir.Kind.STR
        and key.type.kind is not ir.Kind.BYTES
        else None
        for key, descends in keys.items()
    ]
    return wanted[: len(rest)] == list(rest)


def _sort_keys(translator: Translator, key: ir.Expr) -> list[Node]:
    if key.type.kind in (ir.Kind.STR, ir.Kind.BYTES):
        if translator.is_existing(key):
            # Its cast raises if it would change the order.
            translator = copy.copy(translator)
            translator.uses_support = False
        return [translator.sort_key(key), translator.node(ir.op(O.LEN, key))]
    return [conditions.unconverted(translator, key)]
