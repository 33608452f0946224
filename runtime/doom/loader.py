"""Puts a game's data into an engine: its tables of numbers, its names of pictures and its maps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.base import Engine, Fields

from .files import Changes, Edition, GameFiles
from .graphics.loader import load_graphics
from .screens.story import chapters

_EDITIONS = {
    Edition.SHAREWARE: "SHAREWARE",
    Edition.REGISTERED: "REGISTERED",
    Edition.ULTIMATE: "ULTIMATE",
    Edition.DOOM2: "DOOM2",
    Edition.TNT: "FINAL",
    Edition.PLUTONIA: "FINAL",
}
# The greatest `episode` of switches.csv that an edition has.
_SWITCH_SETS = {"SHAREWARE": 1, "REGISTERED": 2, "ULTIMATE": 2, "DOOM2": 3, "FINAL": 3}
_CHUNKS_PER_LUMP = 1 << 15


def load_game(engine: Engine, files: GameFiles, *, all_maps: bool = False, graphics: bool = False) -> None:
    """Replace the game that an engine holds. Maps are only listed, unless `all_maps` is set."""
    listed = [{"id": index, "name": name} for index, name in enumerate(files.wads.map_names)]
    for table, rows in (_tables(engine.program, files) | {"Map": listed, "Chunk": []}).items():
        engine.delete(table)
        engine.insert(table, rows)
    engine.set_state("Rules", **_rules(engine.program, files))
    end_game(engine)
    if all_maps:
        for name in files.wads.map_names:
            load_map(engine, files, name)
    if graphics:
        load_graphics(engine, files)


def end_game(engine: Engine) -> None:
    """The next game builds its level afresh."""
    engine.set_state("Game", phase=engine.program.module("schema").Phase.NO_GAME.value)
    engine.set_state("Level", built_map=-1)


def has_maps_of(engine: Engine, files: GameFiles) -> bool:
    """Whether the engine lists these files' maps, and those that it has loaded are theirs."""
    maps = engine.rows("Map")
    return [each["name"] for each in maps] == list(files.wads.map_names) and all(
        engine.rows("Chunk", map=each["id"]) == _chunks(engine.program, files, each)
        for each in maps
        if each["loaded"]
    )


def has_rules_of(engine: Engine, files: GameFiles) -> bool:
    """Whether the engine's tables of numbers are what `load_game` would make them."""
    for table, wanted in _tables(engine.program, files).items():
        stored = {row["id"]: row for row in engine.rows(table)}
        if not all(row.items() <= stored.get(row["id"], {}).items() for row in wanted):
            return False
    return engine.state("Rules") == _rules(engine.program, files)


def load_map(engine: Engine, files: GameFiles, name: str) -> None:
    """Store the lumps of a map that `load_game` has listed."""
    [listed] = engine.rows("Map", name=name)
    if not listed["loaded"]:
        engine.insert("Chunk", _chunks(engine.program, files, listed))
        engine.update("Map", listed["id"], loaded=True)


def _chunks(program: Program, files: GameFiles, listed: Fields) -> list[Fields]:
    lumps, schema = files.wads.map(listed["name"]), program.module("schema")
    size, chunks = schema.CHUNK_SIZE, []
    for lump in schema.Lump:
        data = getattr(lumps, lump.name.lower())
        first_id = (listed["id"] * len(schema.Lump) + lump.value) * _CHUNKS_PER_LUMP
        for number, start in enumerate(range(0, len(data), size)):
            place = {"id": first_id + number, "map": listed["id"], "lump": lump.value, "number": number}
            chunks.append(place | {"data": bytes(data[start : start + size])})
    return chunks


def _tables(program: Program, files: GameFiles) -> dict[str, list[Fields]]:
    return {
        "State": _states(program, files.changes),
        "MobjInfo": _patched(program, "mobjinfo", files.changes.things),
        "WeaponInfo": _patched(program, "weaponinfo", files.changes.weapons),
        "AmmoInfo": _patched(program, "ammo", files.changes.ammo),
        "ParTime": _par_times(program, files.changes),
        "Story": [{"id": number, "letters": len(each.text)} for number, each in chapters(files).items()],
        "Texture": _textures(program, files, _SWITCH_SETS[_EDITIONS[files.edition]]),
        "Flat": _pictures(program, "flat", list(files.wads.flats)),
    }


