"""Finds reads of a local that may not have been assigned. Python would raise; PSQL would read NULL."""

from __future__ import annotations

import ast

from ..program import source

Assigned = frozenset[str] | None
"""The locals that are certain to have a value. None means that control never gets here."""


def doubtful_uses(definition: ast.FunctionDef, local_names: frozenset[str]) -> list[ast.Name]:
    flow = _Flow(local_names, _captures(definition))
    parameters = (node.arg for node in ast.walk(definition.args) if isinstance(node, ast.arg))
    flow.block(definition.body, frozenset(parameters))
    return flow.doubtful


def _named_function(node: ast.AST) -> tuple[str, ast.FunctionDef | ast.Lambda] | None:
    match node:
        case ast.FunctionDef(name):
            return name, node
        case ast.Assign([ast.Name(name)], ast.Lambda() as made) | ast.AnnAssign(
            ast.Name(name), _, ast.Lambda() as made
        ):
            return name, made
    return None


def _captures(definition: ast.FunctionDef) -> dict[str, set[str]]:
    """What each inner function that has a name uses. That is needed only where the name is used."""
    found: dict[str, set[str]] = {}
    for name, function in filter(None, map(_named_function, source.own_nodes(definition))):
        found.setdefault(name, set()).update(source.free_names(function))
    return found


def _either(*paths: Assigned) -> Assigned:
    reachable = [path for path in paths if path is not None]
    return frozenset.intersection(*reachable) if reachable else None


class _Flow:
    def __init__(self, local_names: frozenset[str], captures: dict[str, set[str]]) -> None:
        self.local_names, self.captures = local_names, captures
        self.doubtful: list[ast.Name] = []
        self.breaks: list[Assigned] = []

    def block(self, nodes: list[ast.stmt], known: Assigned) -> Assigned:
        for node in nodes:
            known = self.statement(node, known)
        return known

    def statement(self, node: ast.stmt, known: Assigned) -> Assigned:
        if named := _named_function(node):
            known = self.visit(named[1].args, known)
            return None if known is None else known | {named[0]}
        match node:
            case ast.If(test, then, otherwise):
                yes, no = self.test(test, known)
                return _either(self.block(then, yes), self.block(otherwise, no))
            case ast.While(test):
                return self.loop(node, *self.test(test, known))
            case ast.For(target, items):
                known = self.visit(items, known)
                return self.loop(node, self.visit(target, known), known)
            case ast.Match(subject, cases):
                return self.match(cases, self.visit(subject, known))
            case ast.Try():
                return self.attempt(node, known)
            case ast.Assert(test, message):
                yes, no = self.test(test, known)
                self.visit(message, no)
                return yes
            case ast.Break():
                self.breaks.append(known)
                return None
            case ast.Return() | ast.Raise() | ast.Continue():
                self.visit(node, known)
                return None
            case ast.Assign(targets, value):
                return self.visit(ast.Tuple([value, *targets]), known)
            case ast.AnnAssign(target, _, given):
                return self.visit(target, self.visit(given, known)) if given else known
            case ast.AugAssign(ast.Name(name) as target, _, value):
                return self.visit(
                    value, self.visit(ast.copy_location(ast.Name(name, ast.Load()), target), known)
                )
            case ast.Expr() | ast.AugAssign() | ast.Delete():
                return self.visit(node, known)
            case ast.Pass() | ast.Nonlocal():
                return known
        return None  # The statement is refused, so what follows can't be judged.

    def loop(self, node: ast.While | ast.For, entered: Assigned, finished: Assigned) -> Assigned:
        outer, self.breaks = self.breaks, []
        self.block(node.body, entered)
        breaks, self.breaks = self.breaks, outer
        return _either(self.block(node.orelse, finished), *breaks)

    def attempt(self, node: ast.Try, known: Assigned) -> Assigned:
        """Any statement of the body may be the one that raises, so a handler can count on none of them."""
        ends = [self.block(node.orelse, self.block(node.body, known))]
        for handler in node.handlers:
            own = {handler.name} if handler.name else set()
            end = self.block(handler.body, None if known is None else known | own)
            ends.append(None if end is None else end - own)
        before, final = _either(*ends), self.block(node.finalbody, known)
        return None if before is None or final is None else before | final

    def match(self, cases: list[ast.match_case], known: Assigned) -> Assigned:
        ends = []
        for case in cases:
            names = {
                node.name for node in ast.walk(case.pattern) if isinstance(node, ast.MatchAs) and node.name
            }
            inside = None if known is None else known | names
            ends.append(self.block(case.body, self.test(case.guard, inside)[0] if case.guard else inside))
            if isinstance(case.pattern, ast.MatchAs) and not case.pattern.pattern and not case.guard:
                known = None
        return _either(known, *ends)

    def test(self, node: ast.expr, known: Assigned) -> tuple[Assigned, Assigned]:
        """What is assigned when a condition is true, and when it is false."""
        match node:
            case ast.Constant(value):
                return (known, None) if value else (None, known)
            case ast.UnaryOp(ast.Not(), inner):
                yes, no = self.test(inner, known)
                return no, yes
            case ast.BoolOp(operator, operands):
                is_and, stopped = isinstance(operator, ast.And), []
                for operand in operands:
                    yes, no = self.test(operand, known)
                    known = yes if is_and else no
                    stopped.append(no if is_and else yes)
                return (known, _either(*stopped)) if is_and else (_either(*stopped), known)
        known = self.visit(node, known)
        return known, known

    def need(self, use: ast.expr, names: set[str], known: frozenset[str]) -> frozenset[str]:
        """A function may be called from here on, and so may those that it captures."""
        while more := {each for name in names for each in self.captures.get(name, ())} - names:
            names = names | more
        missing = sorted(names & self.local_names - known)
        self.doubtful += [ast.copy_location(ast.Name(name), use) for name in missing]
        return known.union(missing)

    def visit(self, node: ast.AST | None, known: Assigned) -> Assigned:
        if node is None or known is None:
            return known
        match node:
            case ast.Name(name, ast.Store()):
                return known | {name}
            case ast.Name(name) if name in self.local_names and name not in known:
                self.doubtful.append(node)
                return known | {name}
            case ast.Name(name) if name in self.captures:
                return self.need(node, self.captures[name], known)
            case ast.DictComp(key, value, clauses):
                self.visit(ast.ListComp(ast.Tuple([key, value]), clauses), known)
            case ast.NamedExpr(target, value):
                return self.visit(target, self.visit(value, known))
            case ast.BoolOp():
                return _either(*self.test(node, known))
            case ast.IfExp(test, then, otherwise):
                yes, no = self.test(test, known)
                return _either(self.visit(then, yes), self.visit(otherwise, no))
            case ast.Lambda(arguments):
                self.visit(arguments, known)
                self.need(node, set(source.free_names(node)), known)
            case (
                ast.ListComp(element, clauses)
                | ast.GeneratorExp(element, clauses)
                | ast.SetComp(element, clauses)
            ):
                inside: Assigned = known
                for clause in clauses:
                    inside = self.visit(clause.target, self.visit(clause.iter, inside))
                    for condition in clause.ifs:
                        inside = self.test(condition, inside)[0]
                self.visit(element, inside)
            case _:
                after: Assigned = known
                for child in ast.iter_child_nodes(node):
                    after = self.visit(child, after)
                return after
        return known
