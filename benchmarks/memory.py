"""The window's resident memory over ten changes of model and ten of songs. For Linux.

    python benchmarks/memory.py FOLDER_OF_MP3S MODEL MODEL...

Each round ends on the same model and the same pair of songs as the first, so that like is compared with like. Nothing
is collected or trimmed before measuring.
"""

import os
import sys
from pathlib import Path

from driving import drop, start_window, wait_for_work

CHANGES = 10


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure(name, change, first, others):
    change(first)
    start = megabytes()
    for number in range(CHANGES - 1):
        change(others[number % len(others)])
    change(first)
    print(f"{name}: {start:.0f} MB, then {megabytes():.0f} MB ({megabytes() / start - 1:+.0%})", flush=True)


def use_model(name):
    window.lyrics.chooser.models.remember(name, "en")
    window.lyrics.generate()
    wait_for_work(window)


def use_songs(pair):
    drop(window, *pair)
    wait_for_work(window)


if __name__ == "__main__":
    window = start_window()
    songs = sorted(Path(sys.argv[1]).absolute().rglob("*.mp3"))
    pairs = list(zip(songs[::2], songs[1::2], strict=False))
    window.lyrics.editor.insertPlainText("I saw the morning light")
    measure("Models", use_model, sys.argv[2], [*sys.argv[3:], sys.argv[2]])
    measure("Songs", use_songs, pairs[0], pairs[1:])
    os._exit(0)
