"""retrying_client.py FOLDER PROCEDURE:TABLE...: calls each at every isolation level, and prints the coins.

It has a process of its own, as the older READ COMMITTED needs a setting of the engine.
"""

import json
import os
import sys
from pathlib import Path

from firebird import driver
from firebird.embedded.provider import FirebirdProvider

LEVELS = ("READ_COMMITTED_RECORD_VERSION", "READ_COMMITTED_NO_RECORD_VERSION")
LEVELS += ("READ_COMMITTED_READ_CONSISTENCY", "SNAPSHOT")


def start_engine(root):
    wheel = Path(FirebirdProvider().root).resolve()
    for name in ("lib", "plugins", "locks"):
        (root / name).mkdir(parents=True)
    for name in ("firebird.msg", "intl", "tzdata", "plugins.conf"):
        (root / name).symlink_to(wheel / name)
    for folder, pattern in (("lib", "lib*"), ("plugins", "plugins/*")):
        for path in wheel.glob(pattern):
            (root / folder / path.name).symlink_to(path)
    (root / "firebird.conf").write_text("Providers = Engine13\nReadConsistency = 0\n")
    os.environ.update(FIREBIRD=str(root), FIREBIRD_LOCK=str(root / "locks"))
    driver.driver_config.fb_client_library.value = str(root / "lib" / "libfbclient.so.2")


def coins_after(path, level, procedure, table):
    with driver.connect(str(path), user="SYSDBA") as connection:
        connection.execute_immediate(f"UPDATE {table} SET coins = 100")
        connection.commit()
        with connection.transaction_manager(driver.tpb(driver.Isolation[level], lock_timeout=5)) as own:
            try:
                own.execute_immediate(f"EXECUTE PROCEDURE {procedure}")
            except driver.DatabaseError as error:
                if error.sqlstate != "40001":
                    raise
                own.rollback()
                own.execute_immediate(f"EXECUTE PROCEDURE {procedure}")
            own.commit()
        with connection.cursor() as cursor:
            return cursor.execute(f"SELECT coins FROM {table}").fetchall()[0][0]


if __name__ == "__main__":
    folder, calls = Path(sys.argv[1]), sys.argv[2:]
    start_engine(folder / "engine")
    database = folder / "shop.fdb"
    found = {
        f"{call} {level}": coins_after(database, level, *call.split(":"))
        for call in calls
        for level in LEVELS
    }
    print(json.dumps(found))
