import importlib.util
import io
from pathlib import Path

import pytest


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """On a Debian that lacks FluidSynth, with the commands that it would run collected in `calls`."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[2] / "packaging" / "run.py")
    spec.loader.exec_module(run := importlib.util.module_from_spec(spec))
    run.calls, run.VENV, run.PYTHON = [], tmp_path, Path(__file__)
    run.call = lambda command: not run.calls.append(" ".join(command))
    monkeypatch.setattr(run.sys, "platform", "linux")
    monkeypatch.setattr(run.shutil, "which", lambda name: name in ("apt-get", "sudo"))
    monkeypatch.setattr(run.ctypes.util, "find_library", lambda name: name != "fluidsynth")
    return run


@pytest.mark.parametrize(
    ("user", "answer", "installs"),
    [(0, None, True), (1000, None, False), (1000, "y\n", True), (0, "n\n", False), (0, "", False)],
)
def test_installs_libraries_only_with_leave(launcher, monkeypatch, capsys, user, answer, installs):
    monkeypatch.setattr(launcher.os, "geteuid", lambda: user)
    monkeypatch.setattr(launcher.sys, "stdin", typed := io.StringIO(answer))
    typed.isatty = lambda: answer is not None
    launcher.install_system_packages(testing=False)
    assert any("libfluidsynth3" in call for call in launcher.calls) == installs
    assert "libfluidsynth3" in capsys.readouterr().err


def test_a_second_start_runs_nothing(launcher):
    launcher.set_up(testing=False)
    assert "pip install" in launcher.calls[-1]
    launcher.calls.clear()
    launcher.set_up(testing=False)
    assert launcher.calls == []
