"""The front end: from a program's Python to the IR, refusing whatever can't keep Python's meaning."""

from __future__ import annotations

import contextlib
import functools
import inspect
from collections.abc import Callable, Hashable
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.effects import effects_of_module
from doomc.codegen.diagnostics import CompileError, Diagnostic, Span
from doomc.dsl.routines import EXPORTS
from doomc.dsl.store import STATES

from .library import builtins  # noqa: F401 - Its tables need the other modules whole.

# isort: split
from doomc.codegen.ir.function_values import build_dispatcher

from . import sql_arguments
from .checks import bools_as_text, derived_writes
from .checks.error_order import told_apart
from .core import defaults
from .core.declarations import Declarations, Signature, constant_parts
from .core.functions import lower_function
from .core.values import AlreadyReportedError, RefusalError
from .program import layout, source, types
from .program.loading import Program
from .rewrites.existing_uses import bind_existing
from .rewrites.overflow_messages import name_lengths
from .rewrites.unwinding import unwind
from .rewrites.zero_signs import follow_signs

MAX_NAME = 63


def lower_program(program: Program) -> ir.Module:
    """Raises `CompileError` with every fault found."""
    stepwise: set[Span] = set()
    while True:
        declarations = Declarations(program.name, stepwise, compiles_stand_ins=program.compiles_stand_ins)
        module = _lowered(program, declarations)
        if not (more := told_apart(module.functions, declarations) - stepwise):
            return _finished(program, declarations, module)
        stepwise |= more


def is_constant_factory(factory: Callable[[], Any], kind: types.Type) -> bool:
    """Whether a default's factory always gives the same value. False if the compiler would refuse it."""
    declarations = Declarations("", set())
    declarations.is_constant = functools.partial(defaults.is_constant, declarations)
    try:
        return declarations.is_constant(factory, kind)
    except (RefusalError, AlreadyReportedError, types.UnsupportedTypeError):
        return False


def _lowered(program: Program, declarations: Declarations) -> ir.Module:
    declarations.is_constant = functools.partial(defaults.is_constant, declarations)
    for cls in (*program.tables.values(), *program.states.values()):
        with contextlib.suppress(AlreadyReportedError):
            declarations.table(cls)
    entries = _entries(program, declarations)
    functions = _lower_reachable(declarations)
    if declarations.errors:
        raise CompileError(declarations.errors)
    entries = tuple(_with_checks(declarations, entry) for entry in entries)
    functions = {name: name_lengths(function) for name, function in functions.items()}
    dispatchers = {}
    for kind, name in declarations.dispatchers.items():
        dispatchers[name] = {code: each.name for code, each in _choices(declarations, kind).items()}
        functions[name] = build_dispatcher(name, _prototype(kind), dispatchers[name])
    tables = [
        table for cls, table in declarations.tables.items() if table and not (cls in STATES and table.scratch)
    ]
    tables += [declarations.ids] if declarations.ids.defaults else []
    tables.sort(key=lambda table: table.name)
    owned = tuple(each for each in tables if not each.binding)
    return ir.Module(program.name, owned, declarations.globals, functions, entries, dispatchers)


def _finished(program: Program, declarations: Declarations, module: ir.Module) -> ir.Module:
    module, unsigned = follow_signs(module, _holding_places(declarations, module))
    declarations.errors += unsigned
    module = unwind(bind_existing(module, declarations), declarations)
    declarations.errors += derived_writes.written(program, module, declarations)
    declarations.errors += bools_as_text.shown(module)
    _check_lent_lists(declarations, module)
    return module


def _holding_places(declarations: Declarations, module: ir.Module) -> set[Hashable]:
    """Where Python holds a decimal as SQL does: a field, or a routine's parameter, that is just a decimal."""
    places: set[Hashable] = set()
    for cls, table in declarations.tables.items():
        for name, kind in types.fields_of(cls).items():
            if table and isinstance(types.without_none(kind), types.Decimal):
                places.add(f"{table.name}.{name}" if cls in STATES else (table, name))
    for entry in module.entries:
        places.update((entry.function, var.name) for var in module.functions[entry.function].parameters)
    return places


def _prototype(kind: types.Function, span: Span | None = None) -> ir.Prototype:
    parameters = (part for each in kind.parameters for part in layout.scalars_of(each))
    return ir.Prototype(tuple(parameters), tuple(layout.scalars_of(kind.result)), span)


def _choices(declarations: Declarations, kind: types.Function) -> dict[int, Signature]:
    return {code: each for code, each in declarations.function_values.items() if each.type == kind}


