"""The fields of each numbered block: their names in a patch, our columns, and the values they take."""

import re
from collections.abc import Container
from typing import NamedTuple

from doomc.runtime.host.errors import quoted

from . import names

# As with C's atoi, whatever follows the number is ignored.
NUMBER = re.compile(r"([+-]?)\s*(?:0[xX]([0-9a-fA-F]+)|([0-9]+))")
FLAG_SEPARATORS = re.compile(r"[\s+|,]+")
LONGEST_NUMBER = 20
FLAG_BITS = {name: 1 << bit for bit, name in enumerate(names.FLAGS)}
FLAG_BITS |= {"TRANSLATION": FLAG_BITS["TRANSLATION1"], "UNUSED1": FLAG_BITS["TRANSLATION2"]}


class UnsupportedError(Exception):
    """One line of a patch can't be honoured. It becomes a warning."""


class Range(NamedTuple):
    what: str
    allowed: Container[int]

    def check(self, value: int) -> int:
        if value not in self.allowed:
            raise UnsupportedError(f"DOOM 1.9 has no {self.what} {value}")
        return value


class Field(NamedTuple):
    column: str
    range: Range | None = None


THINGS = Range("thing", range(1, names.THING_COUNT + 1))
STATES = Range("frame", range(names.STATE_COUNT))
SOUNDS = Range("sound", range(len(names.SOUNDS)))
SPRITES = Range("sprite", range(len(names.SPRITES)))
WEAPONS = Range("weapon", range(names.WEAPON_COUNT))
AMMO = Range("ammo type", range(names.AMMO_COUNT))
WEAPON_AMMO = Range("ammo type", (*range(names.AMMO_COUNT), names.NO_AMMO))


def key_of(name: str) -> str:
    """Field names match whatever their case and spacing."""
    return "".join(name.lower().split())


def _keyed(fields: dict[str, Field]) -> dict[str, Field]:
    return {key_of(name): field for name, field in fields.items()}


THING_FIELDS = _keyed(
    {
        "ID #": Field("doomednum"),
        "Initial frame": Field("spawnstate", STATES),
        "Hit points": Field("spawnhealth"),
        "First moving frame": Field("seestate", STATES),
        "Alert sound": Field("seesound", SOUNDS),
        "Reaction time": Field("reactiontime"),
        "Attack sound": Field("attacksound", SOUNDS),
        "Injury frame": Field("painstate", STATES),
        "Pain chance": Field("painchance"),
        "Pain sound": Field("painsound", SOUNDS),
        "Close attack frame": Field("meleestate", STATES),
        "Far attack frame": Field("missilestate", STATES),
        "Death frame": Field("deathstate", STATES),
        "Exploding frame": Field("xdeathstate", STATES),
        "Death sound": Field("deathsound", SOUNDS),
        "Speed": Field("speed"),
        "Width": Field("radius"),
        "Height": Field("height"),
        "Mass": Field("mass"),
        "Missile damage": Field("damage"),
        "Action sound": Field("activesound", SOUNDS),
        "Bits": Field("flags"),
        "Respawn frame": Field("raisestate", STATES),
    }
)
STATE_FIELDS = _keyed(
    {
        "Sprite number": Field("sprite", SPRITES),
        "Sprite subnumber": Field("frame"),
        "Duration": Field("tics"),
        "Next frame": Field("next", STATES),
        "Unknown 1": Field("misc1"),
        "Unknown 2": Field("misc2"),
    }
)
WEAPON_FIELDS = _keyed(
    {
        "Ammo type": Field("ammo", WEAPON_AMMO),
        # DeHackEd has these two the wrong way round.
        "Deselect frame": Field("upstate", STATES),
        "Select frame": Field("downstate", STATES),
        "Bobbing frame": Field("readystate", STATES),
        "Shooting frame": Field("atkstate", STATES),
        "Firing frame": Field("flashstate", STATES),
    }
)
# Vanilla bug: DeHackEd has no room for the last frame. These of its fields land on the first weapon's.
LAST_STATE_FIELDS = _keyed(
    {
        "Duration": Field("ammo", WEAPON_AMMO),
        "Next frame": Field("downstate", STATES),
        "Unknown 1": Field("readystate", STATES),
        "Unknown 2": Field("atkstate", STATES),
    }
)
AMMO_FIELDS = _keyed({"Max ammo": Field("maxammo"), "Per ammo": Field("clipammo")})
SOUND_FIELDS = _keyed({"Value": Field("priority"), "Zero 2": Field("pitch"), "Zero 3": Field("volume")})
MISC_FIELDS = _keyed(
    {
        name: Field(name.lower().replace("/", " per ").replace(" ", "_"))
        for name in (
            *("Initial Health", "Initial Bullets", "Max Health", "Max Armor", "Green Armor Class"),
            *("Blue Armor Class", "Max Soulsphere", "Soulsphere Health", "Megasphere Health"),
            *("God Mode Health", "IDFA Armor", "IDFA Armor Class", "IDKFA Armor", "IDKFA Armor Class"),
            *("BFG Cells/Shot", "Monsters Infight"),
        )
    }
)
CHEAT_FIELDS = _keyed(
    {
        "Change music": Field("idmus"),
        "Chainsaw": Field("idchoppers"),
        "God mode": Field("iddqd"),
        "Ammo & Keys": Field("idkfa"),
        "Ammo": Field("idfa"),
        "No Clipping 1": Field("idspispopd"),
        "No Clipping 2": Field("idclip"),
        "Invincibility": Field("idbeholdv"),
        "Berserk": Field("idbeholds"),
        "Invisibility": Field("idbeholdi"),
        "Radiation Suit": Field("idbeholdr"),
        "Auto-map": Field("idbeholda"),
        "Lite-Amp Goggles": Field("idbeholdl"),
        "BEHOLD menu": Field("idbehold"),
        "Level Warp": Field("idclev"),
        "Player Position": Field("idmypos"),
        "Map cheat": Field("iddt"),
    }
)


def find_field(fields: dict[str, Field], name: str) -> Field:
    if key_of(name) not in fields:
        raise UnsupportedError(f"the field {quoted(name)} is not supported here")
    return fields[key_of(name)]


def number(text: str) -> int:
    """A signed 32-bit value. Editors write those with the top bit set either way."""
    match = NUMBER.match(text)
    if match is None:
        raise UnsupportedError(f"{quoted(text)} is not a number")
    sign, hexadecimal, decimal = match.groups()
    if len(hexadecimal or decimal) <= LONGEST_NUMBER:
        value = int(sign + hexadecimal, 16) if hexadecimal else int(sign + decimal)
        if -(1 << 31) <= value < 1 << 32:
            return _signed(value)
    raise UnsupportedError(f"{quoted(text)} does not fit 32 bits")


def flags(text: str) -> tuple[int, list[str]]:
    """The value of Bits, given as numbers or names, and the names that DOOM 1.9 lacks."""
    value, unknown = 0, []
    for word in filter(None, FLAG_SEPARATORS.split(text.partition("#")[0])):
        name = word.upper().removeprefix("MF_")
        if name in FLAG_BITS:
            value |= FLAG_BITS[name]
        elif NUMBER.match(word):
            value |= number(word)
        else:
            unknown.append(word)
    if not text:
        raise UnsupportedError("Bits has no value")
    return value, unknown


def _signed(value: int) -> int:
    return value - (1 << 32) if value >= 1 << 31 else value
