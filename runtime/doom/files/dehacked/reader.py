"""A patch's text, read by lines or by counted characters."""

import re

from doomc.runtime.host.errors import BadFileError

DOS_END_OF_FILE = "\x1a"
STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes, source: str) -> str:
    # A byte that is not UTF-8 stays one character, so the lengths of a Text block from DOS still hold.
    text = data.decode("utf-8-sig", errors="surrogateescape").partition(DOS_END_OF_FILE)[0].rstrip("\0")
    if "\0" in text[:64]:
        cause = (
            "it is a binary patch from before DeHackEd 2.3"
            if text.startswith("Patch File")
            else "it has NUL bytes, so it is binary, UTF-16 or UTF-32; save a patch as UTF-8"
        )
        raise BadFileError(f"{source}: not a DeHackEd patch that we read: {cause}")
    return text.replace("\r", "" if "\n" in text else "\n")


class Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._newlines = 0
        self.line_number = 0

    def line(self) -> str | None:
        """The next line without its surrounding blanks, or None at the end."""
        if self._at >= len(self._text):
            return None
        end = self._text.find("\n", self._at)
        self.line_number = self._newlines + 1
        return self._take((len(self._text) if end < 0 else end + 1) - self._at).strip()

    def counted(self, count: int) -> str | None:
        """A Text block's characters, or None if the file ends first."""
        text = self._text[self._at : self._at + count]
        if not text.isascii() and not self._ends_line(count):
            # DeHackEd counts bytes, and a person with a text editor counts characters.
            shorter = text.encode(errors="surrogateescape")[:count].decode(errors="surrogateescape")
            if self._ends_line(len(shorter)):
                return self._take(len(shorter))
        return self._take(count) if len(text) == count else None

    def _ends_line(self, count: int) -> bool:
        end = self._at + count
        return end == len(self._text) or self._text[end : end + 1] == "\n"

    def _take(self, count: int) -> str:
        text = self._text[self._at : self._at + count]
        self._at += len(text)
        self._newlines += text.count("\n")
        return STRAY_BYTE.sub("\N{REPLACEMENT CHARACTER}", text)
