"""The commands that install what pip cannot."""

import json
import shutil
import sys

from studio.runtime.folders import ASSETS


def install_command(library: str) -> str:
    """`library` is one of those in assets/system_packages.json, which set-up reads too."""
    if sys.platform == "win32":
        return r"python packaging\run.py"
    if sys.platform == "darwin":
        return f"brew install {library}"
    table = json.loads((ASSETS / "system_packages.json").read_bytes())
    installer = next(filter(shutil.which, table["installers"]), "apt-get")
    return f"sudo {table['installers'][installer]} {table['libraries'][library][installer]}"
