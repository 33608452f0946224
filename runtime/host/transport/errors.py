"""What can go wrong between players."""

from ..errors import printable


class NetworkError(Exception):
    """A game can't be hosted or joined, or a connection has ended. The message is one line."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class ProtocolError(NetworkError):
    """The other end sent what the protocol does not allow."""


class BrokenGameError(Exception):
    """A game was played, but it desynced or this player was cut off from it."""
