"""Builds the self-contained app for this system into dist/.

    .venv/bin/pip install -c packaging/constraints.txt -e ".[app]"
    .venv/bin/python packaging/app/build.py

The Linux build needs Debian or Ubuntu, with fonts-dejavu-core. The macOS and Windows builds have not been run.
"""

import ast
import platform
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
FONTS_CONF = '<fontconfig><dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>\n'
SOUNDFONT_NOTICE = """The SoundFont TimGM6mb.sf2 is copyright 2004 Tim Brechbill and 2010 David Bolton.
It is free software under the GNU General Public License, version 2, and comes with no warranty:
https://www.gnu.org/licenses/old-licenses/gpl-2.0.html
"""


def bundled_files():
    """Where each file in the app was copied from."""
    tables = (ast.literal_eval(path.read_text("utf-8")) for path in (DIST / "work/kantu").glob("[CP]*-00.toc"))
    return {Path(row[1]) for table in tables for rows in table if isinstance(rows, list) for row in rows if row[1]}


def gather_licences(folder, files):
    shutil.copy(ROOT / "LICENSE", folder.parent)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "TimGM6mb.txt").write_text(SOUNDFONT_NOTICE, "utf-8")
    for package in metadata.distributions():
        if any(Path(package.locate_file(file)) in files for file in package.files or ()):
            (own := folder / f"{package.name}-{package.version}").mkdir(parents=True, exist_ok=True)
            (own / "METADATA").write_text(package.read_text("METADATA") or "", "utf-8")
            for file in package.files:
                if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                    shutil.copy(package.locate_file(file), own / "-".join(file.parts[-2:]))
    if sys.platform == "linux":
        system = {f"*/{file.resolve().name}" for file in (*files, FONT) if ".so" in file.name or file == FONT}
        owners = subprocess.run(["dpkg", "-S", *system], capture_output=True, text=True).stdout.splitlines()
        for name in {line.partition(":")[0] for line in owners}:
            if (notice := Path("/usr/share/doc", name, "copyright")).exists():
                shutil.copy(notice, folder / f"{name}.txt")


def finish_for_linux(app):
    for name in ("start.sh", "kantu-studio.desktop"):
        shutil.copy(HERE / name, app)
    shutil.copy(ROOT / "assets/icon.svg", app / "kantu-studio.svg")
    (app / "fonts").mkdir()
    shutil.copy(FONT, app / "fonts")
    (app / "fonts/fonts.conf").write_text(FONTS_CONF)


if __name__ == "__main__":
    PyInstaller.__main__.run([str(HERE / "kantu.spec"), "-y", f"--distpath={DIST}", f"--workpath={DIST / 'work'}"])
    app = DIST / ("Kantu Studio.app" if sys.platform == "darwin" else "kantu-studio")
    gather_licences(app / ("Contents/Resources/licences" if sys.platform == "darwin" else "licences"), bundled_files())
    if sys.platform == "linux":
        finish_for_linux(app)
    if sys.platform == "darwin":  # Adding the licences broke PyInstaller's signature.
        subprocess.run(["codesign", "--force", "--deep", "--sign", "-", app], check=True)
    archive = DIST / f"kantu-studio-{metadata.version('kantu-studio')}-{sys.platform}-{platform.machine()}"
    print(shutil.make_archive(str(archive), "zip" if sys.platform == "win32" else "gztar", DIST, app.name))
