"""Groups the references that may be assigned to one another, since they must all be held the same way."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping

from doomc.codegen import ir
from doomc.codegen.analysis.aliasing import place_of
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, walk

Class = Hashable
Functions = Mapping[str, ir.Function]
SHARED: Class = "$shared"
"""The class of every array that needs an identity: one that is an item of another, say."""


class Partition:
    """Union-find."""

    def __init__(self) -> None:
        self._parents: dict[Hashable, Hashable] = {}

    def find(self, member: Hashable) -> Hashable:
        root = member
        while (parent := self._parents.get(root, root)) != root:
            root = parent
        self._parents[member] = root
        return root

    def unite(self, first: Hashable, second: Hashable) -> None:
        """The second's root stays a root."""
        root = self.find(second)
        self._parents[self.find(first)] = root


def uses_arrays(stmt: ir.Stmt) -> bool:
    """Whether the statement itself mentions an array or a run."""
    expressions = (each for operand in walk.operands(stmt) for each in walk.subexpressions(operand))
    return any(each.type.item for each in (*walk.targets(stmt), *expressions))


class Classes:
    def __init__(self, functions: Functions) -> None:
        self._partition, self._functions = Partition(), functions
        self.uses = [
            (function, stmt)
            for function in functions.values()
            for stmt in walk.statements(function.body)
            if uses_arrays(stmt)
        ]
        for function, stmt in self.uses:
            for place, reference in self._flows(function, stmt):
                for each in arrays.choices(reference) if arrays.is_array(reference) else ():
                    self._unite(place, _place(function, each))

    def of(self, function: ir.Function, reference: ir.Expr) -> Class:
        return self._partition.find(_place(function, reference))

    def of_result(self, function: str, number: int) -> Class:
        return self._partition.find((function, number))

    def of_global(self, name: str) -> Class:
        return self._partition.find(name)

    def share(self, which: Class) -> None:
        self._unite(which, SHARED)

    def _unite(self, first: Hashable, second: Hashable) -> None:
        self._partition.unite(
            *((second, first) if self._partition.find(first) == SHARED else (first, second))
        )

    def _flows(self, function: ir.Function, stmt: ir.Stmt) -> Iterator[tuple[Hashable, ir.Expr]]:
        """Each place that the statement gives a value."""
        match stmt:
            case ir.Assign(target, value):
                yield place_of(function, target), value
            case ir.Call(targets, name, args):
                callee = self._functions[name]
                yield from zip((place_of(callee, var) for var in callee.parameters), args, strict=True)
                yield from (((name, n), var) for n, var in enumerate(targets))
            case ir.Return(values):
                yield from (((function.name, n), value) for n, value in enumerate(values))
            case ir.New() | ir.Put() | ir.Extend() | ir.Splice():
                yield from ((SHARED, value) for _, value in arrays.parts_written(stmt))
        if isinstance(stmt, ir.ArrayChange) and not isinstance(stmt.array, ir.Var):
            yield SHARED, stmt.array
        for expr in (each for operand in walk.operands(stmt) for each in walk.subexpressions(operand)):
            match expr:
                case ir.Op(O.IF_ELSE | O.SWITCH) if arrays.is_array(expr):
                    yield _place(function, expr), expr
                case ir.Op(O.EQ | O.NE | O.SAME, sides):
                    yield from ((SHARED, side) for side in sides)


def _place(function: ir.Function, reference: ir.Expr) -> Hashable:
    first = next(iter(arrays.choices(reference)), None)
    return place_of(function, first) if isinstance(first, ir.Var) else SHARED
