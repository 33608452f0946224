"""`str.maketrans` and `str.translate`."""

from __future__ import annotations

import ast
import contextlib

from ..core import expressions
from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import Value
from ..support import code_tables
from . import known, templates

_HINT = "make the table with `str.maketrans('ab', 'AB')`"


def table(
    cx: Context, old: ast.expr, new: ast.expr | None = None, dropped: ast.expr | None = None, /
) -> Value:
    if new is None:
        message = "a table that is made from a dict must be a constant"
        raise RefusalError("constant", message, f"make it at the top of the module, or {_HINT}")
    return templates.call(
        cx, code_tables.maketrans, *expressions.values(cx, [old, new, dropped or ast.Constant("")])
    )


def translate(cx: Context, text: Value, table: ast.expr, /) -> Value:
    text = cx.frozen(text, "text")
    if (fixed := _constant_table(cx, table)) is not None:
        source = "''.join(pieces.get(ord(c), c) for c in text)" if fixed else "text"
        return templates.expand(cx, source, pieces=fixed, text=text)
    codes = expressions.value(cx, table)
    return templates.call(cx, code_tables.translate, text, codes)


def _constant_table(cx: Context, node: ast.expr) -> dict[int, str] | None:
    found = expressions.static(cx, node)
    if isinstance(node, ast.Dict):
        with contextlib.suppress(ValueError):
            found = _only(cx, node)
    if (
        isinstance(node, ast.Call)
        and expressions.static(cx, node.func) is str.maketrans
        and not node.keywords
    ):
        with contextlib.suppress(ValueError, TypeError):
            found = str.maketrans(*(_only(cx, each) for each in node.args))
    if type(found) is not dict:
        return None
    try:
        return {code: chr(code).translate(found) for code in found}
    except (ValueError, TypeError) as error:
        raise RefusalError("constant", f"this is not a table of code points: {error}", _HINT) from error


def _only(cx: Context, node: ast.expr) -> object:
    """Raises ValueError unless it is a constant."""
    if isinstance(node, ast.Dict):
        return ast.literal_eval(node)
    [found] = known.options(cx, node)
    return found
