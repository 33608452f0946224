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
    """The lines of one routine, and the quotes of the source between them."""

    _INDENT = "  "

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.spans: list[Span | None] = []
        self.later_files: list[tuple[int, str]] = []
        self._depth = 0
        self._span: Span | None = None
        self._quoted: tuple[str, int] | None = None

    @property
    def file(self) -> str | None:
        """The script that lines now go to, unless that is still the first."""
        return self.later_files[-1][1] if self.later_files else None

    def continue_in(self, path: str) -> None:
        self.later_files.append((len(self.lines), path))
        self._span = None

    def begin_function(self, span: Span | None) -> None:
        """Say that the body of the function at this place follows."""

    def add(self, text: str) -> None:
        self.lines.append(self._INDENT * self._depth + text if text else "")
        self.spans.append(self._span)

    def at(self, span: Span | None, *, quoting: bool = True, is_plain: bool = False) -> None:
        """Say where the next lines come from, quoting the source if that is a new line.

        `is_plain` says that their SQL reads just as the source does.
        """
        self._span = span
        if span and quoting and (span.file, span.line) != self._quoted:
            self._quoted = (span.file, span.line)
            if text := self._quote(span, is_plain):
                self.add(text)

    def _quote(self, span: Span, is_plain: bool) -> str:
        return quote(span)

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


class LargeListing(Listing):
    """For a large program, where most code is inlined. It says where that is from, and quotes less.

    `source` names a span's file.
    """

    _INDENT = "\t"

    def __init__(self, source: Callable[[Span], str]) -> None:
        super().__init__()
        self._source = source
        self.begin_function(None)

    def begin_function(self, span: Span | None) -> None:
        self._own = self._current = (span.file, span.function) if span else ("", "")
        self._inlined_lines: set[tuple[str, int]] = set()
        self._is_repeating = False

    def _quote(self, span: Span, is_plain: bool) -> str:
        if is_plain:
            return ""
        function, line = (span.file, span.function), (span.file, span.line)
        is_new_function, self._current = function != self._current, function
        was_repeating, self._is_repeating = self._is_repeating, line in self._inlined_lines
        if function == self._own:
            return quote(span)
        if self._is_repeating:
            return comment(f"{span.function}, as above") if is_new_function or not was_repeating else ""
        self._inlined_lines.add(line)
        place = span.function if span.file == self._own[0] else f"{span.function} in {self._source(span)}"
        return f"{quote(span)}  {comment(place)}" if is_new_function else quote(span)
