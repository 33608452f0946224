"""The methods of a blob that are worked out a window at a time, by those of a short string."""

from doomc.dsl import Blob, TextBlob

_WIDEST = 8_000
_WINDOW = 2_000
"""Its upper case, which may be three times as long, fits a str."""


def stripped(text: TextBlob, unwanted: str, from_left: bool, from_right: bool) -> TextBlob:
    start, stop = 0, len(text)
    while from_left and start < stop:
        window: str = text[start : start + _WINDOW]
        kept = len(window.lstrip(unwanted))
        start += len(window) - kept
        if kept:
            break
    while from_right and start < stop:
        window = text[max(start, stop - _WINDOW) : stop]
        kept = len(window.rstrip(unwanted))
        stop -= len(window) - kept
        if kept:
            break
    return text[start:stop]


def upper(text: TextBlob) -> TextBlob:
    result: TextBlob = ""
    for start in range(0, len(text), _WINDOW):
        window: str = text[start : start + _WINDOW]
        result += window.upper()
    return result


def casefold(text: TextBlob) -> TextBlob:
    result: TextBlob = ""
    for start in range(0, len(text), _WINDOW):
        window: str = text[start : start + _WINDOW]
        result += window.casefold()
    return result


def lower(text: TextBlob) -> TextBlob:
    """The lower case of a sigma depends on the rest of its word, so there a window ends at a blank."""
    result: TextBlob = ""
    start, size, has_sigma = 0, len(text), "\N{GREEK CAPITAL LETTER SIGMA}" in text
    while start < size:
        stop = start + _WINDOW
        if has_sigma:
            stop = text.find(" ", stop) + 1 or size
        window: str = text[start:stop]
        result += window.lower()
        start = stop
    return result


def pieces(text: TextBlob, separator: str) -> list[str]:
    """`text.split(separator)`. The last piece of a window may go on in the next."""
    found: list[str] = []
    start, size = 0, len(text)
    while size - start > _WIDEST:
        window: str = text[start : start + _WIDEST]
        *whole, last = window.split(separator)
        if not whole:
            break
        found += whole
        start += _WIDEST - len(last)
    window = text[start:]
    return found + window.split(separator)


def words(text: TextBlob) -> list[str]:
    """`text.split()`."""
    found: list[str] = []
    start, size = 0, len(text)
    while size - start > _WIDEST:
        window: str = text[start : start + _WIDEST]
        whole = window.split()
        cut = 0 if window[-1].isspace() else len(whole.pop())
        if cut == _WIDEST:
            break
        found += whole
        start += _WIDEST - cut
    window = text[start:]
    return found + window.split()


def lines(text: TextBlob, keepends: bool) -> list[str]:
    """`text.splitlines(keepends)`."""
    found: list[str] = []
    start, size = 0, len(text)
    while size - start > _WIDEST:
        window: str = text[start : start + _WIDEST]
        whole = _WIDEST - len(window.splitlines(True)[-1])
        if not whole:
            break
        found += window[:whole].splitlines(keepends)
        start += whole
    window = text[start:]
    return found + window.splitlines(keepends)


def woven(text: TextBlob, part: TextBlob) -> TextBlob:
    """`text.replace("", part)`."""
    result = part
    for character in text:
        result = result + character + part
    return result


def woven_bytes(data: Blob, part: Blob) -> Blob:
    result = part
    for position in range(len(data)):
        result = result + data[position : position + 1] + part
    return result
