"""The signature that every step of the pipeline has, and what a step may know about the program."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TypeVar, cast

import attrs

from .. import ir
from ..analysis.effects import (
    Effects,
    EffectsByFunction,
    clobbered,
    effects_of,
    effects_of_module,
    triggers_fired,
)
from ..ir import walk

T = TypeVar("T")


@attrs.frozen
class Environment:
    """`module` is the program as it was when the step began, or the `ForEach` that the step is in."""

    module: ir.Module
    only: str | None = None
    """Inside a `ForEach`, the one function to work on."""
    _analyses: dict[object, object] = attrs.Factory(dict)

    def narrowed_to(self, name: str) -> Environment:
        return Environment(self.module, name, self._analyses)

    def chosen(self, module: ir.Module) -> list[str]:
        """The names of the functions to work on."""
        return list(module.functions) if self.only is None else [self.only]

    def analysis(self, analyse: Callable[[ir.Module], T]) -> T:
        """The result of analysing the module, which is worked out once."""
        if analyse not in self._analyses:
            self._analyses[analyse] = analyse(self.module)
        return cast(T, self._analyses[analyse])

    @property
    def effects(self) -> EffectsByFunction:
        return self.analysis(effects_of_module)

    def effects_of(self, *body: ir.Stmt) -> Effects:
        if len(body) == 1 and isinstance(body[0], ir.Call):
            return self.effects[body[0].function]
        return effects_of(body, self.effects)

    def clobbered_by(self, *body: ir.Stmt) -> set[str]:
        """The locals and globals whose values may differ after these statements."""
        if (
            len(body) == 1
            and not isinstance(body[0], ir.Yield | ir.Invoke | ir.Attempt)
            and not triggers_fired(body[0])
            and not walk.bodies(body[0])
        ):
            own = {var.name for var in walk.targets(body[0])}
            return (
                own | self.effects[body[0].function].globals_written if isinstance(body[0], ir.Call) else own
            )
        return clobbered(self.module, body, self.effects)

    def may_change_indirectly(self, table: ir.Table, effects: Effects) -> bool:
        """Whether an existing table may have changed in more than the columns that were written.

        One that is not declared free of triggers may be a view of another, or compute a column from it.
        """
        if effects.fires_triggers or not (table.binding and table.binding.triggers):
            return effects.fires_triggers
        written = {name for name, _ in effects.columns_written} | effects.tables_inserted_into
        return any(each.name in written for each in self.module.existing)


Step = Callable[[ir.Module, Environment], ir.Module]


def each_function(rewrite: Callable[[ir.Function, Environment], ir.Function]) -> Step:
    """Make a step of a rewrite of one function."""

    @functools.wraps(rewrite)
    def step(module: ir.Module, environment: Environment) -> ir.Module:
        names = environment.chosen(module)
        rewritten = {name: rewrite(module.functions[name], environment) for name in names}
        return module.with_functions(module.functions | rewritten)

    return step
