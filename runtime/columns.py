"""Packed records as numpy arrays, one for each field. `columns` and `Columns` are public."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from typing import Any

import numpy as np
from numpy.typing import NDArray

from doomc.codegen.frontend.python.program import describing, types
from doomc.codegen.ir.floats import is_single
from doomc.codegen.ir.scalars import Kind
from doomc.codegen.ir.type_rules import TICKS_A_DAY
from doomc.codegen.manifest.packing import Field, Layout
from doomc.codegen.manifest.slots import TICK
from doomc.dsl import Packed

from .engines.objects.conversion import ReceivedRecords, to_plain

__all__ = ["Columns", "columns"]

_Integers = NDArray[np.int64]
_FIRST_DAY = (date.min - date(1970, 1, 1)).days
"""Packed dates count from the year 1, and numpy's from 1970."""


def columns(records: Packed[Any] | bytes, record: Any = None) -> Columns:
    """Decode what a routine returned. `record` is the records' class, which an engine's result knows."""
    if isinstance(records, ReceivedRecords):
        return Columns(records.layout, bytes(records))
    if record is None:
        raise TypeError("these records did not come from an engine, so give their class too")
    kind = types.Blob(record=types.resolve(record))
    return Columns(
        describing.layout_of(kind), to_plain(kind, records) if isinstance(records, Packed) else records
    )


class Columns:
    """`columns["x"]` has the `x` of every record, and `columns["place.x"]` that of an inner record.

    An enum gives its values, a row its ids, and a Decimal the count of its last place. Where a field may be
    None, the array is masked. Bytes, and text as UTF-8, give those of all the records, end to end.
    """

    def __init__(self, layout: Layout, data: bytes) -> None:
        """A manifest gives the layout: it is the `layout` of a type whose kind is "packed"."""
        self._layout = layout
        self._data = np.frombuffer(data, np.uint8)
        self._starts = np.asarray(layout.starts(data), np.int64)
        self._fields = {field.name: field for field in layout.fields if not field.is_presence}
        self._words = list(self._read_words())

    def __len__(self) -> int:
        """The number of records."""
        return len(self._starts)

    @property
    def names(self) -> list[str]:
        return list(self._fields)

    def __getitem__(self, name: str) -> NDArray[Any]:
        field = self._fields[name]
        return self._tails(field) if field.has_tail else self._masked(field, self._values(field))

    def lengths(self, name: str) -> _Integers:
        """How many bytes each record has in a field of bytes or text."""
        field = self._fields[name]
        if not field.has_tail:
            raise KeyError(f"{name} is neither bytes nor text")
        return self._masked(field, self._numbers(field))

    def _read_words(self) -> Iterator[_Integers]:
        digits = self._data[self._starts[:, None] + np.arange(self._layout.head_size)] - np.uint8(ord("0"))
        if (digits > 9).any():
            raise self._layout.damaged()
        for word in self._layout.words:
            powers = 10 ** np.arange(word.end - word.offset, dtype=np.int64)[::-1]
            values = digits[:, word.offset : word.end] @ powers - word.mark
            if (values >> word.bits).any():
                raise self._layout.damaged()
            yield values

    def _numbers(self, field: Field) -> _Integers:
        numbers: _Integers = field.number(self._words)
        return numbers

    def _values(self, field: Field) -> NDArray[Any]:
        numbers = self._numbers(field)
        match field.kind.scalar.kind:
            case Kind.BOOL:
                return numbers.astype(np.bool_)
            case Kind.FLOAT:
                size = 4 if is_single(field.kind.scalar) else 8
                sizes = np.maximum(numbers, -1 - numbers).astype(f"i{size}").view(f"f{size}")
                return np.where(numbers < 0, -sizes, sizes)
            case Kind.DATE:
                return (numbers + _FIRST_DAY).astype("datetime64[D]")
            case Kind.TIMESTAMP:
                return ((numbers + _FIRST_DAY * TICKS_A_DAY) * TICK).astype("datetime64[us]")
        return numbers.astype("timedelta64[us]") if field.kind.kind == "timedelta" else numbers

    def _tails(self, field: Field) -> NDArray[np.uint8]:
        earlier = self._layout.tails[: self._layout.tails.index(field)]
        starts = self._starts + self._layout.head_size + sum(map(self._numbers, earlier))
        lengths = self._numbers(field)
        gaps = starts - (np.cumsum(lengths) - lengths)
        positions: _Integers = np.repeat(gaps, lengths) + np.arange(lengths.sum())
        return self._data[positions]

    def _masked(self, field: Field, values: NDArray[Any]) -> NDArray[Any]:
        flags = [
            each
            for each in self._layout.fields
            if each.is_presence and (not each.name or f"{field.name}.".startswith(f"{each.name}."))
        ]
        if not flags:
            return values
        return np.ma.masked_array(values, self._numbers(flags[-1]) == 0)
