"""Takes a game's state out of an engine, and puts it back."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from doomc.runtime.doom.loader import load_map
from doomc.runtime.doom.session import Session, Settings
from doomc.runtime.engines.base import Engine, Fields

from .first_release import WALLS, load_walls, read_walls
from .schema import Part, parts_of


@attrs.frozen
class GameState:
    """A game between two tics, as plain data by the source's names. A state is a part with one row.

    `seen` lists the lines on the automap.
    """

    map: str
    settings: Settings
    parts: dict[str, list[Fields]]
    last_ids: dict[str, int]
    seen: tuple[int, ...] = ()


def checksum(engine: Engine) -> int:
    """32 bits that are equal for games that are in step, on either engine and for every player."""
    total: int = engine.call("host_checksum")
    return total


def capture(engine: Engine, settings: Settings) -> GameState:
    """Only reads, so `engine` may be another connection to the game's database."""
    if (built := engine.state("Level")["built_map"]) < 0:
        raise ValueError("no game has started")
    parts = {
        name: [{field: row[field] for field in part.fields} for row in _read(engine, part)]
        for name, part in parts_of(engine.program).items()
        if name != WALLS
    }
    if walls := read_walls(engine):
        parts[WALLS] = walls
    numbered = [name for name in parts if name in engine.program.tables and engine.numbers_rows(name)]
    return GameState(
        engine.rows("Map", id=built)[0]["name"],
        settings,
        parts,
        {name: engine.last_id(name) for name in numbered},
        tuple(line for (line,) in engine.call("seen_lines")),
    )


def restore(session: Session, state: GameState, *, console_player: int | None = None) -> None:
    """Replace the game being played, and commit. No frame may be being drawn meanwhile.

    The state is one that `capture` or `unpack` gave. `console_player` shows it as another of its players.
    """
    engine = session.engine
    settings = state.settings
    if console_player is not None:
        if console_player not in settings.players:
            raise ValueError(f"player {console_player} is not in the saved game")
        settings = attrs.evolve(settings, console_player=console_player)
    parts = parts_of(engine.program)
    # Before the map is built, since that gives some of the fields which an older save lacks.
    for name, part in parts.items():
        if part.is_state:
            [saved] = state.parts.get(name, [{}])
            engine.set_state(name, **{key: value for key, value in part.defaults.items() if key not in saved})
    build_map(session, state.map)
    for name, part in parts.items():
        rows = state.parts.get(name, [])
        if name == WALLS:
            load_walls(engine, rows)
        elif part.is_state:
            engine.set_state(name, **(rows[0] if rows else {}))
        elif part.from_map:
            _amend(engine, part, rows)
        else:
            engine.delete(name)
            engine.insert(name, [part.defaults | row for row in rows])
            if engine.numbers_rows(name):
                engine.set_last_id(name, max([state.last_ids.get(name, 0), *(row["id"] for row in rows)]))
    engine.set_state("Game", console_player=settings.console_player)
    _mark_seen(engine, state.seen)
    engine.commit()
    session.settings = settings


def forget(engine: Engine) -> None:
    """Make all that a save holds, but for the map, what it is before any game. A new game must follow.

    The game does that for its own state, but not for a mod's.
    """
    for name, part in parts_of(engine.program).items():
        if part.is_state:
            engine.set_state(name, **part.defaults)
        elif name != WALLS and not part.from_map:
            engine.delete(name)
            if engine.numbers_rows(name):
                engine.set_last_id(name, 0)


def build_map(session: Session, name: str) -> None:
    """Make the level's tables those of a map that has not been played."""
    if not session.engine.rows("Map", name=name)[0]["loaded"]:
        load_map(session.engine, session.files, name)
    session.engine.call("host_begin_load", name)


def _read(engine: Engine, part: Part) -> list[Fields]:
    if part.changed_rows:
        changed = engine.call(part.changed_rows)
        return [dict(zip(part.fields, (row_id, *values), strict=True)) for row_id, values in changed]
    return [engine.state(part.name)] if part.is_state else engine.rows(part.name)


def _amend(engine: Engine, part: Part, rows: list[Fields]) -> None:
    """Write what differs from the map as it was built."""
    if part.changed_rows:
        for row in rows:
            engine.update(part.name, row["id"], **{key: value for key, value in row.items() if key != "id"})
        return
    built = {row["id"]: row for row in engine.rows(part.name)}
    changed = [merged for row in rows if (old := built.get(row["id"])) and (merged := old | row) != old]
    if changed:
        # One bulk insert costs less than a few dozen updates.
        engine.delete(part.name)
        engine.insert(part.name, (built | {row["id"]: row for row in changed}).values())


def _mark_seen(engine: Engine, lines: Iterable[int]) -> None:
    bits = sum(1 << line for line in set(lines))
    seen = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    engine.delete("SightLedger")
    engine.insert("SightLedger", [{"id": 0, "level_load": engine.state("Level")["loads"], "seen": seen}])
