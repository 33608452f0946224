"""Function values. Each is a number, and calling one calls a dispatcher that tests that number."""

from __future__ import annotations

import zlib

from . import scalars

FUNCTION_CODE = scalars.integer(0, scalars.MAX32)


def function_code(name: str) -> int:
    """The number that stands for a function. It depends on the name alone, so stored ones stay valid."""
    return zlib.crc32(name.encode()) >> 1
