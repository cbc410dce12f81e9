"""Checking that this machine has what each job needs."""

import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from studio import runtime
from studio.audio.device import device_name
from studio.audio.speech import load_espeak
from studio.audio.synth import find_soundfont, load_fluidsynth
from studio.lyrics.models.catalogue import LARGE_MODELS, POETS
from studio.lyrics.styles.library import GRU, LSTM
from studio.mashup.separation.demucs_download import OFFER
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS, SETTINGS, WEIGHTS
from studio.runtime.i18n import tr
from studio.runtime.system import install_command

BUNDLED_MODELS = (
    *(f"{GRU}-{code}" for code in LANGUAGES),
    *(f"{LSTM}-{name}" for name in (*LANGUAGES, *POETS)),
    "doinu-gan",
    "band-splitter",
    "beat-tracker",
    "mashup-transformer",
)


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str  # With the remedy, if one is needed.
    is_model: bool = False

    def __str__(self) -> str:
        return f"{'ok     ' if self.ok else 'PROBLEM'}  {self.name}: {self.detail}"


def examine(device: str) -> Iterator[Finding]:
    checks: dict[str, Callable[[], object]] = {
        tr("Device"): partial(_device, device),
        tr("Sound output"): partial(device_name, "output"),
        tr("Microphone"): _microphone,
        "FluidSynth": _fluidsynth,
        "SoundFont": find_soundfont,
        "eSpeak NG": lambda: load_espeak() and tr("found"),
    }
    models = {
        **{tr("Model {0}", name): partial(_bundled, name) for name in BUNDLED_MODELS},
        **{tr("Model {0}", offer.name): partial(_optional, offer) for offer in (*LARGE_MODELS, OFFER)},
    }
    for name, check in (checks | models).items():
        try:
            yield Finding(name, True, str(check()), is_model=name in models)
        except Refusal as refusal:
            yield Finding(name, False, str(refusal), is_model=name in models)


def _device(choice: str) -> str:
    available = runtime.available_devices()
    if shutil.which("nvidia-smi") and "cuda" not in available:
        raise Refusal(
            tr("The NVIDIA card is not used. Update its driver, or install torch with CUDA as pytorch.org shows.")
        )
    return tr("{0} (available: {1})", runtime.pick_device(choice).type, ", ".join(available))


def _fluidsynth() -> str:
    if load_fluidsynth():
        return tr("found")
    return tr("not installed, so a plainer synthesiser plays. To get it, run: {0}", install_command("fluidsynth"))


def _microphone() -> str:
    """Only recording needs one, so its absence is no problem."""
    try:
        return device_name("input")
    except Refusal:
        return tr("optional, not found")


def _bundled(name: str) -> str:
    if not all((MODELS / name / file).is_file() for file in (SETTINGS, WEIGHTS)):
        raise Refusal(tr("Files are missing from {0}. Install Kantu Studio again.", MODELS / name))
    return tr("bundled")


def _optional(offer: hub.Offer) -> str:
    return (
        tr("downloaded")
        if hub.on_disk(offer.name, offer.files)
        else tr("optional, not downloaded. Its panel offers {0}.", offer)
    )
