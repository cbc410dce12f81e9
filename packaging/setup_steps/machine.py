"""Whether this machine can run the app at all, checked before anything is downloaded."""

from __future__ import annotations

import platform
import sys
from pathlib import Path

OLDEST_MACOS = 14
WINDOWS_PATH_LIMIT = 259
LONGEST_PACKAGE_PATH = len(r"\Lib\site-packages") + 170  # One of torch's.


def obstacle(venv: Path) -> str | None:
    """What stands in the way, with what to do about it."""
    processor = platform.machine().lower()
    if sys.maxsize <= 2**32:
        return "Kantu Studio needs a 64-bit system and a 64-bit Python. Get one from python.org."
    if sys.platform == "darwin" and processor != "arm64":
        return (
            "Kantu Studio needs a Mac with Apple silicon, because torch has no build for Intel Macs.\n"
            "If this is one, Python is running under Rosetta: install Python from python.org and use that."
        )
    if sys.platform == "darwin" and int(platform.mac_ver()[0].split(".")[0]) < OLDEST_MACOS:
        return f"Kantu Studio needs macOS {OLDEST_MACOS} or newer. Update macOS in System Settings."
    if sys.platform == "win32" and "ARM64" in sys.version:
        return "Some of Kantu Studio's libraries have no build for Windows on Arm. Use the x64 Python from python.org."
    if sys.platform == "win32" and len(str(venv)) + LONGEST_PACKAGE_PATH > WINDOWS_PATH_LIMIT:
        return r"This folder's path is too long for Windows. Move the folder somewhere short, such as C:\kantu."
    return None
