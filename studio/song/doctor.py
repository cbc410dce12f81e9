"""Checking that this machine has what each job needs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from studio.audio.player import output_name
from studio.audio.speech import load_espeak
from studio.audio.synth import find_soundfont, load_fluidsynth
from studio.lyrics.catalogue import POETS, RECOMMENDED
from studio.lyrics.shelf import GRU, LSTM
from studio.mashup.studio_quality import OFFER
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.device import available_devices, pick_device
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS, SETTINGS, WEIGHTS

BUNDLED_MODELS = (
    *(f"{GRU}-{code}" for code in LANGUAGES),
    *(f"{LSTM}-{name}" for name in (*LANGUAGES, *POETS)),
    "doinu-gan",
    "beat-tracker",
    "mashup-transformer",
)


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str  # With the remedy, if one is needed.

    def __str__(self) -> str:
        return f"{'ok     ' if self.ok else 'PROBLEM'}  {self.name}: {self.detail}"


def examine(device: str) -> Iterator[Finding]:
    checks: dict[str, Callable[[], object]] = {
        "Device": lambda: f"{pick_device(device).type} (available: {', '.join(available_devices())})",
        "Sound output": output_name,
        "FluidSynth": lambda: load_fluidsynth() and "found",
        "SoundFont": find_soundfont,
        "eSpeak NG": lambda: load_espeak() and "found",
        **{f"Model {name}": partial(_bundled, name) for name in BUNDLED_MODELS},
        **{f"Model {offer.name}": partial(_optional, offer) for offer in (*RECOMMENDED.values(), OFFER)},
    }
    for name, check in checks.items():
        try:
            yield Finding(name, True, str(check()))
        except Refusal as refusal:
            yield Finding(name, False, str(refusal))


def _bundled(name: str) -> str:
    if not all((MODELS / name / file).is_file() for file in (SETTINGS, WEIGHTS)):
        raise Refusal(f"Files are missing from {MODELS / name}. Install Kantu Studio again.")
    return "bundled"


def _optional(offer: hub.Offer) -> str:
    return (
        "downloaded" if hub.on_disk(offer.name, offer.files) else f"optional, not downloaded. Its panel offers {offer}."
    )
