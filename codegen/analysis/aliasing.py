"""Points-to analysis: where the array that a reference names may have been made.

It follows Andersen, and pays no heed to the order of statements or to which call is which.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator

from .. import ir
from ..ir import arrays, walk

Site = tuple[str, str]
"""A function, and the local that a `New` in it assigns."""


def place_of(function: ir.Function, var: ir.Var) -> Hashable:
    return var.name if var.is_global else (function.name, var.name)


def setups(module: ir.Module) -> dict[str, ir.Function]:
    """The `setup` of each global that has one, as a function."""
    return {
        name: ir.Function(f"{name}$setup", (), (), each.setup)
        for name, each in module.globals.items()
        if each.setup
    }


class Aliasing:
    """`sites` has those of each place: a variable, a function's result, or a part of a site's items."""

    def __init__(self, module: ir.Module) -> None:
        self._module = module
        self.sites: dict[Hashable, set[Site]] = defaultdict(set)
        functions = (*module.functions.values(), *setups(module).values())
        flows = [
            (function, stmt)
            for function in (functions if arrays.HEAP.name in module.globals else ())
            for stmt in walk.statements(function.body)
            if any(map(arrays.is_array, (*walk.targets(stmt), *walk.operands(stmt))))
        ]
        count = -1
        while count < (count := sum(map(len, self.sites.values()))):
            for function, stmt in flows:
                for place, sites in list(self._reached(function, stmt)):
                    self.sites[place] |= sites

    def of(self, function: ir.Function, reference: ir.Expr) -> set[Site]:
        places = (
            place
            for each in (arrays.choices(reference) if arrays.is_array(reference) else ())
            for place in self.places_read(function, each)
        )
        return {site for place in places for site in self.sites[place]}

    def places_read(self, function: ir.Function, read: ir.Expr) -> list[Hashable]:
        """Those that a variable or an item may be."""
        if isinstance(read, ir.Var):
            return [place_of(function, read)]
        assert isinstance(read, ir.Op)
        return [(site, read.args[3].type.low) for site in self.of(function, read.args[1])]

    def written(
        self, function: ir.Function, stmt: ir.New | ir.ArrayChange
    ) -> Iterator[tuple[Hashable, ir.Expr]]:
        """Each part of an item that a statement may write, with its value."""
        if isinstance(stmt, ir.New):
            sites = {(function.name, stmt.target.name)}
        else:
            sites = self.of(function, stmt.array)
        return (((site, part), value) for part, value in arrays.parts_written(stmt) for site in sites)

    def _reached(self, function: ir.Function, stmt: ir.Stmt) -> Iterator[tuple[Hashable, set[Site]]]:
        match stmt:
            case ir.Assign(target, value):
                yield place_of(function, target), self.of(function, value)
            case ir.New(target):
                yield place_of(function, target), {(function.name, target.name)}
            case ir.Call(targets, name, args) if callee := self._module.functions.get(name):
                for var, arg in zip(callee.parameters, args, strict=True):
                    yield place_of(callee, var), self.of(function, arg)
                yield from ((place_of(function, var), self.sites[name, n]) for n, var in enumerate(targets))
            case ir.Return(values):
                yield from (((function.name, n), self.of(function, each)) for n, each in enumerate(values))
        if isinstance(stmt, ir.New | ir.ArrayChange):
            yield from ((place, self.of(function, value)) for place, value in self.written(function, stmt))
