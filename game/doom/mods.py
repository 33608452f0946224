"""Turns off the idling of things (see world/clock.py) for mods that would notice it.

An idling thing's row is stale, and a resting thing takes no turn until it is scheduled. The game's own code
allows for both, and a mod need not. So if a mod's bytecode reads a stale field, or writes a field that could
set a thing moving, every thing takes every turn. Fields are matched by name, whatever their table.
"""

import dis
import inspect
from collections.abc import Iterator, Sequence
from types import CodeType, FunctionType, ModuleType

from .world import clock, lifecycle, ticker

_STALE_FIELDS = {"state", "next_state", "frame", "state_ends"}
_FIELDS_THAT_NEED_A_TURN = {
    "momx",
    "momy",
    "momz",
    "z",
    "floorz",
    "ceilingz",
    "height",
    "flags",
    *_STALE_FIELDS,
}
# A function of the game that calls one of these allows for idling itself.
_SCHEDULERS = {
    each.__name__ for each in (clock.schedule, clock.pose_of, lifecycle.set_state, clock.randomise_tics)
}
_GAME_PREFIX = __name__.removesuffix("mods")


def adapt_to(mod: Sequence[ModuleType]) -> None:
    """Search the mod's functions, and all that they name."""
    ticker.EVERY_LOOK = True
    defined = (each for module in mod for each in _functions_among(list(vars(module).values())))
    pending = [function for function in defined if not _belongs_to_game(function)]
    seen = set(pending)
    while pending:
        function = pending.pop()
        instructions = list(_instructions(function.__code__))
        names = {each.argval for each in instructions if each.opcode in dis.hasname}
        if _belongs_to_game(function) and names & _SCHEDULERS:
            continue
        reads = names & _STALE_FIELDS and not _belongs_to_game(function)
        if reads or any(
            each.opname == "STORE_ATTR" and each.argval in _FIELDS_THAT_NEED_A_TURN for each in instructions
        ):
            clock.EVERY_TURN = True
            return
        named = [function.__globals__.get(name) for name in names]
        named += [vars(each).get(name) for each in named if inspect.ismodule(each) for name in names]
        called = set(_functions_among(named)) - seen
        seen |= called
        pending += called


def _belongs_to_game(function: FunctionType) -> bool:
    return str(function.__globals__.get("__name__")).startswith(_GAME_PREFIX)


def _functions_among(values: Sequence[object]) -> Iterator[FunctionType]:
    """Including the methods of classes, and the functions in tuples and lists."""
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
