"""Takes a game's tables and states out of an engine, and puts them back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Generic

import attrs

from doomc.runtime.engines.base import Engine, Fields

from ..json_trees import Json
from ..protocol import S
from .layout import Layout, Part


@attrs.frozen
class GameState(Generic[S]):
    """A game between two tics, as plain data by the source's names."""

    map: str
    """The name of its level."""
    settings: S
    parts: dict[str, list[Fields]]
    """The rows of each table. A state has one."""
    last_ids: dict[str, int]
    """For the tables that number their rows."""
    extras: Mapping[str, Json] = attrs.Factory(dict)
    """What a game saves besides its parts. Its `check_state` must check them."""

    def seen_by(self, player: int) -> GameState[S]:
        """The same game, with another of its players at the console."""
        if player not in self.settings.players:
            raise ValueError(f"player {player} is not in the saved game")
        return attrs.evolve(self, settings=self.settings.with_players(self.settings.players, player))


def capture_tables(engine: Engine, layout: Layout, level: str, settings: S) -> GameState[S]:
    parts = {
        name: [{field: row[field] for field in part.fields} for row in _read(engine, part)]
        for name, part in layout.parts.items()
    }
    numbered = [name for name, part in layout.parts.items() if part.numbers_rows]
    return GameState(level, settings, parts, {name: engine.last_id(name) for name in numbered})


def restore_tables(
    engine: Engine, layout: Layout, state: GameState[S], build_level: Callable[[str], None]
) -> None:
    # Defaults come before the level is built, since that gives some of the fields which an older save lacks.
    for name, part in layout.parts.items():
        if part.is_state:
            [saved] = state.parts.get(name, [{}])
            engine.set_state(name, **{key: value for key, value in part.defaults.items() if key not in saved})
    build_level(state.map)
    with engine.without_triggers():
        _restore_parts(engine, layout, state)


def _restore_parts(engine: Engine, layout: Layout, state: GameState[S]) -> None:
    for name, part in layout.parts.items():
        rows = state.parts.get(name, [])
        if part.is_state:
            engine.set_state(name, **(rows[0] if rows else {}))
        elif part.from_level:
            _amend(engine, part, rows)
        else:
            engine.delete(name)
            engine.insert(name, [part.defaults | row for row in rows])
            if part.numbers_rows:
                engine.set_last_id(name, max([state.last_ids.get(name, 0), *(row["id"] for row in rows)]))


def clear_tables(engine: Engine, layout: Layout) -> None:
    """Make all that a save holds, but for the level's own rows, what it is before any game."""
    for name, part in layout.parts.items():
        if part.is_state:
            engine.set_state(name, **part.defaults)
        elif not part.from_level:
            with engine.without_triggers():
                engine.delete(name)
            if part.numbers_rows:
                engine.set_last_id(name, 0)


def _read(engine: Engine, part: Part) -> list[Fields]:
    if part.changed_rows:
        return part.changed_rows(engine)
    return [engine.state(part.name)] if part.is_state else engine.rows(part.name)


def _amend(engine: Engine, part: Part, rows: list[Fields]) -> None:
    """Write what differs from the level as it was built."""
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
