"""Sets Kantu Studio up if it needs it, then starts it. Uses only the standard library.

python3 packaging/run.py [ARGUMENTS]    runs `kantu ARGUMENTS`
python3 packaging/run.py test           runs lint, types and tests
"""

from __future__ import annotations

import ctypes.util
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PINS = ROOT / "packaging" / "constraints.txt"

INSTALLERS = {
    "apt-get": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}
# A library, and its package for each installer above.
LIBRARIES = {
    "fluidsynth": ("libfluidsynth3", "fluidsynth-libs", "fluidsynth"),
    "portaudio": ("libportaudio2", "portaudio", "portaudio"),
    "espeak-ng": ("libespeak-ng1", "espeak-ng", "espeak-ng"),
    "EGL": ("libegl1", "libglvnd-egl", "libglvnd"),
    "GL": ("libgl1", "libglvnd-glx", "libglvnd"),
    "glib-2.0": ("libglib2.0-0", "glib2", "glib2"),
    "fontconfig": ("libfontconfig1", "fontconfig", "fontconfig"),
    "dbus-1": ("libdbus-1-3", "dbus-libs", "dbus"),
    "xkbcommon-x11": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "xcb-cursor": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "xcb-icccm": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "xcb-keysyms": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "xcb-shape": ("libxcb-shape0", "libxcb", "libxcb"),
}
# What macOS and Windows wheels do not bring, and how Windows gets it.
ELSEWHERE = {"fluidsynth": "choco install fluidsynth", "espeak-ng": "winget install eSpeak-NG.eSpeak-NG"}
# The playback tests record from a PulseAudio null sink.
RECORDING = (
    "pulseaudio pulseaudio-utils libasound2-plugins",
    "pulseaudio alsa-plugins-pulseaudio",
    "pulseaudio alsa-plugins",
)
CHECKS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"], ["pytest", "-q"])


def can_record() -> bool:
    plugin = "libasound_module_pcm_pulse.so"
    found = [*Path("/usr").glob(f"lib*/alsa-lib/{plugin}"), *Path("/usr/lib").glob(f"*/alsa-lib/{plugin}")]
    return bool(found and shutil.which("pulseaudio") and shutil.which("parec"))


def install_system_packages(testing: bool) -> None:
    missing = [name for name in LIBRARIES if not ctypes.util.find_library(name)]
    installer = next(filter(shutil.which, INSTALLERS), None) if sys.platform == "linux" else None
    if installer is None:
        if sys.platform == "linux" and missing:
            say(f"Install these libraries with your package manager: {', '.join(missing)}")
        for name, on_windows in ELSEWHERE.items() if sys.platform != "linux" else ():
            if name in missing and not shutil.which(name):
                offer(on_windows.split() if os.name == "nt" else ["brew", "install", name], as_root=False)
        return
    column = list(INSTALLERS).index(installer)
    packages = [LIBRARIES[name][column] for name in missing]
    if installer == "apt-get" and not importlib.util.find_spec("ensurepip"):
        packages.append("python3-venv")
    if testing and not can_record():
        packages += RECORDING[column].split()
    if packages:
        offer([*INSTALLERS[installer], *dict.fromkeys(packages)], as_root=True)


def offer(command: list[str], as_root: bool) -> None:
    """Asks at a terminal. Without one, it installs only if it is root already."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    sudo = ["sudo"] if as_root and not is_root else []
    say(f"Kantu Studio needs some system libraries:\n  {' '.join(sudo + command)}")
    if sys.stdin and sys.stdin.isatty():
        say("Install them now? [Y/n]")
        agreed = sys.stdin.readline().lower().replace(" ", "") in ("\n", "y\n", "yes\n")
    else:
        agreed = is_root
    if agreed and shutil.which((sudo + command)[0]):
        if command[0] == "apt-get":
            call([*sudo, "apt-get", "update"])
        if call(sudo + command):
            return
    say("They were not installed. Run that command yourself; whatever does not need them works meanwhile.")


def set_up(testing: bool) -> None:
    """Does nothing if this folder was last set up from the same files."""
    stamp = VENV / ("kantu-test.stamp" if testing else "kantu.stamp")
    inputs = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()
    wanted = hashlib.sha256(inputs).hexdigest()
    current = PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted
    if testing or not current:
        install_system_packages(testing)
    if current:
        return
    say("Setting up Kantu Studio. This takes a few minutes, once.")
    install = [str(PYTHON), "-m", "pip", "install", "-c", str(PINS), "-e", ".[test]" if testing else "."]
    if not (call([sys.executable, "-m", "venv", str(VENV)]) and call(install)):
        sys.exit("Set-up failed; the lines above say why. Run this command again when that is put right.")
    for written in (stamp, VENV / "kantu.stamp"):
        written.write_text(wanted)


def call(command: list[str]) -> bool:
    """Its output goes to standard error, which leaves standard output to `kantu --json`."""
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, cwd=ROOT, env=quiet, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Kantu Studio needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    set_up(testing)
    if testing:
        return max(subprocess.run([PROGRAMS / name, *rest], cwd=ROOT).returncode != 0 for name, *rest in CHECKS)
    command = [str(PYTHON), "-P", "-m", "studio", *arguments]
    if os.name == "nt":  # Windows has no real exec.
        return subprocess.run(command).returncode
    os.execv(PYTHON, command)


if __name__ == "__main__":
    sys.exit(int(main(sys.argv[1:])))
