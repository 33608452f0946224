"""Runs cases on all cores, with a progress bar."""

import gc
import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from .cases import Case
from .replay import Options, Outcome, run_case

_tics_done = None


def _start_worker(counter) -> None:
    global _tics_done
    _tics_done = counter
    gc.set_threshold(50_000, 20, 100)  # A game is many objects that last, and has few cycles.
    # Ctrl-C reaches the whole group; workers stop through the counter, so that they clean up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _advance(tics: int) -> None:
    with _tics_done.get_lock():
        if _tics_done.value < 0:
            raise KeyboardInterrupt
        _tics_done.value += tics


def run_all(runs: list[tuple[Case, str]], options: Options, jobs: int, console: Console) -> Iterator[Outcome]:
    # A forked child would share its parent's embedded Firebird.
    context = multiprocessing.get_context("spawn")
    counter = context.Value("q", 0)
    progress = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True
    )
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (counter,))
    try:
        with progress:
            bar = progress.add_task("tics", total=sum(case.tics for case, _ in runs))
            pending = {pool.submit(run_case, *run, options, _advance): run for run in runs}
            while pending:
                finished, _ = wait(pending, timeout=0.25, return_when=FIRST_COMPLETED)
                progress.update(bar, completed=counter.value)
                for future in finished:
                    run = pending.pop(future)
                    try:
                        yield future.result()
                    except BrokenProcessPool:
                        yield Outcome(*run, faults=["not finished: a worker process died"])
    finally:
        counter.value = -1
        pool.shutdown(cancel_futures=True)
