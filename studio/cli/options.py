"""The command's names and options."""

import random
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from studio.cli import music, system, tunes, words
from studio.lyrics.sections import USUAL_STRUCTURE
from studio.lyrics.shelf import KINDS
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES
from studio.prosody.text import LANGUAGES
from studio.runtime.device import DEVICE_CHOICES

Number = TypeVar("Number", int, float)
COMMANDS = {
    "lyrics": "suggest next lines that keep metre and rhyme",
    "draft": "write a whole song from a seed",
    "scan": "count syllables and mark rhyme",
    "rhymes": "list rhymes, commonest first",
    "doinu": "compose tunes for a neurri",
    "sing": "sing words to a MIDI melody",
    "mashup": "put one song's voice over another's band",
    "analyze": "find a song's tempo, beats, key and sections",
    "train": "train a model",
    "doctor": "check sound, FluidSynth, devices and models",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nSee {self.prog} --help.\n")


def _between(low: Number, high: Number) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        if not low <= (value := type(low)(text)) <= high:
            raise ArgumentTypeError(f"give a number from {low} to {high}")
        return value

    return number


def parse(arguments: list[str]) -> Namespace:
    shared = _Parser(add_help=False, allow_abbrev=False)
    shared.add_argument("--json", action="store_true", help="print one JSON value")
    shared.add_argument("--device", choices=DEVICE_CHOICES, default="auto", help="the processor for models")
    shared.add_argument(
        "--random-seed",
        type=_between(0, 2**63),
        default=random.randrange(10**6),
        metavar="N",
        help="make the result repeatable",
    )
    shared.add_argument("--force", action="store_true", help="replace existing output")
    command = next(iter(shared.parse_known_args(arguments)[1]), None)
    if command not in COMMANDS:
        return _window_parser().parse_args(arguments)
    parser = _Parser(f"kantu {command}", description=COMMANDS[command].capitalize() + ".", parents=[shared])
    parser.set_defaults(command=command)
    _ADD_OPTIONS[command](parser)
    place = arguments.index(command)
    return parser.parse_intermixed_args(arguments[:place] + arguments[place + 1 :])


def _window_parser() -> ArgumentParser:
    listing = "\n".join(f"  kantu {name:9}{purpose}" for name, purpose in COMMANDS.items())
    parser = _Parser(
        "kantu",
        description="Opens Kantu Studio.",
        epilog=f"commands, each with its own --help:\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a project, a text, a MIDI file or up to two songs"
    )
    parser.add_argument("--device", choices=DEVICE_CHOICES, help="the processor for models")
    parser.set_defaults(command=None)
    return parser


def _writing(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("text", metavar="TEXT", help="the lines so far, or - for standard input")
    add("--lang", choices=LANGUAGES, required=True)
    add("--model", help="char-gru, word-lstm, word-lstm:burns, a style, a folder, or a hub name to download")
    add("--syllables", type=_between(1, MOST_SYLLABLES))
    add("--near", action="store_true", help="allow near rhymes")
    add("--form", help="a name such as ballad, limerick, copla or zortziko-txikia, or '8A 6B 8A 6B'")
    add("--include", default="", metavar="WORDS", help="words that have to appear")
    add("--theme", default="", help="a theme or mood")
    add("--creativity", type=_between(0.0, 1.0), default=0.5, help="from 0 to 1")
    add("--no-rhyme", action="store_true", help="do not require a rhyme")


def _lyrics(parser: ArgumentParser) -> None:
    parser.set_defaults(action=words.lyrics)
    _writing(parser)
    add = parser.add_argument
    add("--count", type=_between(1, 64), default=8, help="how many suggestions")
    add("--lines", type=_between(1, MOST_LINES), help="lines in each: 1, or all that --form or --last-line leaves")
    add("--rhyme-with", default="", metavar="WORD", help="a word, or 'line 2'")
    add("--finish", action="store_true", help="treat the last line of TEXT as half-typed")
    add("--last-line", default="", metavar="LINE", help="write the lines that lead up to this one")
    add("--any-length", action="store_true", help="do not fix the syllables")


def _draft(parser: ArgumentParser) -> None:
    parser.set_defaults(action=words.draft, rhyme_with="", any_length=False)
    _writing(parser)
    parser.add_argument("--structure", default=USUAL_STRUCTURE, help="default: %(default)s")
    parser.add_argument("--again", type=_between(1, 10_000), metavar="N", help="TEXT is a song: rewrite its section N")


def _scan(parser: ArgumentParser) -> None:
    parser.set_defaults(action=words.scan_text)
    parser.add_argument("file", metavar="FILE", help="a text, or - for standard input")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)


def _rhymes(parser: ArgumentParser) -> None:
    parser.set_defaults(action=words.rhymes)
    parser.add_argument("word", metavar="WORD")
    parser.add_argument("--lang", choices=LANGUAGES, required=True)
    parser.add_argument("--near", action="store_true", help="list near rhymes too")


def _doinu(parser: ArgumentParser) -> None:
    parser.set_defaults(action=tunes.doinu)
    parser.add_argument("--neurri", required=True, help="a name such as zortziko-txikia, or syllables such as 7/6/7/6")
    parser.add_argument("--count", type=_between(1, 10_000), default=1)
    parser.add_argument("--out", type=Path, metavar="DIR", help="write a MIDI file for each tune")
    parser.add_argument("--model", type=Path, metavar="DIR", help="a GAN from kantu train doinu")
    add = parser.add_argument
    add("--mode", choices=["major", "minor"])
    add("--key", metavar="NOTE", help="the tonic, such as G or Bb")
    add("--range", help="a voice such as tenor, or two notes such as A2-E4")
    add("--time", choices=["2/4", "3/4", "6/8", "5/8"], help="the time signature")
    add("--form", default="", help="a letter for each puntu, such as AABA; A' is A varied")
    add("--daring", type=_between(0.0, 1.0), default=0.5, help="from 0 to 1")
    add("--tempo", type=_between(40, 200), default=84, help="of the MIDI files, in quarter notes a minute")


def _sing(parser: ArgumentParser) -> None:
    parser.set_defaults(action=tunes.sing)
    add = parser.add_argument
    add("text", type=Path, metavar="TEXT_FILE")
    add("midi", type=Path, metavar="MIDI_FILE")
    add("--lang", choices=LANGUAGES, required=True)
    add("--out", type=Path, required=True, metavar="FILE", help="ending in .mp3, .wav, .flac or .ogg")
    add("--solo", action="store_true", help="leave out the instrument")
    add("--octave", type=int, choices=[-1, 0, 1], default=0, help="from the one that suits the voice")
    add("--part", type=_between(1, 32), default=1, metavar="N", help="of the file's parts, likeliest melody first")


def _mashup(parser: ArgumentParser) -> None:
    parser.set_defaults(action=music.mashup)
    parser.add_argument("a", type=Path, metavar="A")
    parser.add_argument("b", type=Path, metavar="B")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="ending in .mp3, .wav, .flac or .ogg")
    parser.add_argument("--engine", choices=["transformer", "demucs"], default="transformer")
    parser.add_argument("--model", type=Path, metavar="DIR", help="weights from kantu train mashup, or of HTDemucs")
    parser.add_argument("--voice", choices=["a", "b", "auto"], default="auto", help="who sings; auto may use both")
    parser.add_argument("--take", type=_between(0, 10**9), default=0, metavar="N", help="another arrangement")
    parser.add_argument("--voice-level", type=_between(-12.0, 12.0), default=0.0, metavar="DB")
    parser.add_argument("--blend", type=_between(0.0, 1.0), default=1.0, help="how far the band makes room: 0 to 1")
    parser.add_argument("--as-is", action="store_true", help="the songs are in time and key already")


