"""`csv.reader`, in its default dialect."""

import csv
from collections.abc import Iterable, Iterator

_ROW_START, _FIELD_START, _PLAIN, _QUOTED, _AFTER_QUOTE, _ROW_END = range(6)


def reader(lines: Iterable[str], /, *, delimiter: str = ",") -> Iterator[list[str]]:
    if len(delimiter) != 1 or delimiter in '"\r\n':
        # Versions of Python differ over these.
        raise OverflowError("a delimiter is one character, and no quote or line end")
    return _rows(lines, delimiter)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    row: list[str] = []
    field, state = "", _ROW_START
    for line in lines:
        for character in line:
            if state == _QUOTED:
                field, state = (field, _AFTER_QUOTE) if character == '"' else (field + character, _QUOTED)
            elif character in "\r\n":
                if state not in (_ROW_START, _ROW_END):
                    row.append(field)
                state = _ROW_END
            elif state == _ROW_END:
                raise csv.Error("new-line character seen in unquoted field")
            elif character == '"' and state != _PLAIN:
                field, state = field + ('"' if state == _AFTER_QUOTE else ""), _QUOTED
            elif character == delimiter:
                row.append(field)
                field, state = "", _FIELD_START
            else:
                field, state = field + character, _PLAIN
        if state != _QUOTED:
            if state not in (_ROW_START, _ROW_END):
                row.append(field)
            yield row
            row, field, state = [], "", _ROW_START
    if state == _QUOTED:
        yield [*row, field]
