"""An engine whose contents are known, so that a new world costs only the rows that change."""

from doomc.runtime.engines.base import Engine, Fields, Snapshot
from doomc.runtime.engines.ordered_rows import constrained_tables, replace_in_order
from doomc.runtime.existing.rows import replace_rows

from .examples import NOTHING_STORED

MOST_UPDATES = 3  # Beyond this, one bulk insert is quicker.


class TrackedEngine:
    """Remembers what `read` last found. Only `install` and then the program's calls may change it."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._held = NOTHING_STORED
        self._constrained = constrained_tables(engine.manifest)

    def install(self, world: Snapshot) -> None:
        held, self._held = self._held, NOTHING_STORED
        existing = {name: rows for name, rows in world.tables.items() if self.engine.is_existing(name)}
        with self.engine.without_triggers():
            replace_rows(self.engine, existing)
            constrained = {name: rows for name, rows in world.tables.items() if name in self._constrained}
            if any(rows != held.tables.get(name) for name, rows in constrained.items()):
                replace_in_order(self.engine, constrained)
            for name, rows in world.tables.items():
                if name not in existing and name not in constrained:
                    self._install_rows(name, held.tables.get(name), rows)
        for name, fields in world.states.items():
            if fields != held.states.get(name):
                self.engine.set_state(name, **fields)
        for name, last_id in world.last_ids.items():
            if last_id != held.last_ids.get(name) or world.tables[name] != held.tables.get(name):
                self.engine.set_last_id(name, last_id)

    def read(self, like: Snapshot | None = None) -> Snapshot:
        """The tables and states that `like` has; by default, all."""
        self._held = self.engine.snapshot({*like.tables, *like.states} if like else None)
        self.engine.commit()
        return self._held

    def _install_rows(self, table: str, held: list[Fields] | None, rows: list[Fields]) -> None:
        if held is not None and [row["id"] for row in held] == [row["id"] for row in rows]:
            changed = [new for old, new in zip(held, rows, strict=True) if old != new]
            if len(changed) <= MOST_UPDATES:
                for row in changed:
                    self.engine.update(table, row["id"], **{k: v for k, v in row.items() if k != "id"})
                return
        self.engine.delete(table)
        self.engine.insert(table, rows)
