"""Packs parameters into Firebird's message buffers, and unpacks rows from them."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, Protocol

import attrs

from .client import Status, release
from .errors import DatabaseError

VARYING, TEXT, DOUBLE, FLOAT, LONG, SHORT, BLOB, INT64 = 448, 452, 480, 482, 496, 500, 520, 580
TIMESTAMP, INT128, BOOLEAN, NULL = 510, 32752, 32764, 32766
OCTETS, UTF8 = 1, 4
TEXT_BLOB = 1
SPELLED_OUT_BYTES = 320  # Room for a date with its time zone, or a DECFLOAT, as text.

FORMATS = {
    SHORT: "h",
    LONG: "i",
    INT64: "q",
    FLOAT: "f",
    DOUBLE: "d",
    BOOLEAN: "?",
    BLOB: "8s",
    INT128: "16s",
    TIMESTAMP: "8s",
}

ARITHMETIC_EXCEPTION, STRING_TRUNCATION, OUT_OF_RANGE = 335544321, 335544914, 335544916

_DAY_ZERO = datetime(1858, 11, 17)
_SHORT = struct.Struct("=h")


class Blobs(Protocol):
    def read_blob(self, blob_id: bytes) -> bytes: ...

    def write_blob(self, data: bytes) -> bytes: ...


@attrs.frozen
class Field:
    name: str
    type: int
    is_text: bool
    scale: int
    length: int
    offset: int
    null_offset: int


class Message:
    """The layout of a statement's parameters or of its rows, with a buffer for one of them."""

    def __init__(self, status: Status, declared: Any, blobs: Blobs, *, parameters: bool) -> None:
        self._blobs = blobs
        try:
            count = status.call(declared, "getCount")
            self.metadata = _simplified(status, declared, count, parameters) if count else None
        finally:
            release(declared)
        self.fields = [_field(status, self.metadata, index) for index in range(count)]
        size = status.call(self.metadata, "getMessageLength") if count else 0
        self.buffer = ctypes.create_string_buffer(size) if count else None
        self._view = memoryview(self.buffer or bytearray()).cast("B")

        # One struct reads every value and null flag; of a VARCHAR it reads the length.
        layout, position = "=", 0
        for field in self.fields:
            code = FORMATS.get(field.type, "H" if field.type == VARYING else "0s")
            gap = field.null_offset - field.offset - struct.calcsize("=" + code)
            layout += f"{field.offset - position}x{code}{gap}xh"
            position = field.null_offset + _SHORT.size
        self._struct = struct.Struct(layout)
        conversion = self._writer if parameters else self._reader
        self._conversions = [
            (index, convert) for index, field in enumerate(self.fields) if (convert := conversion(field))
        ]

    def free(self) -> None:
        if self.metadata is not None:
            release(self.metadata)
            self.metadata = None

    def unpack(self) -> tuple[Any, ...]:
        raw = self._struct.unpack_from(self._view)
        values, nulls = raw[::2], raw[1::2]
        if not self._conversions and not any(nulls):
            return values
        row = [None if null else value for value, null in zip(values, nulls, strict=True)]
        for index, convert in self._conversions:
            if not nulls[index]:
                row[index] = convert(values[index])
        return tuple(row)

    def pack(self, values: Sequence[Any]) -> None:
        if len(values) != len(self.fields):
            raise DatabaseError(f"the statement takes {len(self.fields)} parameters, not {len(values)}")
        raw: list[Any] = [0] * (2 * len(values))
        raw[::2] = map(_whole, values)
        texts = []
        for index, convert in self._conversions:
            field = self.fields[index]
            data = b"" if values[index] is None else convert(values[index])
            if field.type == VARYING:
                texts.append((field.offset + _SHORT.size, data))
                raw[2 * index] = len(data)
            else:
                raw[2 * index] = data
        for index, value in enumerate(values):
            if value is None:
                raw[2 * index : 2 * index + 2] = raw[2 * index] or _blank(self.fields[index]), -1
        try:
            self._struct.pack_into(self._view, 0, *raw)
        except (struct.error, OverflowError) as error:
            codes = (ARITHMETIC_EXCEPTION, OUT_OF_RANGE)
            raise DatabaseError(f"a parameter does not fit its type: {error}", codes, "22003") from None
        for start, data in texts:
            self._view[start : start + len(data)] = data

    def _reader(self, field: Field) -> Callable[[Any], Any] | None:
        def decoded(data: bytes) -> bytes | str:
            return data.decode(errors="replace") if field.is_text else data

        def scaled(number: int) -> int | Decimal:
            return Decimal(f"{number}e{field.scale}") if field.scale else number

        if field.type == VARYING:
            view, start = self._view, field.offset + _SHORT.size
            return lambda length: decoded(bytes(view[start : start + length]))
        if field.type == BLOB:
            return lambda blob_id: decoded(self._blobs.read_blob(blob_id))
        if field.type == TIMESTAMP:
            return _timestamp_text
        if field.type == INT128:
            return lambda data: scaled(int.from_bytes(data, "little", signed=True))
        return scaled if field.scale else None

    def _writer(self, field: Field) -> Callable[[Any], bytes] | None:
        def fitted(value: Any) -> bytes:
            data = _encoded(value)
            if len(data) > field.length:
                message = f"string right truncation: a parameter has {len(data)} bytes, {field.length} fit"
                raise DatabaseError(message, (ARITHMETIC_EXCEPTION, STRING_TRUNCATION), "22001")
            return data

        if field.type == VARYING:
            return fitted
        if field.type == BLOB:
            return lambda value: self._blobs.write_blob(_encoded(value))
        return (lambda _: b"") if field.type == NULL else None