def _analyze(parser: ArgumentParser) -> None:
    parser.set_defaults(action=music.analyze)
    parser.add_argument("songs", nargs="+", type=Path, metavar="SONG")


def _train(parser: ArgumentParser) -> None:
    parser.set_defaults(action=system.train)
    parser.add_argument("what", choices=["lyrics", "doinu", "mashup", "beats"])
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="an interrupted run resumes from here")
    parser.add_argument("--minutes", type=_between(0.001, 1e5), help="default: 2, or for lyrics to suit their size")
    add = parser.add_argument_group("for lyrics").add_argument
    add("--lang", choices=LANGUAGES)
    add("--kind", choices=KINDS, help="default: that of --model, or char-gru")
    add("--artist", default="", help="take only this artist's rows of a table")
    add("--genre", default="", help="take only this genre's rows")
    add("--standard-spelling", action="store_true", help="never suggest the songs' slang or old spellings")
    add("--gentle", action="store_true", help="learn at a quarter of the rate, to keep what the model knows")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--from-scratch", action="store_true", help="do not start from the bundled model")
    start.add_argument("--model", type=Path, metavar="DIR", help="start from this model")


_ADD_OPTIONS: dict[str, Callable[[ArgumentParser], None]] = {
    "lyrics": _lyrics,
    "draft": _draft,
    "scan": _scan,
    "rhymes": _rhymes,
    "doinu": _doinu,
    "sing": _sing,
    "mashup": _mashup,
    "analyze": _analyze,
    "train": _train,
    "doctor": lambda parser: parser.set_defaults(action=system.doctor),
}
