"""What the triggers that a write fires may raise, so that a `try` round the write can catch it."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from doomc.codegen import ir
from doomc.codegen.analysis.calls import reachable
from doomc.codegen.analysis.effects import graph_with_triggers
from doomc.codegen.analysis.failures import failures
from doomc.codegen.diagnostics import Span
from doomc.codegen.ir import walk

NATIVE = (
    ("SQLSTATE '22012'", "ZeroDivisionError"),
    ("GDSCODE no_cur_rec", "MissingRowError"),  # A trigger has deleted the row that was about to be written.
)
"""The errors that Firebird raises in its own way, each with the WHEN condition for it."""
_OF_ANY_WRITE = ("MissingRowError", "DuplicateRowError", "ConstraintError")


class TriggerErrors:
    def __init__(self, module: ir.Module, exact_messages: set[tuple[Span | None, str]]) -> None:
        self._module, self._exact = module, exact_messages
        self.triggers = tuple(entry.function for entry in module.entries if entry.trigger)
        is_needed = self.triggers or any(entry.is_autonomous for entry in module.entries)
        self._graph = graph_with_triggers(module.functions) if is_needed else {}
        for name, callees in self._graph.items():
            # An autonomous function's errors arrive as a trigger's do.
            calls = (
                stmt for stmt in walk.statements(module.functions[name].body) if isinstance(stmt, ir.Invoke)
            )
            callees.extend(
                each for call in calls for each in ([call.function] if call.function else self.triggers)
            )

    def _statements(self, triggers: Iterable[str]) -> list[ir.Stmt]:
        names = sorted(reachable(self._graph, triggers))
        return [stmt for name in names for stmt in walk.statements(self._module.functions[name].body)]

    def raised(self, triggers: Iterable[str], named: Collection[str]) -> dict[str, bool]:
        """The kinds that they may raise, each with whether its text is always Python's.

        One of the `named` kinds that is given no message has its default instead.
        """
        exact = dict.fromkeys(_OF_ANY_WRITE, False)
        for stmt in self._statements(triggers):
            if isinstance(stmt, ir.Raise) and stmt.kind:
                has_default = stmt.kind in named and not stmt.message.type.high
                is_exact = (stmt.span, stmt.kind) in self._exact and not has_default
                exact[stmt.kind] = exact.get(stmt.kind, True) and is_exact
            elif isinstance(stmt, ir.Invoke):
                exact.update((kind, False) for _, kind in stmt.raises if kind not in named)
            for expr in walk.operands(stmt):
                exact.update((each.error.kind, False) for each in failures(expr))
        return exact

    def declared(self, triggers: Iterable[str]) -> dict[str, str]:
        """The exceptions of the existing routines that they call: the kind of each, by its name in SQL."""
        calls = (stmt for stmt in self._statements(triggers) if isinstance(stmt, ir.Invoke))
        return dict(pair for call in calls for pair in call.raises)
