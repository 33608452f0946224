"""Turns Firebird's errors into the exceptions that CPython would have raised, with their tracebacks."""

from __future__ import annotations

import builtins
import decimal
import re
from collections.abc import Callable, Iterator, Mapping
from types import FunctionType, TracebackType
from typing import Any

from doomc import dsl
from doomc.runtime.firebird import DatabaseError

from .base import ProgramError
from .source_map import Frame, SourceMap

_STACK = re.compile(r"(.*)(\n-At (?:sub |function|procedure|trigger|block).*)", re.DOTALL)
_RAISED = re.compile(r"exception \d+\n-.*\$.*\n-(\w+):(?: |\Z)((?s:.*))")
_FOREIGN = re.compile(r"exception \d+\n-(.*)(?:\n-((?s:.*)))?")
_KINDS = {
    "21000": "OverflowError",  # An existing table has several rows for one key.
    "22001": "OverflowError",
    "22003": "OverflowError",
    "22008": "OverflowError",
    "22012": "ZeroDivisionError",
    "23000": "ConstraintError",
    "54001": "RecursionError",
}
_OVERFLOWS = frozenset({335544565, 335544981})  # Of a character set, and in a function such as SINH.
_ROW_HAS_GONE = 335544348  # A trigger has deleted the row that was about to be written.
_PREAMBLE = "arithmetic exception, numeric overflow, or string truncation\n-"


def program_error(
    error: DatabaseError, source_map: Callable[[], SourceMap], foreign: Mapping[str, str] | None = None
) -> ProgramError | None:
    """None if Python has no such error. `foreign` gives the kinds of the database's own exceptions."""
    found = _STACK.fullmatch(str(error))
    said, stack = found.groups() if found else (str(error), "")
    if foreign and (raised := _FOREIGN.fullmatch(said)) and raised[1] in foreign:
        kind, message = foreign[raised[1]], raised[2] or ""
    elif raised := _RAISED.fullmatch(said):
        kind, message = raised.groups()
    else:
        is_duplicate = error.is_duplicate
        kind = "DuplicateRowError" if is_duplicate else _KINDS.get(error.sqlstate, "")
        if not _OVERFLOWS.isdisjoint(error.gds_codes):
            kind = "OverflowError"
        elif _ROW_HAS_GONE in error.gds_codes:
            kind = "MissingRowError"
        message = " ".join(said.removeprefix(_PREAMBLE).split("\n-"))
    return ProgramError(kind, message, *source_map().frames(stack, kind)) if kind else None


def as_exception(error: ProgramError, declared: dict[str, type[BaseException]]) -> BaseException:
    """An instance of the class that the source raised, whose traceback runs through the source."""
    known = (getattr(module, error.kind, None) for module in (dsl, builtins, decimal))
    cls = declared.get(error.kind) or next(filter(None, known), None)
    if not (isinstance(cls, type) and issubclass(cls, BaseException)):
        return error
    arguments = (error.message,) if error.message else ()
    try:
        exception = cls(*arguments)
    except TypeError:  # It has no message, or wants more than one.
        exception = cls.__new__(cls, *arguments)
    for note in error.notes:
        exception.add_note(note)
    traceback = None
    for frame in reversed(error.frames):
        traceback = TracebackType(traceback, _frame_at(frame), -1, frame.line)
    return exception.with_traceback(traceback)


def _never_run() -> Iterator[None]:
    yield


def _frame_at(frame: Frame) -> Any:
    """Python makes frames only for running code, and a generator has one before it has begun."""
    code = _never_run.__code__.replace(
        co_filename=frame.file, co_name=frame.function, co_qualname=frame.function, co_firstlineno=frame.line
    )
    return FunctionType(code, {})().gi_frame
