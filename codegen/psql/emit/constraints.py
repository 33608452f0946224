"""The DDL of a table's unique keys, foreign keys and checks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.build import Rule, SqlObject
from doomc.codegen.ir import walk
from doomc.codegen.ir.constraints import columns_in, is_loose_key

from .. import ddl, nodes
from ..dialect import Digest, to_sql
from ..lower.limits import refusal
from ..naming import foreign_key_name, public, unique_key_name
from ..nodes import Node, call, cast, column, joined, word
from .support import Support
from .values.expressions import Translator

_RULES = {"refuse": None, "cascade": "CASCADE", "set null": "SET NULL"}
_EPOCHS = {
    ir.Kind.DATE: "DATE '1970-01-01'",
    ir.Kind.TIME: "TIME '00:00:00'",
    ir.Kind.TIMESTAMP: "TIMESTAMP '1970-01-01 00:00:00'",
}


def constraint_objects(tables: Sequence[ir.Table]) -> Iterator[SqlObject]:
    """They come after all the tables, which may refer to one another."""
    for table in tables:
        yield from (_unique_key(table, key) for key in table.constraints.unique)
        yield from (_check(table, name, each) for name, each in table.constraints.checks.items())
        for key in table.constraints.foreign_keys:
            own, target = public(key.column), public(key.target)
            definition = ddl.foreign_key([own], target, ["id"], _RULES[key.on_delete])
            rule = Rule("foreign key", (own,), target=target)
            yield _constraint(table, foreign_key_name(table, key.column), definition, rule)


def _constraint(table: ir.Table, name: str, definition: Node, rule: Rule) -> SqlObject:
    sql = to_sql(ddl.add_constraint(public(table.name), name, definition))
    return SqlObject("constraint", name, sql, table=public(table.name), rule=rule)


def _unique_key(table: ir.Table, key: tuple[str, ...]) -> SqlObject:
    name, columns = unique_key_name(table, key), tuple(map(public, key))
    if not is_loose_key(table.columns[each] for each in key):
        return _constraint(table, name, ddl.unique_key(columns), Rule("unique key", columns))
    digest = _digest(table, key)
    sql = to_sql(ddl.create_unique_index(name, public(table.name), digest))
    return SqlObject(
        "index", name, sql, table=public(table.name), rule=Rule("unique key", columns, to_sql(digest))
    )


def _digest(table: ir.Table, key: tuple[str, ...]) -> Node:
    """What tells keys apart as Python does, and fits any page. It is NULL if all the columns are."""
    if len(key) == 1:
        return _sha256(column(public(key[0])))
    texts = [
        call("COALESCE", _as_text(column(public(each)), table.columns[each]), word("''")) for each in key
    ]
    digest = _sha256(joined(exp.DPipe, [part for text in texts for part in (word("','"), text)][1:]))
    if not all(table.columns[each].nullable for each in key):
        return digest
    return nodes.iif(
        joined(exp.And, (nodes.is_null(column(public(each))) for each in key)), word("NULL"), digest
    )


def _sha256(value: Node) -> Node:
    return Digest(this=value, using="SHA256")


def _as_text(value: Node, known: ir.Scalar) -> Node:
    if known.kind in (ir.Kind.STR, ir.Kind.BYTES):
        return call("HEX_ENCODE", _sha256(value))
    if known.kind in _EPOCHS:  # The text of a date depends on the dialect.
        value = call("DATEDIFF", word("MILLISECOND"), word(_EPOCHS[known.kind]), value)
    return cast(value, "VARCHAR(48) CHARACTER SET ASCII")


def _check(table: ir.Table, name: str, condition: ir.Expr) -> SqlObject:
    """A load tests the stored rows before it makes any routine, so a check may call none."""
    support = Support("")
    translator = Translator(support, lambda var: var.name, lambda var: var.type, in_sql=True)
    has_lookup = any(isinstance(each, ir.Lookup) for each in walk.subexpressions(condition))
    test = None if has_lookup else translator.over(ir.Query(table)).node(condition)
    if test is None or support.functions or support.pages:
        assert table.span is not None
        hint = "use plainer operations, or test it in the routines that write the row"
        raise refusal(table.span, f"the check {name} needs more than Firebird's built-in functions", hint)
    rule = Rule("check", tuple(map(public, sorted(columns_in(condition)))), to_sql(test))
    return _constraint(table, public(f"{table.name}${name}$$check"), ddl.check(test), rule)
