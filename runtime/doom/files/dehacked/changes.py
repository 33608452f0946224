"""What patches ask for."""

from attrs import define, field

Rows = dict[int, dict[str, int]]


@define
class Changes:
    """The sum of the patches read so far. Rows go by index from 0, then by the column of DOOM's table.

    Every index is in range and every number fits 32 bits.
    """

    things: Rows = field(factory=dict)
    states: Rows = field(factory=dict)
    weapons: Rows = field(factory=dict)
    ammo: Rows = field(factory=dict)
    sounds: Rows = field(factory=dict)
    actions: dict[int, int | str] = field(factory=dict)
    """A state's new action: a name ("" for none), or the state whose unpatched action it takes."""
    misc: dict[str, int] = field(factory=dict)
    cheats: dict[str, str] = field(factory=dict)
    """By the original sequence, such as "iddqd"."""
    pars: dict[str, int] = field(factory=dict)
    strings: dict[str, str] = field(factory=dict)
    """By BEX mnemonic, such as GOTARMOR."""
    sprite_names: dict[str, str] = field(factory=dict)
    sound_names: dict[str, str] = field(factory=dict)
    music_names: dict[str, str] = field(factory=dict)
    warnings: list[str] = field(factory=list)
