"""Times payroll.py, compiled, against by_hand.sql: python benchmark.py [--staff N] [--rounds N]

Each runs in its own copy of one database, in loops of PSQL, so that no time goes to the client. The two
take turns, each turn is rolled back, and the round with the median ratio of CPU times counts. They must give
the same results.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.firebird import Database

HERE = Path(__file__).parent
LIMIT, LIMIT_OF_MEAN = 1.15, 1.0
TABLES = ("staff", "salary_changes", "payslips")
# A tree of units with four beneath each, and 20 people in each. One in ten has left.
FILL = """EXECUTE BLOCK AS DECLARE n INTEGER = 0; BEGIN
  WHILE (n < 8) DO BEGIN
    INSERT INTO grades VALUES (:n, 20000 + 10000 * :n, 40000 + 10000 * :n);
    n = n + 1;
  END
  n = 0;
  WHILE (n < {units}) DO BEGIN
    INSERT INTO units VALUES (:n, 'Unit ' || :n, IIF(:n = 0, NULL, (:n - 1) / 4),
      500000 + MOD(:n * 7919, 9000));
    n = n + 1;
  END
  n = 1;
  WHILE (n <= {staff}) DO BEGIN
    INSERT INTO staff VALUES (:n, 'Person ' || :n, MOD(:n / 3, {units}), MOD(:n, 8),
      20000 + 10000 * MOD(:n, 8) + MOD(:n * 7919, 1800000) * 0.01,
      IIF(MOD(:n, 10) = 0, DATE '2024-06-30', NULL));
    n = n + 1;
  END
END"""
PRESENT = "10 * (n / 9) + 1 + MOD(n, 9)"
"""The number of the nth person who has not left."""
# Each has its number of calls for 10,000 people, and what one does. It may add to `seen`.
WORK = {
    "INSERT": (2000, "INSERT INTO staff (name, unit_no, grade, salary) VALUES ('New', 1, 2, 40000 + :n);"),
    "UPDATE": (1, "UPDATE staff SET salary = salary + MOD(staff_no, 2) WHERE staff_no <= {staff} / 4;"),
    "hire": (2000, "seen = seen + hire('New ' || n, MOD(n, {units}), MOD(n, 8));"),
    "give_raise": (1500, f"seen = seen + give_raise({PRESENT}, 1.5);"),
    "raise_unit": (100, "seen = seen + raise_unit(n, 6.5);"),
    "dismiss": (2500, f"EXECUTE PROCEDURE dismiss({PRESENT}, DATE '2025-01-31');"),
    "total_budget": (10, "seen = seen + total_budget(0);"),
    "unit_pay": (
        1500,
        "FOR SELECT total + highest - lowest FROM unit_pay(MOD(:n, {units})) INTO x DO seen = seen + x;",
    ),
    "org_chart": (
        3,
        "FOR SELECT headcount * CHAR_LENGTH(unit || COALESCE(parent, '')) FROM org_chart INTO x "
        "DO seen = seen + x;",
    ),
    "run_payroll": (1, "seen = seen + run_payroll(DATE '2025-01-31');"),
}


def run_script(database: Database, name: str) -> None:
    body = (HERE / name).read_text(encoding="utf-8").partition("SET TERM ^ ;")[2].partition("SET TERM ; ^")[0]
    for statement in filter(str.strip, body.split("^")):
        database.execute(statement)
        database.commit()


def make_firm(path: Path, staff: int) -> None:
    with Database.open(path, create=True, durable=False) as database:
        run_script(database, "schema.sql")
        database.execute(FILL.format(staff=staff, units=staff // 20))
        database.commit()
        for (index,) in database.execute("SELECT rdb$index_name FROM rdb$indices WHERE rdb$system_flag = 0"):
            database.execute(f"SET STATISTICS INDEX {index}")
        database.commit()


def rewind_sequences(database: Database, staff: int) -> None:
    """A rollback leaves them where they were."""
    [(changes,)] = database.execute(
        "SELECT TRIM(rdb$generator_name) FROM rdb$relation_fields WHERE rdb$field_name = 'CHANGE_NO'"
    )
    for name, value in (("staff_numbers", staff), (changes, 0)):
        database.execute(f"SELECT GEN_ID({name}, {value} - GEN_ID({name}, 0)) FROM rdb$database")


def turn(database: Database, work: str, staff: int, *, checking: bool = False) -> tuple[float, object]:
    """The CPU time of one kind of work and, if `checking`, all that it gave and left."""
    calls, statement = WORK[work]
    count = calls * staff // 10_000 if calls >= 100 else calls
    block = f"""EXECUTE BLOCK RETURNS (seen NUMERIC(18, 2)) AS
        DECLARE n INTEGER = 0; DECLARE x NUMERIC(18, 2);
        BEGIN
          seen = 0;
          WHILE (n < {count}) DO BEGIN {statement.format(staff=staff, units=staff // 20)} n = n + 1; END
          SUSPEND;
        END"""
    rewind_sequences(database, staff)
    start = time.process_time()
    seen = database.execute(block)
    taken = time.process_time() - start
    tables = [database.execute(f"SELECT * FROM {table} ORDER BY 1, 2") for table in TABLES if checking]
    database.rollback()
    return taken, (seen, tables)


def measure(folder: Path, staff: int, rounds: int) -> dict[str, tuple[float, float]]:
    """For each kind of work, the compiled program's time and the hand-written one's."""
    make_firm(folder / "compiled.fdb", staff)
    shutil.copyfile(folder / "compiled.fdb", folder / "by_hand.fdb")
    with (
        Database.open(folder / "compiled.fdb", durable=False) as compiled,
        Database.open(folder / "by_hand.fdb", durable=False) as by_hand,
    ):
        deploy(compiled, compile_program(load_program(HERE / "payroll.py")))
        run_script(by_hand, "by_hand.sql")
        times = {}
        for work in WORK:
            first, second = (turn(each, work, staff, checking=True)[1] for each in (compiled, by_hand))
            if first != second:
                sys.exit(f"{work}: the compiled program and the hand-written one differ")
            taken: dict[Database, list[float]] = {compiled: [], by_hand: []}
            for n in range(rounds):
                for database in (compiled, by_hand)[:: -1 if n % 2 else 1]:
                    taken[database].append(turn(database, work, staff)[0])
            pairs = zip(taken[compiled], taken[by_hand], strict=True)
            times[work] = sorted(pairs, key=lambda pair: pair[0] / pair[1])[rounds // 2]
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--staff", type=int, default=10_000, help="how many people the firm has: 100 to 100,000"
    )
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    if not 100 <= options.staff <= 100_000 or options.rounds < 1:
        parser.error("--staff is from 100 to 100,000, and --rounds at least 1")
    with tempfile.TemporaryDirectory() as folder:
        times = measure(Path(folder), options.staff, options.rounds)
    ratios = {work: compiled / by_hand for work, (compiled, by_hand) in times.items()}
    print(f"{'work':20} {'compiled':>11} {'by hand':>11}  ratio")
    for work, (compiled, by_hand) in times.items():
        print(f"{work:20} {compiled * 1000:8.1f} ms {by_hand * 1000:8.1f} ms  {ratios[work]:5.2f}")
    mean = statistics.geometric_mean(ratios.values())
    print(f"{'geometric mean':44}  {mean:5.2f}")
    return int(max(ratios.values()) > LIMIT or mean > LIMIT_OF_MEAN)


if __name__ == "__main__":
    sys.exit(main())
