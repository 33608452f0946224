"""The whole compiler, in order."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

import attrs

from . import ir
from .analysis.calls import call_graph, reachable
from .build import Build
from .diagnostics import InternalCompilerError
from .ir import verifier
from .ir.printer import show_function
from .manifest import Manifest
from .passes.calls.inline_calls import inline_calls
from .passes.calls.narrow_interfaces import narrow_interfaces
from .passes.calls.specialise_callbacks import specialise_callbacks
from .passes.environment import Environment
from .passes.rows.batch_row_writes import batch_row_writes
from .passes.rows.hold_current_rows import hold_current_rows
from .passes.rows.join_row_reads import join_row_reads
from .passes.rows.merge_row_writes import merge_row_writes
from .passes.rows.reuse_row_reads import reuse_row_reads
from .passes.rows.update_in_place import update_in_place
from .passes.scalar.fold_branches import fold_branches
from .passes.scalar.fold_constants import fold_constants
from .passes.scalar.hoist_invariants import hoist_invariants
from .passes.scalar.merge_temporaries import merge_temporaries
from .passes.scalar.narrow_ranges import narrow_ranges
from .passes.scalar.remove_dead_code import remove_dead_code
from .passes.scalar.simplify_jumps import simplify_jumps
from .passes.scalar.thread_conditions import thread_conditions
from .psql.emit.build import emit_build
from .psql.lower import boundary
from .psql.lower.legalise import legalise
from .psql.lower.limits import check_program
from .psql.lower.units import MAIN, Unit, plan_units

FunctionPass = Callable[[ir.Function, Environment], ir.Function]
Observer = Callable[[str, ir.Function], None]

TIDY: tuple[FunctionPass, ...] = (
    simplify_jumps,
    thread_conditions,
    merge_temporaries,
    fold_constants,
    narrow_ranges,
    remove_dead_code,
)
ROWS: tuple[FunctionPass, ...] = (
    batch_row_writes,
    reuse_row_reads,
    fold_constants,
    narrow_ranges,
    remove_dead_code,
    merge_row_writes,
    join_row_reads,
    update_in_place,
)
FINISH: tuple[FunctionPass, ...] = (
    narrow_ranges,
    remove_dead_code,
    simplify_jumps,
    fold_branches,
    merge_temporaries,
    simplify_jumps,
)
AFTER_HOLDING: tuple[FunctionPass, ...] = (fold_constants, remove_dead_code)
PASSES = frozenset(
    each.__name__
    for each in (
        *TIDY,
        *ROWS,
        *FINISH,
        hoist_invariants,
        specialise_callbacks,
        inline_calls,
        narrow_interfaces,
        hold_current_rows,
    )
)
STAGES = PASSES - {hold_current_rows.__name__} | {"frontend", "optimiser"}
"""What an observer is told of."""
_RECURSION_LIMIT = 20_000


def compile_module(
    module: ir.Module,
    manifest: Manifest,
    optimise: bool = True,
    *,
    without: Collection[str] = (),
    observe: Observer | None = None,
) -> Build:
    """Compile a module. Raises `CompileError` with all its faults.

    `without` names passes to leave out. `observe` is shown each function after each pass; the IR is then
    verified after each pass too, and otherwise only after each stage.
    """
    with compiling():
        return _compile(module, manifest, optimise, without, observe)


@contextmanager
def compiling() -> Iterator[None]:
    """The IR has no cycles, and looking for some in it takes a third of the time."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _compile(
    module: ir.Module, manifest: Manifest, optimise: bool, without: Collection[str], observe: Observer | None
) -> Build:
    run = _Run(frozenset(PASSES - set(without) if optimise else ()), observe)
    module = run.checked("frontend", module)
    check_program(module)
    module = run.checked("optimiser", run.optimised(module) if optimise else module)
    return emit_build(module, manifest, [run.lowered(unit) for unit in plan_units(module)])


@attrs.frozen
class _Run:
    enabled: frozenset[str]
    observe: Observer | None

    def optimised(self, module: ir.Module) -> ir.Module:
        module = self.whole(specialise_callbacks, self.each(module, (merge_temporaries,)))
        environment = Environment.of(module)
        if inline_calls.__name__ in self.enabled:
            module = inline_calls(module, lambda function: self.function(function, environment, TIDY))
        module = self.checked(inline_calls.__name__, _reachable_only(module))
        module = self.each(module, ROWS)
        module = self.each(self.whole(narrow_interfaces, module), TIDY)
        module = self.each(self.whole(narrow_interfaces, module), (*FINISH, hoist_invariants))
        return _reachable_only(module)

    def lowered(self, unit: Unit) -> Unit:
        module = unit.module
        if not unit.core:
            closing: ir.Body = ()
            if hold_current_rows.__name__ in self.enabled:
                module, closing = hold_current_rows(module)
                main = module.functions[MAIN]
                module = self.each(module, AFTER_HOLDING) if closing else module
                module = module.with_functions(module.functions | {MAIN: main})
            module = boundary.load_and_save_state(module, closing)
            module = module.with_functions(
                module.functions | {MAIN: simplify_jumps(module.functions[MAIN], Environment.of(module))}
            )
            module = legalise(_reachable_only(module, [MAIN]), MAIN)
        main = module.functions[MAIN]
        main = main if unit.is_private else boundary.check_arguments(main, unit.entry)
        return attrs.evolve(unit, module=module.with_functions(module.functions | {MAIN: main}))

    def whole(self, transform: Callable[[ir.Module], ir.Module], module: ir.Module) -> ir.Module:
        if transform.__name__ not in self.enabled:
            return module
        return self.checked(transform.__name__, transform(module)) if self.observe else transform(module)

    def each(self, module: ir.Module, passes: tuple[FunctionPass, ...]) -> ir.Module:
        environment = Environment.of(module)
        return module.with_functions(
            {name: self.function(each, environment, passes) for name, each in module.functions.items()}
        )

    def function(
        self, function: ir.Function, environment: Environment, passes: tuple[FunctionPass, ...]
    ) -> ir.Function:
        for transform in passes:
            if transform.__name__ in self.enabled:
                function = transform(function, environment)
                if self.observe:
                    self._check(transform.__name__, environment.module, function)
        return function

    def checked(self, stage: str, module: ir.Module) -> ir.Module:
        for function in module.functions.values():
            self._check(stage, module, function)
        return module

    def _check(self, stage: str, module: ir.Module, function: ir.Function) -> None:
        if faults := verifier.faults(module, function):
            raise InternalCompilerError(f"after {stage}: {faults[0]}\n{show_function(function)}")
        if self.observe:
            self.observe(stage, function)


def _reachable_only(module: ir.Module, roots: list[str] | None = None) -> ir.Module:
    needed = reachable(call_graph(module.functions), roots or [entry.function for entry in module.entries])
    return module.with_functions({name: each for name, each in module.functions.items() if name in needed})
