"""A non-blocking socket that carries whole messages."""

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
MESSAGE_BYTES = 8192
"""The limit for every message but a `Start` that holds a save."""
_KINDS = get_args(Message)
_READ_BYTES = 1 << 16


class Connection:
    """It refuses a message longer than `max_message_bytes`. `received_at` is when the last bytes came."""

    def __init__(self, connected: socket.socket) -> None:
        connected.setblocking(False)
        with contextlib.suppress(OSError):  # The host's own connection is a socket pair, not TCP.
            connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket = connected
        self.max_message_bytes = MESSAGE_BYTES
        self.received_at = time.monotonic()
        self._unsent = bytearray()
        self._unread = bytearray()

    @property
    def backlog(self) -> int:
        """How many bytes are still waiting to be sent."""
        return len(self._unsent)

    def send(self, message: Message) -> None:
        self._unsent += framed(message)
        self.flush()

    def flush(self) -> None:
        """A failure is left for `receive` to report, so that the other end's last messages are still read."""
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
        self.received_at = time.monotonic()
        self._unread += data
        while len(self._unread) >= HEADER.size:
            kind, length = HEADER.unpack_from(self._unread)
            if kind >= len(_KINDS):
                raise ProtocolError("a message is of no known kind")
            if length > self.max_message_bytes:
                raise ProtocolError(f"a message of {length:,} bytes is too long")
            end = HEADER.size + length
            if len(self._unread) < end:
                return
            body = bytes(self._unread[HEADER.size : end])
            del self._unread[:end]
            yield wire.decode(_KINDS[kind], body)

    def stop_sending(self) -> None:
        """Half-close. A full close could reset the connection, and lose what was sent last."""
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_WR)

    def close(self) -> None:
        self.socket.close()


def framed(message: Message) -> bytes:
    body = wire.encode(type(message), message)
    return HEADER.pack(_KINDS.index(type(message)), len(body)) + body
