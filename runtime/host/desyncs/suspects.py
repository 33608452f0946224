"""Which of a tic's random draws is the first that the other side did not make."""

from __future__ import annotations

import difflib
import linecache
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import Program

from .autopsy import Event, Place


def short_name(program: Program, file: str) -> str:
    """A file of the game by its path within the game; a mod's, with the mod's name."""
    path = Path(file)
    if path.is_relative_to(program.root):
        return path.relative_to(program.root).as_posix()
    return next(
        (path.relative_to(mod.parent).as_posix() for mod in program.mods if path.is_relative_to(mod)), file
    )


def vanilla_names(draw: Event) -> tuple[str, ...]:
    """A helper that vanilla lacks goes by the names of its caller."""
    return next((place.vanilla for place in draw.stack if place.vanilla), ())


def against_names(draws: Sequence[Event], names: Sequence[str]) -> range:
    """Given a trace's callers of P_Random: the draws among which the first extra one is, or would be.

    Draws in a row by one function can't be told apart, so all of them are suspects.
    """
    same = 0
    while same < min(len(draws), len(names)) and names[same] in vanilla_names(draws[same]):
        same += 1
    if same == len(draws):
        return range(0)
    first = same
    while first and vanilla_names(draws[first - 1]) == vanilla_names(draws[same]):
        first -= 1
    return range(first, same + 1)


def against_draws(
    programs: tuple[Program, Program], draws: tuple[Sequence[Event], Sequence[Event]]
) -> tuple[int, int] | None:
    """The side, and the index, of the first draw that is not on both. Lines are matched across edits."""

    def keys(side: int) -> list[tuple[object, ...]]:
        return [
            (draw.subject, *(_key(programs, side, place) for place in draw.stack[:1])) for draw in draws[side]
        ]

    matcher = difflib.SequenceMatcher(None, keys(0), keys(1), autojunk=False)
    for change, left, left_end, right, right_end in matcher.get_opcodes():
        if change == "equal":
            continue
        if left == left_end or right == right_end:
            return (1, right) if left == left_end else (0, left)
        # Both went their own way here. A line that only one has is the likelier cause.
        only_left = _key(programs, 0, draws[0][left].stack[0])[-1] == "only 0"
        only_right = _key(programs, 1, draws[1][right].stack[0])[-1] == "only 1"
        return (0, left) if only_left and not only_right else (1, right)
    return None


def _key(programs: tuple[Program, Program], side: int, place: Place) -> tuple[object, ...]:
    """Equal for a line and its counterpart on the other side."""
    name = short_name(programs[side], place.file)
    if not Path(place.file).is_relative_to(programs[side].root):
        return name, place.line
    pairs = _same_lines(*(str(program.root / name) for program in programs))
    shared = next((pair for pair in pairs if pair[side] == place.line), None)
    return (name, shared) if shared else (name, place.line, f"only {side}")


@cache
def _same_lines(left: str, right: str) -> list[tuple[int, int]]:
    matcher = difflib.SequenceMatcher(
        None, linecache.getlines(left), linecache.getlines(right), autojunk=False
    )
    return [(a + n + 1, b + n + 1) for a, b, size in matcher.get_matching_blocks() for n in range(size)]
