"""Opens, closes and loads databases in many short processes, and counts those that end badly.

    python -m tools.exit_loop --runs 3000

Races between Firebird's shutdown and our threads show only when a process ends, and seldom. So each run is a
fork of a parent that has imported everything but has not loaded Firebird, and it ends as any program does.
"""

import argparse
import atexit
import contextlib
import faulthandler
import gc
import os
import random
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

import firebird.driver  # noqa: F401

import doomc.cli.database.load
import doomc.runtime.engines.builds  # noqa: F401
from doomc.cli.main import run
from doomc.runtime.firebird import Database, DatabaseError
from tools import ROOT

GCD = ROOT / "examples" / "gcd.py"
QUERY = "SELECT COUNT(*) FROM rdb$types"
PATIENCE_SECONDS = 300


def open_and_close(path, chance):
    for _ in range(chance.randint(1, 3)):
        with Database.open(path) as database:
            database.execute(QUERY)


def leave_open(path, chance):
    for _ in range(chance.randint(1, 3)):
        Database.open(path).execute(QUERY)


def on_threads(path, chance):
    threads = [threading.Thread(target=open_and_close, args=(path, chance)) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def cancel_while_closing(path, _):
    database, closed = Database.open(path), threading.Event()

    def cancel():
        while not closed.wait(0):
            database.cancel()

    thread = threading.Thread(target=cancel)
    thread.start()
    with contextlib.suppress(DatabaseError):
        database.execute(QUERY)
    database.close()
    closed.set()
    thread.join()


def fail_to_open(path, _):
    other = path.with_suffix(".txt")
    other.write_bytes(b"not a database" * 1000)
    with contextlib.suppress(DatabaseError):
        Database.open(other)


def load(path, _):
    assert run(["load", str(GCD), "--db", str(path)]) == 0


KINDS = {
    kind.__name__: kind
    for kind in (open_and_close, leave_open, on_threads, cancel_while_closing, fail_to_open, load)
}


def in_child(kind, path, chance):
    """The child's status, and what it wrote to stderr. In the child, this does not return."""
    sys.stdout.flush()
    log = path.with_suffix(".log")
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return status, [line for line in log.read_text().splitlines() if not line.endswith("...")]
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    faulthandler.enable()
    signal.alarm(PATIENCE_SECONDS)
    if chance.random() < 0.5:
        delay_ends_of_threads(chance.random() * 0.002)
    kind(path, chance)
    sys.exit(0)


def delay_ends_of_threads(seconds):
    """As a busy machine does now and then: a thread that no one waits for ends while Firebird shuts down."""
    usual, is_leaving = threading.Thread.run, threading.Event()
    atexit.register(is_leaving.set)  # This runs just before the driver's hook.

    def run_and_linger(thread):
        usual(thread)
        if thread.daemon:
            is_leaving.wait()
            time.sleep(seconds)

    threading.Thread.run = run_and_linger


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kind", action="append", choices=KINDS, help="by default, all in turn")
    arguments = parser.parse_args()
    names = arguments.kind or list(KINDS)
    parent, folder = os.getpid(), Path(tempfile.mkdtemp(prefix="doomc-exit-loop-"))
    gc.freeze()  # Or each child would copy every page, to collect garbage as it ends.
    failures = Counter()
    try:
        for number, name in enumerate(["load", *(names[n % len(names)] for n in range(arguments.runs - 1))]):
            chance = random.Random(f"{arguments.seed} {number}")
            status, said = in_child(KINDS[name], folder / "loop.fdb", chance)
            if status or said:
                failures[name] += 1
                print(f"run {number}, {name}: status {status}", *said[:20], sep="\n    ")
    finally:
        if os.getpid() == parent:
            for path in folder.iterdir():
                path.unlink()
            folder.rmdir()
    print(f"{failures.total()} of {arguments.runs} runs ended badly", *failures.items())
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
