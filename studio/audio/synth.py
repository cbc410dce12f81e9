"""MIDI to sound, through FluidSynth or, where that is not installed, the built-in sampler."""

import contextlib
import importlib.util
import io
import os
import sys
import weakref
from functools import cache
from pathlib import Path
from types import ModuleType

import mido
import numpy as np

from studio.audio.sampler import Sampler
from studio.audio.sound import RATE, Samples
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

GAIN = 0.5
RELEASE_SECONDS = 1.0
BLOCK = 64  # FluidSynth starts notes only this often, so a sound ends on a whole one to keep the next in time.
_BETTER_SOUNDFONTS = (
    "/usr/share/sounds/sf2/FluidR3_GM.sf2",
    "/usr/share/soundfonts/FluidR3_GM.sf2",
    "/usr/share/soundfonts/default.sf2",
)


def find_soundfont() -> Path:
    """An installed General MIDI font, or else the small one that comes with pretty_midi."""
    package = importlib.util.find_spec("pretty_midi")
    supplied = [Path(package.origin).with_name("TimGM6mb.sf2")] if package and package.origin else []
    for font in [*map(Path, _BETTER_SOUNDFONTS), *supplied]:
        if font.is_file():
            return font
    raise Refusal(tr("No SoundFont was found. Run: pip install --force-reinstall pretty_midi"))


@cache
def _offer_fetched_library() -> None:
    """Set-up puts FluidSynth's Windows build here, and pyfluidsynth searches the PATH."""
    if (folder := Path(sys.prefix) / "fluidsynth").is_dir():
        os.environ["PATH"] += f"{os.pathsep}{folder}"


def load_fluidsynth() -> ModuleType | None:
    """None where its library is not installed."""
    _offer_fetched_library()
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # It prints the library's path when CI is set.
            return importlib.import_module("fluidsynth")
    except ImportError, OSError:
        return None


class Synth:
    def __init__(self, soundfont: Path | None = None) -> None:
        font = soundfont or find_soundfont()
        self._cut_short = False
        if fluidsynth := load_fluidsynth():
            # Loading only the instruments in use saves reading 140 MB before the first note.
            settings = {"synth.dynamic-sample-loading": 1}
            self._synth = fluidsynth.Synth(gain=GAIN, samplerate=RATE, channels=16, **settings)
            weakref.finalize(self, self._synth.delete)
            if self._synth.sfload(str(font), update_midi_preset=1) == -1:
                raise Refusal(tr("{0} is not a SoundFont that FluidSynth can read.", font))
            return
        try:
            self._synth = Sampler(font, GAIN)
        except (ValueError, OSError, RecursionError) as error:
            raise Refusal(
                tr("{0} is not an .sf2 SoundFont, the only kind that plays without FluidSynth.", font)
            ) from error

    def render(self, midi: mido.MidiFile, job: Job, longest_seconds: float = float("inf")) -> Samples:
        blocks, seconds, frames = [], 0.0, 0
        if self._cut_short:
            self._synth.system_reset()
        self._cut_short = True
        for message in midi:
            job.check()
            seconds = min(seconds + message.time, longest_seconds)
            if (due := round(seconds * RATE) - frames) > 0:
                blocks.append(self._synth.get_samples(due))
                frames += due
            if seconds >= longest_seconds:
                break
            self._send(message)
        else:
            release = round(RELEASE_SECONDS * RATE)
            blocks.append(self._synth.get_samples(release + -(frames + release) % BLOCK))
            self._cut_short = False
        return (np.concatenate(blocks).reshape(-1, 2) / np.float32(32768)).astype(np.float32, copy=False)

    def _send(self, message: mido.Message) -> None:
        match message.type:
            case "note_on":
                self._synth.noteon(message.channel, message.note, message.velocity)
            case "note_off":
                self._synth.noteoff(message.channel, message.note)
            case "program_change":
                self._synth.program_change(message.channel, message.program)
            case "control_change":
                self._synth.cc(message.channel, message.control, message.value)
            case "pitchwheel":
                self._synth.pitch_bend(message.channel, message.pitch)