def _lower_reachable(declarations: Declarations) -> dict[str, ir.Function]:
    declarations.lower = functools.partial(lower_function, declarations)
    while declarations.pending:
        declarations.lowered(declarations.pending[0].name)
        if not declarations.pending:
            for kind in declarations.dispatchers:
                for each in _choices(declarations, kind).values():
                    declarations.need(each)
    return declarations.functions


def _entries(program: Program, declarations: Declarations) -> tuple[ir.Entry, ...]:
    entries = []
    taken = {table.name.upper() for table in declarations.tables.values() if table and not table.binding}
    names = {module.__name__ for module in program.modules}
    for routine in program.routines.values():
        # One that another program exports is compiled only if a stored function value may name it.
        if EXPORTS[routine].module not in names and not inspect.isgeneratorfunction(inspect.unwrap(routine)):
            declarations.function_value(routine)
    for routine in [each for each, export in EXPORTS.items() if export.module in names]:
        name, span = EXPORTS[routine].name, source.span_of_function(EXPORTS[routine].function)
        try:
            entry = _entry(declarations, routine)
            # Tables, views and procedures share their names; functions have their own.
            key = name.upper() + ("()" if entry.kind == "function" else "")
            if key in taken or not 0 < len(name.upper()) <= MAX_NAME:
                hint = "choose another with @routine(name=...): SQL ignores case, and allows 63 characters"
                raise RefusalError("name-clash", f"the name {name} is taken or too long in SQL", hint)
            taken.add(key)
            entries.append(entry)
        except RefusalError as refusal:
            declarations.errors.append(Diagnostic(span, refusal.code, refusal.message, refusal.hint))
        except types.UnsupportedTypeError as error:
            declarations.report_type(span, error)
        except AlreadyReportedError:
            continue
    return tuple(sorted(entries, key=lambda entry: entry.name.upper()))


def _entry(declarations: Declarations, routine: Callable[..., Any]) -> ir.Entry:
    export, signature = EXPORTS[routine], declarations.signature(routine)
    result = signature.result
    if isinstance(result, types.Stream):
        kind, result = "view" if export.is_view else "selectable", result.item
    else:
        # The host may store any routine in a field of its type.
        declarations.function_value(routine)
        kind = "procedure" if layout.is_procedure(result) else "function"
    if export.is_view and (kind != "view" or signature.parameters):
        raise RefusalError("view", "a view is a generator with no parameters", "use @routine instead")
    if kind in ("view", "selectable") and not layout.parts_of(result):
        raise RefusalError("type", "an exported generator must yield something", "yield a number, say")
    is_record = isinstance(result, types.Tuple) and bool(result.names)
    results = tuple(suffix[1:] if is_record else f"result{suffix}" for suffix, _ in layout.parts_of(result))
    usual: list[ir.Const] = []
    for name, parameter in inspect.signature(signature.function).parameters.items():
        if parameter.default is parameter.empty:
            usual.clear()
        else:
            usual += constant_parts(signature.parameters[name], parameter.default)
    summary = (inspect.getdoc(signature.function) or "").partition("\n")[0]
    updates = export.updates and _updated_view(declarations.signature(export.updates), signature)
    function = declarations.need(signature)
    return ir.Entry(export.name, function, kind, results, tuple(usual), summary, updates)


def _with_checks(declarations: Declarations, entry: ir.Entry) -> ir.Entry:
    signature, function = declarations.needed[entry.function], declarations.functions[entry.function]
    return attrs.evolve(entry, checks=sql_arguments.checks_of(declarations, signature, function))


def _updated_view(view: Signature, handler: Signature) -> str:
    row = view.result.item if isinstance(view.result, types.Stream) else None
    returns = isinstance(handler.result, types.Stream) or layout.parts_of(handler.result)
    if list(handler.parameters.values()) != [row, row] or returns:
        message = f"an update of {view.function.__name__} takes two of its rows, and returns nothing"
        raise RefusalError("view", message, "write (old: ItsRow, new: ItsRow) -> None")
    return view.function.__name__


def _check_lent_lists(declarations: Declarations, module: ir.Module) -> None:
    """A list is passed by value, which is Python's meaning only if the callee leaves the original alone."""
    effects = effects_of_module(module) if declarations.lent_lists else {}
    for span, callee, lent in declarations.lent_lists:
        written = lent.name if isinstance(lent, ir.Var) else (lent[0].name, lent[1])
        if written in effects[callee].globals_written or written in effects[callee].columns_written:
            message = f"{callee} may change the list that is passed to it"
            declarations.errors.append(Diagnostic(span, "alias", message, "pass a .copy() of it"))
    if declarations.errors:
        raise CompileError(declarations.errors)
