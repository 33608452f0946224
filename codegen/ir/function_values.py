"""Function values. Each is a number, and calling one calls a dispatcher that tests that number."""

from __future__ import annotations

import zlib

from . import scalars
from .expressions import Operator as O
from .expressions import const
from .module import Function, Prototype
from .names import Names
from .operators import op
from .statements import Body, Call, If, Raise, Return

FUNCTION_CODE = scalars.integer(0, scalars.MAX32)


def function_code(name: str) -> int:
    """The number that stands for a function. It depends on the name alone, so stored ones stay valid."""
    return zlib.crc32(name.encode()) >> 1


def build_dispatcher(name: str, called: Prototype, choices: dict[int, str]) -> Function:
    """A function that calls the one whose code it is given, found by binary search."""
    names = Names()
    code = names.var("code", FUNCTION_CODE)
    parameters = [names.var("argument", part) for part in called.parameters]
    results = tuple(names.var("result", part) for part in called.results)

    def search(codes: list[int]) -> Body:
        if len(codes) > 2:
            middle = len(codes) // 2
            return (If(op(O.LT, code, codes[middle]), search(codes[:middle]), search(codes[middle:])),)
        return tuple(
            If(op(O.EQ, code, each), (Call(results, choices[each], tuple(parameters)), Return(results)))
            for each in codes
        )

    unknown = Raise("OverflowError", const("a row names a function that this build does not have"))
    body = (*search(sorted(choices)), unknown)
    return Function(name, (code, *parameters), called.results, body)
