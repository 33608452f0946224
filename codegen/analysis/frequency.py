"""A guess at how often each statement runs, for one call from the host. It only guides choices."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from .. import ir
from ..ir import walk
from .calls import call_graph, cycles_bottom_up

Functions = Mapping[str, ir.Function]
_COUNTED_ROUNDS = 8
_OTHER_ROUNDS = 4
_EITHER_ARM = 0.6


def body_frequencies(stmt: ir.Stmt, functions: Functions) -> tuple[float, ...]:
    """How often each body of this statement runs, for each time that the statement does."""
    match stmt:
        case ir.If():
            then, otherwise = (_is_cold(arm, functions) for arm in walk.bodies(stmt))
            return (_EITHER_ARM, _EITHER_ARM) if then == otherwise else (not then, not otherwise)
        case ir.Loop(_, (*_, ir.Assign(counter, ir.Op(ir.Operator.ADD, (same, _))))) if same == counter:
            return (_COUNTED_ROUNDS,)
        case ir.Loop() | ir.Scan():
            return (_OTHER_ROUNDS,)
    return (1,) * len(walk.bodies(stmt))


def _is_cold(body: ir.Body, functions: Functions) -> bool:
    return any(
        isinstance(stmt, ir.Raise)
        or (isinstance(stmt, ir.Call) and stmt.function in functions and functions[stmt.function].is_cold)
        for stmt in body
    )


def with_frequencies(
    body: ir.Body, functions: Functions, frequency: float = 1
) -> Iterator[tuple[ir.Stmt, float]]:
    """Every statement of a body that runs so often, with how often it does."""
    for stmt in body:
        yield stmt, frequency
        if bodies := walk.bodies(stmt):
            for inner, share in zip(bodies, body_frequencies(stmt, functions), strict=True):
                yield from with_frequencies(inner, functions, frequency * share)


def call_frequencies(functions: Functions, roots: Iterable[str]) -> dict[str, float]:
    """How often each function is called. A cold one counts as one call, so its loops are still optimised."""
    cold = (name for name, function in functions.items() if function.is_cold)
    frequencies: dict[str, float] = defaultdict(float, dict.fromkeys((*roots, *cold), 1))
    graph = call_graph(functions)
    for cycle in reversed(cycles_bottom_up(graph)):
        if len(cycle) > 1 or cycle[0] in graph[cycle[0]]:
            entered = max(frequencies[name] for name in cycle)
            frequencies.update(dict.fromkeys(cycle, entered * _OTHER_ROUNDS))
        for name in cycle:
            for stmt, frequency in with_frequencies(functions[name].body, functions, frequencies[name]):
                if isinstance(stmt, ir.Call) and stmt.function not in cycle:
                    frequencies[stmt.function] += frequency
    return frequencies
