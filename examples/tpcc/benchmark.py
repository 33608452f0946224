"""Times tpcc.py, compiled, against by_hand.sql: python benchmark.py [--customers N] [--rounds N]

Each runs in its own copy of one database, in loops of PSQL, so that no time goes to the client. The two
take turns, and each turn is rolled back. The median ratio of their CPU times counts. They must give the same
results and leave the same rows.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from population import load_transactions, make_database, run_script, sizes

from doomc.runtime.firebird import Database

LIMIT, MEAN_LIMIT = 1.15, 1.0
NOW = "TIMESTAMP '2025-01-01 12:00'"
CUSTOMER = "1, 1 + MOD(:n, 10), 1 + MOD(:n * 7 + :n / 10, {customers}), ''"
NAMESAKE = "1, 1 + MOD(:n, 10), NULL, 'LAST' || MOD(:n * 7 + :n / 10, {names})"
# Ten lines, packed. The last comes from the other warehouse.
LINES = " || ".join(
    f"LPAD(1 + MOD(n * 97 + {k * 411}, {{items}}), 11) || '{1 + k // 9:11}{1 + k % 9:6}'" for k in range(10)
)
STATUS = "FOR SELECT amount + item + order_number FROM order_status({}) INTO x DO seen = seen + x;"
# Each has its number of calls, and what one does. It adds to `seen`.
WORK = {
    "new_order": (
        50,
        f"seen = seen + new_order(1, 1 + MOD(n, 10), 1 + MOD(n, {{customers}}), {LINES}, {NOW});",
    ),
    "payment by number": (300, f"seen = seen + payment({CUSTOMER}, 12.5, {NOW});"),
    "payment by name": (300, f"seen = seen + payment({NAMESAKE}, 12.5, {NOW});"),
    "order_status by number": (600, STATUS.format(CUSTOMER)),
    "order_status by name": (500, STATUS.format(NAMESAKE)),
    "delivery": (10, f"seen = seen + delivery(2, 3, {NOW});"),
    "stock_level": (40, "seen = seen + stock_level(2, 1 + MOD(n, 10), 30);"),
}
WRITTEN = {
    "new_order": ("district", "stock", "orders", "new_order", "order_line"),
    "payment": ("warehouse", "district", "customer", "history"),
    "delivery": ("customer", "orders", "new_order", "order_line"),
}


def turn(database: Database, work: str, customers: int, *, checking: bool = False) -> tuple[float, object]:
    """The CPU time of some calls and, if `checking`, what they gave and the rows that they wrote."""
    calls, statement = WORK[work]
    block = f"""EXECUTE BLOCK RETURNS (seen NUMERIC(18, 2)) AS
        DECLARE n INTEGER = 0; DECLARE x NUMERIC(18, 2);
        BEGIN
          seen = 0;
          WHILE (n < {calls}) DO BEGIN {statement.format(**sizes(customers))} n = n + 1; END
          SUSPEND;
        END"""
    start = time.process_time()
    seen = database.execute(block)
    taken = time.process_time() - start
    left = [
        (
            database.execute(f"SELECT COUNT(*) FROM {table}"),
            set(database.execute(f"SELECT * FROM {table} WHERE rdb$record_version = CURRENT_TRANSACTION")),
        )
        for table in (WRITTEN.get(work.split()[0], ()) if checking else ())
    ]
    database.rollback()
    return taken, (seen, left)


def measure(folder: Path, customers: int, rounds: int) -> dict[str, tuple[float, float]]:
    """For each kind of work, a hand-written call's time, and how many times as long a compiled one takes."""
    make_database(folder / "compiled.fdb", customers)
    shutil.copyfile(folder / "compiled.fdb", folder / "by_hand.fdb")
    with (
        Database.open(folder / "compiled.fdb", durable=False) as compiled,
        Database.open(folder / "by_hand.fdb", durable=False) as by_hand,
    ):
        load_transactions(compiled)
        run_script(by_hand, "by_hand.sql")
        results = {}
        for work, (calls, _) in WORK.items():
            first, second = (turn(each, work, customers, checking=True)[1] for each in (compiled, by_hand))
            if first != second:
                sys.exit(f"{work}: the compiled routine and the hand-written one differ")
            taken: dict[Database, list[float]] = {compiled: [], by_hand: []}
            for n in range(rounds):
                for database in (compiled, by_hand)[:: -1 if n % 2 else 1]:
                    taken[database].append(turn(database, work, customers)[0])
            ratios = (ours / theirs for ours, theirs in zip(taken[compiled], taken[by_hand], strict=True))
            results[work] = (statistics.median(taken[by_hand]) / calls, statistics.median(ratios))
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--customers", type=int, default=300, help="how many a district has: 12 to 3,000")
    parser.add_argument("--rounds", type=int, default=25)
    options = parser.parse_args()
    if not 12 <= options.customers <= 3_000 or options.rounds < 1:
        parser.error("--customers is from 12 to 3,000, and --rounds at least 1")
    with tempfile.TemporaryDirectory() as folder:
        results = measure(Path(folder), options.customers, options.rounds)
    print(f"{'transaction':24} {'by hand':>10}  compiled")
    for work, (by_hand, ratio) in results.items():
        print(f"{work:24} {by_hand * 1e6:7.0f} µs  {ratio:8.2f}")
    ratios = [ratio for _, ratio in results.values()]
    print(f"{'geometric mean':35}  {statistics.geometric_mean(ratios):8.2f}")
    return int(max(ratios) > LIMIT or statistics.geometric_mean(ratios) > MEAN_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
