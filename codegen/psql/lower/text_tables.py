"""Turns a long choice among constant strings into a search of one constant, or a slice of it.

    0 if s == "RED" else 1 if s == "GREEN" else ... -1     =>    position of "<" + s + ">" in page, / 7
    switch(n, "RED", 1, "GREEN", ...)                      =>    page[n * 7 + 1 :][:6], trimmed

where the page is "<RED>  <GREEN>...". Each item takes the same width, so both directions share one page.
A search can match only a whole item: no string holds a bracket, and what is sought is at most an item wide.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.passes.environment import Environment

from ..pages import PAGE_BYTES, items_per_page, paged

_MOST_ARMS = 32
"""Up to this many, testing each in turn is about as fast as a call."""
_MOST_PAGES = 64
_SPARSEST = 4
"""A switch becomes a table only if at least one in this many of its numbers has an arm."""


def lower_text_tables(module: ir.Module, _: Environment) -> ir.Module:
    lowering = _Lowering()
    functions = {name: lowering.function(function) for name, function in module.functions.items()}
    return module.with_functions(lowering.helpers | functions)


@attrs.frozen
class _Texts:
    """Strings, each between brackets and padded with spaces to `width` bytes."""

    opening: bytes
    closing: bytes
    width: int
    pages: tuple[ir.Const, ...]

    @classmethod
    def of(cls, texts: Sequence[str]) -> _Texts | None:
        """None if they are too long."""
        items = [text.encode() for text in texts]
        has_brackets = any(b"<" in item or b">" in item for item in items)
        # UTF-8 never has these two bytes.
        opening, closing = (b"\xfe", b"\xff") if has_brackets else (b"<", b">")
        width = max(map(len, items)) + 2
        if len(items) > items_per_page(width) * _MOST_PAGES:
            return None
        padded = [(opening + item + closing).ljust(width) for item in items]
        return cls(opening, closing, width, paged("texts", padded))

    @property
    def per_page(self) -> int:
        return items_per_page(self.width)

    def search(self, text: ir.Var) -> ir.Body:
        """Returns the text's position, or -1."""
        longest, missing = self.width - 2, ir.Return((ir.const(-1),))
        fits = op(O.LE, op(O.LEN, op(O.ENCODE, text)), longest)
        encoded = op(O.ENCODE, op(O.SLICE, text, 0, longest))
        item = op(O.CONCAT, op(O.CONCAT, ir.const(self.opening), encoded), ir.const(self.closing))
        found = ir.Var("found", scalars.integer(-1, PAGE_BYTES))
        steps: list[ir.Stmt] = []
        for number, data in enumerate(self.pages):
            position = op(O.TRUNC_DIV, found, self.width)
            position = op(O.ADD, position, number * self.per_page) if number else position
            steps.append(ir.Assign(found, op(O.FIND, data, item, 0)))
            steps.append(ir.If(op(O.GE, found, 0), (ir.Return((position,)),)))
        return (ir.If(fits, tuple(steps)), missing)

    def fetch(self, position: ir.Var, result: ir.Scalar) -> ir.Body:
        """Returns the text at a position."""
        steps: list[ir.Stmt] = []
        for number, data in enumerate(self.pages):
            start = op(O.ADD, op(O.MUL, position, self.width), 1 - number * self.per_page * self.width)
            item = op(O.RSTRIP, op(O.SLICE, data, start, self.width - 1), ir.const(b" "))
            give = ir.Return((ir.Op(O.DECODE, (op(O.RSTRIP, item, ir.const(self.closing)),), result),))
            is_last = number == len(self.pages) - 1
            steps.append(
                give if is_last else ir.If(op(O.LT, position, (number + 1) * self.per_page), (give,))
            )
        return tuple(steps)


def _text_test(test: ir.Expr) -> tuple[ir.Expr, str] | None:
    """The subject and the string, if this compares something with a constant string."""
    match test:
        case ir.Op(O.EQ | O.SAME, (subject, ir.Const(str(text)))):
            return subject, text
    return None


