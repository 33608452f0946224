"""What we use of firebird-driver beyond its public interface. pyproject.toml pins the driver for it."""

import ctypes
import re
from pathlib import Path

from doomc.runtime import firebird
from doomc.runtime.firebird.client import api


def test_the_driver_s_wrappers_give_their_pointers_and_tables():
    from firebird.driver import fbapi

    loaded = api()
    with loaded.master.get_dispatcher() as dispatcher, loaded.master.get_status() as status:
        assert isinstance(dispatcher._as_parameter_, fbapi.IProvider)
        assert isinstance(status._as_parameter_, fbapi.IStatus)
        assert status.vtable.getState(status._as_parameter_) == 0
        assert callable(dispatcher.vtable.attachDatabase)
    assert callable(loaded.util.vtable.formatStatus) and callable(loaded.fb_sqlstate)
    assert ctypes.sizeof(fbapi.ISC_QUAD) == 8


def test_the_driver_s_tables_have_every_method_that_we_call_by_name():
    from firebird.driver import fbapi

    tables = [each for name, each in vars(fbapi).items() if name.endswith("_VTable")]
    declared = {name for table in tables for name, *_ in getattr(table, "_fields_", ())}
    source = "".join(path.read_text() for path in Path(firebird.__file__).parent.glob("*.py"))
    called = set(re.findall(r'(?:call|_end)\(\s*[\w.]+, "(\w+)"[,)]', source))
    assert {"prepare", "fetchNext", "cancelOperation"} <= called <= declared
