"""A function in a user's file as a question: compiled on the spot, against the recording's game."""

from __future__ import annotations

import difflib
import enum
import inspect
import secrets
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import attrs

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.importing import aliased, forget, private_name, usual_names
from doomc.codegen.frontend.python.program.loading import Program, load_program
from doomc.dsl import routine
from doomc.dsl.routines import EXPORTS
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird.database import Result

from ..errors import BadFileError
from ..protocol import C, Game, S
from .questions import FunctionCall

_NAME = "query"
_ROUTINE = "query_answer"


class PythonQuestion:
    """A generator gives a row for each item, and another function one row, unless it returns None."""

    def __init__(self, played: Game[C, S], call: FunctionCall) -> None:
        """Raises `CompileError`, or `BadFileError` if there is no such function to call."""
        path, name, arguments = call
        game = played.program
        self._attach = played.attach
        forget(private_name([path.resolve()]))  # It may have been imported against another game.
        with aliased(_names_of(game)):
            written = load_program(path)
        function = _find(written.modules[0], name, path)
        try:
            inspect.signature(function).bind(*arguments)
        except TypeError as error:
            raise BadFileError(f"{path}:{name}: {error}; give arguments like {name}(1, 2)") from None
        # Only this function is exported. The game's routines come along if it calls them through a row.
        exporter = ModuleType(f"_doomc_query_{secrets.token_hex(8)}")
        entry = routine(name=_ROUTINE)(function)
        EXPORTS[entry] = attrs.evolve(EXPORTS[entry], module=exporter.__name__)
        self._program = Program(
            _NAME,
            written.root,
            (exporter,),
            game.routines | {_ROUTINE: entry},
            game.tables | written.tables,
            game.states | written.states,
        )
        for own in (*written.tables.values(), *written.states.values()):
            if (game.tables | game.states).get(own.__name__, own) is not own:
                raise BadFileError(f"{path}: the game already has a {own.__name__}; choose another name")
        self._build = compile_program(self._program)
        self._name, self._result = name, types.signature_of(function)[1]
        self._arguments = _checked(function, arguments, f"{path}:{name}")

    def prepare(self, engine: FirebirdEngine) -> None:
        """Add the compiled function to the database, beside the game, whose tables it shares."""
        present = {(each.kind, each.name) for each in engine.build.objects}
        for each in self._build.objects:
            if (each.kind, each.name) not in present:
                engine.database.execute(each.sql)
                engine.database.commit()

    def ask(self, engine: FirebirdEngine) -> Result:
        self._attach(engine).update_rows()
        own = FirebirdEngine(self._build, engine.database)
        for name, table in engine.manifest.tables.items():
            if table.numbers_rows and not table.is_scratch:
                own.set_last_id(name, engine.last_id(name))
        answer = own.call(_ROUTINE, *self._arguments)
        if isinstance(self._result, types.Stream):
            kind, items = self._result.item, answer
        else:
            kind, items = self._result, [] if answer is None else [answer]
        columns = [name or self._name for name, _ in _cells(kind, None)]
        return Result(columns, [tuple(value for _, value in _cells(kind, item)) for item in items])


def _names_of(game: Program) -> dict[str, str]:
    """What the file may import: the recording's own game and mods, by their usual names."""
    top = game.modules[0]
    names = dict.fromkeys([*usual_names(game.root), *getattr(top, "MODS_IMPORT_AS", ())], top.__name__)
    for number, mod in enumerate(game.mods):
        names |= dict.fromkeys(usual_names(mod), f"{top.__name__}_mod{number}")
    return {alias: name for alias, name in names.items() if alias != name}


def _find(module: ModuleType, name: str, path: Path) -> Callable[..., Any]:
    functions = {key: value for key, value in vars(module).items() if inspect.isfunction(value)}
    if name not in functions:
        close = difflib.get_close_matches(name, functions, 1)
        raise BadFileError(
            f"{path} has no function {name}" + (f"; did you mean {close[0]}?" if close else "")
        )
    function: Callable[..., Any] = inspect.unwrap(functions[name])
    return function


def _checked(function: Callable[..., Any], arguments: Sequence[Any], label: str) -> Sequence[Any]:
    for (name, kind), value in zip(types.signature_of(function)[0].items(), arguments, strict=False):
        if not _fits(kind, value):
            raise BadFileError(f"{label}: {name} is {types.describe(kind)}, which {value!r} is not")
    return arguments


def _fits(kind: types.Type, value: Any) -> bool:
    match kind:
        case types.Optional(inner):
            return value is None or _fits(inner, value)
        case types.Int() | types.Ref() | types.Enum():
            return type(value) is int
        case types.Float():
            return type(value) in (int, float)
    return (type(kind), type(value)) in ((types.Bool, bool), (types.Str, str), (types.Bytes, bytes))


def _cells(kind: types.Type, value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """A value as named columns: a record's fields are spread out, and an enum shows its name."""
    match kind:
        case types.Optional(inner):
            yield from _cells(inner, value, name)
        case types.Tuple(items, _, names):
            for index, item in enumerate(items):
                label = names[index] if names else f"{'' if name else 'result_'}{index + 1}"
                yield from _cells(
                    item, None if value is None else value[index], f"{name}_{label}" if name else label
                )
        case types.Enum(cls) if value is not None and not issubclass(cls, enum.Flag):
            yield name, cls(value).name
        case _:
            yield name, value
