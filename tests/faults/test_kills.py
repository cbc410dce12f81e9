"""KANTU_KILLS=200 makes the long run."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import soundfile

from studio.doinu.midi.read import read_melodies
from studio.song.project.file import read_project

KILLS = int(os.environ.get("KANTU_KILLS", 6))
WRITER = """
import sys
from itertools import count
from pathlib import Path
from studio.audio.encode import write_audio
from studio.doinu.candidates import Candidates
from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance
from studio.runtime.job import Job
from studio.song.project.project import Project, Words
from studio.song.project.file import save_project
from studio.song.project.autosave import Autosave
from studio.song.project.opening import Origin
from tests.music import tone
from tests.tunes import made_up_tune

folder, tune, sound = Path(sys.argv[1]), made_up_tune(), tone(440, 2)
spare = Autosave(folder / "spare.kantu")
for lap in count():
    project = Project(Words(f"{lap}\\n" * 20_000), Candidates(((tune,) * 8,)))
    save_project(project, folder / "song.kantu")
    spare.write(project, Origin(folder / "song.kantu", ""))
    write_audio(sound, folder / "mix.wav", Job())
    write_midi(tune, Performance(), folder / "tune.mid")
    print(flush=True)
"""


def test_no_kill_during_a_save_an_autosave_or_an_export_tears_a_file(tmp_path):
    rng = random.Random(0)
    for _ in range(KILLS):
        command = [sys.executable, "-c", WRITER, tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as writer:
            assert writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.1))
            writer.kill()
        for name in ("song.kantu", "spare.kantu"):
            project = read_project(tmp_path / name)[0]
            assert project.words.text.count("\n") == 20_000 and len(project.candidates.shown) == 8
        assert soundfile.read(tmp_path / "mix.wav")[0].shape == (88_200, 2)
        assert len(read_melodies(tmp_path / "tune.mid")[0].tune.notes) == 26