def _timestamp_text(data: bytes) -> str:
    """Left to Firebird, one that a procedure returns would be spelled in dialect 1's way."""
    days, ticks = struct.unpack("=iI", data)
    return _encoded(_DAY_ZERO + timedelta(days, 0, 100 * ticks)).decode()


def _whole(value: Any) -> Any:
    """NUMERIC with no places is an integer in a message."""
    return int(value) if type(value) is Decimal and value == value.to_integral_value() else value


def _blank(field: Field) -> bytes | int:
    return b"" if field.type in (BLOB, NULL) else 0


def _encoded(value: Any) -> bytes:
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if isinstance(value, Decimal):
        return f"{value:f}".encode()
    if isinstance(value, datetime) and not value.tzinfo:
        return value.isoformat(" ", "microseconds")[:-2].encode()  # Firebird reads four places.
    try:
        return str(value).encode()
    except UnicodeEncodeError:
        raise DatabaseError("a parameter is not valid Unicode", sqlstate="22021") from None


def _simplified(status: Status, declared: Any, count: int, parameters: bool) -> Any:
    """Ask Firebird to convert to and from the few types that we pack. The rest cross as text."""
    builder = status.call(declared, "getBuilder")
    try:
        for index in range(count):
            kind = status.call(declared, "getType", index) & ~1
            wide = kind in (INT128, TIMESTAMP) or (
                kind in (SHORT, LONG, INT64) and status.call(declared, "getScale", index)
            )
            if kind == TEXT:
                length = status.call(declared, "getLength", index)
                status.call(builder, "setType", index, VARYING)
                status.call(builder, "setLength", index, length)
            elif (parameters and wide) or kind not in (*FORMATS, VARYING, NULL):
                status.call(builder, "setType", index, VARYING)
                status.call(builder, "setLength", index, SPELLED_OUT_BYTES)
                status.call(builder, "setScale", index, 0)
                status.call(builder, "setSubType", index, 0)
                status.call(builder, "setCharSet", index, UTF8)
        return status.call(builder, "getMetadata")
    finally:
        release(builder)


def _field(status: Status, metadata: Any, index: int) -> Field:
    def get(attribute: str) -> Any:
        return status.call(metadata, "get" + attribute, index)

    kind = get("Type") & ~1
    is_text = get("CharSet") != OCTETS and (kind != BLOB or get("SubType") == TEXT_BLOB)
    scale = get("Scale") if kind in (SHORT, LONG, INT64, INT128) else 0
    name = (get("Alias") or b"").decode(errors="replace")
    return Field(name, kind, is_text, scale, get("Length"), get("Offset"), get("NullOffset"))
