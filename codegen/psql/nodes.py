"""Builds sqlglot nodes, with the parentheses that they need."""

from __future__ import annotations

from sqlglot import exp

Node = exp.Expr
_TESTS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.NullSafeEQ, exp.NullSafeNEQ)
BINDING: dict[type[Node], int] = {
    exp.Or: 1,
    exp.And: 2,
    exp.Not: 3,
    exp.Add: 5,
    exp.Sub: 5,
    exp.Mul: 6,
    exp.Div: 6,
}
BINDING |= dict.fromkeys((*_TESTS, exp.Is, exp.In, exp.Between, exp.SimilarTo), 4) | {exp.DPipe: 7}
ATOM = 8


def bound(node: Node, binding: int) -> Node:
    """sqlglot adds no parentheses to a tree that is built by hand."""
    return exp.Paren(this=node) if BINDING.get(type(node), ATOM) < binding else node


def infix(cls: type[exp.Binary], left: Node, right: Node) -> Node:
    binding = BINDING.get(cls)
    if binding is None:
        return cls(this=left, expression=right)
    regroups = cls in (exp.And, exp.Or)
    return cls(this=bound(left, binding + (binding == 4)), expression=bound(right, binding + (not regroups)))


def call(name: str, *args: Node) -> Node:
    return exp.Anonymous(this=name, expressions=list(args))


def word(text: object) -> Node:
    return exp.Var(this=str(text))


def cast(node: Node, to: str) -> Node:
    return exp.Cast(this=node, to=word(to))


def collated(node: Node) -> Node:
    """UTF8 text that is compared and searched by code point, whatever the database's default collation."""
    return exp.Collate(this=bound(node, ATOM), expression=word("UTF8"))


def iif(test: Node, then: Node, otherwise: Node) -> Node:
    return exp.If(this=test, true=then, false=otherwise)
