"""Animated textures and flats. The frame shown is a function of time, so animating writes no rows."""

from .schema import Flat, Texture, level


def cycle_frame(picture: int, start: int, length: int, tics: int) -> int:
    """P_UpdateSpecials: the frame of its animation that a texture or flat shows after the last tic."""
    if length == 0 or level.time == 0:
        return picture
    return start + ((level.time - 1) // tics + picture) % length


def animated_texture(number: int) -> int:
    """Vanilla's texturetranslation."""
    texture = Texture.get(number)
    return cycle_frame(number, texture.cycle_start, texture.cycle_length, texture.cycle_tics)


def animated_flat(number: int) -> int:
    """Vanilla's flattranslation."""
    flat = Flat.get(number)
    return cycle_frame(number, flat.cycle_start, flat.cycle_length, flat.cycle_tics)
