"""Times the real window, from launch to exit. Needs a screen (Xvfb will do) and a sound device.

python benchmarks/window.py

`mashup_window.py` times the Mashup panel. A stall is the time between two turns of the window's event loop.
"""

import os
import subprocess
import sys
import tempfile
import time

STANZA = "I walked {0} miles to see the light\nAnd slept beside the road\nI wrote on night {0}\nOf all I owed\n\n"


def measure(launched):
    """Runs in the child, inside the same start-up and exit code as `kantu`, which has to import these itself."""
    from driving import report, timed

    from studio.__main__ import main
    from studio.doinu import editing
    from studio.ui.window import Window

    def script(window):
        print(f"First paint: {time.time() - launched:.2f} s", flush=True)
        player, editor, doinu = window.services.transport.player, window.lyrics.editor, window.doinu

        def is_idle():
            return not any(worker.tasks for worker in window.services.workers)

        report("Importing torch", timed(lambda: warm_up(window), is_idle))
        editor.insertPlainText("".join(STANZA.format(number) for number in range(8)))
        report("First lyrics, with loading", timed(window.lyrics.generate, is_idle))
        report("Lyrics again", timed(window.lyrics.generate, is_idle))
        window.panels.bring_forward(doinu)
        report("Eight doinus", timed(doinu.generate, is_idle))
        moves = [timed(lambda n=n: doinu.tunes.edit(editing.move(doinu.tune, {n}, 0, 1))) for n in range(30)]
        report("Edit to repaint on the roll", *moves)
        timed(lambda: player.load(None), is_idle)
        report("A song's music", timed(doinu.song.make_button.click, is_idle))
        editor.insertPlainText("".join(STANZA.format(number) for number in range(500)))
        window.panels.bring_forward(window.lyrics)
        timed(lambda: None, is_idle)
        keys = [timed(lambda key=key: editor.insertPlainText(key)) for key in "And then I sang about the night"]
        report("Keystroke to repaint in 2,000 lines", *keys)
        window.document.may_discard = lambda: True
        print(time.time(), flush=True)
        window.close()

    warm_up, Window._warm_up = Window._warm_up, script
    main([])


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(float(sys.argv[1]))
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, __file__, str(time.time())]
        environment = os.environ | {"KANTU_HOME": home}
        child = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
        *lines, closed = child.stdout.splitlines()
        print(*lines, f"Close to exit: {time.time() - float(closed):.2f} s", sep="\n")
