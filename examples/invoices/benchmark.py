"""Times invoices.py, compiled, against by_hand.sql: python benchmark.py [--orders N] [--rounds N]

Each runs in its own copy of one database, in loops of PSQL, so that no time goes to the client. The two
take turns, each turn is rolled back, and the least CPU time counts. They must give the same results.
"""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.firebird import Database

HERE = Path(__file__).parent
LIMIT = 1.1
TABLES = ("products", "orders", "order_lines", "invoices", "invoice_counters")
# A year of orders with 1 to 7 lines. Of every ten, one is empty, three are open and six are invoiced.
FILL = """EXECUTE BLOCK AS DECLARE n INTEGER = 1; DECLARE k INTEGER; BEGIN
  WHILE (n <= {orders} / 10) DO BEGIN
    INSERT INTO customers (name, discount) VALUES ('Customer ' || :n, NULLIF(MOD(:n, 4), 0) * 0.025);
    INSERT INTO products VALUES ('P' || :n, 'Product ' || :n, MOD(:n, 10), 1.99 + MOD(:n * 37, 900) * 0.1,
      IIF(MOD(:n, 3) = 0, 0.07, 0.19), 1000000);
    n = n + 1;
  END
  n = 1;
  WHILE (n <= {orders}) DO BEGIN
    k = 1 + MOD(n * 7919, {orders} / 10);
    IF (MOD(n, 10) > 3) THEN INSERT INTO invoices
      VALUES (:n, :k, DATE '2024-01-31' + :n * 365 / {orders}, 100, 19, IIF(MOD(:n, 3) = 0, 50, 119));
    INSERT INTO orders (cust_no, ordered_on, status, invoice_no) VALUES (:k,
      DATE '2024-01-01' + :n * 365 / {orders},
      IIF(MOD(:n, 10) > 3, 'I', 'O'), IIF(MOD(:n, 10) > 3, :n, NULL));
    k = 0;
    WHILE (k <= MOD(n, 7) AND MOD(n, 10) > 0) DO BEGIN
      k = k + 1;
      INSERT INTO order_lines
      VALUES (:n, :k, 'P' || (1 + MOD(:n * 31 + :k * 17, {orders} / 10)), :k, 0.99 + MOD(:n * :k, 500) * 0.1);
    END
    n = n + 1;
  END
END"""
# Each has its number of calls for 10,000 orders, and what one does. It may add to `seen`.
WORK = {
    "open_order": (2000, "open_order(1 + MOD(n, {orders} / 10), DATE '2025-01-02');"),
    "add_line": (1000, "seen = seen + add_line(10 * n + 1, 'P' || (1 + MOD(n * 13, {orders} / 10)), 3);"),
    "invoice_order": (1000, "seen = seen + invoice_order(10 * n + 2, DATE '2025-01-02');"),
    "pay": (6000, "seen = seen + pay(10 * (n / 6) + 4 + MOD(n, 6), 12.5);"),
    "reprice": (30, "seen = seen + reprice(MOD(n, 10), 2.5);"),
    "cancel_empty_orders": (4, "EXECUTE PROCEDURE cancel_empty_orders(DATE '2024-03-01' + 90 * n);"),
    "invoice_lines": (1000, "FOR SELECT amount FROM invoice_lines(10 * :n + 5) INTO x DO seen = seen + x;"),
    "overdue": (6, "FOR SELECT owed * days_late FROM overdue(DATE '2024-12-01') INTO x DO seen = seen + x;"),
    "best_customers": (
        2,
        "FOR SELECT total FROM best_customers(DATE '2024-10-01', 10) INTO x DO seen = seen + x;",
    ),
}


def run_script(database: Database, name: str) -> None:
    body = (HERE / name).read_text(encoding="utf-8").partition("SET TERM ^ ;")[2].partition("SET TERM ; ^")[0]
    for statement in filter(str.strip, body.split("^")):
        database.execute(statement)
        database.commit()


def make_shop(path: Path, orders: int) -> None:
    with Database.open(path, create=True, durable=False) as database:
        run_script(database, "schema.sql")
        database.execute(FILL.format(orders=orders))
        database.commit()
        for (index,) in database.execute("SELECT rdb$index_name FROM rdb$indices WHERE rdb$system_flag = 0"):
            database.execute(f"SET STATISTICS INDEX {index}")
        database.commit()


def turn(database: Database, routine: str, orders: int, *, checking: bool = False) -> tuple[float, object]:
    """The CPU time of one routine's calls and, if `checking`, all that they gave and left."""
    calls, statement = WORK[routine]
    count = calls * orders // 10_000 if calls >= 1000 else calls
    block = f"""EXECUTE BLOCK RETURNS (seen NUMERIC(18, 2)) AS
        DECLARE n INTEGER = 0; DECLARE x NUMERIC(18, 2);
        BEGIN
          seen = 0;
          WHILE (n < {count}) DO BEGIN {statement.format(orders=orders)} n = n + 1; END
          SUSPEND;
        END"""
    start = time.process_time()
    seen = database.execute(block)
    taken = time.process_time() - start
    tables = [database.execute(f"SELECT * FROM {table} ORDER BY 1, 2") for table in TABLES if checking]
    database.rollback()
    return taken, (seen, tables)


def measure(folder: Path, orders: int, rounds: int) -> dict[str, tuple[float, float]]:
    """For each routine, the compiled one's time and the hand-written one's."""
    make_shop(folder / "compiled.fdb", orders)
    shutil.copyfile(folder / "compiled.fdb", folder / "by_hand.fdb")
    with (
        Database.open(folder / "compiled.fdb", durable=False) as compiled,
        Database.open(folder / "by_hand.fdb", durable=False) as by_hand,
    ):
        deploy(compiled, compile_program(load_program(HERE / "invoices.py")))
        run_script(by_hand, "by_hand.sql")
        times = {}
        for routine in WORK:
            first, second = (turn(each, routine, orders, checking=True)[1] for each in (compiled, by_hand))
            if first != second:
                sys.exit(f"{routine}: the compiled routine and the hand-written one differ")
            taken: dict[Database, list[float]] = {compiled: [], by_hand: []}
            for n in range(rounds):
                for database in (compiled, by_hand)[:: -1 if n % 2 else 1]:
                    taken[database].append(turn(database, routine, orders)[0])
            times[routine] = (min(taken[compiled]), min(taken[by_hand]))
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--orders", type=int, default=10_000, help="how many the database has: 100 to 100,000"
    )
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    if not 100 <= options.orders <= 100_000 or options.rounds < 1:
        parser.error("--orders is from 100 to 100,000, and --rounds at least 1")
    with tempfile.TemporaryDirectory() as folder:
        times = measure(Path(folder), options.orders, options.rounds)
    times["all"] = (sum(each[0] for each in times.values()), sum(each[1] for each in times.values()))
    print(f"{'routine':20} {'compiled':>11} {'by hand':>11}  ratio")
    for routine, (compiled, by_hand) in times.items():
        print(f"{routine:20} {compiled * 1000:8.1f} ms {by_hand * 1000:8.1f} ms  {compiled / by_hand:5.2f}")
    return int(times["all"][0] > LIMIT * times["all"][1])


if __name__ == "__main__":
    sys.exit(main())
