"""Which colormap shades a thing, by its sector's light and its distance. 0 is the brightest."""

from doomc.dsl import Fixed, cdiv, i32, u8

from .camera import SCREEN_WIDTH, camera, window

DARKEST = 31
FUZZ_SHADE = 6
COLORMAPS = 34
NEAREST_SCALE = 47 << 12  # Light grows no brighter from here on.

# What is drawn carries a "shade": a colormap, plus PLAYER_COLOUR times a player's number, or FUZZ.
PLAYER_COLOUR = 64
FUZZ = 255

# Player n's green is replaced by the ramp that starts at the nth of these (R_InitTranslationTables).
PLAYER_RAMPS = (0x70, 0x60, 0x40, 0x20)
RAMP_LENGTH = 16


def far_shade(light_level: i32, contrast: i32 = 0) -> u8:
    """Vanilla's startmap: the colormap at infinite distance, before it is limited to DARKEST."""
    return (15 - max(0, min((light_level >> 4) + camera.extra_light + contrast, 15))) * 4


def fake_contrast(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed) -> i32:
    """Walls that run east are a step darker, and walls that run north a step lighter."""
    if y1 == y2:
        return -1
    return 1 if x1 == x2 else 0


def light_index(scale: int) -> int:
    """A scale's index in vanilla's scalelight, before it is limited."""
    return scale >> 12


def shade_at_scale(far: u8, scale: Fixed) -> u8:
    """For walls and sprites (scalelight)."""
    if camera.fixed_colormap:
        return camera.fixed_colormap
    brightening = cdiv(light_index(min(scale, NEAREST_SCALE)) * (SCREEN_WIDTH // 2), window.pixel_width)
    return max(0, min(far - brightening, DARKEST))


def shade_at_distance(far: u8, distance: Fixed) -> u8:
    """For floors and ceilings (zlight). A distance that has wrapped counts as far."""
    if camera.fixed_colormap:
        return camera.fixed_colormap
    return max(0, min(far - SCREEN_WIDTH // 4 // ((distance >> 20 & 0xFFF) + 1), DARKEST))
