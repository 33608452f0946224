"""Bytes of any length that are kept in a table, a page to a row."""

from __future__ import annotations

import functools
import typing
from collections.abc import Iterator
from typing import overload

from .tables import Row
from .text import MaxLen


class Paged:
    """The pages of a table, read as one `bytes`: `texels = Paged(TexelPage)`.

    The table declares `id`, which counts from 0, and one `bytes` field, whose `MaxLen` is the size of a
    page. Every page but the last is full. In Firebird the page that was read last stays in a variable.
    """

    def __init__(self, table: type[Row], page_size: int | None = None) -> None:
        self.table, self._page_size = table, page_size

    @functools.cached_property
    def _column(self) -> tuple[str, int]:
        hints = typing.get_type_hints(self.table, include_extras=True)
        found = [
            (name, note.length)
            for name, hint in hints.items()
            if getattr(hint, "__origin__", None) is bytes
            for note in hint.__metadata__
            if isinstance(note, MaxLen)
        ]
        if len(found) != 1:
            raise TypeError(f"{self.table.__name__} needs just one field of Annotated[bytes, MaxLen(...)]")
        return found[0]

    @property
    def field(self) -> str:
        return self._column[0]

    @property
    def page_size(self) -> int:
        return self._page_size or self._column[1]

    def pages(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """The id and the bytes of each row that is needed to hold some data."""
        size = self.page_size
        return enumerate(data[start : start + size] for start in range(0, len(data), size))

    def _page(self, number: int) -> bytes:
        row = self.table.find(number)
        return getattr(row, self.field)[: self.page_size] if row else b""

    def __len__(self) -> int:
        last = max(self.table._data.rows, default=0)
        return last * self.page_size + len(self._page(last)) if last >= 0 else 0

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> bytes: ...
    def __getitem__(self, index: int | slice) -> int | bytes:
        if isinstance(index, slice):
            return self._slice(index)
        position = index if index >= 0 else index + len(self)
        if position < 0:
            raise IndexError("index out of range")
        number, offset = divmod(position, self.page_size)
        return self._page(number)[offset]

    def _slice(self, bounds: slice) -> bytes:
        """It ends at the first page that is missing or short."""
        if bounds.step is not None:
            raise TypeError("a slice of paged bytes takes no step")
        start, stop = bounds.start or 0, bounds.stop
        if start < 0 or stop is None or stop < 0:
            start, stop, _ = bounds.indices(len(self))
        data = b""
        while start < stop:
            number, offset = divmod(start, self.page_size)
            piece = self._page(number)[offset : offset + stop - start]
            if not piece:
                break
            data, start = data + piece, start + len(piece)
        return data
