"""Times the game as play runs it: a call and a commit for each tic, and a query for each frame."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.base import Engine
from doomc.runtime.profiling.timings import Timings

from ..commands import Command, Settings
from ..files import Demo, GameFiles, WadStack, load_game, parse_wad
from ..game import doom_session
from ..graphics.renderer import Renderer
from ..session import DoomSession
from .arena import Crowd, arena_wad

CROWDS = (Crowd(20), Crowd(200), Crowd(20, 5_000))
CROWD_TICS = 350
_TICS_TO_WAKE_ALL = 50


def time_demo(
    session: DoomSession,
    demo: Demo,
    timings: Timings,
    *,
    tics: int,
    frame_every: int,
    pixels_every: int | None,
    advance: Callable[[], object],
) -> None:
    """Add the samples of a demo's first tics. `advance` is called after each."""
    painter = Renderer(session.typed, session.files, "painter")
    all_sql = Renderer(session.typed, session.files, "sql")
    numbers = session.play_demo(demo)
    next(numbers)
    painter.draw()  # The first frame prepares the statement.
    for tic in range(1, tics + 1):
        timings.time("tic", lambda: next(numbers))
        wants_painted = tic % frame_every == 0
        wants_all_sql = pixels_every is not None and tic % pixels_every == 0
        if (wants_painted or wants_all_sql) and session.status().phase == "level":
            if wants_painted:
                paint = timings.time("frame query", painter.fetch)
                timings.time("painter", paint)
            if wants_all_sql:
                timings.time("all-SQL frame", all_sql.draw)
        advance()


def time_crowd(
    program: Program, engine: Engine, iwad: Path, crowd: Crowd, timings: Timings, tics: int
) -> None:
    """Some tics of an invulnerable player, turning and firing, with every monster awake."""
    base = load_game(iwad)
    arena = parse_wad(arena_wad(crowd), "arena")
    files = GameFiles(base.edition, WadStack([*base.wads.wads, arena]), base.changes)
    session = doom_session(program, files, engine)
    session.start(Settings())
    doom = session.typed.doom
    session.typed.call(doom.iddqd)

    def tic() -> None:
        session.tic([Command(turn=320, buttons=doom.BT_ATTACK)])
        engine.commit()

    for _ in range(_TICS_TO_WAKE_ALL):
        tic()
    for _ in range(tics):
        timings.time(f"tic: {crowd}", tic)


def time_map_changes(session: DoomSession, timings: Timings, most: int | None = None) -> None:
    """Loading each map into the database, and starting it."""

    def start(name: str) -> None:
        episode, number = (1, name[3:]) if name.startswith("MAP") else (name[1], name[3])
        session.start(Settings(int(episode), int(number)))
        session.engine.commit()

    for name in session.files.wads.map_names[:most]:
        timings.time("change of map", partial(start, name))