def _chain(expr: ir.Expr) -> tuple[ir.Expr | None, dict[str, ir.Const], ir.Expr]:
    """The subject of a chain of tests for one string after another, each string's result, and the rest."""
    subject: ir.Expr | None = None
    results: dict[str, ir.Const] = {}
    while isinstance(expr, ir.Op) and expr.operator is O.IF_ELSE:
        test, then, otherwise = expr.args
        tested = _text_test(test)
        if not tested or not isinstance(then, ir.Const) or subject not in (None, tested[0]):
            break
        subject, expr = tested[0], otherwise
        results.setdefault(tested[1], then)
    return subject, results, expr


class _Lowering:
    def __init__(self) -> None:
        self.helpers: dict[str, ir.Function] = {}
        self._names = ir.Names()
        self._known: dict[tuple[str, _Texts, ir.Scalar], str] = {}

    def function(self, function: ir.Function) -> ir.Function:
        def rewrite(stmt: ir.Stmt) -> ir.Body:
            return (walk.map_expressions(stmt, self._expression),)

        everything = (each for stmt in walk.statements(function.body) for each in walk.operands(stmt))
        if not any(map(_has_many_texts, everything)):
            return function
        return function.with_body(walk.rewrite_statements(function.body, rewrite))

    def _expression(self, expr: ir.Expr) -> ir.Expr:
        return (
            self._choice_by_text(expr)
            or self._choice_of_text(expr)
            or walk.map_operands(expr, self._expression)
        )

    def _choice_by_text(self, expr: ir.Expr) -> ir.Expr | None:
        subject, results, default = _chain(expr)
        if subject is None or len(results) <= _MOST_ARMS or not (texts := _Texts.of(list(results))):
            return None
        text, known = ir.Var("sought", subject.type), scalars.integer(-1, len(results) - 1)
        position = self._call("texts$find", texts, text, known, texts.search, self._expression(subject))
        if [default, *results.values()] == list(map(ir.const, range(-1, len(results)))):
            return position
        arms = (each for number, value in enumerate(results.values()) for each in (ir.const(number), value))
        return self._expression(ir.Op(O.SWITCH, (position, default, *arms), expr.type))

    def _choice_of_text(self, expr: ir.Expr) -> ir.Expr | None:
        if not (
            isinstance(expr, ir.Op) and expr.operator is O.SWITCH and len(expr.args) > 2 * _MOST_ARMS + 2
        ):
            return None
        subject, default, *arms = expr.args
        # As in CASE, the first arm for a number is the one that counts.
        chosen = {key.type.low: value for key, value in zip(arms[-2::-2], arms[::-2], strict=True)}
        low, high = min(chosen), max(chosen)
        is_total = not subject.type.nullable and subject.type.within(low - 1, high + 1)
        if is_total:
            low, high = subject.type.low, subject.type.high
        if not low <= high < low + _SPARSEST * len(chosen):
            return None
        values = [chosen.get(number, default) for number in range(low, high + 1)]
        strings = [
            each.value for each in values if isinstance(each, ir.Const) and isinstance(each.value, str)
        ]
        if len(strings) < len(values) or not (texts := _Texts.of(strings)):
            return None
        subject = self._expression(subject)
        place, known = ir.Var("place", scalars.integer(0, high - low)), expr.type.or_null(False)
        position = op(O.SUB, subject, low) if low else subject
        found = self._call("texts$at", texts, place, known, lambda var: texts.fetch(var, known), position)
        if is_total:
            return found
        is_inside = ir.all_of(op(O.GE, subject, low), op(O.LE, subject, high))
        return op(O.IF_ELSE, is_inside, found, self._expression(default))

    def _call(
        self,
        hint: str,
        texts: _Texts,
        parameter: ir.Var,
        result: ir.Scalar,
        body: Callable[[ir.Var], ir.Body],
        argument: ir.Expr,
    ) -> ir.Expr:
        """A call of a sub-routine, which is made at its first use."""
        key = (hint, texts, parameter.type)
        if key not in self._known:
            name = self._known[key] = self._names.fresh(hint)
            self.helpers[name] = ir.Function(name, (parameter,), (result,), body(parameter))
        return op(O.APPLY, ir.const(self._known[key]), ir.Const(None, result), argument)


def _has_many_texts(expr: ir.Expr) -> bool:
    if not isinstance(expr, ir.Op | ir.Lookup):
        return False
    constants = (each for each in walk.subexpressions(expr) if isinstance(each, ir.Const))
    return sum(isinstance(each.value, str) for each in constants) > _MOST_ARMS
