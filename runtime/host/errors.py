"""The one exception for bad input, and how messages quote a file's own text."""

MIB = 1 << 20
LONGEST_QUOTE = 40


class BadFileError(Exception):
    """A file is missing, damaged, past a limit or of a kind we don't play. The message is one line."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def printable(text: str) -> str:
    """Escape whatever would break a line or command a terminal: names come from strangers' files."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'


def check_limit(where: str, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise BadFileError(f"{where}: {amount:,} {unit} is past the limit of {limit:,}")
