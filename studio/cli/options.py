"""The command's names and options."""

import importlib
import random
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from studio.runtime.model_cache import DEVICE_CHOICES

COMMANDS = {
    "lyrics": "suggest next lines that keep metre and rhyme",
    "draft": "write a whole song from a seed",
    "scan": "count syllables and mark rhyme",
    "rhymes": "list rhymes, richest and commonest first",
    "related": "list synonyms and related words",
    "doinu": "compose tunes for a neurri",
    "compose": "set a whole song's words to melodies, chords and a band",
    "sing": "sing words to a MIDI melody",
    "mashup": "put one song's voice over another's band",
    "export": "write a saved project as text, notation or sound",
    "analyze": "find a song's tempo, beats, key and sections",
    "partners": "rank a folder's songs as partners for one song",
    "train": "train a model",
    "doctor": "check sound, FluidSynth, devices and models",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nSee {self.prog} --help.\n")


def between[Number: (int, float)](low: Number, high: Number) -> Callable[[str], Number]:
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
        type=between(0, 2**63),
        default=random.randrange(10**6),
        metavar="N",
        help="make the result repeatable",
    )
    shared.add_argument("--force", action="store_true", help="replace existing output")
    command = next(iter(shared.parse_known_args(arguments)[1]), None)
    if command not in COMMANDS:
        return _window_parser().parse_args(arguments)
    parser = _Parser(f"kantu {command}", description=COMMANDS[command].capitalize() + ".", parents=[shared])
    module = importlib.import_module(f"studio.cli.commands.{command}")
    module.add_options(parser)
    parser.set_defaults(action=module.run)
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
    parser.set_defaults(action=None)
    return parser
