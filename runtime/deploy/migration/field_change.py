"""Decides how the stored values of a field become those of its new type, and whether they all can."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ..catalogue import Catalogue, Key, quoted
from ..column_definitions import Column
from ..planning.plan import Consent, Guard, Plan
from ..registry.reader import Entry
from . import value_conversion
from .former_names import Predecessor
from .row_updates import Conversion
from .value_conversion import NO_DEFAULT, LossError, MisfitError

_CONVERT_IT = "; @converted can keep it"


def data_in(columns: Sequence[Column], is_state: bool) -> str:
    """The test for a row with something to lose. A state always has its row, so its defaults don't count."""
    tests = ["FALSE"]
    for column in columns:
        name, default = quoted(column.name), column.default if is_state and column.default else "NULL"
        if column.shape[0] in ("VARCHAR", "VARBINARY") and default != "NULL":
            # A collation, or padding, may make two strings equal.
            name, default = (f"CRYPT_HASH({each} USING SHA256)" for each in (name, default))
        if not (is_state and column.name == "ID"):
            tests.append(f"{name} IS DISTINCT FROM {default}")
    return " OR ".join(tests)


@attrs.frozen
class FieldChanges:
    """For the fields of `table`, whose rows are stored as `old` says."""

    _plan: Plan
    _catalogue: Catalogue
    _consent: Consent
    _table: Key
    _old: Entry
    _is_state: bool

    def plan(
        self, field: str, conversion: Conversion, was: Predecessor
    ) -> tuple[Conversion | None, set[str]]:
        """The conversion, unless none is needed; and the suffixes of the columns that keep their values."""
        old, new = conversion.old, conversion.new
        if steps := self._pending_steps(field, conversion, was):
            return self._checked(attrs.evolve(conversion, steps=steps)), set()
        if old == new:
            return None, {suffix for suffix, _ in new.parts}
        unchanged = value_conversion.unchanged_parts(old, new)
        if len(unchanged) == len(new.parts) and value_conversion.always_fits(old, new):
            return None, unchanged
        conversion = self._checked(conversion)
        return conversion, set() if conversion.may_lose and value_conversion.may_clash(
            old, new
        ) else unchanged

    def _pending_steps(
        self, field: str, conversion: Conversion, was: Predecessor
    ) -> tuple[value_conversion.Step, ...]:
        """The program's own conversions that these values have not been through."""
        names = self._plan.entries[self._table].conversions.get(field, ())
        done = self._old.conversions.get(was.field, ())
        first = max((n + 1 for n, name in enumerate(names) if name in done), default=0)
        if first == len(names):
            return ()
        known = self._plan.converters.get((self._table.name, field), ())
        if conversion.old == conversion.new and was.field.upper() == field.upper():
            # The function may only have been renamed, and must not run twice.
            why = (
                f"keeps its name and its type, so it may have been through {names[first]} already:"
                " if not, give the field a new name with @formerly; if so, leave out @converted"
            )
        elif tuple(step.name for step in known) != names:
            why = f"has to go through {names[first]}: load the program from its source, with doomc load"
        else:
            return tuple(known[first:])
        self._plan.refusals.append(f"the {conversion.label} {why}")
        return ()

    def _checked(self, conversion: Conversion) -> Conversion:
        database, lossy = self._catalogue.database, attrs.evolve(conversion, may_lose=True)
        try:
            try:
                conversion.check(database)
            except LossError as loss:
                condition = data_in(conversion.sources, True) if self._is_state else "TRUE"
                guard = Guard(conversion.table, condition, f"the {conversion.label} {loss}")
                is_loss = self._plan.allow_loss(self._catalogue, self._consent, guard, or_else=_CONVERT_IT)
                if is_loss and not self._consent.data_loss:
                    return conversion
                lossy.check(database)
                return lossy
        except MisfitError as misfit:
            self._plan.refusals.append(f"the {conversion.label} {misfit}")
        except LossError:
            self._plan.refusals.append(f"the {conversion.label} {NO_DEFAULT}")
        return conversion
