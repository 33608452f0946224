"""doomc query: a question put to past tics."""

from __future__ import annotations

import ast
import contextlib
import itertools
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

from doomc.runtime.console.formats import FORMATS, write_csv

from .. import options
from ..engines import built
from ..options import PATH, GameChoice
from ..terminal import UsageProblem, progress, warn, working
from .demos import BuildChoice, open_demo, trust_options, warn_of_straying
from .recorders import check_writable

if TYPE_CHECKING:
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.doom.session import DoomSession
    from doomc.runtime.host.recordings.index import IndexedTimeline
    from doomc.runtime.host.recordings.questions import Interview, Question

LAST = "last"
LONG_REPLAY_TICS = 350
NO_FRAME = "there is no frame"
WIDTH, HEIGHT = 320, 200
_FUNCTION = re.compile(r"(?P<file>[^\n]+?\.py)(?::(?P<name>\w*)(?P<arguments>\(.*\))?)?")


def _pixel(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,3}), *(\d{1,3})", text.strip())
    if not (found and int(found[1]) < WIDTH and int(found[2]) < HEIGHT):
        raise click.BadParameter(f"give X,Y from 0,0 to {WIDTH - 1},{HEIGHT - 1}.")
    return int(found[1]), int(found[2])


@click.command()
@click.argument("demo")
@click.argument("text", metavar="[QUERY]", required=False)
@options.game_options
@click.option("--at", metavar="TIC,TIC...", help="These tics, in this order. `last` is the last.")
@click.option("--from", "start", metavar="TIC", help="A range of tics, from 0 by default...")
@click.option("--to", "stop", metavar="TIC", help="...up to and including this one, by default the last.")
@click.option("--every", type=click.IntRange(1), metavar="N", help="Only every Nth tic of the range.")
@click.option("--first", is_flag=True, help="Stop at the first tic at which the query returns a row.")
@click.option("--pixel", metavar="X,Y", callback=_pixel, help="In place of QUERY: what drew this pixel.")
@click.option("--picture", type=PATH, metavar="FILE", help="Draw the tic to a PNG. {tic} is its number.")
@click.option("--save", type=PATH, metavar="FILE", help="Write the tic as a saved game. {tic} is its number.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="table", help="table by default.")
@options.source_option
@trust_options
def query(
    demo: str,
    text: str | None,
    game: GameChoice,
    first: bool,
    pixel: tuple[int, int] | None,
    picture: Path | None,
    save: Path | None,
    form: str,
    build: BuildChoice,
    **when: Any,
) -> None:
    """Ask about any tic of a demo or a recording.

    DEMO is an .lmp file, a lump such as DEMO1, or a recording; `last` is the game played last.
    QUERY is SQL, or FILE.py:FUNCTION, which is compiled on the spot.

    \b
    doomc query DEMO1 --at 700 'SELECT type, x, y FROM mobjs WHERE health > 100'
    doomc query last --first 'SELECT health FROM players WHERE health < 50' --picture hurt.png
    doomc query last --at 350 --pixel 160,100
    doomc query DEMO1 --every 35 hunt.py:watchers --format csv
    """
    from doomc.runtime.doom.game import DoomGame
    from doomc.runtime.host.recordings.index import IndexedTimeline
    from doomc.runtime.host.recordings.questions import Interview

    if text is not None and pixel:
        raise UsageProblem("give QUERY or --pixel, not both")
    if not (text := text and text.strip()) and not pixel and (first or not (picture or save)):
        raise UsageProblem("give a query: SQL, FILE.py:FUNCTION or --pixel X,Y")
    if not first and all(value is None for value in when.values()):
        raise UsageProblem("say when: --at TIC, a range with --from, --to or --every, or --first")
    check_writable(picture, save)
    program, files, recording, digest, _ = open_demo(demo, game, build)
    if any(path and path.resolve() == Path(recording.name).resolve() for path in (picture, save)):
        raise UsageProblem(f"{recording.name} is what is being asked about; write to another file")
    tics = _tics(recording.last, **when)
    is_one = when["at"] is not None and len(tics) == 1 and not first
    if len(tics) > 1 and not first and any(path and "{tic}" not in path.name for path in (picture, save)):
        raise UsageProblem("for several tics, put {tic} in the name of the file")
    question = _question(program, text, pixel)

    with contextlib.closing(
        IndexedTimeline(DoomGame(program, files), built(program), recording, digest)
    ) as timeline:
        interview = Interview(timeline, question) if question else None
        if interview and timeline.distance(tics[0]) > LONG_REPLAY_TICS:
            interview.try_out()
        with progress("Replaying", max(timeline.distance(max(tics)), max(tics) - min(tics))) as advance:
            visit = _Visit(timeline, interview, picture, save, first, is_one)
            rows = visit.rows(tics, advance)
            # The columns are known once there is an answer. CSV is written as it comes, however long.
            found = list(itertools.islice(rows, 1 if form == "csv" and interview else None))
            if interview and form == "csv":
                write_csv(visit.columns, itertools.chain(found, rows), sys.stdout)
        if interview and form != "csv":
            FORMATS[form](visit.columns, found, sys.stdout)
        warn_of_straying(timeline)
    if visit.passed_over:
        warn(f"doomc: {visit.passed_over:,} tics between levels have no view, and were passed over")
    if first and not found:
        warn(f"doomc: the query returned no row at any of {len(tics):,} tics")


@attrs.define
class _Visit:
    """What is done at each tic. Among many tics, one that has no view is no error."""

    timeline: IndexedTimeline[Any, Any]
    interview: Interview[Any, Any] | None
    picture: Path | None
    save: Path | None
    first: bool
    is_one: bool
    columns: list[str] = attrs.Factory(lambda: ["tic"])
    passed_over: int = 0

    def rows(self, tics: Sequence[int], advance: Callable[[], None]) -> Iterator[tuple[Any, ...]]:
        for tic in tics:
            self.timeline.seek(tic, advance)
            answer = self._ask(self.interview, tic) if self.interview else []
            if answer or not self.first:
                self._keep(tic)
            yield from answer if self.is_one else [(tic, *row) for row in answer]
            if answer and self.first:
                return

    def _ask(self, interview: Interview[Any, Any], tic: int) -> list[tuple[Any, ...]]:
        from doomc.runtime.engines.base import ProgramError
        from doomc.runtime.firebird import DatabaseError

        try:
            columns, rows = interview.ask_at(tic)
        except (ProgramError, DatabaseError) as error:
            if self.is_one or getattr(error, "sqlstate", "").startswith("42"):
                raise
            if NO_FRAME not in str(error):
                warn(f"doomc: the query failed at tic {tic}")
                raise
            self.passed_over += 1
            return []
        self.columns = columns if self.is_one else ["tic", *columns]
        is_no = len(rows) == len(columns) == 1 and rows[0][0] is False
        return [] if self.first and is_no else rows

    def _keep(self, tic: int) -> None:
        from doomc.runtime.host import saves

        if self.picture or self.save:
            self.timeline.seek(tic)  # The query may have cost it its database.
        session: Any = self.timeline.session
        if self.save:
            saves.save(session, _numbered(self.save, tic), f"tic {tic}")
        if self.picture and session.status().phase == "level":
            _draw(session, _numbered(self.picture, tic))
        elif self.picture and self.is_one:
            raise UsageProblem(f"tic {tic} is between levels, and has no view")
        elif self.picture:
            self.passed_over += 1


def _tics(last: int, at: str | None, start: str | None, stop: str | None, every: int | None) -> Sequence[int]:
    def number(option: str, word: str) -> int:
        if word.strip() == LAST:
            return last
        if not re.fullmatch(r" *[0-9]{1,18} *", word):
            raise UsageProblem(f"{option} takes the number of a tic, or `last`")
        if int(word) > last and option != "--to":
            raise UsageProblem(f"{option} {int(word)}: the last tic is {last}")
        return int(word)

    if at is not None:
        if start is not None or stop is not None or every:
            raise UsageProblem("--at doesn't go with --from, --to or --every")
        return [number("--at", word) for word in at.split(",")]
    low, high = (
        number("--from", "0" if start is None else start),
        number("--to", LAST if stop is None else stop),
    )
    if low > high:
        raise UsageProblem(f"--from {low} is after --to {high}")
    return range(low, min(high, last) + 1, every or 1)


def _question(program: Program, text: str | None, pixel: tuple[int, int] | None) -> Question | None:
    from doomc.runtime.host.recordings.questions import PixelQuestion, SqlQuestion

    if pixel:
        return PixelQuestion(*pixel)
    if not text:
        return None
    found = _FUNCTION.fullmatch(text.strip())
    if found is None or re.match(r"(?i)\s*(select|with|execute)\s", text):
        return SqlQuestion(text)
    if not found["name"]:
        raise UsageProblem(f"name the function to run: {found['file']}:FUNCTION")
    try:
        arguments = ast.literal_eval(f"[{(found['arguments'] or '()')[1:-1]}]")
    except (ValueError, SyntaxError, TypeError):
        raise UsageProblem(f"{text}: the arguments must be literals, such as (3, 'MT_TROOP')") from None
    with working(f"Compiling {found['name']}"):
        from doomc.runtime.host.recordings.code_question import CodeQuestion

        return CodeQuestion(program, Path(found["file"]), found["name"], arguments)


def _numbered(path: Path, tic: int) -> Path:
    return path.with_name(path.name.replace("{tic}", str(tic)))


def _draw(session: DoomSession, path: Path) -> None:
    """The view whose pixels --pixel and the frame_ routines describe."""
    from doomc.runtime.host.images import save_png

    save_png(path, session.frames().query()(session.engine)())
