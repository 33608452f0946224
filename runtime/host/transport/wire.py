"""Encodes records as bytes. A record's annotations give its layout and limits, which decoding enforces.

A number is stored as its offset from its minimum, big-endian, in as few bytes as its range needs. Text,
bytes and tuples start with their length, stored likewise. A record is its fields in order.
"""

from __future__ import annotations

import enum
import io
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from ..errors import printable
from .errors import ProtocolError


class Between(NamedTuple):
    """The range of a number, or of a length. Text is measured in bytes of UTF-8."""

    low: int
    high: int

    @property
    def width(self) -> int:
        return ((self.high - self.low).bit_length() + 7) // 8

    def pack(self, number: int) -> bytes:
        if not self.low <= number <= self.high:
            raise ValueError(f"{number} is not from {self.low} to {self.high}")
        return (number - self.low).to_bytes(self.width)

    def unpack(self, source: io.BytesIO) -> int:
        number = self.low + int.from_bytes(_take(source, self.width))
        if number > self.high:
            raise ProtocolError("a number or a length is out of range")
        return number


def truncated(text: str, max_bytes: int) -> str:
    """The text, made printable and cut to fit a field."""
    return printable(text).encode()[:max_bytes].decode(errors="ignore")


def encode(kind: Any, value: Any) -> bytes:
    base, bounds = _bounded(kind)
    if bounds is None:
        return b"".join(encode(field, each) for field, each in zip(_fields(base), value, strict=True))
    if get_origin(base) is tuple:
        return bounds.pack(len(value)) + b"".join(encode(get_args(base)[0], each) for each in value)
    if base in (str, bytes):
        data: bytes = value.encode() if base is str else value
        return bounds.pack(len(data)) + data
    return bounds.pack(value)


def decode(kind: Any, data: bytes) -> Any:
    """Raises `ProtocolError` unless the data is exactly one value. Text must be printable."""
    source = io.BytesIO(data)
    value = _read(kind, source)
    if source.read(1):
        raise ProtocolError("a message runs on past its end")
    return value


def _read(kind: Any, source: io.BytesIO) -> Any:
    base, bounds = _bounded(kind)
    if bounds is None:
        return base(*(_read(field, source) for field in _fields(base)))
    number = bounds.unpack(source)
    if get_origin(base) is tuple:
        return tuple(_read(get_args(base)[0], source) for _ in range(number))
    if base is bytes:
        return _take(source, number)
    if base is not str:
        return base(number)
    text = _take(source, number).decode(errors="surrogateescape")
    if not text.isprintable():
        raise ProtocolError("a text is not printable")
    return text


def _take(source: io.BytesIO, count: int) -> bytes:
    data = source.read(count)
    if len(data) < count:
        raise ProtocolError("a message is cut short")
    return data


@cache
def _bounded(kind: Any) -> tuple[Any, Between | None]:
    """A field's plain type and its range. A record has no range of its own."""
    if get_origin(kind) is Annotated:
        base, bounds = get_args(kind)
        return base, bounds
    if kind is bool:
        return kind, Between(0, 1)
    if issubclass(kind, enum.IntEnum):
        return kind, Between(min(kind), max(kind))
    return kind, None


@cache
def _fields(record: Any) -> list[Any]:
    return list(get_type_hints(record, include_extras=True).values())
