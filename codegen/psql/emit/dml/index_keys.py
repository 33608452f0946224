"""The text to look for in a column's index, so as to find every row that equals a given one.

Under a Unicode collation that ignores case, Firebird's index misses a text that has no letter, digit or sign.
If the collation takes it for nothing at all, a search for the empty text finds it. Otherwise it is made of
accents, and no search does.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.psql.dialect import to_sql
from doomc.codegen.psql.literals import text_literal
from doomc.codegen.psql.naming import sql_type
from doomc.codegen.psql.nodes import Node, call, iif, word

from .existing import in_character_set, type_of_column

if TYPE_CHECKING:
    from ..values.expressions import Translator

_FIRST_VISIBLE, _LAST_VISIBLE = ord("!"), ord("~")


def function(translator: Translator, table: ir.Table, name: str) -> str:
    """It gives that text in the column's own character set, or NULL if the column can't hold it."""
    support, held, own = translator.support, table.columns[name], type_of_column(table, name)
    encoding = table.binding.encodings.get(name) if table.binding else None
    value = to_sql(in_character_set(word("s"), held, encoding) if encoding else word("s"))
    failure = text_literal(
        f"OverflowError: a text of accents alone does not fit an index of {table.name}.{name}"
    )
    body = f"""\
BEGIN
  IF (UNICODE_VAL(s) NOT BETWEEN {_FIRST_VISIBLE} AND {_LAST_VISIBLE}) THEN
    IF (s COLLATE UNICODE_CI_AI = '') THEN
    BEGIN
      IF (CAST({value} AS {own}) = '') THEN RETURN '';
      IF (CAST('a' AS {own}) = 'A' AND CAST(ASCII_CHAR(1) AS {own}) = '') THEN
        EXCEPTION {support.exception} {failure};
    END
  RETURN {value};
  WHEN GDSCODE arith_except, GDSCODE transliteration_failed, GDSCODE malformed_string DO RETURN NULL;
END"""
    return support.function(f"key${table.name}${name}", {"s": sql_type(held)}, own, lambda: body)


def of_own_column(translator: Translator, column: ir.Column, text: ir.Expr) -> Node:
    """Such a column holds any text, so most need no call."""
    if isinstance(text, ir.Const) and (
        not text.value or _FIRST_VISIBLE <= ord(str(text.value)[0]) <= _LAST_VISIBLE
    ):
        return translator.node(text)
    first = ir.Op(O.ORD, (text,), ir.scalars.INT32)
    is_plain = translator.node(ir.all_of(op(O.GE, first, _FIRST_VISIBLE), op(O.LE, first, _LAST_VISIBLE)))
    name = function(translator, translator.tables[column.source], column.name)
    return iif(is_plain, translator.node(text), call(name, translator.node(text)))
