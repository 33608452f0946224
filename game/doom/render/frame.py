"""A frame, as one SELECT: either its columns and spans, or its finished pixels."""

from collections.abc import Iterator
from typing import NamedTuple

from doomc.dsl import FRACUNIT, Angle, Blob, Fixed, i32, routine

from ..schema import Phase, Player, game, level
from ..world.bsp import sector_at
from .assets import loaded_graphics
from .automap import load_seen_lines, store_seen_lines
from .bsp import render_bsp
from .camera import FULL_SCREEN, camera, set_view_size, setup_frame, window
from .canvas import FUZZ_PERIOD, clear_canvas, screen_pixels
from .clipping import clear_clip
from .masked import draw_remaining_masked_walls
from .output import Target, output
from .planes import draw_planes
from .sprites import clear_sprites, draw_player_sprites, draw_sprites

EYE_HEIGHT = 41 * FRACUNIT
HEADROOM = 4 * FRACUNIT


class DrawList(NamedTuple):
    """The window's place on the screen, and what to paint in it. See docs/internals/rendering.md."""

    window_x: i32
    window_y: i32
    width: i32
    height: i32
    column_width: i32
    walls: Blob
    spans: Blob
    masked: Blob


class Screen(NamedTuple):
    """The 64,000 palette indices: 320 columns of 200."""

    pixels: Blob


def _begin(target: Target, screenblocks: int, low_detail: bool, fuzz: int) -> None:
    if game.phase is not Phase.LEVEL:
        raise ValueError("there is no frame, as no level is being played")
    if loaded_graphics.digest == "":
        raise ValueError("the graphics are not loaded: run doomc load with an IWAD")
    set_view_size(screenblocks, low_detail)
    output.target = target
    output.fuzz_phase = fuzz % FUZZ_PERIOD
    if target is Target.PIXELS:
        clear_canvas()


def _draw_world() -> None:
    clear_clip()
    clear_sprites(level.sector_count)
    render_bsp()
    draw_planes()
    draw_sprites()
    draw_remaining_masked_walls()


def render_player_view(
    target: Target, number: int | None, screenblocks: int, low_detail: bool, fuzz: int
) -> None:
    """R_RenderPlayerView."""
    _begin(target, screenblocks, low_detail, fuzz)
    player = Player.get(game.console_player if number is None else number)
    setup_frame(player.mo.x, player.mo.y, player.view_z, player.mo.angle)
    camera.extra_light = player.extra_light
    camera.fixed_colormap = player.fixed_colormap
    if target is not Target.ROWS:
        load_seen_lines()
        camera.marks_lines_seen = True
    _draw_world()
    draw_player_sprites(player)
    store_seen_lines()


def _draw_free_view(
    target: Target, x: Fixed, y: Fixed, angle: Angle, screenblocks: int, low_detail: bool
) -> None:
    _begin(target, screenblocks, low_detail, 0)
    sector = sector_at(x, y)
    setup_frame(x, y, Fixed(min(sector.floor_height + EYE_HEIGHT, sector.ceiling_height - HEADROOM)), angle)
    _draw_world()


def _draw_list() -> DrawList:
    return DrawList(
        window.left,
        window.top,
        window.width,
        window.height,
        1 << window.detail,
        output.walls.getvalue(),
        output.spans.getvalue(),
        output.masked.getvalue(),
    )


@routine
def frame(
    player: i32 | None = None, screenblocks: i32 = FULL_SCREEN, low_detail: bool = False, fuzz: i32 = 0
) -> Iterator[DrawList]:
    """What a player sees, by default the console player. `fuzz` is where the spectres' shimmer starts."""
    render_player_view(Target.PACKED, player, screenblocks, low_detail, fuzz)
    yield _draw_list()


@routine
def frame_pixels(
    player: i32 | None = None, screenblocks: i32 = FULL_SCREEN, low_detail: bool = False, fuzz: i32 = 0
) -> Iterator[Screen]:
    """The same frame, finished."""
    render_player_view(Target.PIXELS, player, screenblocks, low_detail, fuzz)
    yield Screen(screen_pixels())


@routine
def frame_at(
    x: Fixed, y: Fixed, angle: Angle, screenblocks: i32 = FULL_SCREEN, low_detail: bool = False
) -> Iterator[DrawList]:
    """What someone standing anywhere would see."""
    _draw_free_view(Target.PACKED, x, y, angle, screenblocks, low_detail)
    yield _draw_list()


@routine
def frame_pixels_at(
    x: Fixed, y: Fixed, angle: Angle, screenblocks: i32 = FULL_SCREEN, low_detail: bool = False
) -> Iterator[Screen]:
    """The same view, finished."""
    _draw_free_view(Target.PIXELS, x, y, angle, screenblocks, low_detail)
    yield Screen(screen_pixels())
