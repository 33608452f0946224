"""A NamedTuple may be held as a plain tuple, and a member of an IntEnum or a StrEnum as its value.

Python's `repr` would still name the class. So a program that holds one that way can't have the `repr` of any
value of that shape, which includes the text of a container of them.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

import attrs

from doomc.codegen.diagnostics import Diagnostic, Span

from ..program import types


def _shape(kind: types.Type) -> Hashable:
    return len(kind.items) if isinstance(kind, types.Tuple) else type(kind).__name__


@attrs.define
class LostClasses:
    _lost: dict[Hashable, tuple[type, Span]] = attrs.Factory(dict)
    _shown: dict[tuple[Span, Hashable], None] = attrs.Factory(dict)

    def note_stored(self, given: types.Type, wanted: types.Type, span: Span) -> None:
        is_plain = isinstance(wanted, types.Int | types.Str | types.Tuple | types.AnyTuple)
        if (
            is_plain
            and isinstance(given, types.Enum | types.Tuple)
            and given.cls
            and not getattr(wanted, "cls", None)
        ):
            self._lost.setdefault(_shape(wanted), (given.cls, span))

    def note_shown(self, kind: types.Type, span: Span) -> None:
        if not getattr(kind, "cls", None):
            self._shown[span, _shape(kind)] = None

    def check(self) -> Iterator[Diagnostic]:
        for span, shape in self._shown:
            if shape in self._lost:
                cls, stored = self._lost[shape]
                message = f"this may show a {cls.__name__}, which line {stored.line} stores without its class"
                hint = f"declare it there as {cls.__name__}, or show the parts here in an f-string"
                yield Diagnostic(span, "type", message, hint)
