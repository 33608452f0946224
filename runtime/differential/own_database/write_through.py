"""A reference that makes each write to an existing table in the database, and takes the rows from there.

So CPython meets the triggers, constraints and generated values that it does not know. All else that the
program does is still CPython's.
"""

from __future__ import annotations

import contextlib
import functools
import inspect
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any
from unittest import mock

from doomc.codegen.frontend.python.program import resolving, types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl import ConstraintError, ExistingRow, MissingRowError, Store
from doomc.dsl.constraints import constraints_suspended
from doomc.dsl.database.autonomous import AUTONOMOUS
from doomc.dsl.stand_ins import STAND_INS, StandIn
from doomc.dsl.store import initial_values
from doomc.dsl.triggers.firing import triggers_suspended, written_by
from doomc.dsl.triggers.images import held
from doomc.runtime.engines.base import Engine, Fields, ProgramError, Snapshot
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.objects.conversion import to_plain
from doomc.runtime.engines.objects.writing import EngineWriter
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.engines.tracebacks import as_exception
from doomc.runtime.firebird import DatabaseError

from ..outcomes import Raised
from ..sessions import FirebirdSession
from ..tracked_engine import TrackedEngine
from .assignments import is_followed

_UNCATCHABLE = ("OverflowError", "RecursionError")


class CallAborted(BaseException):
    """The database has ended the call, in a way that no `try` can catch."""

    def __init__(self, outcome: Raised) -> None:
        self.outcome = outcome


@constraints_suspended()
@triggers_suspended()
def load_world(python: PythonEngine, world: Snapshot) -> None:
    """Take these rows and states, whatever the foreign keys say. References to rows stay good."""
    python.store.use()
    for name, rows in world.tables.items():
        cls = python.program.tables[name]
        data, kinds = python.store._table(cls), resolving.fields_of(cls)
        id_of = python.manifest.tables[name].id_of
        wanted, present = ({id_of(row): row for row in side} for side in (rows, python.rows(name)))
        for key in present.keys() - wanted.keys():
            data.remove(data.rows[key])
        python.insert(name, [row for key, row in wanted.items() if key not in present])
        for key, row in wanted.items():
            for field in row if key in present and row != present[key] else ():
                if row[field] != present[key][field]:
                    object.__setattr__(data.rows[key], field, python.live(kinds[field], row[field]))
    for name, fields in world.states.items():
        python.set_state(name, **fields)
    for name, last_id in world.last_ids.items():
        python.set_last_id(name, last_id)


