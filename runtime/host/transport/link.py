"""A connection that carries messages and never blocks."""

from __future__ import annotations

import contextlib
import socket
import struct
import time
from collections.abc import Iterator
from typing import get_args

from . import wire
from .errors import NetworkError, ProtocolError
from .messages import Message

HEADER = struct.Struct(">BI")
"""The message's kind, and the length of the rest."""
SMALL_MESSAGE = 8192
_KINDS = get_args(Message)
_READ_BYTES = 1 << 16


class Link:
    """`largest` is the longest message that it will take. `heard_at` is when the last bytes came."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        with contextlib.suppress(OSError):  # The host's own link is not TCP.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket = connection
        self.largest = SMALL_MESSAGE
        self.heard_at = time.monotonic()
        self._unsent = bytearray()
        self._unread = bytearray()

    @property
    def backlog(self) -> int:
        """The bytes that the other end has not made room for."""
        return len(self._unsent)

    def send(self, message: Message) -> None:
        self._unsent += framed(message)
        self.flush()

    def flush(self) -> None:
        """A failure is left for `receive` to report, after what the other end had to say."""
        try:
            while self._unsent:
                del self._unsent[: self.socket.send(self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()

    def receive(self) -> Iterator[Message]:
        """The messages that one read completes. Raises `NetworkError` once the connection has ended."""
        try:
            data = self.socket.recv(_READ_BYTES)
        except BlockingIOError:
            return
        except OSError as error:
            raise NetworkError(error.strerror or str(error)) from None
        if not data:
            raise NetworkError("the connection was closed")
        self.heard_at = time.monotonic()
        self._unread += data
        while len(self._unread) >= HEADER.size:
            kind, length = HEADER.unpack_from(self._unread)
            if kind >= len(_KINDS):
                raise ProtocolError("a message is of no known kind")
            if length > self.largest:
                raise ProtocolError(f"a message of {length:,} bytes is too long")
            end = HEADER.size + length
            if len(self._unread) < end:
                return
            body = bytes(self._unread[HEADER.size : end])
            del self._unread[:end]
            yield wire.decode(_KINDS[kind], body)

    def stop_sending(self) -> None:
        """Closing at once could reset the connection, and lose what was sent last."""
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_WR)

    def close(self) -> None:
        self.socket.close()


def framed(message: Message) -> bytes:
    body = wire.encode(type(message), message)
    return HEADER.pack(_KINDS.index(type(message)), len(body)) + body


class Allowance:
    """Lets so many things happen at once, and after that so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._rate = burst, per_second
        self._left = float(burst)
        self._counted_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
