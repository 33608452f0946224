"""`repr`, and so also `str` of a container or a record."""

from __future__ import annotations

import collections
import dataclasses

from doomc.codegen import ir

from ..containers import set_order
from ..core import attributes, expressions
from ..core.context import Context
from ..core.conversions import assume_not_none, is_none
from ..core.refusals import unsupported
from ..core.values import Value
from ..library import formats, special_methods
from ..program import instances, types
from ..support import quoting
from . import templates


def repr_of(cx: Context, value: Value, /) -> Value:
    cx.declarations.lost_classes.note_shown(value.type, cx.span)
    match value.type:
        case types.Int() | types.Bool() | types.Float() | types.Nothing():
            return formats.text_value(formats.text_of(cx, value))
        case types.Str():
            return templates.call(cx, quoting.python_literal, value)
        case types.Optional():
            value = cx.shared(value)
            none = formats.text_value(ir.const("None"))
            return expressions.choose(
                cx, is_none(value), lambda: none, lambda: repr_of(cx, assume_not_none(value))
            )
        case types.List(is_bytearray=False):
            return templates.expand(cx, "'[' + ', '.join(repr(each) for each in items) + ']'", items=value)
    if text := special_methods.text(cx, value, is_repr=True):
        return text
    if text := _of_container(cx, cx.frozen(value)) or _of_fields(cx, cx.frozen(value)):
        return text
    raise unsupported(
        f"repr() of {types.describe(value.type)}",
        'write the parts that you want in an f-string: `f"({n}, {text})"`',
    )


def _of_container(cx: Context, whole: Value) -> Value | None:
    items, pairs = "', '.join(map(repr, whole))", "'{' + ', '.join(f'{k!r}: {v!r}' for k, v in %s) + '}'"
    match whole.type:
        case types.Tuple(_, None):
            parts = [cx.freeze(repr_of(cx, each).expr) for each in whole.items()]
            return _enclosed("(", [""] * len(parts), parts, ",)" if len(parts) == 1 else ")")
        case types.AnyTuple():
            source = f"'(' + {items} + (',)' if len(whole) == 1 else ')')"
        case types.Deque():
            source = (
                f"'deque([' + {items} + ('])' if whole.maxlen is None else f'], maxlen={{whole.maxlen}})')"
            )
        case types.Dict() if whole.type.is_set:
            raise set_order.refusal("its text")
        case types.Dict(flavour=collections.Counter):
            source = f"'Counter(' + {pairs % 'whole.most_common()'} + ')' if whole else 'Counter()'"
        case types.Dict(flavour=flavour):
            if flavour is not dict:
                raise unsupported(f"{types.describe(whole.type)} as text", "show dict(...) of it")
            source = pairs % "whole.items()"
        case _:
            return None
    return templates.expand(cx, source, whole=whole)


def _of_fields(cx: Context, record: Value) -> Value | None:
    """The text that a NamedTuple or a dataclass gives itself."""
    if not isinstance(record.type, types.Tuple | types.Object) or not (cls := record.type.cls):
        return None
    owner = next(each for each in cls.__mro__ if "__repr__" in vars(each))
    if "_fields" in vars(owner):
        title, names = cls.__name__, vars(owner)["_fields"]
    elif getattr(vars(owner).get("__dataclass_params__"), "repr", False):
        title, names = cls.__qualname__, [each.name for each in dataclasses.fields(owner) if each.repr]
    else:
        return None
    if isinstance(record.type, types.Object) and instances.may_contain_itself(cls):
        raise unsupported(
            f"the text of a {title}, which may contain itself,", "give it a __repr__ of its own"
        )
    fields = (expressions.as_value(cx, attributes.get(cx, record, name)) for name in names)
    parts = [cx.freeze(repr_of(cx, each).expr) for each in fields]
    return _enclosed(f"{title}(", [f"{name}=" for name in names], parts, ")")


def _enclosed(start: str, labels: list[str], parts: list[ir.Expr], end: str) -> Value:
    marks = (ir.const(f", {label}" if n else label) for n, label in enumerate(labels))
    inside = (each for pair in zip(marks, parts, strict=True) for each in pair)
    return formats.text_value(formats.concatenated(ir.const(start), *inside, ir.const(end)))
