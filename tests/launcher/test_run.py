import hashlib
import importlib
import io
import zipfile
from pathlib import Path

import pytest


@pytest.fixture
def run(tmp_path, monkeypatch):
    """On a Debian that lacks FluidSynth, with the commands that it would run collected in `calls`."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    monkeypatch.delenv("KANTU_TORCH_INDEX", raising=False)
    run = importlib.import_module("run")
    run.calls, run.programs = [], {"apt-get", "sudo"}
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", Path(__file__))
    monkeypatch.setattr(run.shell, "call", lambda command: not run.calls.append(" ".join(command)))
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("shutil.which", lambda name: name if name in run.programs else None)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: name != "fluidsynth")
    return run


@pytest.mark.parametrize(
    ("user", "answer", "installs"),
    [(0, None, True), (1000, None, False), (1000, "y\n", True), (0, "n\n", False), (0, "", False)],
)
def test_installs_libraries_only_with_leave(run, monkeypatch, capsys, user, answer, installs):
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr("sys.stdin", typed := io.StringIO(answer))
    typed.isatty = lambda: answer is not None
    run.native_libraries.install_for_linux(testing=False)
    assert any("libfluidsynth3" in call for call in run.calls) == installs
    assert "libfluidsynth3" in capsys.readouterr().err


def test_a_second_start_runs_nothing(run):
    run.set_up(testing=False)
    assert "pip install" in run.calls[-1]
    run.calls.clear()
    run.set_up(testing=False)
    assert run.calls == []


@pytest.mark.parametrize(("found", "maker"), [("python3.14", "python3.14 -m venv --clear"), (None, "uv venv --clear")])
def test_another_python_finds_or_fetches_the_right_one(run, monkeypatch, tmp_path, found, maker):
    monkeypatch.setattr(run.shell, "succeeds", lambda command: command[0] == found)
    assert run.interpreter.make_venv(tmp_path) and maker in run.calls[-1]


@pytest.mark.parametrize(
    ("system", "nvidia", "build"),
    [("linux", False, "cpu"), ("linux", True, None), ("win32", True, "cu132"), ("win32", False, None)],
)
def test_only_an_nvidia_card_gets_cuda(run, monkeypatch, system, nvidia, build):
    monkeypatch.setattr("sys.platform", system)
    run.programs = {"nvidia-smi"} if nvidia else set()
    index = run.torch_build.index()
    assert (index and index.rpartition("/")[2]) == build


@pytest.mark.parametrize(("processor", "macos", "cause"), [("x86_64", "15.1", "Intel"), ("arm64", "13.6", "macOS 14")])
def test_a_machine_with_no_wheels_is_told_so_before_any_download(run, monkeypatch, processor, macos, cause):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: processor)
    monkeypatch.setattr("platform.mac_ver", lambda: (macos,))
    with pytest.raises(SystemExit, match=cause):
        run.set_up(testing=False)
    assert run.calls == []


def test_fluidsynth_for_windows_is_unpacked_only_if_it_is_the_published_file(run, monkeypatch, tmp_path):
    with zipfile.ZipFile(archive := tmp_path / "fluidsynth.zip", "w") as files:
        files.writestr("fluidsynth/bin/libfluidsynth-3.dll", "library")
    monkeypatch.setattr(run.native_libraries, "FLUIDSYNTH_FOR_WINDOWS", archive.as_uri())
    run.native_libraries.fetch_fluidsynth(tmp_path)
    assert not (tmp_path / "fluidsynth").exists()
    monkeypatch.setattr(run.native_libraries, "FLUIDSYNTH_SHA256", hashlib.sha256(archive.read_bytes()).hexdigest())
    run.native_libraries.fetch_fluidsynth(tmp_path)
    assert (tmp_path / "fluidsynth" / "libfluidsynth-3.dll").read_text() == "library"
