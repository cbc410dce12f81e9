"""A virtual environment with the Python that .python-version names, whichever Python set-up was started with."""

import os
import sys
import tempfile
from pathlib import Path

from setup_steps import shell

VERSION = (shell.ROOT / ".python-version").read_text().strip()
_IS_WANTED = ["-c", f"import sys; sys.exit('%d.%d' % sys.version_info[:2] != '{VERSION}')"]


def program_in(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


def make_venv(venv: Path) -> bool:
    """One that another Python made is replaced."""
    if shell.succeeds([str(program_in(venv, "python")), "-m", "pip", "--version"]) and shell.succeeds(
        [str(program_in(venv, "python")), *_IS_WANTED]
    ):
        return True
    for python in ([sys.executable], [f"python{VERSION}"], ["py", f"-{VERSION}"]):
        if shell.succeeds([*python, *_IS_WANTED]):
            return shell.call([*python, "-m", "venv", "--clear", str(venv)])
    return _make_with_uv(venv)


def _make_with_uv(venv: Path) -> bool:
    shell.say(f"Some of Kantu Studio's libraries need Python {VERSION}. Fetching a private copy of it with uv.")
    with tempfile.TemporaryDirectory() as scratch:
        python = str(program_in(Path(scratch), "python"))
        steps = [
            [sys.executable, "-m", "venv", scratch],
            [python, "-m", "pip", "install", "--quiet", "uv"],
            [python, "-m", "uv", "venv", "--clear", "--seed", "--python", VERSION, str(venv)],
        ]
        if all(map(shell.call, steps)):
            return True
    shell.say(f"That failed. Install Python {VERSION} from python.org, beside the one that you have.")
    return False
