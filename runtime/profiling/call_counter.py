"""Counts the calls that a program makes as CPython runs it, for the optimiser to inline by."""

from __future__ import annotations

import contextlib
import functools
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FrameType

from doomc.codegen.frontend.python.program import call_counts
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.ir.module import HOST
from doomc.runtime.storage.atomic import write_atomically


@contextlib.contextmanager
def counting_calls(program: Program) -> Iterator[Path]:
    """Adds the calls that this thread makes meanwhile to the file in the program's package."""
    path, sources = program.root / call_counts.FILE, program.source_names()
    counts = call_counts.read(path)
    routines = {inspect.unwrap(each).__code__ for each in program.routines.values()}

    @functools.cache
    def name_of(code: CodeType) -> str | None:
        """A comprehension or a lambda is part of the function that it is written in."""
        written = [part for part in code.co_qualname.split(".") if not part.startswith("<")]
        return (
            f"{sources[code.co_filename]}:{written[-1]}" if code.co_filename in sources and written else None
        )

    def count(frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        # A generator is compiled into the loop that reads it.
        if event != "call" or code.co_flags & inspect.CO_GENERATOR or code.co_name.startswith("<"):
            return
        if callee := name_of(code):
            outer = frame.f_back
            while outer and not name_of(outer.f_code):
                outer = outer.f_back
            if outer or code in routines:
                counts[(outer and name_of(outer.f_code)) or HOST, callee] += 1

    before = sys.getprofile()
    sys.setprofile(count)
    try:
        yield path
    finally:
        sys.setprofile(before)
    write_atomically(path, call_counts.text_of(counts).encode())
