"""Bytes of any length that are kept in a table, a page to a row."""

from __future__ import annotations

import typing
from collections.abc import Iterator
from typing import overload

from .tables import Row
from .values.text import MaxLen

PAGED: dict[type[Row], str] = {}
"""The field that holds the pages of each table that has some."""


class Paged:
    """The pages of a table, read as one `bytes`: `texels = Paged(TexelPage)`.

    The table declares `id`, which counts from 0, and one `bytes` field. A page has as many bytes as that
    field's `MaxLen`, or else `page_size`, in which case any more in a row are ignored. Every page but the
    last is full. In Firebird the page that was read last stays in a variable.
    """

    def __init__(self, table: type[Row], *, page_size: int | None = None) -> None:
        hints = typing.get_type_hints(table, include_extras=True)
        found = [
            (name, note.length)
            for name, hint in hints.items()
            if getattr(hint, "__origin__", None) is bytes
            for note in getattr(hint, "__metadata__", ())
            if isinstance(note, MaxLen)
        ]
        if len(found) != 1:
            raise TypeError(f"{table.__name__} needs just one field of Annotated[bytes, MaxLen(...)]")
        [(self.field, longest)] = found
        self.table, self.page_size = table, longest if page_size is None else page_size
        if not 0 < self.page_size <= longest:
            raise ValueError(f"a page of {table.__name__} has from 1 to {longest} bytes")
        PAGED[table] = self.field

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

    def __iter__(self) -> Iterator[int]:
        return map(self.__getitem__, range(len(self)))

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
        if bounds.step not in (None, 1):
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
