"""Tells a true overflow, which Firebird may raise where CPython goes on, from any other error.

It takes two things. Firebird's error must say that a value was too big. And CPython, making the same call
with probes in the source, must itself hold a value that is outside its type. The compiler's own idea of a
value's type is never asked, as that may be the fault.
"""

from __future__ import annotations

import contextlib
import functools
import inspect
import operator
import re
import sys
from collections.abc import Callable, Iterable
from datetime import timedelta
from decimal import Decimal
from types import FrameType
from typing import Any, TypeVar

from doomc.codegen.frontend.python.program import resolving, types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.ir.scalars import MAX_DIGITS
from doomc.codegen.manifest import Routine, encode
from doomc.codegen.manifest.slots import MICROSECOND
from doomc.dsl import Row, Store
from doomc.dsl.annotations import evaluated
from doomc.dsl.store import STATES, RowValues
from doomc.dsl.values.decimals import CONTEXT
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.python import PythonEngine

from ..examples import Call
from . import bounds
from .probes import probed

T = TypeVar("T")

_TOO_BIG = re.compile(
    r"out of range|outgrew its type|does not fit|holds at most|finer than|can't hold a surrogate"
    r"|overflow|right truncation|exceeds the range|exceeds the maximum|limit exceeded",
    re.IGNORECASE,
)
_TOO_FINE = re.compile(r"a Decimal has more than (\d+) places")
_TOO_LONG = "a Decimal outgrew its type"
_OTHER_TROUBLE = re.compile(r"transliterate|malformed string|conversion error", re.IGNORECASE)
_PLACES = re.compile(r"\.(\d+)")
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "MatMult": operator.matmul,
    "Div": operator.truediv,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
    "Pow": operator.pow,
    "LShift": operator.lshift,
    "RShift": operator.rshift,
    "BitAnd": operator.and_,
    "BitOr": operator.or_,
    "BitXor": operator.xor,
}


def true_overflow(error: ProgramError, program: Program, store: Store, call: Call) -> str | None:
    """The value that outgrew its type, in words, or None if Firebird's `error` is no true overflow.

    `store` is the reference's, as it was before the call, and is left so.
    """
    too_fine = _TOO_FINE.search(error.message)
    is_about_size = too_fine or (_TOO_BIG.search(error.message) and not _OTHER_TROUBLE.search(error.message))
    if error.kind != "OverflowError" or not is_about_size:
        return None
    watcher = _Watcher(int(too_fine[1]) if too_fine else None, _TOO_LONG in error.message)
    try:
        with store.copy() as copy, probed(program, watcher):
            engine = PythonEngine(program, copy)
            result = call.make(engine)
            if routine := engine.manifest.routines.get(call.routine):
                _check_packed(routine, result)
    except ProgramError as raised:
        return raised.message if raised.kind == "OverflowError" else None
    except _Found as found:
        return str(found)
    return None


def _check_packed(routine: Routine, result: Any) -> None:
    """A list has less room on its way to SQL than inside the program."""
    if any(kind.kind in ("list", "bytes") for kind in routine.result.walk()):
        try:
            for row in result if routine.is_generator else [result]:
                _report(bounds.first(map(bounds.outside_any_type, encode(routine.result, row))))
        except OverflowError as error:
            _report(str(error))


class _Found(BaseException):
    """Ends the call. Not an `Exception`, so that the program does not catch it."""


def _report(reason: str | None) -> None:
    if reason:
        raise _Found(reason)


def _as_float(*numbers: Any) -> None:
    _report(bounds.first(bounds.outside(types.FLOAT, each) for each in numbers if isinstance(each, int)))


def _rounded(value: Any, places: int) -> None:
    """A float is shown with places by way of a count of its last places, which a float must hold."""
    if isinstance(value, float | int) and abs(value) * 10**places >= bounds.EXACT_IN_FLOAT - 1:
        _report(f"{float(value)} to {places} places")


def _raised(base: int | Decimal, exponent: int) -> None:
    """A power has its base's type, and a Decimal's is exact."""
    if exponent < 0 and base:
        _report(f"{base} to the power of {exponent}")
    if isinstance(base, Decimal) and base:
        _report(bounds.outside_decfloat(base.normalize() ** exponent))


