"""A patch's text, in whatever encoding it was saved, read by lines or by counted characters."""

import codecs

from doomc.runtime.host.errors import BadFileError

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
DOS_END_OF_FILE = "\x1a"


def decode(data: bytes, source: str) -> str:
    text = _characters(data).partition(DOS_END_OF_FILE)[0].rstrip("\0")
    if "\0" in text[:64]:
        kind = "a binary patch from before DeHackEd 2.3" if text.startswith("Patch File") else "not text"
        raise BadFileError(f"{source}: not a DeHackEd patch that we read: it is {kind}")
    return text.replace("\r", "" if "\n" in text else "\n")


def _characters(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    head = data[:16]
    for encoding, high, low in (("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2])):
        if len(high) > 2 and not any(high) and all(low):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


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
            # An editor that writes UTF-8 may have counted bytes.
            shorter = text.encode(errors="replace")[:count].decode(errors="ignore")
            if self._ends_line(len(shorter)):
                return self._take(len(shorter))
        return text if len(self._take(count)) == count else None

    def _ends_line(self, count: int) -> bool:
        end = self._at + count
        return end == len(self._text) or self._text[end : end + 1] == "\n"

    def _take(self, count: int) -> str:
        text = self._text[self._at : self._at + count]
        self._at += len(text)
        self._newlines += text.count("\n")
        return text
