"""doomc screenshot"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from .. import options
from ..engines import game_session
from ..options import PATH, GameChoice
from ..terminal import say, working
from .recorders import check_writable

RAISE_WEAPON_TICS = 18


def _viewpoint(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> tuple[float, ...] | None:
    if text is None:
        return None
    try:
        x, y, angle = map(float, text.split(","))
    except ValueError:
        raise click.BadParameter("give X,Y,ANGLE, such as 1056,-3616,90.") from None
    return x, y, angle


@click.command()
@options.game_options
@options.warp_option
@click.option(
    "--at",
    metavar="X,Y,ANGLE",
    callback=_viewpoint,
    help="Map units, and degrees from east towards north. By default, the player's view at the start.",
)
@click.option(
    "-o", "--output", type=PATH, default="screenshot.png", metavar="FILE", help="screenshot.png by default."
)
@options.skill_option
@options.nomonsters_option
@click.option(
    "--render", type=click.Choice(["painter", "sql"]), default="painter", help="Who looks up texels."
)
@options.screenblocks_option(11)
@options.detail_option
@options.engine_option
@options.source_option
def screenshot(
    game: GameChoice,
    warp: str | None,
    at: tuple[float, float, float] | None,
    output: Path,
    skill: int,
    nomonsters: bool,
    render: Any,
    engine: str,
    source: Path | None,
    **view: Any,
) -> None:
    """Draw any view of a map, to a PNG."""
    from doomc.runtime.doom.frames import palettes
    from doomc.runtime.doom.graphics.renderer import Renderer, Viewpoint
    from doomc.runtime.doom.session import Command, Settings
    from doomc.runtime.host.images import save_png
    from doomc.runtime.platform.picture import Picture

    viewpoint = Viewpoint(*at) if at else None
    if viewpoint:
        viewpoint.as_fixed()
    check_writable(output)
    files = game.load()
    episode, number = options.choose_map(files, warp)
    with game_session(options.load_doom(source), files, engine) as session, working("Drawing"):
        session.start(Settings(episode=episode, map=number, skill=skill, no_monsters=nomonsters))
        for _ in range(0 if viewpoint else RAISE_WEAPON_TICS):
            session.tic([Command()])
        pixels = Renderer(session.typed, files, render, **view).draw(at=viewpoint)
    save_png(output, Picture(pixels, palettes(files)[0]))
    say(f"{output}: {files.map_name(episode, number)}")
