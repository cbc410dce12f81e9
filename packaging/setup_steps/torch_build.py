"""The build of torch that suits this machine."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path

from setup_steps import shell

CPU_INDEX = "https://download.pytorch.org/whl/cpu"
CUDA_INDEX = "https://download.pytorch.org/whl/cu132"  # The CUDA of the torch in constraints.txt.


def index() -> str | None:
    """None where PyPI's is right. PyPI has CUDA for Linux, at several gigabytes, and none for Windows."""
    if "KANTU_TORCH_INDEX" in os.environ:
        return os.environ["KANTU_TORCH_INDEX"] or None
    has_nvidia = shutil.which("nvidia-smi") is not None
    if sys.platform == "win32" and has_nvidia:
        return CUDA_INDEX
    if sys.platform == "linux" and not has_nvidia:
        return CPU_INDEX
    return None


def install(python: Path, pins: Path) -> None:
    """Before the other packages. If it fails, they bring PyPI's torch with them."""
    if source := index():
        pip = [str(python), "-m", "pip", "install", "-c", str(pins), "--no-deps", "--retries", "1"]
        if not shell.call([*pip, "--index-url", source, "torch"]):
            shell.say("PyTorch's own site did not answer, so torch comes from PyPI.")
