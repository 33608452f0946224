"""`json.dumps`. The shape of its argument is known at compile time, so only the values are left to run."""

from __future__ import annotations

import ast
import dataclasses
import functools
import json
from collections.abc import Callable

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import expressions
from ..core.context import Context
from ..core.conversions import as_text, assume_not_none, is_integer, is_none
from ..core.refusals import RefusalError, unsupported
from ..core.values import Value, boolean
from ..library import formats
from ..program import types
from ..support import quoting
from . import known, templates

Shape = Value | list["Shape"] | dict[str, "Shape"]
"""A value, or a display whose items may differ in type."""
_NONE, _FALSE, _TRUE = map(ast.Constant, (None, False, True))


def _refuse(_: Context, value: Value) -> Value:
    is_record = isinstance(value.type, types.Tuple)
    hint = (
        "convert it with dataclasses.asdict()"
        if is_record
        else "write `json.dumps([price, day], default=str)`"
    )
    raise RefusalError("type", f"Python can't write {types.describe(value.type)} as JSON", hint)


@attrs.frozen
class Writer:
    """`default` gives what to write in the place of a value that JSON has no form for."""

    cx: Context
    default: Callable[[Context, Value], Value] = _refuse
    separators: tuple[str, str] = (", ", ": ")
    indent: str | None = None
    sorts_keys: bool = False
    ensures_ascii: bool = True

    def text(self, shape: Shape, depth: int = 0) -> ir.Expr:
        if isinstance(shape, Value):
            return self.cx.freeze(self.of_value(as_text(shape), depth), "json")
        if isinstance(shape, list):
            return self._enclosed("[]", [self.text(each, depth + 1) for each in shape], depth)
        keys = {key: json.dumps(key, ensure_ascii=self.ensures_ascii) + self.separators[1] for key in shape}
        members = [
            formats.concatenated(ir.const(keys[key]), self.text(shape[key], depth + 1))
            for key in (sorted(shape) if self.sorts_keys else shape)
        ]
        return self._enclosed("{}", members, depth)

    def _line(self, depth: int) -> str:
        return "" if self.indent is None else "\n" + self.indent * depth

    def _enclosed(self, brackets: str, items: list[ir.Expr], depth: int) -> ir.Expr:
        if not items:
            return ir.const(brackets)
        before = [brackets[0], *[self.separators[0]] * (len(items) - 1)]
        pairs = zip(before, items, strict=True)
        pieces = [each for mark, item in pairs for each in (ir.const(mark + self._line(depth + 1)), item)]
        return formats.concatenated(*pieces, ir.const(self._line(depth) + brackets[1]))

    def _joined(
        self, brackets: str, source: str, whole: Value, lower: Callable[..., ir.Expr], depth: int
    ) -> ir.Expr:
        item = templates.Inline(lambda _, *values: formats.text_value(lower(*values)))
        comma = self.separators[0] + self._line(depth + 1)
        items = templates.expand(self.cx, f"comma.join({source})", comma=comma, item=item, whole=whole).expr
        return op(
            O.IF_ELSE,
            op(O.EQ, op(O.LEN, items), 0),
            ir.const(brackets),
            self._enclosed(brackets, [items], depth),
        )

    def _member(self, key: Value, value: Value, depth: int) -> ir.Expr:
        name = self.text(formats.text_value(formats.text_of(self.cx, key)))
        return formats.concatenated(name, ir.const(self.separators[1]), self.text(value, depth))

    def of_value(self, value: Value, depth: int) -> ir.Expr:
        cx = self.cx
        match value.type:
            case types.Nothing():
                return ir.const("null")
            case types.Optional():
                value = cx.shared(value)
                return expressions.choose(
                    cx,
                    is_none(value),
                    lambda: formats.text_value(ir.const("null")),
                    lambda: formats.text_value(self.text(assume_not_none(value), depth)),
                ).expr
            case types.Bool():
                return op(O.IF_ELSE, value.expr, ir.const("true"), ir.const("false"))
            case types.Str():
                return templates.call(
                    cx, quoting.json_literal, value, boolean(ir.const(self.ensures_ascii))
                ).expr
            case types.Float():
                return formats.text_of(cx, value)
            case kind if is_integer(kind):
                return op(O.DIGITS, value.expr)
            case kind if types.is_tuple(kind):
                return self.text([*cx.shared(value).items()], depth)
            case types.Dict(key) if not value.type.is_set:
                if not isinstance(key, types.Str | types.Int):
                    message = f"a key of {types.describe(key)} in JSON"
                    raise unsupported(message, "make the keys text: {str(k): v for k, v in d.items()}")
                pairs = (
                    "((each, whole[each]) for each in sorted(whole))" if self.sorts_keys else "whole.items()"
                )
                member = functools.partial(self._member, depth=depth + 1)
                return self._joined("{}", f"item(key, each) for key, each in {pairs}", value, member, depth)
            case types.List(is_bytearray=False) | types.AnyTuple():
                lower = functools.partial(self.text, depth=depth + 1)
                return self._joined("[]", "item(each) for each in whole", value, lower, depth)
        return self.text(self.default(cx, value), depth)


