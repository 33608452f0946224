"""The state that a trace shows, as one piece of text: fetching it as rows would take many times as long.

Each line is a letter for the kind of record, an id, and numbers in the order of the record's view.
Names are left as numbers, and a thing has the tic in which its state ends in place of `tics`, so
that the lines of what is at rest stay the same from tic to tic.
"""

from doomc.dsl import Blob, Buffer, routine

from ..schema import Line, Mobj, Phase, Sector, game, level
from ..sound import Sound
from ..views import serial
from ..world.clock import pose_of

_GAP = b" "


@routine
def host_dump(with_level: bool) -> Blob:
    text = Buffer()
    text.write(b"g 0 ", game.phase.value, _GAP, game.episode, _GAP, game.map, _GAP, level.time, _GAP)
    text.write(game.random_index)
    if not with_level or game.phase is not Phase.LEVEL:
        return text.getvalue()
    for mo in Mobj.all():
        if not mo.removed:
            pose = pose_of(mo)
            text.write(
                b"\nm ", mo.id, _GAP, mo.type, _GAP, mo.x, _GAP, mo.y, _GAP, mo.z, _GAP, mo.angle,
                _GAP, mo.momx, _GAP, mo.momy, _GAP, mo.momz, _GAP, mo.floorz, _GAP, mo.ceilingz,
                _GAP, mo.radius, _GAP, mo.height, _GAP, pose.state, _GAP, pose.ends, _GAP, mo.flags,
                _GAP, mo.health, _GAP, mo.movedir, _GAP, mo.movecount, _GAP, mo.reactiontime,
                _GAP, mo.threshold, _GAP, mo.lastlook, _GAP, serial(mo.target), _GAP, serial(mo.tracer),
            )  # fmt: skip
    for sector in Sector.all():
        text.write(
            b"\ns ", sector.id, _GAP, sector.floor_height, _GAP, sector.ceiling_height,
            _GAP, sector.light_level, _GAP, sector.special, _GAP, sector.floor_pic,
            _GAP, serial(sector.sound_target),
        )  # fmt: skip
    for line in Line.where(traced=True):
        side = line.front_side
        text.write(
            b"\nl ", line.id, _GAP, line.special, _GAP, side.top_texture, _GAP, side.mid_texture,
            _GAP, side.bottom_texture, _GAP, side.texture_offset,
        )  # fmt: skip
    for sound in Sound.all():
        text.write(b"\nn ", sound.id, _GAP, sound.sound)
    return text.getvalue()
