"""The last rewrites of a unit, which bring its IR down to what PSQL can say."""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk
from doomc.codegen.ir.operators import eager_count
from doomc.codegen.passes.environment import Environment

from ..emit.dml.existing import fetch_only_presence, with_references_joined
from ..emit.values.expressions import floored
from .aggregates import anchor_aggregates
from .constant_tables import lower_constant_tables
from .contexts import inputs_of, within_context_limit
from .least_bigint import avoid_least_bigint
from .long_strings import check_long_strings
from .recursion import guard_recursion
from .repeats import cut_repeats, repeated
from .subqueries import reading_all_first

_MOST_APPENDED = 250
_CHEAP = (O.ADD, O.SUB, O.SHR, O.SHL, O.LEN, O.MUL)


def legalise(module: ir.Module, main: str) -> ir.Module:
    module = lower_constant_tables(module, main)
    environment = Environment.of(module)
    sound = (_with_sound_queries(function, environment) for function in module.functions.values())
    functions = {each.name: each for whole in sound for each in within_context_limit(whole)}
    module = guard_recursion(module.with_functions(functions), main)
    functions = module.functions
    environment = Environment.of(module)
    results: dict[str, ir.Global] = {}
    for name, function in functions.items():
        function = _spill(check_long_strings(fetch_only_presence(function)), environment)
        functions[name] = _single_results(function, module, results, is_main=name == main)
    return cut_repeats(attrs.evolve(module, globals=module.globals | results))


def _is_cheap(expr: ir.Expr) -> bool:
    if isinstance(expr, ir.Op):
        return expr.operator in _CHEAP and all(isinstance(arg, ir.Var | ir.Const) for arg in expr.args)
    return not isinstance(expr, ir.Lookup)


class _Spiller:
    """Assigns to temporaries, ahead of one statement, what its SQL would evaluate twice."""

    def __init__(self, names: ir.Names, stmt: ir.Stmt) -> None:
        self.names, self.span = names, stmt.span
        self.before: list[ir.Stmt] = []

    def finish(self, stmt: ir.Stmt) -> ir.Body:
        return (*self.before, stmt)

    def hold(self, expr: ir.Expr, hint: str = "t") -> ir.Var:
        var = self.names.var(hint, expr.type)
        self.before.append(ir.Assign(var, expr, span=self.span))
        return var

    def operands(self, expr: ir.Expr) -> ir.Expr:
        if not isinstance(expr, ir.Op):
            return expr
        args = list(expr.args)
        for n in range(eager_count(expr)):
            args[n] = self.operands(args[n])
            if n < repeated(expr) and not _is_cheap(args[n]):
                args[n] = self.hold(args[n])
        if expr.operator is O.FLOOR_MOD:
            return floored(O.FLOOR_MOD, args[0], args[1], self.hold(op(O.TRUNC_MOD, *args), "remainder"))
        while expr.operator is O.APPEND and len(args) > _MOST_APPENDED:
            args[:_MOST_APPENDED] = [op(O.APPEND, *args[:_MOST_APPENDED])]
        return ir.Op(expr.operator, tuple(args), expr.type)


def _spill(function: ir.Function, environment: Environment) -> ir.Function:
    names = ir.Names.of(function)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        spiller = _Spiller(names, stmt)
        match stmt:
            case ir.Assign(target, ir.Op(O.MIN | O.MAX as which, (same, ir.Var() | ir.Const() as bound))) if (
                same == target
            ):
                # Half the cost of MINVALUE, when nothing changes.
                beyond = op(O.GT if which is O.MIN else O.LT, same, bound)
                return (
                    ir.If(
                        beyond,
                        (ir.Assign(target.typed(target.type.join(bound.type)), bound, span=stmt.span),),
                        span=stmt.span,
                    ),
                )
        if isinstance(stmt, ir.Change):
            return (stmt,)
        if not isinstance(stmt, ir.Pick | ir.Scan):
            return spiller.finish(walk.map_expressions(stmt, spiller.operands))
        # Firebird reads a query's variables again for each row, so those that change are copied.
        changing = environment.clobbered_by(stmt)
        copies = {var: spiller.hold(var, "start") for var in inputs_of(stmt) if var.name in changing}
        return spiller.finish(
            walk.map_expressions(stmt, lambda e: walk.substitute(e, lambda v: copies.get(v, v)))
        )

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _with_sound_queries(function: ir.Function, environment: Environment) -> ir.Function:
    """Steer round the queries that Firebird would answer wrongly."""
    if not any(isinstance(stmt, ir.Pick | ir.Scan | ir.Change) for stmt in walk.statements(function.body)):
        return function
    names = ir.Names.of(function)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        stmt = _with_members_fixed(stmt, environment) if isinstance(stmt, ir.Scan) else stmt
        return avoid_least_bigint(anchor_aggregates(stmt), names)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _with_members_fixed(scan: ir.Scan, environment: Environment) -> ir.Scan:
    """After a SUSPEND a cursor sees what its loop wrote, unless it read all its rows at the start."""
    query, effects = scan.query, environment.effects_of(*scan.body)
    if not effects.yields or not query.table.key:
        return scan
    outputs = [output for output, _ in scan.outputs]
    queries = list(walk.sources(query))
    is_unsettled = effects.unsettles_any(each.table for each in queries)
    if not is_unsettled and not effects.disturbs(queries, walk.columns_read(query, outputs)):
        return scan
    query, outputs = with_references_joined(query, outputs)
    targets = (var for _, var in scan.outputs)
    return attrs.evolve(
        scan, query=reading_all_first(query), outputs=tuple(zip(outputs, targets, strict=True))
    )


def _single_results(
    function: ir.Function, module: ir.Module, results: dict[str, ir.Global], *, is_main: bool
) -> ir.Function:
    """Only a sub-function is safe in a cycle, and it has one result. The others go through globals."""

    def extras(name: str) -> list[ir.Var]:
        declared = enumerate(module.functions[name].results[1:], 2)
        made = [ir.Var(f"{name}.result{n}", known, is_global=True) for n, known in declared]
        results.update((var.name, ir.Global(var, ir.null(var.type))) for var in made)
        return made

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        span = stmt.span
        if isinstance(stmt, ir.Return) and len(stmt.values) > 1 and not is_main:
            pairs = zip(extras(function.name), stmt.values[1:], strict=True)
            return (
                *(ir.Assign(var, value, span=span) for var, value in pairs),
                ir.Return(stmt.values[:1], span=span),
            )
        if isinstance(stmt, ir.Call) and len(stmt.targets) > 1:
            taken = zip(stmt.targets[1:], extras(stmt.function), strict=True)
            copies = (
                ir.Assign(var, extra.typed(extra.type.meet(var.type)), span=span) for var, extra in taken
            )
            return (attrs.evolve(stmt, targets=stmt.targets[:1]), *copies)
        return (stmt,)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))
