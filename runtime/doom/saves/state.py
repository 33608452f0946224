"""Takes a game's state out of an engine, and puts it back."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import attrs

from doomc.runtime.engine import Engine, Fields

from ..loader import load_map
from ..session import Session, Settings
from .schema import WALLS, Part, parts_of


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
        if part.fields
    }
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
    build_map(session, state.map)
    for name, part in parts_of(engine.program).items():
        rows = [part.defaults | row for row in state.parts.get(name, [{}] if part.is_state else [])]
        if part.is_state:
            engine.set_state(name, **rows[0])
        elif part.from_map:
            _amend(engine, part, rows)
        else:
            engine.delete(name)
            engine.insert(name, rows)
            if engine.numbers_rows(name):
                engine.set_last_id(name, max([state.last_ids.get(name, 0), *(row["id"] for row in rows)]))
    engine.set_state("Game", console_player=settings.console_player)
    _mark_seen(engine, state.seen)
    engine.commit()
    session.settings = settings


def build_map(session: Session, name: str) -> None:
    """Make the level's tables those of a map that has not been played."""
    if not session.engine.rows("Map", name=name)[0]["loaded"]:
        load_map(session.engine, session.files, name)
    session.engine.call("host_begin_load", name)


def _read(engine: Engine, part: Part) -> list[Fields]:
    if part.name == WALLS:
        return [dict(zip(part.fields, wall, strict=True)) for wall in engine.call("host_walls")]
    return [engine.state(part.name)] if part.is_state else engine.rows(part.name)


def _amend(engine: Engine, part: Part, rows: list[Fields]) -> None:
    """Write what differs from the map as it was built."""
    built = {row["id"]: row for row in _read(engine, part)}
    changed: list[dict[str, Any]] = [
        merged for row in rows if (old := built.get(row["id"])) and (merged := old | row) != old
    ]
    if part.name == WALLS:
        for wall in changed:
            engine.call("host_load_wall", tuple(wall.values()))
    elif changed:
        # One bulk insert costs less than a few dozen updates.
        engine.delete(part.name)
        engine.insert(part.name, (built | {row["id"]: row for row in changed}).values())


def _mark_seen(engine: Engine, lines: Iterable[int]) -> None:
    bits = sum(1 << line for line in set(lines))
    seen = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    engine.delete("SightLedger")
    engine.insert("SightLedger", [{"id": 0, "level_load": engine.state("Level")["loads"], "seen": seen}])
