import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
JOBS = """
import json, sys
import studio.runtime.folders as folders
from studio.__main__ import main

assert "unpacked" in folders.MODELS.parts and (folders.ASSETS / "translations" / "kantu_eu.qm").exists()
sys.exit(max(map(main, json.loads(sys.argv[1]))))
"""


def test_the_wheel_does_all_three_jobs_away_from_the_checkout(songs, tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "unpacked")
    jobs = [
        ["lyrics", "La luna sobre el mar", "--lang", "es"],
        ["doinu", "--neurri", "7/6", "--out", "."],
        ["mashup", *map(str, songs), "--out", "mix.mp3"],
    ]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "unpacked")}
    subprocess.run([sys.executable, "-c", JOBS, json.dumps(jobs)], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "mix.mp3").stat().st_size > 100_000 and len(list(tmp_path.glob("*.mid"))) == 1
