"""Compare many random programs, and write each failure, shrunk, as a text case."""

import argparse
import gc
import sys
import tempfile
import time
from pathlib import Path

from tools.fuzz.casefile import FOLDER
from tools.fuzz.programs.campaign import LONGEST, Tally, run_campaign


def main():
    parser = argparse.ArgumentParser(prog="make fuzz ARGS=...", description=__doc__)
    parser.add_argument("--programs", type=int, default=20_000, help="how many to write (20000)")
    parser.add_argument("--seed", type=int, default=1, help="the same seed writes the same programs (1)")
    parser.add_argument("--longest", type=int, default=LONGEST, help=f"characters in a program ({LONGEST})")
    parser.add_argument("--failures", type=int, default=5, help="stop after this many (5)")
    parser.add_argument(
        "--cases", type=Path, default=FOLDER / "optimiser/fuzzed.txt", help="where failures are added"
    )
    parser.add_argument("--no-shrink", action="store_true", help="keep each failure as it was written")
    options = parser.parse_args()
    tally = Tally()
    gc.set_threshold(50_000, 20, 100)  # The default spends a tenth of the run in looking for cycles.
    with tempfile.TemporaryDirectory(prefix="doomc-fuzz-") as folder:
        try:
            cases = run_campaign(
                Path(folder),
                tally,
                options.programs,
                options.seed,
                longest=options.longest,
                shrinks=not options.no_shrink,
            )
            for case in cases:
                print(case, flush=True)
                with options.cases.open("a", encoding="utf-8") as file:
                    file.write(case)
                if tally.failures >= options.failures:
                    break
        except KeyboardInterrupt:
            print("Interrupted.")
    print(tally)
    print(f"{time.process_time():.0f} s of CPU")
    return 1 if tally.failures else 0


if __name__ == "__main__":
    sys.exit(main())
