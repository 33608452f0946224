"""`doomc init` and `doomc build --watch`."""

import signal
import subprocess
import threading

import pytest

from doomc.cli.main import run


@pytest.mark.parametrize(("folder", "name"), [("My Shop", "my_shop"), ("json", "db_json"), ("9", "db_9")])
def test_init_names_the_program_after_the_folder_and_overwrites_nothing(tmp_path, capsys, folder, name):
    assert run(["init", str(tmp_path / folder)]) == 0
    program = tmp_path / folder / name / "__init__.py"
    assert f"from {name} import" in (tmp_path / folder / "tests" / f"test_{name}.py").read_text()
    program.unlink()
    assert run(["init", str(tmp_path / folder)]) == 2
    assert "is already there, so nothing was written" in capsys.readouterr().err
    assert not program.exists()


@pytest.mark.slow
def test_watch_builds_after_each_edit_and_outlives_a_mistake(project):
    project.write(
        "one.py", "from doomc.dsl import routine\nfrom two import N\n@routine\ndef f() -> int: return N"
    )
    project.write("two.py", "N = 111")
    sql = project.folder / "sql" / "4_routines.sql"
    command = project.command("doomc", "build", "one.py", "--watch", "-o", "sql")
    with subprocess.Popen(command, cwd=project.folder, stderr=subprocess.PIPE, text=True) as watcher:
        giving_up = threading.Timer(600, watcher.kill)
        giving_up.start()

        def wait_for(words):
            assert any(words in line for line in watcher.stderr)

        try:
            wait_for("Watching one.py")
            assert "RETURN 111" in sql.read_text()
            project.write("two.py", "N = (")
            wait_for("error[syntax]")
            project.write("two.py", "N = 222")
            while "RETURN 222" not in sql.read_text():
                wait_for("Watching one.py")
        finally:
            watcher.send_signal(signal.SIGINT)
            rest = watcher.stderr.read()
            giving_up.cancel()
    assert watcher.returncode == 130
    assert "Traceback" not in rest
