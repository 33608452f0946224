"""Lengths of strings and lists, and values that are too long for a string."""

from typing import Annotated, TypeAlias

import attrs


@attrs.frozen
class MaxLen:
    """The greatest length of a `str`, `bytes` or list: `Annotated[str, MaxLen(8)]`."""

    length: int


@attrs.frozen
class Char(MaxLen):
    """A field that is a CHAR column. SQL pads it with blanks, so it holds its text without trailing ones."""

    def hold(self, value: str) -> str:
        return value.rstrip(" ") if type(value) is str else value


@attrs.frozen
class ExactLen(MaxLen):
    """Bytes that are packed with no length before them, so any other length is then an overflow."""


class Unlimited:
    """Marks `bytes` or a `str` as a blob."""


Blob: TypeAlias = Annotated[bytes, Unlimited]
"""Bytes of any length."""

TextBlob: TypeAlias = Annotated[str, Unlimited]
"""Text of any length."""


class Buffer:
    """Bytes that only grow. A write costs the same however long the buffer is."""

    __slots__ = ("_parts",)

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def __copy__(self) -> "Buffer":
        clone = Buffer()
        clone._parts = self._parts.copy()
        return clone

    def write(self, *parts: int | bytes) -> None:
        """Append each part: bytes as they are, an integer as its decimal digits."""
        self._parts += [b"%d" % part if isinstance(part, int) else bytes(part) for part in parts]

    def getvalue(self) -> Blob:
        """All that has been written."""
        return b"".join(self._parts)
