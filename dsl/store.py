"""The in-memory database that holds a program's rows and global state when it runs in CPython."""

from __future__ import annotations

import copy
import dataclasses
from collections import Counter
from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Any, ClassVar
from weakref import WeakValueDictionary

import attrs

from .database.session import Session
from .packed import RecordBuffer
from .values.text import Buffer

_MUTABLE = (list, bytearray, Buffer, RecordBuffer)
_PLAIN = (int, float, str)


class MissingRowError(LookupError):
    """The row was deleted, or never existed."""


class ConstraintError(ValueError):
    """A write would break a rule of the database, such as a foreign key."""


class DuplicateRowError(ConstraintError):
    """The table already has a row with this key."""


class StoredRow:
    """The bookkeeping beneath `Row`."""

    __slots__ = ("__weakref__", "_home", "id")
    id: int
    _home: TableData | None
    _data: ClassVar[TableData]
    _table: ClassVar[type[Any]]
    _absent: ClassVar[type[Any]]
    _firing: ClassVar[Any] = None
    """Its table's triggers, if it has any: see triggers/firing.py."""


class RowValues:
    """Base of a trigger's `old` and `new`, which stand for their row where a field is given one."""

    __slots__ = ()

    def _row(self) -> Any:
        raise NotImplementedError


@attrs.define
class Lookup:
    """A table's rows, grouped by the values of some fields."""

    key: Callable[[Any], Hashable]
    groups: dict[Hashable, dict[int, Any]] = attrs.Factory(dict)

    def add(self, row: StoredRow) -> None:
        self.groups.setdefault(self.key(row), {})[row.id] = row

    def discard(self, row: StoredRow) -> None:
        key = self.key(row)
        del self.groups[key][row.id]
        if not self.groups[key]:
            del self.groups[key]


class TableData:
    """The rows of one table in one store.

    A reference to a row means its id, as it does in SQL. So there is one object for each id. It is marked
    absent while the table has no such row, and is reused if the id is inserted again.
    """

    def __init__(self, store: Store, table: type[StoredRow]) -> None:
        self.store, self.table = store, table
        self.rows: dict[int, Any] = {}
        self.absent: WeakValueDictionary[int, Any] = WeakValueDictionary()
        self.lookups: dict[tuple[str, ...], Lookup] = {}
        self.last_id = 0

    def reference(self, row_id: int) -> Any:
        """The object that stands for an id, whether or not there is such a row."""
        row = self.rows.get(row_id) or self.absent.get(row_id)
        if row is None:
            row = self.absent[row_id] = object.__new__(self.table)
            row.id = row_id
            row._home = None
            row.__class__ = self.table._absent
        return row

    def claim(self, row_id: int) -> Any:
        """The object for a new row, to be filled in and then added."""
        if row_id in self.rows:
            raise DuplicateRowError(f"{self.table.__name__} already has a row {row_id}")
        row = self.absent.pop(row_id, None)
        if row is None:
            row = object.__new__(self.table)
            row.id = row_id
            row._home = None
        else:
            object.__setattr__(row, "__class__", self.table)
        return row

    def add(self, row: StoredRow) -> None:
        if self.store._before_change:
            self.store._before_change(row)
        row._home = self
        self.rows[row.id] = row
        if type(row.id) is int:
            self.last_id = max(self.last_id, row.id)
        for lookup in self.lookups.values():
            lookup.add(row)

    def remove(self, row: StoredRow) -> None:
        if self.store._before_change:
            self.store._before_change(row)
        for lookup in self.lookups.values():
            lookup.discard(row)
        del self.rows[row.id]
        self.vacate(row)

    def vacate(self, row: StoredRow) -> None:
        """Leave an object that is not among the rows with only its id."""
        row._home = None
        for field in attrs.fields(self.table):  # type: ignore[arg-type]
            if field.name != "id":
                delattr(row, field.name)
        row.__class__ = self.table._absent
        self.absent[row.id] = row

    def clear(self) -> None:
        self.lookups.clear()
        for row in list(self.rows.values()):
            self.remove(row)

    def lookup(self, fields: tuple[str, ...]) -> Lookup:
        if fields not in self.lookups:
            lookup = self.lookups[fields] = Lookup(attrgetter(*fields))
            for row in self.rows.values():
                lookup.add(row)
        return self.lookups[fields]


@attrs.frozen
class Declaration:
    """What `@table` or `@state` recorded about a class."""

    cls: type[Any]
    scratch: bool
    indexes: tuple[tuple[str, ...], ...] = ()
    instance: object = None
    concurrent: bool = False
    """Whether its ids come from a sequence."""
    chose_ids: bool = False
    """Whether the source passed `concurrent` explicitly."""
    skips_equal_writes: bool = False
    descending: tuple[tuple[str, ...], ...] = ()


@attrs.frozen
class Hook:
    """What `@before_write` or `@after_write` recorded about a function."""

    function: Callable[..., None]
    when: str
    fields: frozenset[str]
    on_whole_rows: bool
    """Whether it also runs before a delete, or after an insert."""


HOOKS: dict[type[Any], list[Hook]] = {}
TABLES: dict[type[Any], Declaration] = {}
STATES: dict[type[Any], Declaration] = {}


