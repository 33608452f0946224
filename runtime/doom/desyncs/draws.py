"""The random numbers that a tic draws, and which draw is the first that the other side did not make."""

from __future__ import annotations

import difflib
import inspect
import linecache
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.typed import field_name
from doomc.runtime.host.desyncs.tic_tracer import Findings, Place, Watched, Write

from ..interface import Doom, interface_of

MOST_DRAWS = 16
_TABLE_LENGTH = 256


def random_index(doom: Doom) -> Watched:
    return Watched(doom.Game.__name__, None, field_name(doom.Game, lambda game: game.random_index))


def draws_in(program: Program, findings: Findings) -> list[Write]:
    """Each with the stack of the line that asked for the number. A reset of the index is no draw."""
    doom = interface_of(program)
    helpers = inspect.getfile(doom.random)
    return [
        write._replace(stack=tuple(place for place in write.stack if place.file != helpers))
        for write in findings[random_index(doom)]
        if isinstance(write.before, int) and write.after == (write.before + 1) % _TABLE_LENGTH
    ]


def draw_lines(
    side: str, program: Program, draws: Sequence[Write], suspects: range = range(0)
) -> Iterator[str]:
    """A list of the draws around the suspects, which are marked."""
    numbers = "1 random number" if len(draws) == 1 else f"{len(draws)} random numbers"
    yield f"In {side}, this tic draws {numbers}" + (":" if draws else "")
    first = max(min(suspects.start - MOST_DRAWS // 2, len(draws) - MOST_DRAWS), 0)
    for index, draw in enumerate(draws[first : first + MOST_DRAWS], first):
        mark, vanilla = ">" if index in suspects else " ", next(iter(_vanilla_names(draw)), "")
        places = (f"{_short_name(program, each.file)}:{each.line} in {each.function}" for each in draw.stack)
        subject = f", for {draw.subject}" if draw.subject else ""
        yield f"  {mark}{index + 1:3}  {vanilla:20} {next(places, '')}{subject}"
    if (more := len(draws) - first - MOST_DRAWS) > 0:
        yield f"   and {more} more"


def _short_name(program: Program, file: str) -> str:
    """A file of the game by its path within the game; a mod's, with the mod's name."""
    path = Path(file)
    if path.is_relative_to(program.root):
        return path.relative_to(program.root).as_posix()
    return next(
        (path.relative_to(mod.parent).as_posix() for mod in program.mods if path.is_relative_to(mod)), file
    )


def _vanilla_names(draw: Write) -> tuple[str, ...]:
    """A helper that vanilla lacks goes by the names of its caller."""
    return next((place.aliases for place in draw.stack if place.aliases), ())


def suspects_by_name(draws: Sequence[Write], names: Sequence[str]) -> range:
    """Given a trace's callers of P_Random: the draws among which the first extra one is, or would be.

    Draws in a row by one function can't be told apart, so all of them are suspects.
    """
    same = 0
    while same < min(len(draws), len(names)) and names[same] in _vanilla_names(draws[same]):
        same += 1
    if same == len(draws):
        return range(0)
    first = same
    while first and _vanilla_names(draws[first - 1]) == _vanilla_names(draws[same]):
        first -= 1
    return range(first, same + 1)


def first_unmatched_draw(
    programs: Sequence[Program], draws: Sequence[Sequence[Write]]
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
        # Each side has a draw that the other lacks. Suspect one whose line is only in its own source.
        only_left = _key(programs, 0, draws[0][left].stack[0])[-1] == "only 0"
        only_right = _key(programs, 1, draws[1][right].stack[0])[-1] == "only 1"
        return (0, left) if only_left and not only_right else (1, right)
    return None


def _key(programs: Sequence[Program], side: int, place: Place) -> tuple[object, ...]:
    """Equal for a line and its counterpart on the other side."""
    name = _short_name(programs[side], place.file)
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
