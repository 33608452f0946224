"""Which colormap shades a thing, by its sector's light and its distance. Colormap 0 is the brightest."""

from doomc.dsl import Fixed, cdiv, i32, u8, u16

from .camera import SCREEN_WIDTH, camera, window

DARKEST = 31
FUZZ_SHADE = 6
COLORMAPS = 34

LIGHTLEVELS = 16
MAXLIGHTSCALE = 48
LIGHTSCALESHIFT = 12
MAXLIGHTZ = 128
LIGHTZSHIFT = 20
NEAREST_SCALE = MAXLIGHTSCALE - 1 << LIGHTSCALESHIFT  # Light grows no brighter from here on.

# What is drawn carries a "shade": a colormap, plus PLAYER_COLOUR times a player's number, or FUZZ.
PLAYER_COLOUR = 64
FUZZ = 255

# Player n's green is replaced by the ramp that starts at the nth of these (R_InitTranslationTables).
PLAYER_RAMPS = (0x70, 0x60, 0x40, 0x20)
RAMP_LENGTH = 16


def light_number(light_level: i32, contrast: i32 = 0) -> u8:
    """Vanilla's lightnum, which rises with the light."""
    return max(0, min((light_level >> 4) + camera.extra_light + contrast, LIGHTLEVELS - 1))


def fake_contrast(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed) -> i32:
    """Walls that run east are a step darker, and walls that run north a step lighter."""
    if y1 == y2:
        return -1
    return 1 if x1 == x2 else 0


def _colormap(light: u8, brightening: int) -> u8:
    return max(0, min((LIGHTLEVELS - 1 - light) * 4 - brightening, DARKEST))


def scale_light(light: u8, index: i32, pixel_width: u16) -> u8:
    """An entry of vanilla's scalelight. The host's painter makes its table from this."""
    return _colormap(light, cdiv(index * (SCREEN_WIDTH // 2), pixel_width))


def z_light(light: u8, index: u8) -> u8:
    """An entry of vanilla's zlight, likewise."""
    return _colormap(light, SCREEN_WIDTH // 4 // (index + 1))


def shade_at_scale(light: u8, scale: Fixed) -> u8:
    """For walls and sprites."""
    if camera.fixed_colormap:
        return camera.fixed_colormap
    return scale_light(light, min(scale, NEAREST_SCALE) >> LIGHTSCALESHIFT, window.pixel_width)


def shade_at_distance(light: u8, distance: Fixed) -> u8:
    """For floors and ceilings. A distance that has wrapped counts as far."""
    if camera.fixed_colormap:
        return camera.fixed_colormap
    return z_light(light, MAXLIGHTZ - 1 if distance < 0 else min(distance >> LIGHTZSHIFT, MAXLIGHTZ - 1))
