"""Keeps users' text from commanding the terminal."""

from __future__ import annotations

import re

# Control characters but tab and line feed, those that reorder a line, and bytes that are not UTF-8.
_COMMANDING = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_UNDECODED_BYTES = range(0xDC80, 0xDD00)


def escaped(text: str) -> str:
    """Text of any number of lines."""
    return _COMMANDING.sub(lambda found: _spelled(found[0]), text)


def on_one_line(text: str) -> str:
    """Whatever has no glyph is spelled out."""
    return text if text.isprintable() else "".join(c if c.isprintable() else _spelled(c) for c in text)


def _spelled(character: str) -> str:
    code = ord(character)
    return f"\\x{code & 0xFF:02x}" if code in _UNDECODED_BYTES else ascii(character)[1:-1]
