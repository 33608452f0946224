"""Whether mods can be trusted with things that skip their turns. world/clock.py says why they do.

The game's own code keeps that from showing. A mod's does not, so once it may read a field that stands
still, or set a thing moving, every thing takes every turn. A field is known by its name alone.
"""

import dis
import inspect
from collections.abc import Iterator, Sequence
from types import CodeType, FunctionType, ModuleType

from ..world import clock

_STANDS_STILL = {"state", "next_state", "frame", "state_ends"}
_NEEDS_A_TURN = {"momx", "momy", "momz", "z", "floorz", "ceilingz", "height", "flags", *_STANDS_STILL}
_SCHEDULERS = {"schedule", "set_state", "randomise_tics", "pose_of"}
_GAME = __name__.removesuffix("host.mods")


def adapt_to(mod: Sequence[ModuleType]) -> None:
    defined = (each for module in mod for each in _functions_among(list(vars(module).values())))
    pending = [function for function in defined if not _is_the_games(function)]
    seen = set(pending)
    while pending:
        function = pending.pop()
        steps = list(_instructions(function.__code__))
        names = {step.argval for step in steps if step.opcode in dis.hasname}
        if _is_the_games(function) and names & _SCHEDULERS:
            continue
        reads = names & _STANDS_STILL and not _is_the_games(function)
        if reads or any(step.opname == "STORE_ATTR" and step.argval in _NEEDS_A_TURN for step in steps):
            clock.EVERY_TURN = True
            return
        named = [function.__globals__.get(name) for name in names]
        named += [vars(each).get(name) for each in named if inspect.ismodule(each) for name in names]
        called = set(_functions_among(named)) - seen
        seen |= called
        pending += called


def _is_the_games(function: FunctionType) -> bool:
    return str(function.__globals__.get("__name__")).startswith(_GAME)


def _functions_among(values: Sequence[object]) -> Iterator[FunctionType]:
    """With the methods of classes, and the functions in tables."""
    for value in values:
        if isinstance(value, FunctionType):
            plain = inspect.unwrap(value)
            # Not the language's own, nor the methods that it generates for a table.
            if not (str(plain.__module__).startswith("doomc.dsl") or plain.__name__.startswith("__")):
                yield plain
        elif isinstance(value, property):
            yield from _functions_among([value.fget, value.fset])
        elif isinstance(value, staticmethod | classmethod):
            yield from _functions_among([value.__func__])
        elif isinstance(value, type):
            yield from _functions_among([each for each in vars(value).values() if not isinstance(each, type)])
        elif isinstance(value, tuple | list):
            yield from _functions_among(value)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
