"""`textwrap` with its usual options, and other ways to rewrite text a piece at a time."""

import textwrap

_BREAKS = textwrap.TextWrapper.wordsep_re


def expandtabs(text: str, /, tabsize: int = 8) -> str:
    result, column = "", 0
    for character in text:
        piece = character
        if character == "\t":
            piece = " " * (tabsize - column % tabsize) if tabsize > 0 else ""
        result, column = result + piece, 0 if character in "\r\n" else column + len(piece)
    return result


def trims_full_lines() -> bool:
    """Whether this Python trims a full line before a word that is too long. The call is replaced."""
    return textwrap.wrap("a bbb", 2)[0] == "a"


def _head_of(word: str, room: int) -> str:
    """As much of a word that is too long as fits, up to a hyphen if there is one."""
    head = word[:room]
    before, _, _ = head.rpartition("-")
    return before + "-" if before.strip("-") else head


def wrap(text: str, width: int = 70) -> list[str]:
    if width <= 0:
        raise ValueError(f"invalid width {width:d} (must be > 0)")
    blanked = "".join(" " if each in "\n\v\f\r" else each for each in expandtabs(text))
    words = [word for word in _BREAKS.split(blanked) if word]
    lines: list[str] = []
    at = 0
    while at < len(words):
        line, last = "", ""
        if lines and not words[at].strip():
            at += 1
        while at < len(words) and len(line) + len(words[at]) <= width:
            line, last, at = line + words[at], words[at], at + 1
        if at < len(words) and len(words[at]) > width:
            head = _head_of(words[at], width - len(line))
            line, words[at] = line + head, words[at][len(head) :]
            last = head if head or not trims_full_lines() else last
        if not last.strip():
            line = line[: len(line) - len(last)]
        if line:
            lines.append(line)
    return lines


def fill(text: str, width: int = 70) -> str:
    return "\n".join(wrap(text, width))


def shorten(text: str, width: int, *, placeholder: str = " [...]") -> str:
    if width <= 0:
        raise ValueError(f"invalid width {width:d} (must be > 0)")
    if len(placeholder.lstrip()) > width:
        raise ValueError("placeholder too large for max width")
    text = " ".join(text.split())
    if len(text) <= width:
        return text
    line, kept = "", ""
    for word in [each for each in _BREAKS.split(text) if each]:
        is_last = len(line) + len(word) > width
        if is_last and len(word) > width:
            word = _head_of(word, width - len(line))
        line += word
        if word.strip() and len(line) + len(placeholder) <= width:
            kept = line
        if is_last:
            break
    return kept + placeholder if kept else placeholder.lstrip()


def swapcase(text: str, /) -> str:
    """A capital sigma has two small forms, and its neighbours decide between them."""
    lowered, result, at = text.lower(), "", 0
    for character in text:
        size = len(character.lower())
        if character.isupper():
            result += lowered[at : at + size]
        else:
            result += character.upper() if character.islower() else character
        at += size
    return result
