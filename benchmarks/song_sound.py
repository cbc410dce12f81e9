"""How much of a song's words Whisper gets back from the voice alone, how well it is tuned, and how long a song takes.

python benchmarks/song_sound.py voice LANGUAGE LYRICS.jsonl WHISPER VOICE...   # Each text's first four lines, as pop.
python benchmarks/song_sound.py speed LANGUAGE TEXT_FILE VOICE
"""

import json
import sys
import tempfile
import time
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from singing import in_tune, recogniser

from studio.audio.voices import choose_voice
from studio.prosody.reader import words
from studio.runtime.job import Job
from studio.song.composition.composer import SongRequest, compose
from studio.song.composition.rendering import SongRenderer, frame_at, frames_in
from studio.song.export.sheet import Heading
from studio.song.export.song_export import TitledSong, export_audio
from studio.song.singing.singer import SungNote

LINES = 4


def song_of(text, language, voice, seed=0):
    assert choose_voice(voice, language).name == voice, "Download the voice first."
    return replace(compose(SongRequest(text=text, language=language, style="pop", seed=seed), Job()), voice=voice)


def judge_voice(texts, language, voice, hear):
    tuned, found, total = [], 0, 0
    for seed, text in enumerate(texts):
        stanza = "\n".join(text.split("\n")[:LINES])
        song = song_of(("[Verse]\n", "[Chorus]\n")[seed % 2] + stanza, language, voice, seed)
        samples = SongRenderer().mix(song, range(frames_in(song)), ["voice"], Job())
        notes = [note for placed in song.phrases() for note in placed.notes]
        tuned += in_tune(samples, [SungNote(n.pitch, song.seconds(n.start), song.seconds(n.end), None) for n in notes])
        written = [word for line in stanza.split("\n") for word in words(line)]
        heard = hear(samples[frame_at(song, notes[0].start - 1) :])
        found += sum(block.size for block in SequenceMatcher(None, written, heard).get_matching_blocks())
        total += len(written)
    print(f"{voice}: {found / total:.0%} of {total} words; {np.mean(tuned):.1%} of {len(tuned)} notes", flush=True)


def time_song(text, language, voice):
    started = time.perf_counter()
    song = song_of(text, language, voice)
    next(SongRenderer().stream(song, range(frames_in(song)), 0, Job()))
    print(f"First sound of {song.seconds(song.length):.0f} s: {time.perf_counter() - started:.2f} s")
    started, cpu = time.perf_counter(), time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        export_audio(TitledSong(song, Heading()), Path(folder) / "song.mp3", Job())
    print(f"MP3: {time.perf_counter() - started:.1f} s, {time.process_time() - cpu:.1f} CPU s")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["voice", language, lyrics, whisper, *voices]:
            texts = [json.loads(row)["text"] for row in Path(lyrics).read_text().splitlines()]
            hear = recogniser(whisper, language)
            for voice in voices:
                judge_voice(texts, language, voice, hear)
        case ["speed", language, path, voice]:
            time_song(Path(path).read_text(), language, voice)
        case _:
            sys.exit(__doc__)
