"""Cuts text into statements. A semicolon ends one, except inside a string, a comment or a PSQL body."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_VERBS = """
    ALTER COMMENT COMMIT CREATE DECLARE DELETE DROP EXECUTE GRANT INSERT MERGE RECREATE RELEASE REVOKE
    ROLLBACK SAVEPOINT SELECT SET UPDATE WITH"""
VERBS = frozenset(_VERBS.split())
_PSQL_HEADING = re.compile(
    r"EXECUTE BLOCK|(CREATE( OR ALTER)?|ALTER|RECREATE) (PROCEDURE|FUNCTION|TRIGGER|PACKAGE)"
)
_LINE_END = re.compile(r"\r\n?|\n")
_SET_TERM = re.compile(r"SET\s+TERM(?:INATOR)?\s+(\S+)\s*", re.IGNORECASE)
_TOKEN = re.compile(
    r"""(?P<space>\s+)
    |(?P<comment>--[^\r\n]*|/\*.*?\*/)
    |(?P<string>[qQ]'(?:\(.*?\)|\[.*?\]|\{.*?\}|<.*?>|(?P<mark>[^(\[{<]).*?(?P=mark))'|'(?:[^']|'')*+')
    |(?P<name>"(?:[^"]|"")*+")
    |(?P<unclosed>(?:/\*|[qQ]?'|").*)
    |(?P<word>\\?[^\W\d][\w$]*)
    |(?P<symbol>.)""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    """`kind` is word, name (in double quotes), string, unclosed or symbol. A word is in capitals."""

    kind: str
    text: str
    start: int
    end: int


class Statement(NamedTuple):
    """`line` is where it starts in its script."""

    text: str
    line: int = 1

    @property
    def words(self) -> list[str]:
        return [token.text for token in tokens(self.text) if token.kind == "word"]


def tokens(text: str, start: int = 0) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start):
        kind = str(match.lastgroup)
        if kind not in ("space", "comment"):
            yield Token(kind, match[0].upper() if kind == "word" else match[0], *match.span())


class _Scan:
    """Follows the tokens of one statement."""

    def __init__(self, first: Token) -> None:
        self.start = first.start
        # What does not start like SQL is a command or a routine's name, and needs no semicolon.
        self.is_one_line = first.kind == "word" and first.text not in VERBS
        self.brackets = 0
        self.is_in_body = False
        self._heading: list[str] = []
        self._blocks: list[str] = []
        self._previous = first

    def take(self, token: Token) -> None:
        previous, self._previous = self._previous, token
        if len(self._heading) < 4:
            self._heading.append(token.text)
        if token.kind == "symbol":
            self.brackets += (token.text == "(") - (token.text == ")")
        if not self._blocks and not self.brackets and self._is_psql():
            if token.kind == "word" and token.text in ("AS", "DECLARE"):
                self.is_in_body = True
            elif token.kind == "string" and previous.text == "AS":  # The body of an external routine.
                self.is_in_body = False
        if token.kind == "word" and self._is_psql():
            self._nest(token.text)

    def _is_psql(self) -> bool:
        return _PSQL_HEADING.match(" ".join(self._heading)) is not None

    def _nest(self, word: str) -> None:
        """A sub-routine's END is followed by DECLARE or BEGIN, so only the last one leaves the body."""
        if word in ("BEGIN", "CASE"):
            self._blocks.append(word)
            self.is_in_body |= word == "BEGIN"
        elif word == "END" and self._blocks and self._blocks.pop() == "BEGIN" and not self._blocks:
            self.is_in_body = False


class Splitter:
    """Is fed text piece by piece, each of whole lines. It obeys isql's SET TERM."""

    def __init__(self, terminator: str = ";") -> None:
        self.terminator = terminator
        self._text = ""
        self._line = 1
        self._position = 0
        self._scan: _Scan | None = None
        self._has_unclosed = False

    @property
    def is_waiting(self) -> bool:
        """A statement has begun and not ended."""
        return self._scan is not None or self._has_unclosed

    @property
    def could_end(self) -> bool:
        """All that the waiting statement may lack is its terminator."""
        scan = self._scan
        return not self._has_unclosed and not (scan and (scan.is_in_body or scan.brackets > 0))

    def feed(self, lines: str) -> Iterator[Statement]:
        self._text += lines
        while (end := self._find_end()) is not None:
            statement = self._cut(*end)
            if changed := _SET_TERM.fullmatch(statement.text):
                self.terminator = changed[1]
            elif statement.text:
                yield statement
        if not self.is_waiting:
            self._cut(0, len(self._text))

    def finish(self) -> Iterator[Statement]:
        """The last statement needs no terminator."""
        if self.is_waiting:
            yield self._cut(len(self._text), len(self._text))

    def _find_end(self) -> tuple[int, int] | None:
        """Where the first statement stops, and where what follows it starts."""
        self._has_unclosed = False
        for token in tokens(self._text, self._position):
            if self._ends_with_line(token.start):
                break
            if token.kind == "unclosed":
                self._has_unclosed = True
                return None
            scan = self._scan = self._scan or _Scan(token)
            is_shielded = scan.is_in_body and self.terminator == ";"
            if (
                token.kind == "symbol"
                and self._text.startswith(self.terminator, token.start)
                and not is_shielded
            ):
                return token.start, token.start + len(self.terminator)
            scan.take(token)
            self._position = token.end
        return (self._position, self._position) if self._ends_with_line(len(self._text)) else None

    def _ends_with_line(self, before: int) -> bool:
        scan = self._scan
        is_whole = scan and scan.is_one_line and scan.brackets <= 0
        return bool(is_whole and _LINE_END.search(self._text, self._position, before))

    def _lines_before(self, position: int) -> int:
        return len(_LINE_END.findall(self._text, 0, position))

    def _cut(self, stop: int, rest: int) -> Statement:
        start = self._scan.start if self._scan else 0
        statement = Statement(self._text[start:stop].strip(), self._line + self._lines_before(start))
        self._line += self._lines_before(rest)
        self._text, self._position, self._scan, self._has_unclosed = self._text[rest:], 0, None, False
        return statement


def split(lines: Iterable[str], splitter: Splitter | None = None) -> Iterator[Statement]:
    """Each statement, as soon as its last line has been read."""
    splitter = splitter or Splitter()
    for line in lines:
        yield from splitter.feed(line)
    yield from splitter.finish()