class _Watcher:
    """The probes call these methods. Those that are given a value give it back."""

    def __init__(self, most_places: int | None, is_about_decfloat: bool) -> None:
        self._is_about_decfloat = is_about_decfloat
        self._most_places = most_places
        self._types: dict[tuple[str, str], types.Type | None] = {}
        self._touched: dict[FrameType, dict[tuple[int, str], Any]] = {}
        self._lists: dict[tuple[int, types.Type | None], Any] = {}
        self._left: dict[FrameType, Any] = {}

    def made(self, value: T) -> T:
        _report(bounds.outside_any_type(value))
        if (
            isinstance(value, Decimal)
            and self._is_about_decfloat
            and len(value.as_tuple().digits) < CONTEXT.prec
        ):
            _report(bounds.outside_decfloat(value))  # One that Python has rounded is a quotient.
        if isinstance(value, Decimal) and self._most_places is not None:
            _report(f"the Decimal {value}" if bounds.needed_places(value) > self._most_places else None)
        return value

    def declared(self, value: T, annotation: str, frame: FrameType | None = None) -> T:
        kind = self._type(annotation, frame or sys._getframe(1))
        if isinstance(kind, types.Stream):
            kind = kind.item
        self._check(kind, value)
        return value

    def _check(self, kind: types.Type | None, value: Any) -> None:
        """A list is looked at after each statement, so only what has been added to it is gone through."""
        if isinstance(value, RowValues):
            return
        start = 0
        if isinstance(value, list | bytearray):
            known = self._lists.get((id(value), kind), ())
            start = len(known) if value[: len(known)] == known else 0
            self._lists[id(value), kind] = value[:]
        _report(bounds.outside_any_list(value, start) if kind is None else bounds.outside(kind, value, start))

    def listed(self, value: T) -> T:
        _report(bounds.outside_any_list(value))
        return value

    def holder(self, holder: T, name: str) -> T:
        """A field is looked at once its statement is over, by when it may have been changed."""
        if isinstance(holder, Row) or type(holder) in STATES:
            self._touched.setdefault(sys._getframe(1), {})[id(holder), name] = holder
            self._field(holder, name)
        return holder

    def settle(self, annotations: tuple[tuple[str, str], ...]) -> None:
        frame, declared = sys._getframe(1), dict(annotations)
        for name, value in dict(frame.f_locals).items():
            self.made(self.declared(value, declared.get(name, ""), frame))
        for (_, name), holder in self._touched.pop(frame, {}).items():
            self._field(holder, name)

    def operand(self, which: str, left: Any, right: T) -> T:
        if which == "Pow" and isinstance(left, int | Decimal) and isinstance(right, int):
            _raised(left, right)
        elif isinstance(left, Decimal) or isinstance(right, Decimal):
            if which in ("Div", "FloorDiv", "Mod") and left is not None:
                # SQL scales the dividend up by the places of the divisor and of the result.
                dividend, divisor = Decimal(left), Decimal(right)  # type: ignore[arg-type]
                digits = bounds.whole_digits(dividend) + bounds.places(dividend) + 2 * bounds.places(divisor)
                _report(f"{left} / {right}" if digits + bounds.SPARE_PLACES > MAX_DIGITS else None)
        elif which == "Div":
            _as_float(
                *(each // MICROSECOND if isinstance(each, timedelta) else each for each in (left, right))
            )
        return right

    def operate(self, which: str, left: Any, right: Any) -> Any:
        return self.listed(self.made(_OPERATORS[which](left, self.operand(which, left, right))))

    def compared(self, value: T, is_first: bool) -> T:
        frame = sys._getframe(1)
        pair = (None if is_first else self._left.get(frame), value)
        self._left[frame] = value
        if any(isinstance(each, float) for each in pair):
            _as_float(*pair)
        return value

    def formatted(self, value: T, spec: str) -> T:
        if re.search("[fF%]'?$", spec):
            found = _PLACES.search(spec)
            places = int(found[1]) if found else 6
            _rounded(value, places + 2 if "%" in spec else places)
        return value

    def callee(self, function: Any) -> Any:
        """The program's own functions have probes. For a builtin, `_call` checks what it would compute."""
        is_python = inspect.isfunction(function) or inspect.ismethod(function)
        return function if is_python or function is super else functools.partial(self._call, function)

    def _call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        owner = getattr(function, "__self__", None)
        if isinstance(function, type):
            kinds = bounds.field_types(function)
            given = dict(zip(kinds, args, strict=False)) | kwargs
            _report(bounds.first(bounds.outside(kinds[name], given[name]) for name in kinds.keys() & given))
        if function is sum:
            args = (self._added_up(args[0], args[1] if len(args) > 1 else kwargs.get("start", 0)), *args[1:])
        elif function is pow and len(args) == 2:
            self.operand("Pow", *args)
        elif function is float and args and isinstance(args[0], Decimal):
            _as_float(int(args[0].scaleb(bounds.places(args[0]))))
        elif function is format and len(args) > 1:
            self.formatted(*args)
        elif isinstance(owner, str) and function.__name__ == "format":
            for value in (*args, *kwargs.values()):
                for spec in re.findall(r":([^{}]*)}", owner):
                    self.formatted(value, spec)
        result = function(*args, **kwargs)
        if function is sorted or function is list:
            self.listed(result)
        if isinstance(result, Row):
            _report(bounds.outside(types.Ref(result._table), result))
        return result

    def _added_up(self, items: Iterable[Any], total: Any) -> Iterable[Any]:
        for item in items:
            total = self.made(total + item)
            yield item

    def _field(self, holder: object, name: str) -> None:
        if isinstance(holder, RowValues) and isinstance(holder, Row):
            if (value := getattr(holder, name, None)) is not None:  # It may be waiting for a trigger's value.
                self._check(bounds.field_types(holder._table).get(name), value)
            return
        kind = bounds.field_types(type(holder)).get(name)
        if kind is not None and getattr(holder, "_home", True):
            self._check(kind, getattr(holder, name, None))

    def _type(self, annotation: str, frame: FrameType) -> types.Type | None:
        key = (annotation, frame.f_code.co_filename)
        if annotation and key not in self._types:
            self._types[key] = None
            with contextlib.suppress(resolving.UnsupportedTypeError):
                self._types[key] = resolving.resolve(evaluated(annotation, frame.f_globals))
        return self._types.get(key)
