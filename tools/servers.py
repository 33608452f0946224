"""Firebird servers on loopback, and isql.

The wheel has Firebird 5's engine but neither of those programs, and Debian has them only in an older
version. Debian's programs run the wheel's engine when pointed at it. Its makers don't support that mix,
so it is for tests alone. An INT128 result column can't pass through it: cast such a column.
"""

import contextlib
import fcntl
import os
import secrets
import shutil
import socket
import subprocess
import time

import attrs

from doomc.runtime.firebird.installation import UNPACKED_LIBRARIES, prepare_client_library
from doomc.runtime.storage.cache import cache_folder
from tools import ROOT

SETUP = ROOT / "tools" / "setup"
HOST = "127.0.0.1"
PATIENCE_SECONDS = 300
CONFIGURATION = """\
Providers = Remote, {engine}
AuthServer = Srp
AuthClient = Srp
UserManager = Srp
WireCrypt = Disabled
RemoteBindAddress = {host}
SecurityDatabase = {root}/security.fdb
DefaultDbCachePages = 16384
"""


def debian_files():
    """Where Debian's Firebird packages are unpacked. The first call downloads them."""
    folder = cache_folder() / "debian-firebird"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.is_dir():
            draft = folder.with_suffix(".partial")
            shutil.rmtree(draft, ignore_errors=True)
            subprocess.run(["bash", SETUP, "--server", draft], check=True)
            draft.rename(folder)
    return folder


@attrs.frozen
class Server:
    port: int
    login: dict
    """ISC_USER and ISC_PASSWORD, for SYSDBA."""
    process: subprocess.Popen

    def location(self, path):
        return f"{HOST}/{self.port}:{path}"


class Installation:
    """A Firebird root of its own, which shares no lock, user or log with any other."""

    def __init__(self, root, engine, links, libraries, **settings):
        self.root = root
        self.login = {"ISC_USER": "SYSDBA", "ISC_PASSWORD": secrets.token_hex(8)}
        self._debian = debian_files()
        for name, target in links.items():
            (root / name).symlink_to(target)
        (root / "locks").mkdir()
        (root / "firebird.conf").write_text(CONFIGURATION.format(engine=engine, host=HOST, root=root))
        libraries = [*libraries, *self._debian.glob("usr/lib/*-linux-*"), UNPACKED_LIBRARIES]
        self._environment = settings | {
            "FIREBIRD": str(root),
            "FIREBIRD_MSG": str(root),
            "FIREBIRD_LOCK": str(root / "locks"),
            "LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries)),
            "LANG": "C.UTF-8",
        }

    @classmethod
    def of_firebird_5(cls, root):
        ours = prepare_client_library().parents[1]
        links = {name: ours / name for name in ("firebird.msg", "intl", "tzdata", "plugins.conf", "plugins")}
        return cls(root, "Engine13", links, [ours / "lib"])

    @classmethod
    def of_debian(cls, root):
        """The older Firebird, engine and all."""
        [theirs] = debian_files().glob("usr/lib/*/firebird/*")
        [engine] = theirs.glob("plugins/libEngine*.so")
        shutil.copytree(theirs / "plugins", root / "plugins")  # It refuses a plugin behind a link.
        links = {"firebird.msg": theirs / "firebird.msg"}
        # Or it would look for its plugins under /usr. This also makes every user SYSDBA.
        return cls(root, engine.stem.removeprefix("lib"), links, [], FIREBIRD_BOOT_BUILD="1")

    def isql_command(self):
        """The words that start isql in a shell."""
        settings = (f"{name}={value}" for name, value in self._environment.items())
        return ["env", *settings, str(self._debian / "usr/bin/isql-fb")]

    def isql(self, location, script):
        """Run a script in a database, or in none if `location` is None. A file must not be open elsewhere."""
        command = [self._debian / "usr/bin/isql-fb", "-quiet", "-bail", "-charset", "UTF8"]
        done = subprocess.run(
            command if location is None else [*command, location],
            input=script,
            env=self._environment | self.login,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    @contextlib.contextmanager
    def serve(self):
        security = self.root / "security.fdb"
        if not security.exists():
            self.isql(
                None,
                f"CREATE DATABASE '{security}';\n"
                f"CREATE USER SYSDBA PASSWORD '{self.login['ISC_PASSWORD']}';\nCOMMIT;\n",
            )
        with socket.create_server((HOST, 0)) as probe:
            port = probe.getsockname()[1]
        process = subprocess.Popen(
            [self._debian / "usr/sbin/firebird", "-p", str(port)],
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        try:
            self._wait_until_listening(process, port)
            yield Server(port, self.login, process)
        finally:
            process.kill()
            process.wait()

    def _wait_until_listening(self, process, port):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
                return
            time.sleep(0.02)
        raise RuntimeError(f"the server did not start: see {self.root / 'firebird.log'}")
