"""Many small records, which SQL hands over as one blob."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar, overload

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)


class Packed(Sequence[R_co]):
    """Records in one blob. Compiled code can make it, pass it on and return it. Only the host can read it."""

    def __init__(self, records: Iterable[R_co] = (), /) -> None:
        self._given = tuple(records)

    @property
    def _records(self) -> tuple[R_co, ...]:
        """One that came from an engine decodes its records only when they are asked for."""
        return self._given

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[R_co]:
        return iter(self._records)

    @overload
    def __getitem__(self, index: int) -> R_co: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[R_co]: ...
    def __getitem__(self, index: int | slice) -> R_co | Sequence[R_co]:
        return self._records[index]

    def __eq__(self, other: object) -> bool:
        return self._records == other._records if isinstance(other, Packed) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._records)

    def __repr__(self) -> str:
        return f"Packed({list(self._records)!r})"


class RecordBuffer(Generic[R]):
    """Records that are being collected. An append costs the same however many there are."""

    __slots__ = ("_records",)

    def __init__(self) -> None:
        self._records: list[R] = []

    def __copy__(self) -> RecordBuffer[R]:
        clone: RecordBuffer[R] = RecordBuffer()
        clone._records = self._records.copy()
        return clone

    def append(self, record: R, /) -> None:
        self._records.append(record)

    def getvalue(self) -> Packed[R]:
        """All that has been appended."""
        return Packed(self._records)
