"""A Sudoku solver: backtracking, with the digits of each row, column and box kept as bits.

doomc load examples/sudoku.py --db sudoku.fdb
doomc sql --db sudoku.fdb "SELECT * FROM solved_rows(RPAD('53..7....6..195....98....6.', 81, '.'))"
"""

from collections.abc import Iterator
from typing import Annotated

from doomc.dsl import MaxLen, i16, routine, state, u8

ALL_DIGITS = 0b1111111110
BIT_COUNTS = tuple(bits.bit_count() for bits in range(ALL_DIGITS + 1))
# The three groups that each cell is in: rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
GROUPS = tuple((cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in range(81))

Grid = Annotated[str, MaxLen(81)]


class BadPuzzle(ValueError):
    pass


@state(scratch=True)
class Board:
    digits: Annotated[list[u8], MaxLen(81)] = [0] * 81
    used: Annotated[list[i16], MaxLen(27)] = [0] * 27


board = Board()


def options(cell: int) -> int:
    row, column, box = GROUPS[cell]
    return ALL_DIGITS & ~(board.used[row] | board.used[column] | board.used[box])


def toggle(cell: int, digit: int) -> None:
    """Write a digit in an empty cell, or rub it out again."""
    board.digits[cell] ^= digit
    row, column, box = GROUPS[cell]
    board.used[row] ^= 1 << digit
    board.used[column] ^= 1 << digit
    board.used[box] ^= 1 << digit


def tightest_cell() -> int | None:
    """The empty cell with the fewest options, or None if the board is full."""
    best: int | None = None
    fewest = 10
    for cell in range(81):
        if not board.digits[cell] and (count := BIT_COUNTS[options(cell)]) < fewest:
            best, fewest = cell, count
            if fewest <= 1:
                break
    return best


def fill() -> bool:
    cell = tightest_cell()
    if cell is None:
        return True
    for digit in range(1, 10):
        if options(cell) >> digit & 1:
            toggle(cell, digit)
            if fill():
                return True
            toggle(cell, digit)
    return False


@routine
def solve(puzzle: Grid) -> Grid | None:
    """The puzzle is 81 characters, with a full stop for each empty cell. None if it has no solution."""
    if len(puzzle) != 81:
        raise BadPuzzle(f"a puzzle has 81 cells, not {len(puzzle)}")
    for cell in range(81):
        digit = ".123456789".find(puzzle[cell])
        if digit < 0:
            raise BadPuzzle(f"{puzzle[cell]} is not a digit from 1 to 9, or a full stop")
        if digit:
            if not options(cell) >> digit & 1:
                return None
            toggle(cell, digit)
    if not fill():
        return None
    solution = ""
    for digit in board.digits:
        solution += str(digit)
    return solution


@routine
def solved_rows(puzzle: Grid) -> Iterator[Annotated[str, MaxLen(9)]]:
    solution = solve(puzzle)
    if solution is not None:
        for start in range(0, 81, 9):
            yield solution[start : start + 9]
