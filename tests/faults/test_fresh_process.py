"""Faults that show only in a process of their own, with songs of full length."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from studio.audio.encode import write_audio
from studio.audio.sound import RATE
from studio.mashup.pairing import Pairing, Source
from studio.runtime.files import digest_of
from studio.runtime.job import Job
from studio.runtime.log import log_path
from studio.song.project.file import save_project
from studio.song.project.project import Project
from tests.music import sung_song

SONG_SECONDS = 200
# The app's own start-up, with one addition: it prints the mix's length when the mix is whole, and quits.
APP = """
import os, sys
from PySide6.QtCore import QTimer
from studio.__main__ import main
from studio.ui.window import Window

def show(window, show=Window.show):
    def look():
        if {condition}:
            {then}
    show(window)
    QTimer(window, interval=100, timeout=look).start()

Window.show = show
main(sys.argv[1:])
"""


def run_app(condition, then, *files):
    command = [sys.executable, "-c", APP.format(condition=condition, then=then), *files]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=900)


def test_a_project_with_two_full_length_songs_opens_and_mixes_to_the_end(tmp_path):
    sources = {}
    for side, how in {"a": (100, 0, 1), "b": (112, 2, 2)}.items():
        write_audio(np.resize(sum(sung_song(*how)), (SONG_SECONDS * RATE, 2)), path := tmp_path / f"{side}.mp3", Job())
        sources[side] = Source(path, digest_of(path))
    save_project(Project(pairing=Pairing(sources)), tmp_path / "song.kantu")
    run = run_app(
        "window.settings_dialog.devices.count() and not any(worker.tasks for worker in window.services.workers)",
        "clip = window.mashup.clip; print(clip.seconds, len(clip.missing), clip.title, flush=True); os._exit(0)",
        tmp_path / "song.kantu",
    )
    assert run.returncode == 0, log_path().read_text()
    seconds, gaps, title = run.stdout.split(maxsplit=2)
    assert float(seconds) > 60 and gaps == "0" and title.strip() == "a × b"


def test_a_hard_crash_leaves_a_trace_in_the_log():
    crashes = {
        "import ctypes; ctypes.string_at(1)": "Segmentation fault",
        "import ctypes; ctypes.pythonapi.Py_FatalError(b'none_dealloc')": "none_dealloc",
    }
    for crash, trace in crashes.items():
        assert run_app("True", crash).returncode < 0
        assert trace in log_path().read_text() and "in look" in log_path().read_text()
        log_path().unlink()
