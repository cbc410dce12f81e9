"""Sets Kantu Studio up if it needs it, then starts it. Uses only the standard library.

python3 packaging/run.py [ARGUMENTS]    runs `kantu ARGUMENTS`
python3 packaging/run.py test           runs lint, types and tests
"""

import hashlib
import os
import subprocess
import sys

from setup_steps import interpreter, machine, native_libraries, shell, torch_build
from setup_steps.shell import ROOT

VENV = ROOT / ".venv"
PYTHON = interpreter.program_in(VENV, "python")
PINS = ROOT / "packaging" / "constraints.txt"
CHECKS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"], ["pytest", "-q"])
FAILED = "Set-up failed; the lines above say why. Run this command again when that is put right."


def set_up(testing: bool) -> None:
    """Does nothing if this folder was last set up from the same files."""
    stamp = VENV / ("kantu-test.stamp" if testing else "kantu.stamp")
    files = ROOT / "pyproject.toml", ROOT / ".python-version", PINS
    wanted = hashlib.sha256(os.fsencode(ROOT) + b"".join(file.read_bytes() for file in files)).hexdigest()
    current = PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted
    if not current and (obstacle := machine.obstacle(VENV)):
        sys.exit(obstacle)
    if sys.platform == "linux" and (testing or not current):
        native_libraries.install_for_linux(testing)
    if not current:
        _install_packages(testing)
        for written in (stamp, VENV / "kantu.stamp"):
            written.write_text(wanted)


def _install_packages(testing: bool) -> None:
    shell.say("Setting up Kantu Studio. This takes a few minutes, once.")
    if not interpreter.make_venv(VENV):
        sys.exit(FAILED)
    torch_build.install(PYTHON, PINS)
    if not shell.call([str(PYTHON), "-m", "pip", "install", "-c", str(PINS), "-e", ".[test]" if testing else "."]):
        sys.exit(FAILED)
    if sys.platform == "win32":
        native_libraries.fetch_fluidsynth(VENV)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    set_up(testing)
    if testing:
        runs = [subprocess.run([interpreter.program_in(VENV, name), *rest], cwd=ROOT) for name, *rest in CHECKS]
        return 1 if any(run.returncode for run in runs) else 0
    command = [str(PYTHON), "-P", "-m", "studio", *arguments]
    if os.name == "nt":  # Windows has no real exec.
        return subprocess.run(command).returncode
    os.execv(PYTHON, command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
