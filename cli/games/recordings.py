"""doomc recordings: the games that have been played."""

from __future__ import annotations

import contextlib
import sys
import time
from pathlib import Path
from typing import Any

import click

from doomc.runtime.console.formats import FORMATS

from .. import options
from ..engines import built
from ..options import PATH, GameChoice
from ..terminal import UsageProblem, progress, say, warn
from .demos import BuildChoice, open_demo, read_recording, trust_options, warn_of_straying
from .recorders import check_writable
from .spelling import respell

TICRATE = 35
_COLUMNS = ("name", "kept", "started", "tics", "time", "bytes", "wads")


class _Actions(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, words = super().resolve_command(ctx, args)
        return name, command, respell(command, words) if command else words


@click.group(cls=_Actions, invoke_without_command=True)
@click.pass_context
def recordings(context: click.Context) -> None:
    """List, keep, export and index the games that have been played.

    Every game is recorded. The oldest are deleted once they take more than 256 MB, unless they are kept.
    """
    if context.invoked_subcommand is None:
        context.invoke(list_recordings)


@recordings.command("list")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="table", help="table by default.")
def list_recordings(form: str) -> None:
    """List the recordings, oldest first, with the kept ones last."""
    from doomc.runtime.doom.files import BadFileError
    from doomc.runtime.host.recordings import library
    from doomc.runtime.host.recordings.log import read_log

    rows: list[tuple[Any, ...]] = []
    for folder in (library.automatic_folder(), library.kept_folder()):
        for path in library.listed(folder):
            try:
                found, size = read_log(path), path.stat().st_size
                started = time.strftime("%Y-%m-%d %H:%M", time.localtime(found.origin.started_at))
            except (BadFileError, OSError, OverflowError, ValueError) as error:
                warn(f"doomc: warning: {error}")
                continue
            tics, wads = found.last, " ".join(found.origin.identity.names)
            length = "{}:{:02}".format(*divmod(tics // TICRATE, 60))
            rows.append((path.stem, folder == library.kept_folder(), started, tics, length, size, wads))
    FORMATS[form](_COLUMNS, rows, sys.stdout)
    if form == "table":
        warn(f"They are in {library.kept_folder()}")


@recordings.command()
@click.argument("recording")
@click.argument("name", required=False)
def keep(recording: str, name: str | None) -> None:
    """Keep a recording for good, under NAME or at a path. RECORDING may be `last`."""
    from doomc.runtime.host.recordings import library

    path = _found(recording)
    read_recording(path)
    say(str(library.keep(path, name)))


@recordings.command()
@click.argument("recording")
@click.argument("file", type=PATH)
@click.option("--at", type=click.IntRange(0), metavar="TIC", help="End here, and not at the last tic.")
def export(recording: str, file: Path, at: int | None) -> None:
    """Write a recording's last game as a new .lmp, for any DOOM to play."""
    from doomc.runtime.doom.recordings import NotADemoError, start_demo
    from doomc.runtime.doom.session import INPUTS

    check_writable(file)
    whole = read_recording(_found(recording)).decode(INPUTS)
    if at is not None and at > whole.last:
        raise UsageProblem(f"--at {at}: the last tic is {whole.last}")
    try:
        demo = start_demo(whole if at is None else whole.up_to(at), file)
    except NotADemoError as error:
        raise UsageProblem(f"{whole.name} can't be an .lmp: {error}") from None
    demo.close()
    say(f"{file}{': a longtics demo' * demo.is_longtics}")


@recordings.command()
@click.argument("demo")
@options.game_options
@options.source_option
@trust_options
def index(demo: str, game: GameChoice, build: BuildChoice) -> None:
    """Play a demo or a recording through once, so that queries reach any tic of it quickly."""
    from doomc.runtime.doom.game import DoomGame
    from doomc.runtime.host.recordings.index import IndexedTimeline

    program, files, recording, digest, _ = open_demo(demo, game, build)
    with contextlib.closing(
        IndexedTimeline(DoomGame(program, files), built(program), recording, digest)
    ) as timeline:
        with progress("Indexing", recording.last) as advance:
            timeline.index(advance)
        warn_of_straying(timeline)
    say(f"{recording.last:,} tics indexed")


def _found(name: str) -> Path:
    from doomc.runtime.host.recordings import library

    path = library.find(name)
    if path is None:
        raise UsageProblem(f"{name} is not a recording; `doomc recordings` lists them")
    return path
