"""Lights that flicker, flash, strobe and glow, and the lines that switch them."""

from doomc.dsl import i16

from ..randomness import random
from ..schema import DOWN, EVERY_TIC, UP, Sector, Thinker, ThinkerKind, level
from .line_types import BRIGHTEST_NEIGHBOUR
from .neighbours import min_surrounding_light, neighbours
from .thinkers import add_thinker

FAST_DARK = 15
SLOW_DARK = 35
_STROBE_BRIGHT = 5
_FIRE_TICS = 4
_GLOW_SPEED = 8


def _add_light(kind: ThinkerKind, sector: Sector, due: int) -> Thinker:
    light = add_thinker(kind, sector, due)
    light.low = min_surrounding_light(sector)
    light.high = sector.light_level
    sector.special = 0
    return light


def remove_lights(sector: Sector) -> None:
    """Remove a sector's light thinkers, and leave it at their brightest level."""
    for light in Thinker.where(sector=sector):
        if light.kind in (ThinkerKind.FIRE, ThinkerKind.FLASH, ThinkerKind.STROBE, ThinkerKind.GLOW):
            sector.light_level = i16(light.high)
            light.delete()


def spawn_fire_flicker(sector: Sector) -> None:
    """P_SpawnFireFlicker."""
    light = _add_light(ThinkerKind.FIRE, sector, level.time + _FIRE_TICS - 1)
    light.low += 16


def fire_flicker(light: Thinker) -> None:
    """T_FireFlicker."""
    sector = light.sector
    dip = (random() & 3) * 16
    sector.light_level = i16(light.low if sector.light_level - dip < light.low else light.high - dip)
    light.due = level.time + _FIRE_TICS


def spawn_light_flash(sector: Sector) -> None:
    """P_SpawnLightFlash. Vanilla bug: 64 is a mask, so it stays bright for 1 tic or for 65."""
    _add_light(ThinkerKind.FLASH, sector, level.time + (random() & 64))


def light_flash(light: Thinker) -> None:
    """T_LightFlash."""
    bright = light.sector.light_level == light.high
    light.sector.light_level = light.low if bright else light.high
    light.due = level.time + (random() & (7 if bright else 64)) + 1


def spawn_strobe_flash(sector: Sector, dark_tics: int, in_sync: bool) -> None:
    """P_SpawnStrobeFlash."""
    light = _add_light(ThinkerKind.STROBE, sector, level.time + (0 if in_sync else random() & 7))
    light.wait = dark_tics
    if light.low == light.high:
        light.low = 0


def strobe_flash(light: Thinker) -> None:
    """T_StrobeFlash."""
    dark = light.sector.light_level == light.low
    light.sector.light_level = light.high if dark else light.low
    light.due = level.time + (_STROBE_BRIGHT if dark else light.wait)


def spawn_glowing_light(sector: Sector) -> None:
    """P_SpawnGlowingLight."""
    _add_light(ThinkerKind.GLOW, sector, EVERY_TIC).direction = DOWN


def glow(light: Thinker) -> None:
    """T_Glow."""
    brightness = light.sector.light_level + light.direction * _GLOW_SPEED
    if brightness >= light.high if light.direction == UP else brightness <= light.low:
        light.direction = -light.direction
    else:
        light.sector.light_level = brightness


def start_light_strobing(tag: int) -> None:
    """EV_StartLightStrobing."""
    for sector in Sector.where(tag=tag):
        if sector.mover is None:
            spawn_strobe_flash(sector, SLOW_DARK, False)


def turn_tag_lights_off(tag: int) -> None:
    """EV_TurnTagLightsOff."""
    for sector in Sector.where(tag=tag):
        sector.light_level = min_surrounding_light(sector)


def light_turn_on(tag: int, brightness: int) -> None:
    """EV_LightTurnOn. Vanilla bug: the first sector's brightest neighbour is used for all the sectors."""
    for sector in Sector.where(tag=tag):
        if brightness == BRIGHTEST_NEIGHBOUR:
            for other in neighbours(sector):
                brightness = max(brightness, other.light_level)
        sector.light_level = brightness
