"""Random triggers in Python, on the classes that `doomc reflect` writes for a schema."""

import random

_LOG = """
from doomc import dsl

@dsl.table
class {log}(dsl.Row):
    id: dsl.i32
    what: str

def note(what: str) -> None:
    {log}(id=len({log}.all()) + 1, what=what)
"""
_EVENTS = ("insert", "update", "delete")


class Triggers:
    """They write to the table `log`, which is None if there are none."""

    def __init__(self, schema, seed):
        self.random = random.Random(f"triggers {seed}")
        tables = [each for each in schema.tables if self.random.random() < 0.3]
        self.log = f"Log{seed}" if tables else None
        written = [write(table) for table in tables for write in (self._before, self._after)]
        self.source = "\n".join([_LOG.format(log=self.log), *written]) if tables else ""

    def _heading(self, table, when):
        follows_updates = any("ON UPDATE" in each.rules for each in table.references)
        allowed = [each for each in _EVENTS if each != "update" or not follows_updates]
        events = self.random.sample(allowed, self.random.randint(1, len(allowed)))
        sides = [side for side, lacking in (("old", "insert"), ("new", "delete")) if events != [lacking]]
        parameters = ", ".join(f"{side}: {table.name} | None" for side in sides)
        lines = [f"@dsl.{when}_{event}({table.name})" for event in events]
        return [*lines, f"def {when}_{table.name}({parameters}) -> None:"], sides

    def _field(self, table, wanted=lambda _: True):
        """No reference that is read through another unique key, which a cascade may have taken."""
        fields = [each for each in table.fields if _is_direct(each) and wanted(each)]
        return self.random.choice(fields).name

    def _before(self, table):
        lines, sides = self._heading(table, "before")
        if "new" in sides:
            lines += ["    if new is not None:", f"        new.hi += {self.random.randrange(3)}"]
        if len(sides) == 2:
            kept = self._field(
                table,
                lambda each: each not in table.key and each.name not in ("lo", "hi") and not each.target,
            )
            lines += ["        if old is not None and new.hi % 2:", f"            new.{kept} = old.{kept}"]
        row = sides[-1]
        return "\n".join(
            [*lines, f"    if {row} is not None:", f"        note(f'{{6 // ({row}.hi % 5)}}')", ""]
        )

    def _after(self, table):
        lines, sides = self._heading(table, "after")
        for row in sides:
            lines += [f"    if {row} is not None:", f"        note(f'{row} {{{row}.lo}} {{{row}.hi}}')"]
        if len(sides) == 2:
            name = self._field(table)
            lines += ["    if old and new:", f"        note(f'{name} {{old.{name} == new.{name}}}')"]
        row = sides[0]
        return "\n".join([*lines, f"    if {row} and {row}.hi % 7 == 3:", "        raise AttributeError", ""])


def _is_direct(field):
    return not field.target or (field.referred is field.target.key and all(map(_is_direct, field.referred)))
