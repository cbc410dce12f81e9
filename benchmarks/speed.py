"""Times each command on small and large fresh inputs, and gives its peak memory.

python benchmarks/speed.py SONG_A SONG_B

Needs Linux.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
LONG_SONGS = """
import sys, numpy as np, soundfile
from pathlib import Path
from studio.audio.decode import read_audio
from studio.audio.sound import RATE
from studio.runtime.job import Job

song = read_audio(Path(sys.argv[1]), Job())
for name, minutes in (("long.wav", 29.9), ("too-long.wav", 31)):
    soundfile.write(name, np.resize(song, (round(minutes * 60 * RATE), 2)), RATE)
"""


def timed(name, *arguments, status=0):
    """Cold: with nothing cached."""
    with tempfile.TemporaryDirectory() as home:
        started, quiet = time.perf_counter(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        child = subprocess.Popen([sys.executable, *map(str, arguments)], env=os.environ | {"KANTU_HOME": home}, **quiet)
        _, ended, usage = os.wait4(child.pid, 0)
    failed = "" if os.waitstatus_to_exitcode(ended) == status else "  FAILED"
    print(f"{name:48}{time.perf_counter() - started:7.2f} s {usage.ru_maxrss / 1000:6.0f} MB{failed}", flush=True)


def kantu(name, arguments, *more, status=0):
    timed(name, "-m", "studio", *arguments.split(), *more, "--force", status=status)


def write_texts():
    vocabulary = (HERE.parent / "models/char-gru-en/words.txt").read_text().split()

    def lines(count):
        return "\n".join(
            " ".join(["and I", *random.choices(vocabulary, k=4), "for you"]) + "\n" * (n % 4 == 3) for n in range(count)
        )

    for count in (8, 2000):
        Path(f"{count}.txt").write_text(lines(count))
    Path("bertso.txt").write_text("Goizean jaiki eta\nmendira noa ni\n" * 4)
    for count in (60, 600, 500_000):
        with Path(f"{count}.csv").open("w", newline="") as file:
            rows = ((f"artist {n % (count // 60)}", lines(24)) for n in range(min(count, 50_000)))
            csv.writer(file).writerows([("artist", "lyrics"), *list(rows) * max(1, count // 50_000)])


def commands(songs):
    write_texts()
    subprocess.run([sys.executable, "-c", LONG_SONGS, songs[0]], check=True)
    timed("--help", "-m", "studio", "--help")
    for count in (8, 2000):
        kantu(f"scan, {count} lines", f"scan {count}.txt --lang en")
    kantu("rhymes", "rhymes night --lang en")
    kantu("related", "related sorrow --lang en --rhyme-with rain")
    kantu("lyrics, GRU", "lyrics --lang en --model char-gru", "I keep your picture on the wall")
    kantu("draft, GRU", "draft --lang en --model char-gru", "I keep your picture on the wall")
    for count, more in ((60, ""), (600, ""), (500_000, "--minutes 0.01 --artist")):
        arguments = f"train lyrics {count}.csv --lang en --out style-{count} {more}"
        kantu(f"train lyrics, {count} rows {more}", arguments, *["artist 7"] * bool(more))
    for count in (1, 800):
        kantu(f"doinu, {count}", f"doinu --neurri zortziko-txikia --count {count} --out tunes")
    kantu("sing a zortziko", "sing bertso.txt --lang eu --out sung.wav", next(Path("tunes").iterdir()))
    kantu("compose", "compose 8.txt --lang en --out song.kantu")
    kantu("export a lead sheet", "export song.kantu --out song.pdf")
    kantu("analyze", "analyze", songs[0])
    kantu("analyze, 30 minutes", "analyze long.wav")
    kantu("refusing 31 minutes", "analyze too-long.wav", status=1)
    kantu("mashup, one song of 30 minutes", "mashup --out mix.mp3 long.wav", songs[1])


if __name__ == "__main__":
    paths = [Path(name).resolve() for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        commands(paths)
        os.chdir(HERE)
