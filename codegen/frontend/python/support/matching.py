"""A backtracking matcher, which tries a pattern's choices in the same order as Python's `re`.

A program, from standard/regex_programs.py, is a row of instructions, each a code and three operands of two
bytes. Its sets of characters follow. A set is a bitmap of ASCII, then the number and the list of the other
code points at which membership changes.
"""

from collections.abc import Iterator
from typing import Annotated

from doomc.dsl import MaxLen, i32

RUN = 0
"""(set, least, most): as many characters of the set as there are, and on failure one fewer."""
FORK = 1
"""(first, second): go to one place, and on failure to the other."""
JUMP = 2
MARK = 3
"""(n): note the position as the start or the end of a group."""
START = 4
"""(whether of any line)"""
END = 5
"""(whether of any line, whether a last newline may follow)"""
BOUNDARY = 6
"""(the set of word characters, whether one is wanted, the outcome in an empty text)"""
LOOK = 7
"""(where to go on, how far back to begin, whether a match is wanted): what follows is a lookaround."""
SAME = 8
"""(group): a backreference."""
DONE = 9

INSTRUCTION_BYTES = 7
BITMAP_BYTES = 16
MOST_GROUPS = 50
UNSET = 0xFFFF
_UNDO = -1


def word(data: bytes, at: i32) -> i32:
    return data[at] << 8 | data[at + 1]


def _is_in(program: bytes, members: i32, code: i32) -> bool:
    if code < 128:
        return program[members + (code >> 3)] >> (code & 7) & 1 == 1
    low, high = 0, word(program, members + BITMAP_BYTES)
    while low < high:
        middle = (low + high) >> 1
        at = members + BITMAP_BYTES + 2 + 3 * middle
        if (program[at] << 16 | word(program, at + 1)) <= code:
            low = middle + 1
        else:
            high = middle
    return low & 1 == 1


def search(
    program: bytes, step: i32, text: str, start: i32, last_start: i32, least_end: i32, groups: i32
) -> bytes:
    """The start and end of each group in the first match, two bytes for each. Empty if there is none."""
    size, entry, at = len(text), step, start
    marks: Annotated[list[i32], MaxLen(2 * MOST_GROUPS + 2)] = [UNSET] * (2 * groups + 2)
    # Each is a step to go back to, with the greatest and least position for it, or a mark to undo.
    choices: list[tuple[i32, i32, i32]] = []
    while True:
        code, first, second = program[step], word(program, step + 1), word(program, step + 3)
        third = word(program, step + 5)
        step += INSTRUCTION_BYTES
        holds = True
        if code == RUN:
            least, most = at + second, min(at + third, size)
            while at < most and _is_in(program, first, ord(text[at])):
                at += 1
            holds = at >= least
            if at > least:
                choices.append((step, at - 1, least))
        elif code == FORK:
            choices.append((second, at, at))
            step = first
        elif code == JUMP:
            step = first
        elif code == MARK:
            choices.append((_UNDO, first, marks[first]))
            marks[first] = at
        elif code == START:
            holds = at == 0 or (first == 1 and text[at - 1] == "\n")
        elif code == END:
            holds = at == size or (text[at] == "\n" and (first == 1 or (second == 1 and at == size - 1)))
        elif code == BOUNDARY:
            follows_word = at > 0 and _is_in(program, first, ord(text[at - 1]))
            is_at_word = at < size and _is_in(program, first, ord(text[at]))
            holds = (follows_word != is_at_word) == (second == 1) if size else third == 1
        elif code == LOOK:
            is_found = at >= second and len(search(program, step, text, at - second, 0, 0, 0)) > 0
            holds, step = is_found == (third == 1), first
        elif code == SAME:
            earlier = text[marks[2 * first] : marks[2 * first + 1]]
            holds = marks[2 * first + 1] != UNSET and text[at : at + len(earlier)] == earlier
            at += len(earlier)
        elif at >= least_end:
            marks[0], marks[1] = start, at
            spans = b""
            for mark in marks:
                spans += bytes([mark >> 8, mark & 255])
            return spans
        else:
            holds = False
        while not holds:
            if not choices:
                if start >= last_start:
                    return b""
                start += 1
                step, at, holds = entry, start, True
                continue
            step, at, least = choices.pop()
            if step == _UNDO:
                marks[at] = least
                continue
            holds = True
            if at > least:
                choices.append((step, at - 1, least))


def matches(program: bytes, text: str, groups: i32, most: int) -> Iterator[bytes]:
    """Those that don't overlap; all of them if `most` is 0. After an empty one, the next must end later."""
    count, start, least_end = 0, 0, 0
    while most == 0 or count < most:
        spans = search(program, 0, text, start, len(text), least_end, groups)
        if not spans:
            return
        yield spans
        count += 1
        start = word(spans, 2)
        least_end = start + 1 if start == word(spans, 0) else start


def pieces(program: bytes, text: str, groups: i32, most: int) -> Iterator[str]:
    """`re.split`, for a pattern whose groups take part in every match."""
    start = 0
    for spans in matches(program, text, groups, most):
        yield text[start : word(spans, 0)]
        for group in range(1, groups + 1):
            yield text[word(spans, 4 * group) : word(spans, 4 * group + 2)]
        start = word(spans, 2)
    yield text[start:]
