"""A frame, as one SELECT: either its walls, planes and sprites, or its finished pixels."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from doomc.dsl import FRACUNIT, Angle, Blob, Fixed, Packed, i32, routine

from ..schema import Phase, Player, game, level
from ..world.bsp import sector_at
from .assets import loaded_graphics
from .automap import load_seen_lines, store_seen_lines
from .bsp import render_bsp
from .camera import FULL_SCREEN, camera, set_view_size, setup_frame, window
from .clipping import clear_clip
from .draw_list import Plane, Sprite, Wall
from .masked import draw_remaining_masked_walls
from .output import output
from .pixels.canvas import FUZZ_PERIOD, canvas, clear_canvas, screen_pixels
from .pixels.trace import trace
from .planes import draw_planes
from .sprites import clear_sprites, draw_player_sprites, draw_sprites

EYE_HEIGHT = 41 * FRACUNIT
HEADROOM = 4 * FRACUNIT


class Target(Enum):
    """What a frame is drawn for: the host's painter, pixels in SQL, or the queries about it."""

    PAINTER = 0
    PIXELS = 1
    TRACE = 2


class DrawList(NamedTuple):
    """The window's place on the screen, the view, and what to paint."""

    window_x: i32
    window_y: i32
    width: i32
    height: i32
    column_width: i32
    view_x: Fixed
    view_y: Fixed
    view_angle: Angle
    fixed_colormap: i32
    fuzz_position: i32
    walls: Packed[Wall]
    planes: Packed[Plane]
    sprites: Packed[Sprite]


class Screen(NamedTuple):
    """The 64,000 palette indices: 320 columns of 200."""

    pixels: Blob


def _begin(target: Target, screenblocks: int, low_detail: bool, fuzz: int) -> None:
    if game.phase is not Phase.LEVEL:
        raise ValueError("there is no frame, as no level is being played")
    if loaded_graphics.digest == "":
        raise ValueError("the graphics are not loaded: run doomc load with an IWAD")
    set_view_size(screenblocks, low_detail)
    output.for_painter = target is Target.PAINTER
    trace.enabled = target is Target.TRACE
    canvas.fuzz_position = fuzz % FUZZ_PERIOD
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
    if target is not Target.TRACE:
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
        camera.x,
        camera.y,
        camera.angle,
        camera.fixed_colormap,
        canvas.fuzz_position,
        output.walls.getvalue(),
        output.planes.getvalue(),
        output.sprites.getvalue(),
    )


@routine
def frame(
    player: i32 | None = None, screenblocks: i32 = FULL_SCREEN, low_detail: bool = False, fuzz: i32 = 0
) -> Iterator[DrawList]:
    """What a player sees, by default the console player. `fuzz` is where the spectres' shimmer starts."""
    render_player_view(Target.PAINTER, player, screenblocks, low_detail, fuzz)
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
    _draw_free_view(Target.PAINTER, x, y, angle, screenblocks, low_detail)
    yield _draw_list()


@routine
def frame_pixels_at(
    x: Fixed, y: Fixed, angle: Angle, screenblocks: i32 = FULL_SCREEN, low_detail: bool = False
) -> Iterator[Screen]:
    """The same view, finished."""
    _draw_free_view(Target.PIXELS, x, y, angle, screenblocks, low_detail)
    yield Screen(screen_pixels())
