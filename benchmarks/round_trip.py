"""Drops two songs on the window, plays, saves, reopens and exports their mashup, in one fresh process after another.

    python benchmarks/round_trip.py A.mp3 B.mp3 [ROUNDS]

Each process reopens the project that the one before saved, mixes it to the end and exports it. It then starts a new
project, takes the two songs as a drop, plays and saves. It needs a sound device, which may be a null sink.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import soundfile
from driving import drop, start_window, wait, wait_for_work

from studio.runtime.log import log_path


def one_round(songs, folder):
    window = start_window()
    services, project, export = window.services, folder / "mashup.kantu", folder / "mashup.wav"
    if project.exists():
        drop(window, project)
        wait_for_work(window)
        export.unlink(missing_ok=True)
        services.ask_save = lambda *_: export
        window.mashup.export()
        wait_for_work(window)
        assert abs(soundfile.info(export).duration - services.store.project.pairing.plan.seconds) < 0.1
        assert window.document.new()
    drop(window, *songs)
    player = services.transport.player
    wait(lambda: player.playing and "×" in player.clip.title and player.position > 1)
    services.ask_save = lambda *_: project
    assert window.document.save() and window.close()
    window.shut_down(1)
    os._exit(1 if log_path().exists() and log_path().read_text() else 0)


if __name__ == "__main__":
    songs = [Path(name).absolute() for name in sys.argv[1:3]]
    if "KANTU_ROUND" in os.environ:
        one_round(songs, Path(os.environ["KANTU_HOME"]))
    rounds = int(sys.argv[3]) if len(sys.argv) > 3 else 20
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"KANTU_HOME": home, "KANTU_ROUND": "1"}
        faults = 0
        for number in range(rounds + 1):  # The first only makes the project.
            status = subprocess.run([sys.executable, __file__, *songs], env=environment).returncode
            faults += status != 0
            print(f"Round {number}: exit status {status}", flush=True)
    print(f"{faults} faults in {rounds} rounds")
