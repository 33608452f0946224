"""Loads Firebird's client library through firebird-driver, and reads its status vectors.

We use the driver's bindings but not its cursors. They rebuild a statement's description at every
call, which costs more than many of our routines do, and they cut errors at 1,024 characters.
"""

from __future__ import annotations

import contextlib
import ctypes
import decimal
import functools
import signal
import threading
from collections.abc import Iterator
from typing import Any

from .errors import DatabaseError, FirebirdMissingError
from .installation import prepare_client_library

_HAS_ERRORS = 2
_ARG_GDS, _ARG_CSTRING = 1, 3
_MESSAGE_BYTES = 1 << 16
_SIGACTION_BYTES = 512  # More than `struct sigaction` takes on any Linux.

_loading = threading.Lock()


def api() -> Any:
    """The driver's `FirebirdAPI`, loaded on first use."""
    with _loading:
        return _load()


@functools.cache
def _load() -> Any:
    library = prepare_client_library()
    with decimal.localcontext():  # The driver changes the precision.
        from firebird.driver import fbapi

        try:
            fbapi.load_api(library)
        except FileNotFoundError:
            raise FirebirdMissingError("Firebird 5's client library is not installed") from None
        except OSError as error:
            raise FirebirdMissingError(f"Firebird can't be loaded: {error}") from None
    loaded: Any = fbapi.get_api()
    # At the first attempt to attach, Firebird takes SIGINT and SIGTERM, to shut itself down for
    # good. Get that over with, by an attempt that fails at once.
    with _keeping_signal_handlers(), loaded.master.get_dispatcher() as dispatcher:
        status = loaded.master.get_status()
        dispatcher.vtable.attachDatabase(dispatcher, status, None, 0, None)
        status.dispose()
    return loaded


@contextlib.contextmanager
def _keeping_signal_handlers() -> Iterator[None]:
    """Goes through libc, because `signal.signal` works on the main thread only."""
    sigaction = ctypes.CDLL(None).sigaction
    saved = {
        number: ctypes.create_string_buffer(_SIGACTION_BYTES) for number in (signal.SIGINT, signal.SIGTERM)
    }
    for number, action in saved.items():
        sigaction(number, None, action)
    try:
        yield
    finally:
        for number, action in saved.items():
            sigaction(number, action, None)


class Status:
    """Calls methods of Firebird's interfaces, and raises what they report. For one thread."""

    def __init__(self) -> None:
        self._api = api()
        self._status = self._api.master.get_status()
        self._pointer = self._status._as_parameter_
        self._state = self._status.vtable.getState

    def call(self, interface: Any, method: str, *arguments: Any) -> Any:
        """`interface` is a bare pointer, as such calls return."""
        table = interface.contents.vtable.contents
        result = getattr(table, method)(interface, self._pointer, *arguments)
        if state := self._state(self._pointer):
            if state & _HAS_ERRORS:
                raise self._take_error()
            self._status.init()  # A warning would otherwise be told as part of the next error.
        return result

    def dispose(self) -> None:
        self._status.dispose()

    def _take_error(self) -> DatabaseError:
        util = self._api.util
        message = ctypes.create_string_buffer(_MESSAGE_BYTES)
        util.vtable.formatStatus(util, message, _MESSAGE_BYTES, self._pointer)
        vector = self._status.get_errors()
        sqlstate = ctypes.create_string_buffer(6)
        self._api.fb_sqlstate(sqlstate, vector)
        codes = []
        index = 0
        while kind := vector[index]:
            if kind == _ARG_GDS:
                codes.append(vector[index + 1])
            index += 3 if kind == _ARG_CSTRING else 2
        error = DatabaseError(
            message.value.decode(errors="backslashreplace"), tuple(codes), sqlstate.value.decode()
        )
        self._status.init()
        return error


def add_reference(interface: Any) -> None:
    table = interface.contents.vtable.contents
    table.addRef(ctypes.cast(interface, table.addRef.argtypes[0]))


def release(interface: Any) -> None:
    """Drop our reference to an interface."""
    table = interface.contents.vtable.contents
    table.release(ctypes.cast(interface, table.release.argtypes[0]))
