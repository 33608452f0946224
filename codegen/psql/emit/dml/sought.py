"""The items that a query looks for, as in `row.code in codes`. analysis/sought.py packs them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.analysis import sought
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.psql import nodes
from doomc.codegen.psql.literals import text_literal
from doomc.codegen.psql.naming import sql_type
from doomc.codegen.psql.nodes import Node, call, cast, infix, word

if TYPE_CHECKING:
    from ..values.expressions import Translator

_TABLE = "$sought"
_ITEM = scalars.string(ir.Kind.BYTES, 0, 4 * sought.LONGEST_TEXT)
_OPEN, _CLOSE = map(text_literal, (sought.OPEN, sought.CLOSE))
_BODY = f"""\
DECLARE taken BIGINT = 0;
DECLARE head INTEGER = 1;
DECLARE tail INTEGER;
BEGIN
  WHILE (TRUE) DO
  BEGIN
    tail = POSITION({_CLOSE}, items, head);
    IF (tail > 0) THEN
    BEGIN
      item = SUBSTRING(items FROM head + 1 FOR tail - head - 1);
      head = tail + 1;
      SUSPEND;
    END
    ELSE IF (taken < OCTET_LENGTH(earlier)) THEN
    BEGIN
      items = SUBSTRING(items FROM head)
        || CAST(SUBSTRING(earlier FROM taken + 1 FOR {sought.CHUNK}) AS VARBINARY({sought.CHUNK}));
      taken = taken + {sought.CHUNK};
      head = 1;
    END
    ELSE EXIT;
  END
END"""


def items_query(held: ir.Scalar, packed: Sequence[ir.Expr], source: int) -> tuple[ir.Query, ir.Expr]:
    """A query of the distinct items that a column of this type may equal, and the item."""
    is_text = held.kind is ir.Kind.STR
    kept = scalars.string(ir.Kind.BYTES, 0, 4 * held.high) if is_text else held.or_null(False)
    kept = scalars.INT64 if held.kind is ir.Kind.INT else kept
    table = ir.Table(_TABLE, {"item": kept}, key=())
    item = table.column("item", source)
    return ir.Query(table, source=source, arguments=tuple(packed)), op(O.DECODE, item) if is_text else item


def is_items(table: ir.Table) -> bool:
    return table.name == _TABLE


def source(translator: Translator, query: ir.Query) -> Node:
    parameters = {"items": sql_type(sought.ITEMS), "earlier": sql_type(scalars.BLOB)}
    name = translator.support.procedure("sought", parameters, {"item": sql_type(_ITEM)}, _BODY)
    held, item = query.table.columns["item"], nodes.column("item")
    outputs, fits = [nodes.aliased(cast(item, sql_type(held)), "item")], None
    if held.kind is ir.Kind.BYTES:
        # Texts that differ in trailing zeros are distinct too.
        size = call("OCTET_LENGTH", item)
        outputs, fits = (
            [*outputs, nodes.aliased(size, "octets_")],
            infix(exp.LTE, size.copy(), word(held.high)),
        )
    distinct = nodes.select(outputs, call(name, *map(translator.node, query.arguments)), fits)
    distinct.set("distinct", exp.Distinct())
    return nodes.subquery(distinct, f"t{query.source}")


def among(translator: Translator, value: ir.Expr, items: ir.Expr, earlier: ir.Expr) -> Node:
    """The test for one value, where no index is used."""
    needle = sought.packed(value)
    found = [
        infix(exp.GT, call("POSITION", translator.node(needle), translator.node(each)), word(0))
        for each in (items, earlier)
    ]
    return exp.Is(this=nodes.operand(infix(exp.Or, *found)), expression=word("TRUE"))
