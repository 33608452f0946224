"""The exceptions that stop the lowering of a statement."""

from __future__ import annotations

import ast

from ..program import types


class RefusalError(Exception):
    """Something the language does not allow. With no node, the nearest expression is blamed."""

    def __init__(self, code: str, message: str, hint: str, node: ast.AST | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.node = code, message, hint, node


class AlreadyReportedError(Exception):
    """This can't be lowered because of an error that has its own diagnostic."""


class LowerAgainError(Exception):
    """The function must be lowered again: a local needs a wider type, or must hold a list, not a query."""


def mismatch(wanted: str, given: types.Type) -> RefusalError:
    message = f"expected {wanted}, found {types.describe(given)}"
    return RefusalError("type", message, "convert the value, or change the annotation")


def unsupported(
    what: str, hint: str = "docs/compiler/language.md lists what the language has"
) -> RefusalError:
    return RefusalError("unsupported", f"{what} is not supported", hint)