class WriteThrough:
    """`with_triggers` names the tables that may store other values than they are given."""

    def __init__(
        self,
        program: Program,
        engine: FirebirdEngine,
        with_triggers: Collection[str],
        session: FirebirdSession | None,
    ) -> None:
        self._session = session
        self._engine, self._program, self._with_triggers = engine, program, with_triggers
        self._existing = [name for name in self._program.tables if engine.is_existing(name)]
        self._own = {*self._program.tables, *self._program.states}.difference(self._existing)
        self._depth = 0
        self._waiting: tuple[Any, Fields] | None = None

    @contextlib.contextmanager
    def in_force(self, *, joins: bool = True) -> Iterator[None]:
        """With `joins`, neighbouring assignments are one UPDATE even where the compiler may part them."""

        def assign(row: Any, name: str, value: Any) -> None:
            if (
                name not in row._binding.columns
                or name in row._binding.key
                or not getattr(row, "_home", None)
            ):
                usual(row, name, value)
                return
            if self._waiting and self._waiting[0] is not row:
                self._flush()
            fields = (self._waiting[1] if self._waiting else {}) | self._plain(row._table, {name: value})
            self._waiting = (row, fields)
            if is_followed(sys._getframe(1), row, name, if_in_doubt=joins):
                object.__setattr__(row, name, value)
            else:
                self._flush()

        usual, self._waiting = ExistingRow.__setattr__, None
        writes: dict[str, Any] = {
            "__new__": staticmethod(lambda cls, /, **fields: self._insert(cls, fields)),
            "__setattr__": assign,
            "delete": lambda row: self._delete(row),
            "clear": classmethod(lambda cls: self._clear(cls)),
        }
        files = set(map(str, self._program.files()))
        modules = [each for each in list(sys.modules.values()) if vars(each).get("__file__") in files]
        with contextlib.ExitStack() as stack:
            stack.enter_context(mock.patch.multiple(ExistingRow, **writes))
            stack.enter_context(written_by(EngineWriter(self._write_to)))
            for module in modules:
                for name, value in list(vars(module).items()):
                    if inspect.isfunction(value) and (value in STAND_INS or value in AUTONOMOUS):
                        stack.enter_context(mock.patch.object(module, name, self._standing_in(value)))
            yield
            # An error that the program has caught may have cut a run short.
            try:
                self._flush()
            except ConstraintError as error:
                raise CallAborted(Raised(type(error).__name__, str(error))) from None

    def _insert(self, cls: type[Any], fields: Mapping[str, Any]) -> Any:
        columns = cls._binding.columns
        defaults = {name: each for name, each in initial_values(cls).items() if not columns[name].generated}
        given = self._plain(cls, defaults | dict(fields))
        before = set(cls._data.rows)
        self._write_to(cls, lambda engine: engine.insert(cls.__name__, [given]))
        # A trigger may have added rows of its own.
        new = [row for row in cls.all() if row.id not in before]
        if not new:
            raise CallAborted(
                Raised("MissingRowError", f"{cls.__name__} does not show the row that it was given")
            )
        row = max(new, key=lambda each: -len(self._changed(each, given)))
        self._require_kept(row, given)
        return row

    def _flush(self) -> None:
        if self._waiting:
            (row, given), self._waiting = self._waiting, None
            self._write_to(row._table, lambda engine: engine.update(row._table.__name__, row.id, **given))
            self._require_kept(row, given)

    def _delete(self, row: Any) -> None:
        if row._home is None:
            raise MissingRowError(f"{row._table.__name__} has no row {row.id!r}")
        key = self._plain(row._table, {name: getattr(row, name) for name in row._binding.key})
        self._write_to(row._table, lambda engine: engine.delete(row._table.__name__, **key))

    def _clear(self, cls: type[Any]) -> None:
        if cls._firing and cls._firing.has("delete"):
            for row in reversed(cls.all()):
                if row._home:
                    self._delete(row)
        else:
            self._write_to(cls, lambda engine: engine.delete(cls.__name__))

    def _write_to(self, _table: type[Any], write: Callable[[Engine], None]) -> None:
        """The program's triggers may read and change its own tables and states, too."""
        self._flush()
        own = self._own if self._program.triggers else ()
        if own:
            TrackedEngine(self._engine).install(self._python().snapshot(own))
        self._write(lambda: write(self._engine), own)

    def _plain(self, cls: type[Any], fields: Mapping[str, Any]) -> Fields:
        kinds = resolving.fields_of(cls)
        return {name: to_plain(kinds[name], value) for name, value in held(cls, fields).items()}

    def _changed(self, row: Any, given: Fields) -> list[str]:
        stored = self._plain(row._table, {name: getattr(row, name) for name in given})
        return [name for name in given if stored[name] != given[name]]

    def _require_kept(self, row: Any, given: Fields) -> None:
        """With no trigger to account for it, a value that changes on its way into a column is a fault."""
        if row._table.__name__ not in self._with_triggers and (changed := self._changed(row, given)):
            raise CallAborted(Raised("a fault", f"{row!r}.{changed[0]} did not keep {given[changed[0]]!r}"))

    def _write(self, write: Callable[[], Any], names: Collection[str] = ()) -> Any:
        self._flush()
        try:
            with self._sharing_session():
                result = write()
        except ProgramError as error:
            load_world(self._python(), self._engine.snapshot([*self._existing, *names]))
            if error.kind in _UNCATCHABLE:
                raise CallAborted(Raised(error.kind, error.message)) from None
            raise as_exception(error, self._program.exceptions()) from None
        except OverflowError as error:
            raise CallAborted(Raised("OverflowError", str(error))) from None
        except DatabaseError as error:
            raise CallAborted(Raised.of(error)) from None
        load_world(self._python(), self._engine.snapshot([*self._existing, *names]))
        return result

    @contextlib.contextmanager
    def _sharing_session(self) -> Iterator[None]:
        """A trigger may use the program's sequences and context variables."""
        if self._session:
            self._session.install(Store.current.session)
        try:
            yield
        finally:
            if self._session:
                Store.current.session._become(self._session.read())

    def _python(self) -> PythonEngine:
        return PythonEngine(self._program, Store.current)

    def _standing_in(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """It is undone if it raises. An unwritten stand-in leaves its work to the stored routine."""

        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            self._flush()
            self._depth += 1
            savepoint = f"doomc$stand_in${self._depth}"
            self._engine.database.execute(f"SAVEPOINT {savepoint}")
            try:
                result = function(*args, **kwargs)
                return iter(list(result)) if inspect.isgenerator(result) else result
            except Exception as error:
                if isinstance(error, NotImplementedError) and function in STAND_INS:
                    bound = inspect.signature(function).bind(*args, **kwargs)
                    bound.apply_defaults()
                    return self._call_stored(STAND_INS[function], bound.arguments)
                self._write(lambda: self._engine.database.execute(f"ROLLBACK TO {savepoint}"))
                raise
            finally:
                self._depth -= 1

        return call

    def _call_stored(self, stand_in: StandIn, arguments: Mapping[str, Any]) -> Any:
        parameters, result = resolving.signature_of(stand_in.function)
        given = [to_plain(kind, arguments[name]) for name, kind in parameters.items()]
        python, name = self._python(), stand_in.name_in(self._program.name)
        # It may read and change the program's own tables and states, too.
        TrackedEngine(self._engine).install(python.snapshot(self._own))
        return python.live(
            result,
            _unpadded(result, self._write(lambda: self._engine.call_existing(name, *given), self._own)),
        )


def _unpadded(kind: types.Type, plain: Any) -> Any:
    match types.without_none(kind), plain:
        case types.Str(is_char=True) | types.Enum(), str():
            return plain.rstrip(" ")
        case types.Stream(item), list():
            return [_unpadded(item, each) for each in plain]
        case types.Tuple(items), tuple():
            return tuple(map(_unpadded, items, plain))
    return plain
