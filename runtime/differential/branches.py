"""Which branches of the source the compared examples took, measured by coverage.py."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen
from coverage import Coverage

from doomc.codegen.program import Program, global_names

Function = Callable[..., Any]


@frozen
class Branches:
    """`missed` has the places, as file:line, of conditions that did not go every way."""

    taken: int
    total: int
    missed: tuple[str, ...]

    @property
    def share(self) -> float:
        return self.taken / self.total if self.total else 1.0


class BranchMeter:
    def __init__(self, program: Program) -> None:
        self._program = program
        files = {inspect.getfile(inspect.unwrap(each)) for each in program.routines.values()}
        folders = sorted({str(Path(file).parent) for file in files})
        self._coverage = Coverage(data_file=None, branch=True, config_file=False, source_dirs=folders)
        self._coverage.set_option("run:disable_warnings", ["no-data-collected", "already-imported"])
        self._stats: dict[str, dict[int, tuple[int, int]]] = {}

    @contextmanager
    def measuring(self) -> Iterator[None]:
        self._stats.clear()
        with self._coverage.collect():
            yield

    def of(self, routines: Iterable[str]) -> Branches:
        """The branches of these routines, and of the helpers that they use in their own modules."""
        places: dict[tuple[str, int], tuple[int, int]] = {}
        for function in {each for name in routines for each in self._with_helpers(name)}:
            file = inspect.getfile(function)
            if file not in self._stats:
                self._stats[file] = self._coverage.branch_stats(file)
            lines, first = inspect.getsourcelines(function)
            stats = self._stats[file].items()
            places |= {(file, line): counts for line, counts in stats if first <= line < first + len(lines)}
        missed = [
            f"{Path(file).name}:{line}"
            for (file, line), (total, taken) in sorted(places.items())
            if taken < total
        ]
        counts = places.values()
        return Branches(sum(taken for _, taken in counts), sum(total for total, _ in counts), tuple(missed))

    def _with_helpers(self, routine: str) -> set[Function]:
        top = inspect.unwrap(self._program.routines[routine])
        exported = {inspect.unwrap(each) for each in self._program.routines.values()}
        found, pending = {top}, [top]
        while pending:
            for name in global_names(pending.pop().__code__):
                helper = top.__globals__.get(name)
                is_helper = inspect.isfunction(helper) and helper.__globals__ is top.__globals__
                if is_helper and helper not in found | exported:
                    found.add(helper)
                    pending.append(helper)
        return found
