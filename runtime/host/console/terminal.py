"""Runs the live console on standard input, with a thread and a connection of its own."""

from __future__ import annotations

import os
import queue
import select
import stat
import sys
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic

from doomc.runtime.console.errors import ConsoleError
from doomc.runtime.console.prompt import Prompt
from doomc.runtime.console.statements import split
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.escaping import escaped
from doomc.runtime.firebird import Database

from ..play.extension import Extension
from ..protocol import C, S
from .base import ConsoleRules
from .live import LiveConsole

if TYPE_CHECKING:
    from ..play.loop import Loop

POLL_SECONDS = 0.05


def open_console(loop: Loop[C, S], rules: ConsoleRules) -> None:
    """Join the loop, if standard input is a terminal of ours, a pipe or a file."""
    engine = loop.session.engine
    try:
        descriptor = sys.stdin.fileno()
        mode = os.fstat(descriptor).st_mode
    except (AttributeError, OSError, ValueError):
        return
    is_terminal = os.isatty(descriptor)
    if is_terminal:
        is_readable = sys.stdout.isatty() and _is_in_foreground(descriptor)
    else:
        is_readable = stat.S_ISFIFO(mode) or stat.S_ISREG(mode)
    if is_readable and isinstance(engine, FirebirdEngine):
        database = Database.open(engine.database.location, durable=False)
        loop.add(ConsoleThread(loop, LiveConsole(loop, database, rules, chatty=is_terminal)))


def _is_in_foreground(terminal: int) -> bool:
    """A job in the background is stopped when it touches its terminal."""
    try:
        return os.tcgetpgrp(terminal) == os.getpgrp()
    except OSError:  # Not the controlling terminal, so it does no job control.
        return True


class ConsoleThread(Extension[C], Generic[C, S]):
    """It starts with the first frame, once nothing else is drawing on the terminal."""

    def __init__(self, loop: Loop[C, S], console: LiveConsole[C, S]) -> None:
        self._loop = loop
        self._console = console
        self._prompt: Prompt | None = None
        self._closing = threading.Event()
        self._raised: queue.SimpleQueue[BaseException] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="console", daemon=True)

    def between_tics(self) -> None:
        if self._thread.ident is None:
            self._thread.start()
        self._console.serve()
        if self._console.is_finished:
            self._loop.quit()
        if not self._raised.empty():
            raise self._raised.get()

    def close(self) -> None:
        self._closing.set()
        while self._thread.is_alive():
            if self._prompt:
                self._prompt.stop()
            self._console.cancel()
            self._thread.join(POLL_SECONDS)
        self._console.recover()
        self._console.database.close()

    def _serve(self) -> None:
        self._console.out = sys.stdout  # While the game was loading, a progress bar stood in for it.
        try:
            if self._console.chatty:
                self._prompt = Prompt(self._console, interruptible=True)
                self._prompt.run()
                self._console.is_finished = True
            else:
                self._run_script()
        except BaseException as error:  # Ctrl-C, too, is for the loop's thread to raise.
            self._raised.put(error)

    def _run_script(self) -> None:
        for statement in split(self._lines()):
            if self._closing.is_set() or self._console.is_finished:
                return
            try:
                self._console.run(statement)
            except ConsoleError as error:
                print(escaped(f"error at line {statement.line}: {error}"), file=sys.stderr, flush=True)

    def _lines(self) -> Iterator[str]:
        """Unlike a plain read, this can be abandoned when the game ends."""
        descriptor, partial = sys.stdin.fileno(), b""
        while not self._closing.is_set():
            if select.select([descriptor], [], [], POLL_SECONDS)[0]:
                data = os.read(descriptor, 1 << 16)
                *lines, partial = (partial + (data or b"\n")).split(b"\n")
                yield from (line.decode("utf-8-sig", errors="surrogateescape") + "\n" for line in lines)
                if not data:
                    return
