"""Reads a TIMESTAMP WITH TIME ZONE."""

from __future__ import annotations

import ctypes
import struct

from .client import Status, api

_OFFSET = struct.Struct("=10xh")
_NAME_BYTES = 128


class ZonedText(str):
    """As Firebird spells it. That may name a region, which leaves the offset open when its clocks go back."""

    minutes: int

    @classmethod
    def of(cls, status: Status, data: bytes) -> ZonedText:
        util, name = api().util, ctypes.create_string_buffer(_NAME_BYTES)
        moment = util.vtable.decodeTimeStampTzEx.argtypes[2]._type_.from_buffer_copy(data)
        parts = [ctypes.c_uint() for _ in range(7)]
        status.call(util._as_parameter_, "decodeTimeStampTzEx", moment, *parts, _NAME_BYTES, name)
        year, month, day, hour, minute, second, ticks = (each.value for each in parts)
        text = cls(f"{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{ticks:04} {name.value.decode()}")
        (text.minutes,) = _OFFSET.unpack(data)
        return text

    def isoformat(self) -> str:
        hours, minutes = divmod(abs(self.minutes), 60)
        return f"{self.rpartition(' ')[0]}{'-' if self.minutes < 0 else '+'}{hours:02}:{minutes:02}"
