"""Lines of SQL, each with the place in the source that it came from."""

from __future__ import annotations

import linecache
import re
from collections.abc import Iterator
from contextlib import contextmanager

from doomc.codegen.diagnostics import CompileError, Diagnostic, Span

MAX_NESTING = 500
_LONGEST_QUOTE = 200


def comment(text: str) -> str:
    """Text that is safe after `--`: on one line, and in ASCII whatever the reader's character set."""
    return "-- " + re.sub(r"[^ -~]", "?", text)


def quote(span: Span) -> str:
    """The source line, joined with those that finish its brackets."""
    text, line = span.text().strip(), span.line
    while (
        sum(map(text.count, "([{")) > sum(map(text.count, ")]}"))
        and len(text) < _LONGEST_QUOTE
        and line < span.line + 12
    ):
        line += 1
        text += " " * (text[-1] not in "([{") + linecache.getline(span.file, line).strip()
    return comment(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


class Listing:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.spans: list[Span | None] = []
        self._depth = 0
        self._span: Span | None = None
        self._quoted: tuple[str, int] | None = None

    def add(self, text: str) -> None:
        self.lines.append("  " * self._depth + text if text else "")
        self.spans.append(self._span)

    def at(self, span: Span | None, *, quoting: bool = True) -> None:
        """Say where the next lines come from, quoting the source if that is a new line."""
        self._span = span
        if span and quoting and (span.file, span.line) != self._quoted:
            self._quoted = (span.file, span.line)
            self.add(quote(span))

    def is_quoted(self, span: Span | None) -> bool:
        return span is None or (span.file, span.line) == self._quoted

    @contextmanager
    def indented(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_NESTING and self._span:
            raise CompileError(
                [Diagnostic(self._span, "limit", "this is nested too deeply for Firebird", "split it up")]
            )
        yield
        self._depth -= 1
