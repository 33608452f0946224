"""`textwrap`, with its usual options."""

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
