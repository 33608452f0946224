"""Gives a computed zero the minus that Python shows, as in `Decimal("-0.00")`. A NUMERIC has none.

    x = a * b                  x$minus = (a < 0) != (b < 0); x = a * b
    if is_signed(x):     =>    if x$minus if x == 0 else x < 0:

A variable has a flag only if it may hold such a zero that is later shown. Across a call the flag goes
in a global. Fields and a routine's parameters drop the minus in Python too. Where it can't be followed, as
through a list, showing it is refused.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.aliasing import place_of
from doomc.codegen.analysis.taint import Holds, Taint, origin_of
from doomc.codegen.diagnostics import Diagnostic, Span
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk

from ..library.scales import UNKNOWN_SIGN, ZERO

_IN_LISTS = (O.TRUNC, O.NARROW, O.PACK, O.UNPACK, O.CONCAT, O.SLICE, O.PATCH, O.SPLICE, O.REPEAT)


def _may_be_minus_zero(expr: ir.Expr, holds: Holds) -> bool:
    match expr:
        case ir.Const(value):
            return expr.type.kind is ir.Kind.DECIMAL and str(value).startswith("-") and not value
        case ir.Op(O.MUL, (ir.Op(O.RESCALE, (number, _)) | number, ir.Const(factor))) if (
            expr.type.kind is ir.Kind.DECIMAL and factor and not str(factor).startswith("-")
        ):
            return holds(number)
        case ir.Op(O.MUL | O.DIVIDE | O.SIGNED_LIKE):
            return expr.type.kind is ir.Kind.DECIMAL
        case ir.Op(O.RESCALE | O.CUT, (inner, _)):
            return holds(inner) or (inner.type.kind is ir.Kind.DECIMAL and inner.type.low > expr.type.low)
        case ir.Op(O.ADD, args):
            return all(map(holds, args))
        case ir.Op(O.SUB | O.NONZERO | O.LEAST | O.GREATEST, (first, *_)):
            return holds(first)
        case ir.Op(O.IF_ELSE | O.SWITCH, (_, *arms)):
            return any(map(holds, arms))
        case ir.Op(which, args) if which in _IN_LISTS:
            return any(map(holds, args))
    return False


def follow_signs(module: ir.Module, held: set[Hashable]) -> tuple[ir.Module, list[Diagnostic]]:
    """`held` are the places that drop the minus in Python."""
    if not any(map(_has_signs, module.functions.values())):
        return module, []
    signs = _Signs(module, Taint(module, _may_be_minus_zero, immune=held))
    count = -1
    while count < (count := len(signs.wanted)):
        functions = {name: signs.function(each) for name, each in module.functions.items()}
    return attrs.evolve(module, functions=functions, globals=module.globals | signs.globals), signs.errors


def _has_signs(function: ir.Function) -> bool:
    return any(
        isinstance(each, ir.Op)
        and (each.operator is O.SIGNED_LIKE or _asks_sign(each) or _shows_decimal(each))
        for stmt in walk.statements(function.body)
        for operand in walk.operands(stmt)
        for each in walk.subexpressions(operand)
    )


def _asks_sign(expr: ir.Op) -> bool:
    return expr.operator is O.IS_SIGNED and expr.args[0].type.kind is ir.Kind.DECIMAL


def _shows_decimal(expr: ir.Op) -> bool:
    return expr.operator is O.DIGITS and expr.args[0].type.kind is ir.Kind.DECIMAL


def _flag(var: ir.Var) -> ir.Var:
    return ir.Var(f"{var.name}$minus", scalars.BOOL)


class _Signs:
    """`wanted` are the places that need a flag, each with a line that shows its value."""

    def __init__(self, module: ir.Module, taint: Taint) -> None:
        self.module, self.taint = module, taint
        self.wanted: dict[Hashable, Span | None] = {}
        self.globals: dict[str, ir.Global] = {}
        self.errors: list[Diagnostic] = []

    def function(self, function: ir.Function) -> ir.Function:
        is_routine = any(
            each.function == function.name and not each.is_autonomous for each in self.module.entries
        )
        taken = [
            ir.Assign(_flag(var), ir.FALSE if is_routine else self.passed(function.name, var.name))
            for var in function.parameters
            if place_of(function, var) in self.wanted
        ]
        body = walk.rewrite_statements(
            function.body, lambda stmt: _Statement(self, function, stmt).rewritten()
        )
        return function.with_body((*taken, *body))

    def passed(self, function: str, slot: object) -> ir.Var:
        var = ir.Var(f"{function}.{slot}$minus", scalars.BOOL, is_global=True)
        self.globals[var.name] = ir.Global(var, ir.FALSE)
        return var


class _Statement:
    def __init__(self, signs: _Signs, function: ir.Function, stmt: ir.Stmt) -> None:
        self.signs, self.function, self.stmt = signs, function, stmt
        self.holds = signs.taint.holds(function, stmt)
        self.shown_at = stmt.span
        self.added: dict[int, list[ir.Expr]] = {}
        """More outputs for the lateral joins of its query, by source."""

    def rewritten(self) -> Iterator[ir.Stmt]:
        stmt, span = self.stmt, self.stmt.span
        before: list[tuple[ir.Var, ir.Expr]] = []
        after: list[tuple[ir.Var, ir.Expr]] = []
        own = {var: place_of(self.function, var) for var in walk.targets(stmt)}
        flagged = {var: place for var, place in own.items() if place in self.signs.wanted}
        match stmt:
            case ir.Assign(target, value):
                before += [(_flag(target), self._for(place, value)) for place in flagged.values()]
            case ir.Return(values):
                places = {(self.function.name, n): value for n, value in enumerate(values)}
                wanted = [place for place in places if place in self.signs.wanted]
                before += [(self.signs.passed(*place), self._for(place, places[place])) for place in wanted]
            case ir.Call(targets, name, args) | ir.Invoke(targets, _, args, function=name) if (
                name in self.signs.module.functions
            ):
                for var, arg in zip(self.signs.module.functions[name].parameters, args, strict=True):
                    if (name, var.name) in self.signs.wanted:
                        before.append((self.signs.passed(name, var.name), self._for((name, var.name), arg)))
                for var, place in flagged.items():
                    self.signs.wanted.setdefault((name, targets.index(var)), self.signs.wanted[place])
                    after.append((_flag(var), self.signs.passed(name, targets.index(var))))
            case ir.Pick() | ir.Scan():
                more = [(self._for(flagged[var], e), _flag(var)) for e, var in stmt.outputs if var in flagged]
                stmt = attrs.evolve(stmt, outputs=(*stmt.outputs, *more))
            case ir.Load(table, _, fields):
                for name, var in ((name, var) for name, var in fields if var in flagged):
                    if (table, name) in self.signs.taint.places:
                        self._lost(self.signs.wanted[flagged[var]])
                    after.append((_flag(var), ir.FALSE))
        self.shown_at = span
        stmt = walk.map_expressions(stmt, self._resolved)
        if isinstance(stmt, ir.Pick | ir.Scan) and self.added:
            stmt = attrs.evolve(stmt, query=self._with_added(stmt.query))
        yield from (ir.Assign(flag, self._resolved(value), span=span) for flag, value in before)
        yield stmt
        yield from (ir.Assign(flag, value, span=span) for flag, value in after)

    def _with_added(self, query: ir.Query) -> ir.Query:
        def extended(join: ir.Join) -> ir.Join:
            more = map(self._resolved, self.added.get(join.query.source, ()))
            return attrs.evolve(join, outputs=(*join.outputs, *more), query=self._with_added(join.query))

        return attrs.evolve(query, joins=tuple(map(extended, query.joins)))

    def _for(self, place: Hashable, value: ir.Expr) -> ir.Expr:
        self.shown_at = self.signs.wanted[place]
        return self._minus(value)

    def _resolved(self, expr: ir.Expr) -> ir.Expr:
        if isinstance(expr, ir.Op) and (_asks_sign(expr) or expr.operator is O.SIGNED_LIKE):
            return self._resolved(self._sign(expr.args[0]) if _asks_sign(expr) else expr.args[0])
        if isinstance(expr, ir.Op) and _shows_decimal(expr) and self.holds(number := expr.args[0]):
            is_minus_zero = ir.all_of(op(O.EQ, number, ZERO), self._minus(number))
            minus = self._resolved(op(O.IF_ELSE, is_minus_zero, ir.const("-"), ir.const("")))
            return op(O.CONCAT, minus, op(O.DIGITS, self._resolved(number)))
        return walk.map_operands(expr, self._resolved)

    def _sign(self, expr: ir.Expr) -> ir.Expr:
        below = op(O.LT, expr, ZERO)
        return op(O.IF_ELSE, op(O.EQ, expr, ZERO), self._minus(expr), below) if self.holds(expr) else below

    def _minus(self, expr: ir.Expr) -> ir.Expr:
        """Whether a value has a minus, if it is zero."""
        if not self.holds(expr):
            return ir.FALSE
        match expr:
            case ir.Const():
                return ir.TRUE
            case ir.Var(is_global=False) if expr.type.kind is ir.Kind.DECIMAL:
                self.signs.wanted.setdefault(place_of(self.function, expr), self.shown_at)
                return _flag(expr)
            case ir.Column(source=source) if isinstance(self.stmt, ir.Pick | ir.Scan):
                computed, count = origin_of(self.stmt.query, expr)
                if not isinstance(computed, ir.Table):
                    flag, added = self._minus(computed), self.added.setdefault(source, [])
                    added.append(flag)
                    return ir.Column(f"c${count + len(added) - 1}", scalars.BOOL, source)
            case ir.Op(O.MUL | O.DIVIDE, (a, b, *_)):
                return op(O.NE, self._sign(a), self._sign(b))
            case ir.Op(O.ADD | O.SUB as which, (a, b)):
                return ir.all_of(self._sign(a), self._sign(b) if which is O.ADD else ir.negate(self._sign(b)))
            case ir.Op(O.SIGNED_LIKE, (_, like)) if like is not UNKNOWN_SIGN:
                return self._sign(like)
            case ir.Op(O.RESCALE | O.CUT | O.NONZERO, (inner, *_)) if inner.type.kind is ir.Kind.DECIMAL:
                return self._sign(inner)
            case ir.Op(O.IF_ELSE, (test, then, otherwise)):
                return op(O.IF_ELSE, test, self._minus(then), self._minus(otherwise))
            case ir.Op(O.SWITCH, (subject, *arms)):
                return op(O.SWITCH, subject, *(e if n % 2 else self._minus(e) for n, e in enumerate(arms)))
            case ir.Op(O.LEAST | O.GREATEST as which, (inner,)):
                zeros = op(O.IF_ELSE, op(O.EQ, inner, ZERO), self._minus(inner), ir.null(scalars.BOOL))
                return op(which, zeros)
        return self._lost(self.shown_at)

    def _lost(self, shown_at: Span | None) -> ir.Expr:
        if shown_at:
            message = "this may be a zero that Python shows with a minus, which Firebird has lost by now"
            self.signs.errors.append(Diagnostic(shown_at, "sign", message, 'format it with z: f"{x:z.2f}"'))
        return ir.FALSE
