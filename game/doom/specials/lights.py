"""Lights that flicker, flash, strobe and glow, and the lines that switch them."""

from doomc.dsl import i16

from ..randomness import random
from ..schema import DOWN, EVERY_TIC, UP, Machine, Sector, Thinker, level
from .catalogue import BRIGHTEST_NEIGHBOUR
from .machines import add_thinker
from .neighbours import dimmest_light, neighbours

FAST_DARK = 15
SLOW_DARK = 35
_STROBE_BRIGHT = 5
_FIRE_TICS = 4
_GLOW_SPEED = 8


def _add_light(machine: Machine, sector: Sector, due: int) -> Thinker:
    light = add_thinker(machine, sector, due)
    light.low = dimmest_light(sector)
    light.high = sector.light_level
    sector.special = 0
    return light


def stop(sector: Sector) -> None:
    """End a sector's flickering, at its brightest."""
    for light in Thinker.where(sector=sector):
        if light.machine in (Machine.FIRE, Machine.FLASH, Machine.STROBE, Machine.GLOW):
            sector.light_level = i16(light.high)
            light.delete()


def start_fire(sector: Sector) -> None:
    """P_SpawnFireFlicker."""
    light = _add_light(Machine.FIRE, sector, level.time + _FIRE_TICS - 1)
    light.low += 16


def run_fire(light: Thinker) -> None:
    """T_FireFlicker."""
    sector = light.sector
    dip = (random() & 3) * 16
    sector.light_level = i16(light.low if sector.light_level - dip < light.low else light.high - dip)
    light.due = level.time + _FIRE_TICS


def start_flash(sector: Sector) -> None:
    """P_SpawnLightFlash. Vanilla bug: 64 is a mask, so it stays bright for 1 tic or for 65."""
    _add_light(Machine.FLASH, sector, level.time + (random() & 64))


def run_flash(light: Thinker) -> None:
    """T_LightFlash."""
    bright = light.sector.light_level == light.high
    light.sector.light_level = light.low if bright else light.high
    light.due = level.time + (random() & (7 if bright else 64)) + 1


def start_strobe(sector: Sector, dark_tics: int, in_step: bool) -> None:
    """P_SpawnStrobeFlash."""
    light = _add_light(Machine.STROBE, sector, level.time + (0 if in_step else random() & 7))
    light.wait = dark_tics
    if light.low == light.high:
        light.low = 0


def run_strobe(light: Thinker) -> None:
    """T_StrobeFlash."""
    dark = light.sector.light_level == light.low
    light.sector.light_level = light.high if dark else light.low
    light.due = level.time + (_STROBE_BRIGHT if dark else light.wait)


def start_glow(sector: Sector) -> None:
    """P_SpawnGlowingLight."""
    _add_light(Machine.GLOW, sector, EVERY_TIC).direction = DOWN


def run_glow(light: Thinker) -> None:
    """T_Glow."""
    brightness = light.sector.light_level + light.direction * _GLOW_SPEED
    if brightness >= light.high if light.direction == UP else brightness <= light.low:
        light.direction = -light.direction
    else:
        light.sector.light_level = brightness


def start_strobes(tag: int) -> None:
    """EV_StartLightStrobing."""
    for sector in Sector.where(tag=tag):
        if sector.mover is None:
            start_strobe(sector, SLOW_DARK, False)


def dim_lights(tag: int) -> None:
    """EV_TurnTagLightsOff."""
    for sector in Sector.where(tag=tag):
        sector.light_level = dimmest_light(sector)


def set_lights(tag: int, brightness: int) -> None:
    """EV_LightTurnOn. Vanilla bug: the first sector's brightest neighbour serves for them all."""
    for sector in Sector.where(tag=tag):
        if brightness == BRIGHTEST_NEIGHBOUR:
            for other in neighbours(sector):
                brightness = max(brightness, other.light_level)
        sector.light_level = brightness
