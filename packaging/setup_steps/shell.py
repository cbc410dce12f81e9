"""Running a set-up command, and talking to whoever started set-up."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def call(command: list[str]) -> bool:
    """Its output goes to standard error, which leaves standard output to `kantu --json`."""
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, cwd=ROOT, env=quiet, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def succeeds(command: list[str]) -> bool:
    """Silently, and False for a program that is not there."""
    try:
        return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
