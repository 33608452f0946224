"""Fresh names for locals and labels."""

from __future__ import annotations

from collections.abc import Iterable

from . import walk
from .expressions import Var
from .module import Function
from .scalars import Scalar
from .statements import Block, Loop, Scan


def stem(name: str) -> str:
    """A name without the `$2` that made it unique."""
    head, _, tail = name.rpartition("$")
    return head if head and tail.isdigit() else name


class Names:
    """Hands out `x`, `x$2`, `x$3`... No Python name has a `$`."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._counts: dict[str, int] = {}

    @classmethod
    def of(cls, function: Function) -> Names:
        labelled = (s for s in walk.statements(function.body) if isinstance(s, Loop | Block | Scan))
        parameters = (var.name for var in function.parameters)
        return cls([*walk.assigned(function.body), *parameters, *(stmt.label for stmt in labelled)])

    def taken(self) -> frozenset[str]:
        return frozenset(self._taken)

    def reserve(self, *names: str) -> None:
        self._taken.update(names)

    def fresh(self, hint: str) -> str:
        name = base = stem(hint)
        while name in self._taken:
            self._counts[base] = self._counts.get(base, 1) + 1
            name = f"{base}${self._counts[base]}"
        self._taken.add(name)
        return name

    def var(self, hint: str, known: Scalar) -> Var:
        return Var(self.fresh(hint), known)
