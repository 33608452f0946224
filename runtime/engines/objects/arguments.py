"""Turns the objects that Python code passes to a routine into checked plain data."""

from __future__ import annotations

import enum
import functools
import inspect
from typing import Any

from doomc.codegen.frontend.python.manifests import functions_by_name
from doomc.codegen.frontend.python.program.layout import function_name
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.ir import scalars
from doomc.codegen.manifest import ValueType, checked
from doomc.codegen.manifest.checks import wrong_type
from doomc.dsl import Row

__tracebackhide__ = True

_BYTE = ValueType("int", "u8", scalars.integer(0, 255))


def plain_argument(program: Program, kind: ValueType, value: object, name: str) -> Any:
    """Raises `TypeError`, `OverflowError` or, for what is not one of an enum's values, `ValueError`."""
    return checked(kind, value, name, functools.partial(_unwrapped, program))


def _unwrapped(program: Program, kind: ValueType, value: Any, name: str) -> Any:
    """Classes are compared by name: with mods, the program is a copy of the one that the caller imported."""
    is_own_class = type(value).__name__ == kind.name
    match kind.kind, value:
        case "enum" | "flag", enum.Enum() if is_own_class:
            return value.value
        case "row", Row() if is_own_class:
            return value.id
        case "record", _ if is_own_class:
            return tuple(getattr(value, field) for field in kind.field_names)
        case "function", _ if _is_function_of(program, value) and function_name(value) in kind.members:
            return function_name(value)
        case "bytes", list() | tuple() if kind.name == "bytearray":
            return bytes(checked(_BYTE, each, f"an item of {name}") for each in value)
        case ("row", Row()) | ("function", _):
            raise wrong_type(kind, value, name)
        case "record", tuple() if hasattr(value, "_fields"):  # A NamedTuple of another class.
            raise wrong_type(kind, value, name)
    return value


def _is_function_of(program: Program, given: object) -> bool:
    if not inspect.isfunction(given) or not (own := functions_by_name(program).get(function_name(given))):
        return False
    return own is given or inspect.getfile(inspect.unwrap(own)) == inspect.getfile(inspect.unwrap(given))
