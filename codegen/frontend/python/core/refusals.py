"""The exceptions that stop the lowering of a statement."""

from __future__ import annotations

import ast

from doomc.codegen.diagnostics import Span

from ..program import suggestions, types


class RefusalError(Exception):
    """Something the language does not allow. With no node, the nearest expression is blamed."""

    def __init__(self, code: str, message: str, hint: str, node: ast.AST | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.node = code, message, hint, node
        self.span: Span | None = None
        """Where it is, if that is not in the function whose statement was being lowered."""


class AlreadyReportedError(Exception):
    """This can't be lowered because of an error that has its own diagnostic."""


class LowerAgainError(Exception):
    """The function must be lowered again: a local needs a wider type, or must hold a list, not a query."""


def mismatch(wanted: str, given: types.Type) -> RefusalError:
    message = f"expected {wanted}, found {types.describe(given)}"
    if isinstance(image := types.without_none(given), types.Image):
        return RefusalError("type", message, _instead_of_image(image))
    return RefusalError("type", message, suggestions.conversion(wanted, types.describe(given)))


def _instead_of_image(image: types.Image) -> str:
    return f"use its fields, or look up the stored row by its key with {image.cls.__name__}.get(...)"


def conversion_between(first: types.Type, second: types.Type) -> str:
    """The hint for two values that need one type."""
    if image := next((each for each in (first, second) if isinstance(each, types.Image)), None):
        return _instead_of_image(image)
    return suggestions.common_type(types.describe(first), types.describe(second))


def operator_instead(symbol: str, left: types.Type, right: types.Type) -> str:
    return suggestions.operator_instead(symbol, types.describe(left), types.describe(right))


def unsupported(what: str, hint: str) -> RefusalError:
    return RefusalError("unsupported", f"{what} is not supported", hint)


def unknown_function(function: object, spelled: str) -> RefusalError:
    name = suggestions.name_of(function) or spelled
    if form := suggestions.FORMS.get(name):
        return RefusalError("arguments", f"wrong arguments for {name}()", f"write {form}")
    return unsupported(f"calling {name}", suggestions.function_instead(function, name))


def unknown_method(receiver: types.Type, name: str, arguments: int) -> RefusalError:
    owner = types.describe(receiver)
    hint = suggestions.method_instead(owner, name)
    return unsupported(suggestions.method_name(owner, name, arguments), hint)


def uncalled(receiver: types.Type, name: str) -> RefusalError:
    """For an attribute that is used as a value, and is a method or nothing that compiles."""
    owner = types.describe(receiver)
    if getattr(receiver, "cls", None) or suggestions.is_method(owner, name):
        return unsupported("a method as a value", f"call it, as in .{name}(), or wrap the call in a lambda")
    return unsupported(f"{suggestions.family(owner)}.{name}", suggestions.attribute_instead(owner, name))