def _rules(program: Program, files: GameFiles) -> Fields:
    schema = program.module("schema")
    defaults = {field.name: field.default for field in schema.Rules.__attrs_attrs__}
    misc = {name: type(default)(files.changes.misc.get(name, default)) for name, default in defaults.items()}
    return misc | {"edition": schema.Edition[_EDITIONS[files.edition]].value}


def _read(program: Program, table: str) -> Sequence[dict[str, str]]:
    rows: Sequence[dict[str, str]] = program.module("data").read_table(table)
    return rows


def _patched(program: Program, table: str, changes: Mapping[int, Mapping[str, int]]) -> list[Fields]:
    """The rows of a CSV table, with names turned into numbers and a patch's changes made."""

    def numbering(table: str) -> dict[str, int]:
        return {row["name"]: int(row["index"]) for row in _read(program, table)}

    states, sounds, sprites = numbering("states"), numbering("sounds") | {"": 0}, numbering("sprites")
    ammo = numbering("ammo") | {"noammo": program.module("schema").Ammo.NONE.value}

    def number(column: str, text: str) -> int:
        if column.endswith("state") or column == "next":
            return states[text]
        if column.endswith("sound"):
            return sounds[text]
        names = {"sprite": sprites, "ammo": ammo}.get(column)
        return int(text) if names is None else names[text]

    return [
        {"id": index}
        | {key: number(key, text) for key, text in row.items() if key not in ("index", "name", "action")}
        | dict(changes.get(index, {}))
        for index, row in enumerate(_read(program, table))
    ]


def _states(program: Program, changes: Changes) -> list[Fields]:
    original = [row["action"] for row in _read(program, "states")]
    fullbright = program.module("schema").FULLBRIGHT
    rows = _patched(program, "states", changes.states)
    for row in rows:
        row["frame"] |= fullbright * row.pop("fullbright")
        action = changes.actions.get(row["id"], row["id"])
        name = original[action] if isinstance(action, int) else action
        # A thing's action is given the thing; a weapon's, the player and the sprite.
        arguments = len(types.signature_of(program.routines[name])[0]) if name else 0
        row["action"] = name if arguments == 1 else None
        row["weapon_action"] = name if arguments == 2 else None
    return rows


def _par_times(program: Program, changes: Changes) -> list[Fields]:
    original = {row["map"]: int(row["seconds"]) for row in _read(program, "pars")}
    return [
        {
            "id": int(name[3:]) + (0 if name.startswith("MAP") else 100 * int(name[1])),
            "seconds": original.get(name, 0),
            "shown": shown,
        }
        for name, shown in (original | changes.pars).items()
    ]


def _pictures(program: Program, kind: str, names: Sequence[str]) -> list[Fields]:
    """P_InitPicAnims: a row for each flat or texture. An animation is all those between two names."""
    name_key = program.module("flow.lumps").name_key
    rows: list[Fields] = [
        {"id": index, "name": name, "key": name_key(name.encode("latin-1"))}
        for index, name in enumerate(names)
    ]
    for cycle in _read(program, "animations"):
        if cycle["kind"] == kind and cycle["first"] in names and cycle["last"] in names:
            start, stop = names.index(cycle["first"]), names.index(cycle["last"]) + 1
            for row in rows[start:stop]:
                row.update(cycle_start=start, cycle_length=stop - start, cycle_tics=int(cycle["speed"]))
    return rows


def _textures(program: Program, files: GameFiles, switch_set: int) -> list[Fields]:
    textures, numbers = files.wads.textures, files.wads.texture_numbers
    rows = _pictures(program, "texture", [texture.name for texture in textures])
    for row, texture in zip(rows, textures, strict=True):
        row["height"] = texture.height << 16
    pairs = [
        (numbers[row["off"]], numbers[row["on"]])
        for row in _read(program, "switches")
        if int(row["episode"]) <= switch_set and row["off"] in numbers and row["on"] in numbers
    ]
    for index, (off, on) in enumerate(pairs):
        rows[off].update(switch_partner=on, switch_rank=2 * index)
        rows[on].update(switch_partner=off, switch_rank=2 * index + 1)
    return rows
