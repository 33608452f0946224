"""Lines of SQL, each with the place in the source that it came from."""

from __future__ import annotations

import linecache
import re
from collections.abc import Callable, Iterator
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
    """With `source`, which names a span's file, the quotes of inlined code say where it is from."""

    def __init__(self, source: Callable[[Span], str] | None = None) -> None:
        self.lines: list[str] = []
        self.spans: list[Span | None] = []
        self.later_files: list[tuple[int, str]] = []
        self._source = source
        self._depth = 0
        self._span: Span | None = None
        self._quoted: tuple[str, int] | None = None
        self._function: tuple[str, str] | None = None
        """The file and function of the last quote."""
        self._own_file: str | None = None
        """That of the function that is being printed."""

    @property
    def file(self) -> str | None:
        """The script that lines now go to, unless that is still the first."""
        return self.later_files[-1][1] if self.later_files else None

    def continue_in(self, path: str) -> None:
        self.later_files.append((len(self.lines), path))
        self._span = None

    def begin_function(self, span: Span | None) -> None:
        self._function = (span.file, span.function) if span else None
        self._own_file = span.file if span else None

    def add(self, text: str) -> None:
        self.lines.append("  " * self._depth + text if text else "")
        self.spans.append(self._span)

    def at(self, span: Span | None, *, quoting: bool = True) -> None:
        """Say where the next lines come from, quoting the source if that is a new line."""
        self._span = span
        if span and quoting and (span.file, span.line) != self._quoted:
            self._quoted = (span.file, span.line)
            text = quote(span)
            if self._source and (span.file, span.function) != self._function:
                place = "" if span.file == self._own_file else f", {self._source(span)}"
                text += "  " + comment(f"in {span.function}{place}")
                self._function = (span.file, span.function)
            self.add(text)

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
