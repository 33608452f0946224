"""Runs each test marked `doomc` in CPython and in Firebird.

pytest loads this for every project in the environment, so the rest is imported only when a test needs it.
"""

from __future__ import annotations

import contextlib
import inspect
import re
import warnings
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from .testing.runners import Databases, Runner

ENGINES = ("python", "firebird", "firebird-O0")
USUAL_ENGINES = ENGINES[:2]
_MARKED = re.compile(rb"mark\.doomc\b|\bdoomc_engine\b")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("doomc")
    group.addoption(
        "--doomc-engine",
        action="append",
        choices=ENGINES,
        help="Run the tests marked doomc on this engine. It may be repeated. By default python and firebird.",
    )
    group.addoption(
        "--doomc-step",
        action="store_true",
        help="Open pdb at the first line of each routine that a test calls.",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "doomc(source=None): call the routines in CPython, and then in Firebird"
    )


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, Any, Any]:
    """A time that a file of tests takes as it is imported can be stored, too."""
    if not (isinstance(collector, pytest.Module) and _MARKED.search(collector.path.read_bytes())):
        return (yield)
    from .differential.clock import in_firebirds_steps

    with in_firebirds_steps():
        return (yield)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if metafunc.definition.get_closest_marker("doomc") or "doomc_engine" in metafunc.fixturenames:
        metafunc.fixturenames[:] = dict.fromkeys([*metafunc.fixturenames, "doomc_engine"])
        option = metafunc.config.getoption
        engines = ["python"] if option("--doomc-step") else option("--doomc-engine") or USUAL_ENGINES
        metafunc.parametrize("doomc_engine", list(dict.fromkeys(engines)), indirect=True)


@pytest.fixture(scope="session")
def _doomc_databases() -> Iterator[Databases]:
    from .testing.runners import Databases

    with contextlib.closing(Databases()) as databases:
        yield databases


@pytest.fixture
def doomc_engine(request: pytest.FixtureRequest) -> str:
    """The name of the engine that runs the test's routines. Asking for it is like marking the test."""
    return str(request.param)


@pytest.fixture(autouse=True)
def _doomc_store(request: pytest.FixtureRequest) -> Iterator[None]:
    """Automatic fixtures come first, so the rows that others make go into the test's own store."""
    callspec = getattr(request.node, "callspec", None)
    engine = callspec.params.get("doomc_engine") if callspec else None
    with _running_on(engine, request) if engine else contextlib.nullcontext():
        yield


@contextlib.contextmanager
def _running_on(engine: str, request: pytest.FixtureRequest) -> Iterator[None]:
    from doomc.dsl import Store
    from doomc.dsl.routines import intercepted
    from doomc.dsl.triggers.firing import written_by

    from .differential.clock import in_firebirds_steps
    from .testing.runners import examples_kept_apart

    runner = _runner(engine, request)
    is_property = hasattr(request.function, "hypothesis")
    test = getattr(request.function, "__func__", request.function)
    apart = examples_kept_apart(test) if is_property else contextlib.nullcontext()
    with Store(), in_firebirds_steps(), intercepted(runner), written_by(runner.writer), apart:
        yield
    if engine != "python" and not runner.calls:
        warnings.warn(f"{request.node.name} called no @routine, so nothing ran in Firebird", stacklevel=1)


def _runner(engine: str, request: pytest.FixtureRequest) -> Runner:
    from .testing.runners import FirebirdRunner, PythonRunner

    if engine == "python":
        return PythonRunner(_stepper(request.config) if request.config.getoption("--doomc-step") else None)
    marker = request.node.get_closest_marker("doomc")
    source = _source(request.path.parent, *marker.args, **marker.kwargs) if marker else None
    return FirebirdRunner(request.getfixturevalue("_doomc_databases"), source, engine == "firebird")


def _source(folder: Path, source: ModuleType | str | Path | None = None) -> Path | None:
    if isinstance(source, ModuleType):
        return Path(inspect.getfile(source))
    return None if source is None else folder / source


def _stepper(config: pytest.Config) -> Callable[[Callable[[], Any]], Any]:
    from .testing.runners import step_through

    capture = config.pluginmanager.getplugin("capturemanager")

    def step(call: Callable[[], Any]) -> Any:
        if capture is None:
            return step_through(call)
        capture.suspend(in_=True)
        try:
            return step_through(call)
        finally:
            capture.resume()

    return step
