"""Times the real window. Needs a screen (Xvfb will do) and a sound device.

python benchmarks/window.py SONG_A SONG_B
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median


def measure(launched, files):
    """Runs in the child, inside the same start-up and exit code as `kantu`."""
    from PySide6.QtWidgets import QApplication

    from studio.__main__ import main
    from studio.ui.window import Window

    def timed(act, until=lambda: True):
        started = last = time.perf_counter()
        act()
        stall = 0.0
        while True:
            QApplication.processEvents()
            stall, last = max(stall, time.perf_counter() - last), time.perf_counter()
            if until():
                return last - started, stall
            time.sleep(0.002)

    def report(name, *arguments):
        print("{}: {:.2f} s (longest stall {:.3f} s)".format(name, *timed(*arguments)), flush=True)

    def script(window):
        print(f"First paint: {time.time() - launched:.2f} s", flush=True)
        player, editor = window.desk.transport.player, window.lyrics.editor

        def idle():
            return not any(worker.tasks for worker in window.desk.workers.values())

        report("Importing torch", lambda: warm_up(window), idle)
        editor.insertPlainText(
            "".join(f"I walked {n} miles to see the light\n" + "\n" * (n % 4 == 3) for n in range(2000))
        )
        keys = [timed(lambda key=key: editor.insertPlainText(key))[0] for key in "And then I sang about the night"]
        print(f"Keystroke to repaint in 2,000 lines: {1000 * median(keys):.1f} ms")
        report("First lyrics, with loading", window.lyrics.generate, idle)
        report("Lyrics again", window.lyrics.generate, idle)
        editor.document().setModified(False)
        window.show_panel(window.doinu)
        for _ in range(2):
            player.load(None)
            report("New doinu to sound", window.doinu.generate, lambda: player.position > 0)
        player.load(None)
        report("Drop to mashup's sound", lambda: window.open_files(files), lambda: player.position > 0)
        report("Rest of the mashup", lambda: None, idle)
        timed(window.mashup.swap, lambda: window.mashup.mix)
        print(time.time(), flush=True)
        window.close()

    warm_up, Window._warm_up = Window._warm_up, script
    main([])


if __name__ == "__main__":
    if sys.argv[1] == "--child":
        measure(float(sys.argv[2]), [Path(name) for name in sys.argv[3:]])
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, __file__, "--child", str(time.time()), *sys.argv[1:]]
        child = subprocess.run(
            command, env=os.environ | {"KANTU_HOME": home}, stdout=subprocess.PIPE, text=True, check=True
        )
        *lines, closed = child.stdout.splitlines()
        print(*lines, f"Close during mixing to exit: {time.time() - float(closed):.2f} s", sep="\n")