class Store:
    """All rows and global state. One store is in use at a time: `with Store():` starts afresh."""

    current: ClassVar[Store]

    def __init__(self) -> None:
        self._tables: dict[type[Any], TableData] = {}
        self._states: dict[type[Any], dict[str, Any]] = {}
        self._outer: list[Store] = []
        self.session = Session()
        self._commits: Counter[type[Any]] = Counter()
        """For each table and state, how many autonomous transactions have changed it."""
        self._before_change: Callable[[StoredRow], None] | None = None
        """Told of each row that is about to be added or removed, while that may have to be undone."""

    def __enter__(self) -> Store:
        self._outer.append(Store.current)
        self.use()
        return self

    def __exit__(self, *_: object) -> None:
        self._outer.pop().use()

    def use(self) -> None:
        """Make this the store that tables and states read and write."""
        if Store.current is not self:
            Store.current = self
            for cls in (*TABLES, *STATES):
                self._bind(cls)

    def copy(self) -> Store:
        """An independent store with the same contents."""
        clone = Store()
        clone._become(self)
        return clone

    def _roll_back(self, earlier: Store) -> None:
        """Undo, as far as Firebird would, what has been done since `earlier` was copied from this store."""
        target = Store()
        target._tables, target._states = dict(earlier._tables), dict(earlier._states)
        target.session, target._commits = self.session.copy(), self._commits
        target.session._undo_events(len(earlier.session.events))
        if committed := self._commits - earlier._commits:
            now = self.copy()
            target._tables |= {cls: data for cls, data in now._tables.items() if cls in committed}
            target._states |= {cls: values for cls, values in now._states.items() if cls in committed}
        self._become(target)

    def _become(self, other: Store) -> None:
        """Replace the contents with a copy of another store's. References to this store's rows stay valid."""
        self.session._become(other.session)
        self._commits = other._commits.copy()
        for data in self._tables.values():
            data.clear()
        for cls, data in other._tables.items():
            twin = self._table(cls)
            names = [field.name for field in attrs.fields(cls)]
            for row in data.rows.values():
                new = twin.absent[row.id] = twin.claim(row.id)  # It may refer to itself.
                for name in names:
                    object.__setattr__(new, name, self._adopt(getattr(row, name)))
                twin.add(twin.absent.pop(row.id))
            twin.last_id = data.last_id
        for cls, values in other._states.items():
            self._states.setdefault(cls, {}).update(
                (name, self._adopt(value)) for name, value in values.items()
            )

    def _adopt(self, value: Any) -> Any:
        """Copy a value from another store, pointing its row references at this store's rows."""
        if isinstance(value, StoredRow):
            return self._table(value._table).reference(value.id)
        if isinstance(value, list | tuple):
            build = getattr(type(value), "_make", type(value))
            return build(map(self._adopt, value))
        if attrs.has(type(value)):
            parts = {field.alias: getattr(value, field.name) for field in attrs.fields(type(value))}
            return type(value)(**{name: self._adopt(part) for name, part in parts.items()})
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            names = [field.name for field in dataclasses.fields(value)]
            return dataclasses.replace(value, **{name: self._adopt(getattr(value, name)) for name in names})
        return copy.copy(value)

    def _table(self, cls: type[Any]) -> TableData:
        if cls not in self._tables:
            self._tables[cls] = TableData(self, cls)
        return self._tables[cls]

    def _state(self, cls: type[Any]) -> dict[str, Any]:
        if cls not in self._states:
            self._states[cls] = initial_values(cls)
        return self._states[cls]

    def _bind(self, cls: type[Any]) -> None:
        if cls in TABLES:
            cls._data = self._table(cls)
        else:
            STATES[cls].instance.__dict__ = self._state(cls)

    def _reset_scratch(self) -> None:
        for cls, data in self._tables.items():
            if TABLES[cls].scratch:
                data.clear()
                data.last_id = 0
        for cls, values in self._states.items():
            if STATES[cls].scratch:
                values.clear()
                values.update(initial_values(cls))


def initial_values(cls: type[Any]) -> dict[str, Any]:
    """A fresh copy of the default of each field that has one."""
    defaults = {
        field.name: field.default.factory() if hasattr(field.default, "factory") else field.default
        for field in attrs.fields(cls)
        if field.default is not attrs.NOTHING
    }
    for name, value in defaults.items():
        # A number becomes a float or an f32, as it does when it is assigned.
        if hasattr(member := vars(cls).get(name), "hold") and isinstance(held := member.hold(value), float):
            defaults[name] = held
    return defaults


@attrs.frozen
class CopyOf:
    """The factory of a default that can be changed in place."""

    value: object

    def __call__(self) -> Any:
        is_flat = not isinstance(self.value, list) or all(isinstance(each, _PLAIN) for each in self.value)
        return copy.copy(self.value) if is_flat else copy.deepcopy(self.value)


def copy_mutable_defaults(_: type, fields: list[attrs.Attribute[Any]]) -> list[attrs.Attribute[Any]]:
    """An attrs field transformer that lets `ammo: list[i32] = [0] * 4` mean a list for each row."""

    return [
        field.evolve(default=attrs.Factory(CopyOf(field.default)))
        if isinstance(field.default, _MUTABLE)
        else field
        for field in fields
    ]


Store.current = Store()
