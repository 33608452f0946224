"""The ways to split a `str` that `split` does not cover."""

from collections.abc import Iterator

_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"


def lines(text: str, keepends: bool) -> Iterator[str]:
    """`text.splitlines(keepends)`."""
    start, at, size = 0, 0, len(text)
    while at < size:
        if text[at] not in _LINE_ENDS:
            at += 1
            continue
        end = at + (2 if text[at : at + 2] == "\r\n" else 1)
        yield text[start : end if keepends else at]
        start = at = end
    if start < size:
        yield text[start:]


def words(text: str, most: int) -> Iterator[str]:
    """`text.split(None, most)`."""
    rest = text.lstrip()
    while rest and most != 0:
        word = rest.split()[0]
        yield word
        rest = rest[len(word) :].lstrip()
        most -= 1
    if rest:
        yield rest
