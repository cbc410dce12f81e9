"""`kantu sing`: words sung to a MIDI melody."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from studio.audio.encode import write_audio
from studio.audio.formats import format_of
from studio.audio.sound import RATE, clock
from studio.cli.console import progress, show, tell
from studio.cli.options import between
from studio.cli.voices import add_voice_option, fetch_voice
from studio.doinu.midi.read import read_melodies
from studio.lyric_files.opening import open_lyrics
from studio.prosody.text import LANGUAGES
from studio.runtime.errors import Refusal
from studio.runtime.files import check_writable
from studio.song.singing.text_underlay import lines_to_sing, set_words, sung_alone, with_instrument


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("text", type=Path, metavar="TEXT_FILE")
    add("midi", type=Path, metavar="MIDI_FILE")
    add("--lang", choices=LANGUAGES, required=True)
    add("--out", type=Path, required=True, metavar="FILE", help="ending in .mp3, .wav, .flac or .ogg")
    add("--solo", action="store_true", help="leave out the instrument")
    add("--octave", type=int, choices=[-1, 0, 1], default=0, help="from the one that suits the voice")
    add_voice_option(parser)
    add("--part", type=between(1, 32), default=1, metavar="N", help="of the file's parts, likeliest melody first")


def run(options: Namespace) -> None:

    format_of(options.out)
    check_writable(options.out, replace=options.force, sources=[options.text, options.midi])
    text, melodies = open_lyrics(options.text).text, read_melodies(options.midi)
    if options.part > len(melodies):
        raise Refusal(f"{options.midi.name} has {len(melodies)} parts. Give --part one of their numbers.")
    if len(melodies) > 1:
        tell(f"Singing {melodies[options.part - 1].part}. --part chooses another of its {len(melodies)} parts.")
    melody = melodies[options.part - 1]
    notes, unfit = set_words(lines_to_sing(text, melody, options.lang), melody, options.lang)
    with progress() as job:
        if options.voice:
            fetch_voice(options.voice, options.lang, job.part(0, 0.1))
        samples = sung_alone(notes, options.lang, options.octave, job.part(0.1, 0.7), options.voice)
        write_audio(samples if options.solo else with_instrument(samples, notes, job), options.out, job.part(0.8, 1))
    if numbers := ", ".join(str(line.number + 1) for line in unfit):
        tell(f"These lines do not fit their notes, and share or hold some: {numbers}.")
    value = [{"text": note.syllable.text, "pitch": note.pitch, "start": note.start, "end": note.end} for note in notes]
    show(options, value, [f"{options.out}: {len(notes)} notes, {clock(len(samples) / RATE)}"])
