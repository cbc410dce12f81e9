"""The `--voice` option. Naming a voice that is not on this machine downloads it."""

from argparse import ArgumentParser

from studio.audio.voices import VOICE_NAMES, voices_for
from studio.cli.console import tell
from studio.runtime import hub
from studio.runtime.errors import Refusal
from studio.runtime.job import Job


def add_voice_option(parser: ArgumentParser) -> None:
    parser.add_argument("--voice", choices=VOICE_NAMES, default="", help="who sings; downloaded if it is not here")


def fetch_voice(name: str, language: str, job: Job) -> None:
    voices = {voice.name: voice for voice in voices_for(language)}
    if name not in voices:
        raise Refusal(f"{name} does not sing in this language. Choose from: {', '.join(voices)}.")
    if voices[name].model and not voices[name].file:
        tell(f"Downloading {voices[name].offer}. Ctrl+C cancels.")
        hub.download(voices[name].offer, job)
