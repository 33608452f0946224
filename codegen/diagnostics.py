"""Places in the source, and the errors that point at them."""

from __future__ import annotations

import linecache
import traceback
from collections.abc import Iterable
from pathlib import Path

import attrs


@attrs.frozen(order=True)
class Span:
    """Part of one source line. Lines count from 1; columns are offsets into its UTF-8 bytes."""

    file: str
    line: int
    column: int = 0
    end_column: int | None = attrs.field(default=None, order=False)
    function: str = attrs.field(default="", order=False)
    caller: Span | None = attrs.field(default=None, eq=False, repr=False)
    """The call at which this line was inlined."""
    raisers: tuple[tuple[str, Span], ...] = attrs.field(default=(), eq=False, repr=False)
    """For a statement that other lines were merged into: each kind of error, and a line that may raise it."""

    def inlined_at(self, call: Span) -> Span:
        caller = self.caller.inlined_at(call) if self.caller else call
        raisers = tuple((kind, span.inlined_at(call)) for kind, span in self.raisers)
        return Span(self.file, self.line, self.column, self.end_column, self.function, caller, raisers)

    def is_beside(self, other: Span) -> bool:
        """Whether a traceback would show the two alike."""
        if (self.file, self.line) != (other.file, other.line):
            return False
        return (
            self.caller.is_beside(other.caller)
            if self.caller and other.caller
            else self.caller is other.caller
        )

    def text(self) -> str:
        return linecache.getline(self.file, self.line).rstrip()


@attrs.frozen(order=True)
class Diagnostic:
    span: Span
    code: str
    message: str
    hint: str
    severity: str = "error"

    def __str__(self) -> str:
        span, path = self.span, Path(self.span.file)
        if path.is_relative_to(Path.cwd()):
            path = path.relative_to(Path.cwd())
        text = span.text()
        start = len(text.encode()[: span.column].decode(errors="ignore"))
        start = max(start, len(text) - len(text.lstrip()))
        end = len(text.encode()[: span.end_column].decode(errors="ignore"))
        return (
            f"{path}:{span.line}:{start + 1}: {self.severity}[{self.code}]: {self.message}\n"
            f"{span.line:5} | {text}\n"
            f"      | {' ' * start}{'^' * max(1, end - start)}\n"
            f"  hint: {self.hint}"
        )


class CompileError(Exception):
    """Faults in the user's source: all that one run found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__("\n\n".join(map(str, self.diagnostics)))


class LinkError(Exception):
    """Modules that don't fit together: all the faults that one run found."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = list(dict.fromkeys(faults))
        super().__init__("\n".join(self.faults))


class InternalCompilerError(Exception):
    """A fault in the compiler itself."""


def import_failure(error: BaseException, entry: Path) -> CompileError:
    """Point at the line of the source at which importing it failed."""
    if isinstance(error, SyntaxError):
        span = Span(error.filename or str(entry), error.lineno or 1, (error.offset or 1) - 1)
        return CompileError([Diagnostic(span, "syntax", error.msg, "the source must be valid Python")])
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(str(entry.parent))
    ]
    span = Span(frames[-1].filename, frames[-1].lineno or 1) if frames else Span(str(entry), 1)
    message = f"importing the source raised {type(error).__name__}: {error}"
    hint = "the compiler imports the source, so its top level must run in Python"
    return CompileError([Diagnostic(span, "import", message, hint)])
