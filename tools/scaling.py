"""Shows that plainly written programs cost Firebird time in proportion to their work."""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database

MOST = 15
"""How many times as long ten times the work may take."""
SOURCE = """
from collections import deque
from collections.abc import Iterator

from doomc.dsl import routine


@routine
def count_primes(limit: int) -> int:
    sieve = [True] * (limit + 1)
    count = 0
    for n in range(2, limit + 1):
        if sieve[n]:
            count += 1
            for k in range(n * n, limit + 1, n):
                sieve[k] = False
    return count


@routine
def edit_distance(a: str, b: str) -> int:
    d = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) + 1):
        d[i][0] = i
    for j in range(len(b) + 1):
        d[0][j] = j
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            cost = 0 if a[i - 1] == b[j - 1] else 1
            d[i][j] = min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost)
    return d[-1][-1]


def lines_of(words: int) -> Iterator[str]:
    for first in range(0, words, 10):
        yield " ".join(f"word{n * n % (words // 2 + 3)}" for n in range(first, first + 10))


@routine
def word_count(words: int) -> tuple[str, int]:
    counts = {}
    for line in lines_of(words):
        for word in line.lower().split():
            counts[word] = counts.get(word, 0) + 1
    return max(counts, key=counts.get), len(counts)


@routine
def churn(count: int) -> int:
    seen, queue = set(), deque()
    for n in range(count):
        seen.add((n % 100, n // 100))
        queue.append((n % 100, n // 100))
        if n % 3 == 0:
            seen.remove(queue.popleft())
    return len(seen)


@routine
def median(count: int) -> int:
    return sorted(n * 7919 % 100_003 for n in range(count))[count // 2]


@routine
def stack(count: int) -> int:
    items = []
    for n in range(count):
        items.append(n)
    total = 0
    while items:
        total += items.pop()
    return total


@routine
def walk_tree(count: int) -> int:
    queue, total = [0], 0
    while queue:
        node = queue.pop(0)
        total += node
        queue += [child for child in (2 * node + 1, 2 * node + 2) if child < count]
    return total
"""


class Workload(NamedTuple):
    """The arguments for a tenth of the work, and for all of it."""

    title: str
    routine: str
    tenth: tuple
    whole: tuple


def _words(length):
    return ("kitten on a mat " * length)[:length], ("sitting at home" * length)[:length]


WORKLOADS = [
    Workload("a sieve to 100,000", "count_primes", (10_000,), (100_000,)),
    Workload("an edit distance of 300 by 300", "edit_distance", _words(95), _words(300)),
    Workload("a word count of 10,000", "word_count", (1_000,), (10_000,)),
    Workload("10,000 through a set and a deque", "churn", (1_000,), (10_000,)),
    Workload("a sort of 10,000", "median", (1_300,), (10_000,)),  # The work is n log n.
    Workload("50,000 appends and pops", "stack", (5_000,), (50_000,)),
    Workload("a queue of 20,000, with pop(0)", "walk_tree", (2_000,), (20_000,)),
]


def cpu_time(firebird, routine, arguments, calls):
    """The mean of so many calls, each in a transaction of its own."""
    total = 0.0
    for _ in range(calls):
        start = time.process_time()
        firebird.call(routine, *arguments)
        total += time.process_time() - start
        firebird.commit()
    return total / calls


def measure(firebird, python, workload, rounds):
    """The least CPU time that each size takes.

    The sizes take turns, and the tenth runs ten times in each, so that a busy machine slows both alike.
    """
    title, routine, tenth, whole = workload
    for arguments in (tenth, whole):
        if (result := firebird.call(routine, *arguments)) != python.call(routine, *arguments):
            raise AssertionError(f"{title}: Firebird's {result!r} is not CPython's result")
        firebird.commit()
    times = [
        (cpu_time(firebird, routine, tenth, 10), cpu_time(firebird, routine, whole, 1)) for _ in range(rounds)
    ]
    return map(min, zip(*times, strict=True))


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.scaling", description=__doc__)
    parser.add_argument("--only", choices=[each.routine for each in WORKLOADS], help="measure just this one")
    parser.add_argument("--rounds", type=int, default=3, help="how often to run each size (3)")
    parser.add_argument("-O0", dest="optimise", action="store_false", help="turn the optimiser off")
    options = parser.parse_args()
    ratios = []
    with tempfile.TemporaryDirectory(prefix="doomc-scaling-") as folder:
        path = Path(folder, "scaling.py")
        path.write_text(SOURCE, encoding="utf-8")
        program = load_program(path)
        build = compile_program(program, options.optimise)
        with Database.open(Path(folder, "scaling.fdb"), create=True, durable=False) as database:
            deploy(database, build)
            engines = FirebirdEngine(build, database), PythonEngine(program)
            print(f"{'':34}{'A tenth':>10}{'All':>10}{'Ratio':>8}")
            for workload in [each for each in WORKLOADS if options.only in (None, each.routine)]:
                tenth, whole = measure(*engines, workload, options.rounds)
                ratios.append(whole / tenth)
                print(f"{workload.title:34}{tenth * 1000:7.0f} ms{whole * 1000:7.0f} ms{ratios[-1]:8.1f}")
    return 0 if max(ratios) <= MOST else 1


if __name__ == "__main__":
    sys.exit(main())
