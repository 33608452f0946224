"""Reads a vanilla savegame into rows of the views `players`, `sectors` and `mobjs`."""

import io
import struct

from doomc.game.doom.names import mt, st
from doomc.game.doom.views import PLAYER_STATE_NAMES, WEAPON_NAMES

NO_SIDE = 0xFFFF
THING_FOLLOWS = b"\1"

# Words of 32 bits. "_" is a pointer, or has no column.
PLAYER = (
    "_ playerstate _ _ viewz viewheight deltaviewheight bob health armorpoints armortype "
    "power0 power1 power2 power3 power4 power5 card0 card1 card2 card3 card4 card5 backpack "
    "frags0 frags1 frags2 frags3 readyweapon pendingweapon has0 has1 has2 has3 has4 has5 has6 has7 has8 "
    "ammo0 ammo1 ammo2 ammo3 maxammo0 maxammo1 maxammo2 maxammo3 _ _ _ refire killcount itemcount "
    "secretcount _ damagecount bonuscount _ extralight fixedcolormap _ "
    "weapon_state weapon_tics weapon_sx weapon_sy flash_state flash_tics flash_sx flash_sy _"
)
MOBJ = (
    "_ _ _ x y z _ _ angle _ _ _ _ _ floorz ceilingz radius height momx momy momz _ type _ tics state "
    "flags health movedir movecount _ reactiontime threshold _ lastlook"
)
MOBJ_TAIL_BYTES = 14
SECTOR, LINE_BYTES, SIDE_BYTES = struct.Struct("<7h"), 6, 10
NAMES = {
    "playerstate": PLAYER_STATE_NAMES,
    "type": mt.NAMES,
    **dict.fromkeys(("readyweapon", "pendingweapon"), WEAPON_NAMES),
    **dict.fromkeys(("state", "weapon_state", "flash_state"), st.NAMES),
}


def read_savegame(data, level):
    """`level` is the map's lumps. A savegame holds a sector's heights in whole units."""
    file = io.BytesIO(data)
    present = file.read(50)[43:47]
    players = [_player(_record(file, PLAYER)) for here in present if here]
    sectors = [
        {"floorheight": floor, "ceilingheight": ceiling, "lightlevel": light, "special": special}
        for floor, ceiling, _, _, light, special, _ in SECTOR.iter_unpack(
            file.read(len(level.sectors) // 26 * SECTOR.size)
        )
    ]
    for *_, front, back in struct.iter_unpack("<7H", level.linedefs):
        file.read(LINE_BYTES + SIDE_BYTES * sum(side != NO_SIDE for side in (front, back)))
    mobjs = []
    while file.read(1) == THING_FOLLOWS:
        mobjs.append(_record(file, MOBJ))
        mobjs[-1]["angle"] %= 1 << 32
        file.read(MOBJ_TAIL_BYTES)
    return {"players": players, "sectors": sectors, "mobjs": mobjs}


def _record(file, layout):
    file.read(-file.tell() % 4)
    fields = layout.split()
    values = struct.unpack(f"<{len(fields)}i", file.read(4 * len(fields)))
    return {
        field: NAMES[field][value] if field in NAMES else value
        for field, value in zip(fields, values, strict=True)
        if field != "_"
    }


def _player(fields):
    fields["cards"] = sum(fields.pop(f"card{n}") << n for n in range(6))
    fields["weaponowned"] = sum(fields.pop(f"has{n}") << n for n in range(9))
    return fields
