"""The commands that install what pip cannot."""

import shutil
import sys

_INSTALLERS = {
    "apt-get": (
        "sudo apt-get install",
        {
            "fluidsynth": "libfluidsynth3",
            "portaudio": "libportaudio2",
            "xcb-util-cursor": "libxcb-cursor0",
            "espeak-ng": "libespeak-ng1",
        },
    ),
    "dnf": ("sudo dnf install", {"fluidsynth": "fluidsynth-libs"}),
    "pacman": ("sudo pacman -S", {}),
}


def install_command(library: str) -> str:
    if sys.platform == "darwin":
        return f"brew install {library}"
    if sys.platform == "win32":
        return "winget install eSpeak-NG.eSpeak-NG" if library == "espeak-ng" else f"choco install {library}"
    command, packages = _INSTALLERS[next(filter(shutil.which, _INSTALLERS), "apt-get")]
    return f"{command} {packages.get(library, library)}"
