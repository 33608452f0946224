"""Firebird, for sqlglot: expressions, queries and DDL. routines.py prints the procedural statements."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.generator import Generator as BaseGenerator


def _function(name: str) -> Callable[[BaseGenerator, Any], str]:
    return lambda self, node: self.func(name, node.this, node.expression)


class FirebirdGenerator(BaseGenerator):
    NULL_ORDERING_SUPPORTED = True
    TRANSFORMS = {
        **BaseGenerator.TRANSFORMS,
        exp.BitwiseAnd: _function("BIN_AND"),
        exp.BitwiseOr: _function("BIN_OR"),
        exp.BitwiseXor: _function("BIN_XOR"),
        exp.BitwiseLeftShift: _function("BIN_SHL"),
        exp.BitwiseRightShift: _function("BIN_SHR"),
        exp.Mod: _function("MOD"),
        exp.Div: lambda self, node: self.binary(node, "/"),
        exp.HexString: lambda _, node: f"x'{node.this}'",
        exp.Ordered: lambda self, node: self.sql(node, "this") + (" DESC" if node.args.get("desc") else ""),
    }

    def if_sql(self, expression: exp.If) -> str:
        return self.func("IIF", expression.this, expression.args["true"], expression.args["false"])

    def substring_sql(self, expression: exp.Substring) -> str:
        this, start, length = (self.sql(expression, key) for key in ("this", "start", "length"))
        return f"SUBSTRING({this} FROM {start} FOR {length})"

    def trim_sql(self, expression: exp.Trim) -> str:
        this, unwanted = self.sql(expression, "this"), self.sql(expression, "expression")
        return f"TRIM({expression.args['position']} {unwanted} FROM {this})"

    def anonymous_sql(self, expression: exp.Anonymous) -> str:
        return self.func(expression.this, *expression.expressions, normalize=False)

    def cast_sql(self, expression: exp.Cast, safe_prefix: str | None = None) -> str:
        return f"CAST({self.sql(expression, 'this')} AS {self.sql(expression, 'to')})"


class Firebird(Dialect):
    Generator = FirebirdGenerator


_GENERATOR = Firebird().generator()


def to_sql(node: exp.Expr) -> str:
    return _GENERATOR.sql(node)
