"""The libraries that no wheel brings."""

import ctypes.util
import hashlib
import importlib.util
import io
import json
import os
import shutil
import sys
import urllib.request
import zipfile
from pathlib import Path

from setup_steps import shell

TABLE = json.loads((shell.ROOT / "assets" / "system_packages.json").read_bytes())
FLUIDSYNTH_FOR_WINDOWS = (
    "https://github.com/FluidSynth/fluidsynth/releases/download/v2.6.1/fluidsynth-v2.6.1-win10-x64-cpp11.zip"
)
FLUIDSYNTH_SHA256 = "fab7a2e4b85675b66970f97a39bbc239729c5e0f237198b5922a6a73cbc8677c"


def install_for_linux(testing: bool) -> None:
    missing = [name for name in TABLE["libraries"] if not ctypes.util.find_library(name)]
    installer = next(filter(shutil.which, TABLE["installers"]), None)
    if installer is None:
        if missing:
            shell.say(f"Install these libraries with your package manager: {', '.join(missing)}")
        return
    packages = [TABLE["libraries"][name][installer] for name in missing]
    if installer == "apt-get" and not importlib.util.find_spec("ensurepip"):
        packages.append("python3-venv")
    if testing and not _has_null_sink():
        packages += TABLE["null_sink_for_tests"][installer].split()
    if packages:
        _offer([*TABLE["installers"][installer].split(), *dict.fromkeys(packages)])


def fetch_fluidsynth(venv: Path) -> None:
    """Its makers' build for Windows, into the folder where the app looks for it."""
    folder = venv / "fluidsynth"
    if folder.exists():
        return
    try:
        with urllib.request.urlopen(FLUIDSYNTH_FOR_WINDOWS, timeout=30) as response:
            archive = response.read()
        if hashlib.sha256(archive).hexdigest() != FLUIDSYNTH_SHA256:
            raise OSError("the file is not the one that its makers published")
    except OSError as error:
        shell.say(f"FluidSynth could not be fetched ({error}). Tunes will sound a little plainer without it.")
        return
    folder.mkdir()
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        for name in files.namelist():
            if name.endswith(".dll"):
                (folder / Path(name).name).write_bytes(files.read(name))


def _has_null_sink() -> bool:
    """The playback tests record from one of PulseAudio's."""
    plugin = "libasound_module_pcm_pulse.so"
    found = [*Path("/usr").glob(f"lib*/alsa-lib/{plugin}"), *Path("/usr/lib").glob(f"*/alsa-lib/{plugin}")]
    return bool(found and shutil.which("pulseaudio") and shutil.which("parec"))


def _offer(command: list[str]) -> None:
    """Asks at a terminal. Without one, it installs only if it is root already."""
    is_root = os.geteuid() == 0
    sudo = [] if is_root else ["sudo"]
    shell.say(f"Kantu Studio needs some system libraries:\n  {' '.join(sudo + command)}")
    agreed = is_root
    if sys.stdin and sys.stdin.isatty():
        shell.say("Install them now? [Y/n]")
        agreed = sys.stdin.readline().lower().replace(" ", "") in ("\n", "y\n", "yes\n")
    if agreed and shutil.which((sudo + command)[0]):
        if command[0] == "apt-get":
            shell.call([*sudo, "apt-get", "update"])
        if shell.call(sudo + command):
            return
    shell.say("They were not installed. Run that command yourself; whatever does not need them works meanwhile.")
