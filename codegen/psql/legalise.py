"""The last rewrites of a unit, which bring its IR down to what PSQL can say."""

from __future__ import annotations

import attrs

from .. import ir
from ..ir import Operator as O
from ..ir import op, walk
from ..ir.operators import eager_count
from ..passes.environment import Environment
from .constant_tables import lower_constant_tables
from .expressions import floored
from .limits import refusal
from .long_strings import check_long_strings
from .recursion import guard_recursion
from .repeats import cut_repeats, repeated

MAX_CONTEXTS = 250
_MOST_APPENDED = 250
_CHEAP = (O.ADD, O.SUB, O.SHR, O.SHL, O.LEN, O.MUL)


def legalise(module: ir.Module, main: str) -> ir.Module:
    module = lower_constant_tables(module, main)
    functions = {
        each.name: each for whole in module.functions.values() for each in _within_context_limit(whole)
    }
    module = guard_recursion(module.with_functions(functions), main)
    functions = module.functions
    environment = Environment.of(module)
    results: dict[str, ir.Global] = {}
    for name, function in functions.items():
        function = _spill(check_long_strings(function), environment)
        functions[name] = _single_results(function, module, results, is_main=name == main)
    return cut_repeats(attrs.evolve(module, globals=module.globals | results))


def _contexts(stmt: ir.Stmt) -> int:
    match stmt:
        case ir.Assign() | ir.If():
            return 0
        case ir.Attempt(action):
            return _contexts(action)
        case ir.Pick(query) | ir.Scan(_, query) | ir.Change(_, _, query):
            # A lateral join has a derived table and an aggregate, and MERGE a source and two targets.
            extra = 4 if isinstance(stmt, ir.Change) else not query.is_simple or bool(query.arguments)
            return 3 * len(list(walk.sources(query))) - 2 + extra
    return 2 if isinstance(stmt, ir.Store) else isinstance(stmt, ir.Load | ir.Insert | ir.Delete)


def _inputs(stmt: ir.Stmt) -> list[ir.Var]:
    """The variables that a statement reads, each with a type that covers all its occurrences."""
    known: dict[ir.Var, ir.Scalar] = {}
    for var in walk.reads(stmt):
        known[var] = known.get(var, var.type).join(var.type)
    return [var.typed(held) for var, held in known.items()]


def _within_context_limit(function: ir.Function) -> list[ir.Function]:
    """A routine may name tables only 256 times, so further statements get a sub-routine each."""
    excess = sum(map(_contexts, walk.statements(function.body))) - MAX_CONTEXTS
    helpers: list[ir.Function] = []

    def outline(stmt: ir.Stmt) -> ir.Body:
        nonlocal excess
        if excess <= 0 or not _contexts(stmt) or isinstance(stmt, ir.Scan):
            return (stmt,)
        excess -= _contexts(stmt)
        inputs = tuple(var for var in _inputs(stmt) if not var.is_global)
        outputs = tuple(var for var in walk.targets(stmt) if not var.is_global)
        name, results = f"{function.name}$sql{len(helpers) + 1}", tuple(var.type for var in outputs)
        helpers.append(ir.Function(name, inputs, results, (stmt, ir.Return(outputs)), span=stmt.span))
        return (ir.Call(outputs, name, inputs, span=stmt.span),)

    if excess > 0:
        function = function.with_body(walk.rewrite_statements(function.body, outline))
    if excess > 0 and function.span:
        raise refusal(function.span, f"more than {MAX_CONTEXTS} loops over tables", "split it up")
    return [function, *helpers]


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
        if isinstance(stmt, ir.Scan):
            stmt = _with_members_fixed(stmt, environment)
        # Firebird reads a query's variables again for each row, so those that change are copied.
        changing = environment.clobbered_by(stmt)
        copies = {var: spiller.hold(var, "start") for var in _inputs(stmt) if var.name in changing}
        return spiller.finish(
            walk.map_expressions(stmt, lambda e: walk.substitute(e, lambda v: copies.get(v, v)))
        )

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _with_members_fixed(scan: ir.Scan, environment: Environment) -> ir.Scan:
    """After a SUSPEND a cursor sees what its loop wrote, unless a sort made it read all rows at the start."""
    query, effects = scan.query, environment.effects_of(*scan.body)
    if not effects.yields or query.group:
        return scan
    columns = walk.columns_read(query, (output for output, _ in scan.outputs))
    if not effects.disturbs(list(walk.sources(query)), columns):
        return scan
    # No index gives this order, and it is the same for every row.
    first = op(O.IS_NULL, query.table.column(query.table.key[0], query.source))
    return attrs.evolve(scan, query=attrs.evolve(query, order=((first, False), *query.order)))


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
