"""Builds sqlglot trees for expressions and queries, with the parentheses that they need.

Names are given as SQL, quoted where naming.py found that they must be.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Sequence

from sqlglot import exp

from .dialect import Insert, Select, StartingWith

Node = exp.Expr
_TESTS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.NullSafeEQ, exp.NullSafeNEQ)
COMPARISON = 4
ATOM = 8
PRECEDENCE: dict[type[Node], int] = {
    exp.Or: 1,
    exp.And: 2,
    exp.Not: 3,
    **dict.fromkeys((*_TESTS, exp.Is, exp.In, exp.Between, exp.SimilarTo, StartingWith), COMPARISON),
    exp.Add: 5,
    exp.Sub: 5,
    exp.Mul: 6,
    exp.Div: 6,
    exp.DPipe: 7,
}
ONE_ROW_TABLE = "rdb$database"


def operand(node: Node, precedence: int = COMPARISON + 1) -> Node:
    """The node, in parentheses if it binds less tightly than this. sqlglot adds none to a hand-built tree."""
    return exp.Paren(this=node) if PRECEDENCE.get(type(node), ATOM) < precedence else node


def infix(cls: type[exp.Binary], left: Node, right: Node) -> Node:
    precedence = PRECEDENCE.get(cls)
    if precedence is None:
        return cls(this=left, expression=right)
    on_left = precedence + 1 if precedence == COMPARISON else precedence
    on_right = precedence if cls in (exp.And, exp.Or) else precedence + 1
    return cls(this=operand(left, on_left), expression=operand(right, on_right))


def joined(cls: type[exp.Binary], nodes: Iterable[Node]) -> Node:
    return functools.reduce(functools.partial(infix, cls), nodes)


def equals(left: Node, right: Node) -> Node:
    return infix(exp.EQ, left, right)


def is_null(node: Node) -> Node:
    return exp.Is(this=operand(node), expression=word("NULL"))


def is_not_null(node: Node) -> Node:
    return exp.Is(this=operand(node), expression=word("NOT NULL"))


def call(name: str, *args: Node) -> Node:
    return exp.Anonymous(this=name, expressions=list(args))


def word(text: object) -> Node:
    """A name, keyword or literal, which is printed as it is."""
    return exp.Var(this=str(text))


def variable(name: str) -> Node:
    """A variable inside a query, where a bare name would mean a column."""
    return exp.Placeholder(this=name)


def column(name: str, qualifier: str = "") -> Node:
    return exp.Column(this=word(name), table=word(qualifier) if qualifier else None)


def cast(node: Node, to: str) -> Node:
    return exp.Cast(this=node, to=word(to))


def collated(node: Node) -> Node:
    """UTF8 text that is compared and searched by code point, whatever the database's default collation."""
    return exp.Collate(this=operand(node, ATOM), expression=word("UTF8"))


def iif(test: Node, then: Node, otherwise: Node) -> Node:
    return exp.If(this=test, true=then, false=otherwise)


def aliased(node: Node, name: str) -> Node:
    return exp.Alias(this=node, alias=word(name))


def table(name: str, alias: str = "") -> exp.Table:
    return exp.Table(this=word(name), alias=_table_alias(alias))


def subquery(query: Node, alias: str = "", columns: Iterable[str] = ()) -> Node:
    return exp.Subquery(this=query, alias=_table_alias(alias, columns))


def _table_alias(alias: str, columns: Iterable[str] = ()) -> Node | None:
    return exp.TableAlias(this=word(alias), columns=list(map(word, columns))) if alias else None


def exists(query: Node) -> Node:
    return exp.Exists(this=query)


def order_by(keys: Iterable[tuple[Node, bool]]) -> Node | None:
    """Each key comes with whether it descends."""
    ordered = [exp.Ordered(this=key, desc=descends) for key, descends in keys]
    return exp.Order(expressions=ordered) if ordered else None


def _where(test: Node | None) -> Node | None:
    return exp.Where(this=test) if test else None


def select(outputs: Iterable[Node], source: Node, where: Node | None = None) -> Select:
    return Select(expressions=list(outputs), from_=exp.From(this=source), where=_where(where))


def select_all(source: Node) -> Select:
    return select([exp.Star()], source)


def insert(into: str, values: Mapping[str, Node]) -> Insert:
    if not values:
        return Insert(this=table(into))
    row = exp.Values(expressions=[exp.Tuple(expressions=list(values.values()))])
    return insert_from(into, list(values), row)


def insert_from(into: str, columns: Sequence[str], rows: Node) -> Insert:
    return Insert(this=exp.Schema(this=table(into), expressions=list(map(word, columns))), expression=rows)


def update(target: Node | None, values: Mapping[str, Node], where: Node | None = None) -> exp.Update:
    """With no target, this is the action of a MERGE."""
    changes = [exp.EQ(this=column(name), expression=value) for name, value in values.items()]
    return exp.Update(this=target, expressions=changes, where=_where(where))


def delete(target: Node, where: Node | None = None) -> exp.Delete:
    return exp.Delete(this=target, where=_where(where))


def returning(write: Node, outputs: Iterable[Node]) -> Node:
    write.set("returning", exp.Returning(expressions=list(outputs)))
    return write