def fields_of(cx: Context, record: Value, *, deeply: bool) -> Shape:
    """`record._asdict()`, or `deeply` as `dataclasses.asdict` has it."""
    assert isinstance(record.type, types.Tuple)
    return {
        name: fields_of(cx, item, deeply=True) if deeply and _is_dataclass(item) else item
        for name, item in zip(record.type.names, cx.shared(record).items(), strict=True)
    }


def _is_dataclass(value: Value) -> bool:
    return isinstance(value.type, types.Tuple) and dataclasses.is_dataclass(value.type.cls)


def _shape_of(cx: Context, node: ast.expr) -> Shape:
    """All that is inside its displays is evaluated first, in order."""
    leaves: list[ast.expr] = []

    def leaf(node: ast.expr, finish: Callable[[Value], Shape]) -> Callable[[], Shape]:
        leaves.append(node)
        position = len(leaves) - 1
        return lambda: finish(values[position])

    def record(value: Value, *, deeply: bool) -> Shape:
        if not (
            _is_dataclass(value)
            if deeply
            else types.is_tuple(value.type) and getattr(value.type, "cls", None)
        ):
            raise unsupported(f"making a dict of {types.describe(value.type)}", "write a dict of its fields")
        return fields_of(cx, value, deeply=deeply)

    def plan(node: ast.expr) -> Callable[[], Shape]:
        match node:
            case ast.Dict(keys, items) if all(isinstance(getattr(key, "value", None), str) for key in keys):
                members = {
                    str(getattr(key, "value", "")): plan(item) for key, item in zip(keys, items, strict=True)
                }
                return lambda: {key: make() for key, make in members.items()}
            case ast.List(items) | ast.Tuple(items) if not any(
                isinstance(each, ast.Starred) for each in items
            ):
                makers = list(map(plan, items))
                return lambda: [make() for make in makers]
            case ast.Call(function, [inner], []) if expressions.static(cx, function) is dataclasses.asdict:
                return leaf(inner, functools.partial(record, deeply=True))
            case ast.Call(ast.Attribute(inner, "_asdict"), [], []):
                return leaf(inner, functools.partial(record, deeply=False))
        return leaf(node, lambda value: value)

    make = plan(node)
    values = [cx.frozen(each) for each in expressions.values(cx, leaves)]
    return make()


def dumps(
    cx: Context,
    obj: ast.expr,
    *,
    ensure_ascii: ast.expr = _TRUE,
    indent: ast.expr = _NONE,
    separators: ast.expr = _NONE,
    default: ast.expr = _NONE,
    sort_keys: ast.expr = _FALSE,
) -> Value:
    width, marks, fallback = (
        known.constant(cx, each, object, "this option") for each in (indent, separators, default)
    )
    if fallback not in (None, str):
        raise unsupported("a `default` other than str", "convert those values before you pass them")
    marks = marks or (", " if width is None else ",", ": ")
    if not (
        isinstance(marks, tuple)
        and list(map(type, marks)) == [str, str]
        and isinstance(width, int | str | None)
    ):
        raise RefusalError(
            "arguments", "wrong options for json.dumps()", 'write indent=2 or separators=(",", ":")'
        )
    writer = Writer(
        cx,
        (lambda cx, value: formats.text_value(formats.text_of(cx, value))) if fallback else _refuse,
        (marks[0], marks[1]),
        " " * width if isinstance(width, int) else width,
        known.constant(cx, sort_keys, bool, "sort_keys"),
        known.constant(cx, ensure_ascii, bool, "ensure_ascii"),
    )
    return formats.text_value(writer.text(_shape_of(cx, obj)))
