"""What the compiler understands of a class or a constant. Whatever else Python would run is refused.

Python calls special methods, descriptors and metaclasses by itself, with nothing in a function's source to
show it. So a class is accepted only if each of its members is known to be harmless.
"""

from __future__ import annotations

import abc
import collections
import dataclasses
import enum
import inspect
import sys
import types
import typing
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, NamedTuple
from uuid import UUID

import attrs

from doomc.dsl import Row
from doomc.dsl.store import STATES
from doomc.dsl.values.floats import Single


class Fault(NamedTuple):
    message: str
    hint: str
    member: str = ""


_HARMLESS = frozenset(
    (
        *("__repr__", "__str__", "__format__"),  # These are looked at where text is made.
        *("__init_subclass__", "__class_getitem__", "__annotate__", "__annotate_func__"),
        *("__copy__", "__deepcopy__", "__reduce__", "__reduce_ex__", "__getstate__", "__setstate__"),
    )
)
_OPERATORS = (
    *("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "divmod", "pow"),
    *("lshift", "rshift", "and", "or", "xor"),
)
_OF_RECORDS = frozenset(
    (
        *(f"__{prefix}{name}__" for name in _OPERATORS for prefix in ("", "r", "i")),
        *("__neg__", "__pos__", "__invert__", "__abs__", "__bool__", "__int__", "__float__", "__round__"),
        *("__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__contains__", "__call__"),
    )
)
"""The special methods that are compiled: see library/special_methods.py."""
_OF_CONTAINERS = frozenset(("__len__", "__getitem__", "__setitem__"))
"""So are these, but not for a NamedTuple. Python calls a tuple's own at some places and not at others."""
_ENUM_CONSTRUCTORS = frozenset(("__new__", "__new_member__", "__init__"))
"""An enum has run these by the time that it is imported."""
_EXCEPTION_CONSTRUCTORS = frozenset(("__init__",))
"""This is looked at where the exception is raised."""
_CONSTRUCTORS = frozenset(("__init__", "__post_init__", "__attrs_post_init__"))
_TABLE_METHODS = frozenset(("get", "find", "all", "where", "between", "clear"))
_LIBRARIES = frozenset((*sys.stdlib_module_names, "attr", "attrs")) - {"__main__"}
_METACLASSES = (type, abc.ABCMeta, enum.EnumType)
_DATA_DESCRIPTORS = (types.MemberDescriptorType, types.GetSetDescriptorType, type(Fault.message))
_PLAIN_VALUES = (bool, int, float, Single, str, bytes, Decimal, date, datetime, time, timedelta, UUID)
_PLAIN_CONTAINERS = (tuple, list, range, set, frozenset, dict, collections.OrderedDict)


def _is_library(module: object) -> bool:
    return str(module).partition(".")[0] in _LIBRARIES or str(module).startswith("doomc.dsl")


def is_the_programs(cls: object) -> bool:
    """Whether this is a class of the source, with no base that has instances of its own."""
    bases = cls.__mro__ if isinstance(cls, type) else ()
    own = [each for each in bases if each not in (object, abc.ABC, typing.Generic)]
    return bool(own) and not any(_is_library(each.__module__) for each in own)


def _is_user_defined(member: object) -> bool:
    """Whether a member is in the program's source, and was not generated or inherited from a library."""
    function = member.fget if isinstance(member, property) else getattr(member, "__func__", member)
    if not inspect.isfunction(function):
        is_built_in = inspect.isroutine(function) and type(function).__module__ == "builtins"
        return not (is_built_in or isinstance(function, (*_DATA_DESCRIPTORS, enum.property)))
    function = inspect.unwrap(function)
    is_generated = function.__code__.co_filename.startswith("<")
    return not is_generated and not _is_library(function.__globals__.get("__name__"))


def _members(cls: type) -> Iterator[tuple[str, object]]:
    for owner in cls.__mro__:
        if owner is cls or not _is_library(owner.__module__):
            yield from vars(owner).items()


def overrides(cls: type, *names: str) -> str | None:
    """The first of these members that the program itself gives a class."""
    written = {name for name, member in _members(cls) if name in names and _is_user_defined(member)}
    return next((name for name in names if name in written), None)


def takes_special_methods(cls: type) -> bool:
    """Whether this is that of a record or an object, and not a table, a state, an enum or an exception."""
    is_declared = (
        dataclasses.is_dataclass(cls) or attrs.has(cls) or hasattr(cls, "_fields") or is_the_programs(cls)
    )
    return is_declared and not issubclass(cls, Row | enum.Enum | BaseException) and cls not in STATES


def is_written_out(member: object) -> bool:
    """Whether a member is a plain method, in the program's source or that of doomc.dsl."""
    if not inspect.isfunction(member):
        return False
    return _is_user_defined(member) or inspect.unwrap(member).__globals__["__name__"].startswith("doomc.dsl")


def has_operators(cls: type | None) -> bool:
    """Whether a NamedTuple would do anything otherwise than a plain tuple of its items."""
    return any(is_written_out(inspect.getattr_static(cls, name, None)) for name in _OF_RECORDS if cls)


def _is_compiled(cls: type, name: str, member: object) -> bool:
    if not takes_special_methods(cls) or not inspect.isfunction(member):
        return False
    if name == "__hash__":  # It is never called, as a record that has its own __eq__ is never a key.
        return bool(overrides(cls, "__eq__"))
    return name in _OF_RECORDS or (name in _OF_CONTAINERS and not issubclass(cls, tuple))


def faults(cls: type[Any]) -> Iterator[Fault]:
    """Of a table, a state, a record, an enum or an exception."""
    if type(cls) not in _METACLASSES:
        yield Fault(f"{cls.__name__} has the metaclass {type(cls).__name__}", "leave the metaclass out")
    allowed = _HARMLESS | (_ENUM_CONSTRUCTORS if issubclass(cls, enum.Enum) else frozenset())
    allowed |= _EXCEPTION_CONSTRUCTORS if issubclass(cls, BaseException) else frozenset()
    for name, member in _members(cls):
        yield from (
            _member_faults(cls, name, member)
            if name not in allowed and not _is_compiled(cls, name, member)
            else ()
        )
    if issubclass(cls, enum.Enum):
        yield from _enum_faults(cls)
    elif dataclasses.is_dataclass(cls):
        yield from _dataclass_faults(cls)
    elif attrs.has(cls):
        yield from _attrs_faults(cls)


def instance_faults(cls: type[Any]) -> Iterator[Fault]:
    """Of a class whose instances can change."""
    if type(cls) not in _METACLASSES:
        yield Fault(f"{cls.__name__} has the metaclass {type(cls).__name__}", "leave the metaclass out")
    for name, member in _members(cls):
        is_iterated = name == "__iter__" and inspect.isfunction(member)
        if name not in _HARMLESS | _CONSTRUCTORS and not is_iterated and not _is_compiled(cls, name, member):
            yield from _member_faults(cls, name, member)
    if inspect.getattr_static(cls, "__setattr__") is not vars(object)["__setattr__"]:
        yield Fault(f"{cls.__name__} has a hook on assignments", "use a property with a setter")
    fields = getattr(cls, "__dataclass_fields__", {})
    if any("InitVar" in str(each.type) for each in fields.values()):
        yield Fault(
            f"{cls.__name__}() does not take just its fields", "write its __init__ in place of InitVar"
        )
    for field in attrs.fields(cls) if attrs.has(cls) else ():
        if (
            field.converter
            or field.validator
            or field.eq_key
            or field.order_key
            or getattr(field.default, "takes_self", False)
        ):
            yield _only_a_default(cls, field.name)
    for name in fields or (attrs.fields_dict(cls) if attrs.has(cls) else ()):
        if isinstance(inspect.getattr_static(cls, name, None), property):
            yield Fault(
                f"{cls.__name__} overrides {name}, which is not compiled", "give it another name", name
            )
    if (fields or attrs.has(cls)) and cls.__init__ is object.__init__:
        yield Fault(f"{cls.__name__}() does not take its fields", "leave out init=False")


def _member_faults(cls: type[Any], name: str, member: object) -> Iterator[Fault]:
    is_descriptor = hasattr(type(member), "__get__")
    if name.startswith("__") and name.endswith("__"):
        # A slot of a built-in class has been put here by hand, unless enum did it.
        is_borrowed = inspect.ismethoddescriptor(member) and not isinstance(
            member, staticmethod | classmethod
        )
        is_borrowed = is_borrowed and not issubclass(cls, enum.Enum) and name != "__setattr__"
        if is_borrowed or ((is_descriptor or callable(member)) and _is_user_defined(member)):
            hint = "give the method a plain name, and call it by that"
            if name in _OF_CONTAINERS and issubclass(cls, tuple):
                hint = "make the class a frozen dataclass, and not a NamedTuple"
            yield Fault(f"{cls.__name__} defines {name}, which is not compiled", hint, name)
    elif not _is_user_defined(member):
        return
    elif name in _fixed_names(cls):
        yield Fault(f"{cls.__name__} overrides {name}, which is not compiled", "give it another name", name)
    elif is_descriptor and not _is_library(type(member).__module__):
        message = f"{cls.__name__}.{name} is a {type(member).__name__}, which is not compiled"
        yield Fault(message, "use a plain method, or @property", name)


def _fixed_names(cls: type[Any]) -> set[str]:
    """The members that the compiler takes to mean what the library says."""
    if issubclass(cls, enum.Enum):
        return {"name", "value"}
    if issubclass(cls, Row):
        return {"id", *_TABLE_METHODS}
    return {"_replace", "_make", *getattr(cls, "_fields", ())} if issubclass(cls, tuple) else set()


def _enum_faults(cls: type[enum.Enum]) -> Iterator[Fault]:
    for member in cls.__members__.values():
        plain: Any = next((base for base in (int, str) if isinstance(member, base)), None)
        if plain and plain.__eq__(member, member.value) is not True:
            yield Fault(f"{member!r} is not equal to its value", "give each member one value")
        if issubclass(cls, enum.Flag) and member.value < 0:
            yield Fault(f"{member!r} is a negative flag", "join the flags that it stands for with |")
        for name in (each for each in vars(member) if each[0] != "_" and hasattr(cls, each)):
            yield Fault(f"a member of {cls.__name__} hides the class's {name}", "use a constant dict", name)


def _only_a_default(cls: type, field: str) -> Fault:
    message = f"{cls.__name__}.{field}: a field takes a default and nothing else"
    return Fault(message, "convert and check its value in a function", field)


def _dataclass_faults(cls: type[Any]) -> Iterator[Fault]:
    fields = dataclasses.fields(cls)
    yield from (_only_a_default(cls, each.name) for each in fields if not each.init or not each.compare)
    yield from _record_faults(cls, [each.name for each in fields], "__dataclass_fields__")


def _attrs_faults(cls: type[Any]) -> Iterator[Fault]:
    is_record = inspect.getattr_static(cls, "__setattr__") is vars(_Frozen)["__setattr__"]
    for field in attrs.fields(cls):
        compares = field.eq and not field.eq_key
        if (
            field.converter
            or field.validator
            or field.on_setattr
            or not field.init
            or (is_record and not compares)
        ):
            yield _only_a_default(cls, field.name)
        elif getattr(field.default, "takes_self", False):
            message = f"{cls.__name__}.{field.name}: a default can't take `self`"
            yield Fault(message, "work it out in a function that makes the row", field.name)
    if is_record:
        yield from _record_faults(cls, [each.alias for each in attrs.fields(cls)], "__attrs_attrs__")


@attrs.frozen
class _Frozen:
    pass


def _record_faults(cls: type[Any], arguments: list[str], declaration: str) -> Iterator[Fault]:
    """A record is made of its fields, and compared by them: those that its last decorator saw."""
    declared = next(owner for owner in cls.__mro__ if declaration in vars(owner))
    if "__eq__" not in vars(declared):
        yield Fault(f"{cls.__name__} is not compared by its fields", "leave out eq=False")
    if "__init__" not in vars(declared) or set(inspect.signature(cls).parameters) != set(arguments):
        yield Fault(f"{cls.__name__}() does not take just its fields", "leave out init=False and InitVar")
    for name in getattr(cls, "__dataclass_fields__", None) or attrs.fields_dict(cls):
        if isinstance(inspect.getattr_static(cls, name, None), property):
            yield Fault(
                f"{cls.__name__} overrides {name}, which is not compiled", "give it another name", name
            )


def constant_fault(obj: object) -> Fault | None:
    """A subclass of a built-in type may change any of its operations, so only the type itself will do."""
    if isinstance(obj, types.MappingProxyType):
        return constant_fault(obj.copy()) if hasattr(obj, "copy") else _subclass_fault(obj)
    if type(obj) in _PLAIN_VALUES or isinstance(obj, enum.Enum | type):
        return None
    if isinstance(obj, tuple) and hasattr(obj, "_fields"):
        return next(faults(type(obj)), None) or _first_fault(list(obj))
    if type(obj) in _PLAIN_CONTAINERS:
        items: Any = obj
        return None if type(obj) is range else _first_fault([*items, *getattr(obj, "values", tuple)()])
    if dataclasses.is_dataclass(obj) or attrs.has(type(obj)):
        cls: Any = type(obj)
        names = getattr(cls, "__dataclass_fields__", None) or attrs.fields_dict(cls)
        return None if isinstance(obj, Row) else _first_fault([getattr(obj, name, None) for name in names])
    return _subclass_fault(obj) if isinstance(obj, (*_PLAIN_VALUES, *_PLAIN_CONTAINERS, Mapping)) else None


def _first_fault(items: list[object]) -> Fault | None:
    return next(filter(None, (constant_fault(each) for each in items if type(each) is not int)), None)


def _subclass_fault(obj: object) -> Fault:
    if isinstance(obj, Mapping):
        hint = "make it a plain dict(...); for a missing key, use .get(key, default)"
    else:
        base = next(each for each in type(obj).__mro__ if each in (*_PLAIN_VALUES, *_PLAIN_CONTAINERS))
        hint = f"make it a plain {base.__name__}"
    return Fault(f"a constant can't be a {type(obj).__name__}, whose methods are not compiled", hint)


def is_computed(obj: object, name: str) -> bool:
    """Whether reading an attribute runs code, which may give another value each time."""
    if overrides(type(obj), "__getattribute__"):
        return True
    absent = object()
    found = inspect.getattr_static(obj, name, absent)
    if found is absent:
        return hasattr(obj, name) and not isinstance(obj, enum.EnumType) and not _is_library_object(obj)
    if isinstance(obj, type) and isinstance(found, property) and hasattr(type(obj), name):
        return _is_user_defined(found)
    is_plain = isinstance(found, (*_DATA_DESCRIPTORS, staticmethod, classmethod, enum.property))
    if (
        is_plain
        or inspect.isfunction(found)
        or (name in getattr(obj, "__dict__", ()) and not isinstance(obj, type))
    ):
        return False
    return hasattr(type(found), "__get__") and _is_user_defined(found)


def _is_library_object(obj: object) -> bool:
    return _is_library(obj.__name__ if inspect.ismodule(obj) else type(obj).__module__)
