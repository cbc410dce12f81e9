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
    from studio.doinu import editing
    from studio.song.project.file import save_project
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
        player, editor = window.services.transport.player, window.lyrics.editor

        def idle():
            return not any(worker.tasks for worker in window.services.workers)

        report("Importing torch", lambda: warm_up(window), idle)
        editor.insertPlainText(
            "".join(f"I walked {n} miles to see the light\n" + "\n" * (n % 4 == 3) for n in range(2000))
        )
        keys = [timed(lambda key=key: editor.insertPlainText(key))[0] for key in "And then I sang about the night"]
        print(f"Keystroke to repaint in 2,000 lines: {1000 * median(keys):.1f} ms")
        report("First lyrics, with loading", window.lyrics.generate, idle)
        report("Lyrics again", window.lyrics.generate, idle)
        import sounddevice

        dry, write = [], sounddevice.OutputStream.write
        sounddevice.OutputStream.write = lambda stream, block: dry.append(write(stream, block))
        doinu, mashup = window.doinu, window.mashup
        window.panels.bring_forward(doinu)
        for name in ("First", "Next"):
            player.load(None)
            report(f"{name} doinu, to its sound being ready", doinu.generate, lambda: player.playing)
            report("  to its leaving the device", lambda: None, lambda: player.position > 0)
            timed(lambda: None, idle)
        report("All eight doinus", doinu.generate, lambda: not window.services.workers.doinu.tasks)
        edits = [timed(lambda n=n: doinu.tunes.edit(editing.move(doinu.tune, {n}, 0, 1)))[0] for n in range(30)]
        print(f"Edit to repaint on the roll: {1000 * median(edits):.1f} ms")
        doinu.tunes.words.setChecked(True)
        report("Singing a stanza", lambda: doinu.playing.voice.setCurrentIndex(1), idle)
        report(
            "Saving the project",
            lambda: save_project(window.services.store.project, Path(os.environ["KANTU_HOME"], "p")),
        )
        player.load(None)
        report("First song", lambda: window.opener.open(files[:1]), idle)
        report("Second drop to the mashup's sound", lambda: window.opener.open(files[1:]), lambda: player.position > 0)
        dry.clear()
        report("Rest of the mashup", lambda: None, idle)
        print(f"Meanwhile the device ran dry {sum(dry)} times in {len(dry)} blocks")

        def heard():
            return (mix := mashup.mixer.mix) and mix.request.plan is mashup.pairing.plan

        for name, edit in {
            "Another stanza": mashup.result.commands.next_stanza.trigger,
            "Voice level": lambda: mashup.result.voice_level.slider.setValue(2),
            "Reverb on a clip": lambda: mashup.result.inspector.reverb.slider.setValue(50),
            "A moved clip": mashup.result.commands.moves[1].trigger,
            "A semitone up": mashup.decks["a"].shift_buttons[1].click,
            "Swap roles": mashup.swap,
        }.items():
            mashup.result.view.choose(next(clip for clip in mashup.pairing.plan.clips if clip.stem == "voice"))
            report(f"{name}, to the new sound", edit, heard)
        window.document.may_discard = lambda: True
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
