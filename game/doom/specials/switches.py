"""The look and sound of switches."""

from enum import Enum, auto

from doomc.dsl import Row, i32, table

from ..maths import MAXINT
from ..names import sfx
from ..schema import TICRATE, Line, Side, Texture, level
from ..sound import start_sector_sound


class Part(Enum):
    """Vanilla's bwhere_e."""

    TOP = auto()
    MIDDLE = auto()
    BOTTOM = auto()


@table(indexes=["due"])
class Button(Row):
    """A pressed switch that will pop out again. The id is its line's."""

    id: i32
    part: Part
    texture: i32
    due: i32


def _texture(side: Side, part: Part) -> int:
    if part is Part.TOP:
        return side.top_texture
    return side.mid_texture if part is Part.MIDDLE else side.bottom_texture


def _set_texture(side: Side, part: Part, texture: int) -> None:
    if part is Part.TOP:
        side.top_texture = texture
    elif part is Part.MIDDLE:
        side.mid_texture = texture
    else:
        side.bottom_texture = texture


def change_switch_texture(line: Line, repeats: bool) -> None:
    """P_ChangeSwitchTexture. Of several switch textures on a line, the first in vanilla's list flips."""
    if not repeats:
        line.special = 0
    side = line.front_side
    part, rank = Part.TOP, MAXINT
    for each in (Part.TOP, Part.MIDDLE, Part.BOTTOM):
        texture = Texture.get(_texture(side, each))
        if texture.switch_partner is not None and texture.switch_rank < rank:
            part, rank = each, texture.switch_rank
    shown = Texture.get(_texture(side, part))
    partner = shown.switch_partner
    if partner is None:
        return
    # Vanilla bug: the special is cleared before the test for an exit, so sfx_swtchx never plays.
    start_sector_sound(line.front, sfx.SWTCHN)
    _set_texture(side, part, partner)
    if repeats and Button.find(line.id) is None:
        Button(id=line.id, part=part, texture=shown.id, due=level.time + TICRATE - 1)


def release_buttons() -> None:
    """The part of P_UpdateSpecials that pops buttons out."""
    for button in Button.where(due=level.time):
        line = Line.get(button.id)
        _set_texture(line.front_side, button.part, button.texture)
        start_sector_sound(line.front, sfx.SWTCHN)
        button.delete()
