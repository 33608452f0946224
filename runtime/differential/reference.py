"""What a comparison needs of the side that is taken to be right. Each front end has its own."""

from __future__ import annotations

import contextlib
from abc import ABC, abstractmethod

from doomc.dsl.database.session import Session
from doomc.runtime.engines.base import Engine, ProgramError

from .examples import Call


class Reference(ABC):
    @abstractmethod
    def new_engine(self) -> Engine:
        """An engine with empty tables, which runs the program as its language defines."""

    def session_of(self, engine: Engine) -> Session:
        """That in which one of its engines makes its calls. It is asked only for a program that uses one."""
        raise NotImplementedError

    def measuring(self, is_wanted: bool) -> contextlib.AbstractContextManager[None]:
        """If that is wanted, the calls that are made meanwhile count towards the program's coverage."""
        return contextlib.nullcontext()

    def confirms_overflow(self, engine: Engine, call: Call, error: ProgramError) -> bool:
        """Whether a value outgrows its type in this call, so that Firebird was right to raise `error`.

        `engine` is one of this reference's, as it was before the call, and is left so.
        """
        return False
