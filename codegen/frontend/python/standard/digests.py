"""`hashlib.sha256(data).hexdigest()` and the like, which Firebird's CRYPT_HASH works out."""

from __future__ import annotations

import ast
import hashlib

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import expressions
from ..core.context import Context
from ..core.conversions import coerce, not_none
from ..core.values import Value
from ..lists import primitives
from ..program import types

_NAMES: dict[object, str] = {getattr(hashlib, name): name for name in ("md5", "sha1", "sha256", "sha512")}


def call(cx: Context, node: ast.Call) -> Value | None:
    """None for any other call. The object between the two calls is never made."""
    match node:
        case ast.Call(ast.Attribute(ast.Call(function, [given], []), "digest" | "hexdigest" as form), [], []):
            found = expressions.static(cx, function)
            if name := next((name for each, name in _NAMES.items() if each is found), None):
                data = primitives.as_bytes(cx, not_none(cx, expressions.value(cx, given)))
                digest = op(O.DIGEST, coerce(cx, data, types.Bytes()).expr, ir.const(name))
                return (
                    Value(types.Bytes(), (digest,))
                    if form == "digest"
                    else Value(types.Str(), (op(O.HEX, digest),))
                )
    return None
