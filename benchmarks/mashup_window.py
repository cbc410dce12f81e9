"""Times the Mashup panel in the real window, with nothing cached. Needs a screen (Xvfb will do) and a sound device.

python benchmarks/mashup_window.py SONG_A SONG_B

An edit is timed while the mashup plays, until the player has the new sound. The device's own buffer comes on top.
A stall is the time between two turns of the window's event loop.
"""

import os
import resource
import sys
import tempfile
from statistics import median

os.environ |= {"GOMP_SPINCOUNT": "20000", "OPENBLAS_NUM_THREADS": "1"}  # As `kantu` sets them.

from driving import drop, report, start_window, timed, wait_for_work
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

REPEATS = 3
FRAMES = 90


def peak():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB"


def time_edits(window):
    panel, player = window.mashup, window.services.transport.player
    deck, inspector = panel.result, panel.result.inspector
    edits = {
        "Gain": lambda n: inspector.gain.slider.setValue(-1 - n),
        "Fade": lambda n: inspector.fade_in.setValue(1 + n),
        "Reverb": lambda n: inspector.reverb.slider.setValue(10 + 10 * n),
        "Echo out": lambda n: inspector.echo_out.click(),
        "Filter": lambda n: inspector.sweep.setCurrentIndex(1 + n % 3) or inspector.sweep.activated.emit(0),
        "Mute the voice": lambda n: deck.headers.mutes["voice"].click(),
        "Mute the bass": lambda n: deck.headers.mutes["bass"].click(),
        "Move a clip": lambda n: deck.commands.moves[1].trigger(),
        "Pitch": lambda n: inspector.pitch.setValue(1 + n),
        "Another take": lambda n: panel.generate(),
    }

    def is_heard():
        mix = panel.mixer.mix
        return mix and mix.request.plan is panel.pairing.plan and player.clip is mix.sound

    for name, edit in edits.items():
        before, timings = panel.pairing.plan, []
        for number in range(REPEATS):
            clip = next(clip for clip in panel.pairing.plan.clips if clip.stem == "voice")
            deck.view.choose(clip)
            deck.play(float(panel.pairing.plan.seconds_at(clip.start)) + 2 + 3 * number)
            QTest.qWait(300)
            timings.append(timed(lambda edit=edit, number=number: edit(number), is_heard))
        report(name, *timings)
        panel.edit(lambda plan, before=before: before)
        wait_for_work(window)


def time_frames(view):
    clip = next(clip for clip in view.plan.clips if clip.stem == "voice")
    start = view.box_of(clip).center().toPoint()
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    moves = [timed(lambda n=n: QTest.mouseMove(view.viewport(), start + QPoint(10 * n, 0)))[0] for n in range(FRAMES)]
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    zooms = [timed(lambda n=n: view.zoom(1.07 if n < FRAMES / 2 else 1 / 1.07))[0] for n in range(FRAMES)]
    for name, frames in (("Dragging", moves), ("Zooming", zooms)):
        slow = sorted(frames)[int(0.95 * FRAMES)]
        print(f"{name}: median {1000 * median(frames):.1f} ms a frame, 95% within {1000 * slow:.1f} ms")


def measure(first, second):
    window = start_window()
    player = window.services.transport.player

    def is_idle():
        return not any(worker.tasks for worker in window.services.workers)

    wait_for_work(window)
    report("The first song", timed(lambda: drop(window, first), is_idle))
    report("Second drop to first sound", timed(lambda: drop(window, second), lambda: player.position > 0))
    report("The rest of the mashup", timed(lambda: None, is_idle))
    print(f"Peak memory so far: {peak()}", flush=True)
    time_frames(window.mashup.result.view)
    time_edits(window)
    print(f"Peak memory: {peak()}", flush=True)
    window.shut_down(1.0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KANTU_HOME"] = home
        measure(*map(os.path.abspath, sys.argv[1:]))
    os._exit(0)
