import itertools
import json
import os
import subprocess
import tempfile
import time

import pytest
from hypothesis import settings

from studio.__main__ import main
from studio.audio.encode import write_audio
from studio.runtime.job import Job
from tests.music import song, sung_song

# Set before Qt or the hub client read them: no screen, no network, and none of the user's own models.
_HUB = tempfile.TemporaryDirectory()
os.environ.update(QT_QPA_PLATFORM="offscreen", HF_HUB_OFFLINE="1", HF_HUB_CACHE=_HUB.name)
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("KANTU_HOME", str(tmp_path / "home"))


@pytest.fixture
def kantu(capsys):
    """Runs the command; returns its status, output and messages."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def songs(tmp_path_factory):
    """Two mp3s: 100 BPM in C major and 112 BPM in D major."""
    folder = tmp_path_factory.mktemp("Iñaki Muñoz")
    files = folder / "Ø – ¿Qué? 100%.MP3", folder / "band & <b>.mp3"
    for file, (bpm, transposition) in zip(files, [(100, 0), (112, 2)], strict=True):
        write_audio(song(bpm, transposition), file, Job())
    return files


@pytest.fixture(scope="session")
def sung_songs(tmp_path_factory):
    """The same tempos and keys, each with a singer."""
    folder = tmp_path_factory.mktemp("sung")
    for name, how in {"a": (100, 0, 1), "b": (112, 2, 2)}.items():
        write_audio(sum(sung_song(*how)), folder / f"{name}.flac", Job())
    return folder / "a.flac", folder / "b.flac"


@pytest.fixture(scope="session")
def tiny_demucs(tmp_path_factory):
    """Random weights, laid out as on the hub."""
    import torch
    from demucs.htdemucs import HTDemucs
    from safetensors.torch import save_file

    torch.manual_seed(0)
    settings = {"sources": ["other", "vocals"], "channels": 4, "t_layers": 0, "depth": 2, "nfft": 512, "dconv_comp": 2}
    stored = settings | {"segment": {"_type": "fraction", "numerator": 5, "denominator": 2}}
    description = {"klass": "demucs.htdemucs.HTDemucs", "args": "[]", "kwargs": json.dumps(stored)}
    folder = tmp_path_factory.mktemp("demucs")
    save_file(HTDemucs(**settings).state_dict(), folder / "955717e8.safetensors", description)
    return folder


@pytest.fixture(scope="session")
def _alsa_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("sink")


@pytest.fixture
def sound_card(_alsa_folder, monkeypatch):
    """A PulseAudio null sink as the default device. Killing the process unplugs it."""
    socket, config = _alsa_folder / "socket", _alsa_folder / "alsa.conf"
    socket.unlink(missing_ok=True)
    config.write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
    server = subprocess.Popen(
        [
            *"pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm --realtime=no".split(),
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            "--load=module-null-sink sink_name=card rate=44100 channels=2 format=float32le norewinds=1",
        ],
        env=os.environ
        | {
            "HOME": str(_alsa_folder),
            "XDG_RUNTIME_DIR": str(_alsa_folder),
            "DBUS_SESSION_BUS_ADDRESS": "unix:path=/none",
        },
        stderr=subprocess.DEVNULL,
    )
    monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))
    for _ in range(200):
        if socket.exists():
            break
        time.sleep(0.05)
    yield server
    server.kill()
    server.wait()


@pytest.fixture
def lyrics_folder(tmp_path):
    (folder := tmp_path / "Mi reguetón").mkdir()
    for number, place in enumerate(["calle", "disco", "luna", "fiesta", "arena", "noche"]):
        verse = f"Yo quiero perreo en la {place}\nQue el ritmo de la {place} es mi flow"
        chorus = f"[coro]\nVamos pa' la playa baby\nDame tu {place} y tu amor"
        (folder / f"{number}.txt").write_text(f"{verse}\n\n{chorus}\n\n{chorus}\n", "utf-8")
    return folder


@pytest.fixture
def minutes_for(monkeypatch):
    """The minutes that give a training run so many steps, on a clock by which each step takes a second."""
    ticks = itertools.count()
    monkeypatch.setattr("studio.runtime.training.loop.monotonic", lambda: next(ticks))
    return lambda steps: steps / 60


@pytest.fixture
def empty_hub_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
