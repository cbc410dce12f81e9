"""Which lyrics model a name means, which is the default, and which is worth downloading."""

from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from studio import lyrics
from studio.lyrics.decoding.bigrams import word_pairs
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.styles import library
from studio.lyrics.styles.library import GRU, LSTM, PROMPTED
from studio.lyrics.styles.style import Style, read_style
from studio.prosody.dictionary import rhyming_words
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS, SETTINGS
from studio.runtime.i18n import tr
from studio.runtime.job import Job

if TYPE_CHECKING:
    import torch

SMOLLM_360M = hub.Offer("HuggingFaceTB/SmolLM2-360M-Instruct", size=727_000_000, licence="Apache-2.0")
SMOLLM_1_7B = hub.Offer("HuggingFaceTB/SmolLM2-1.7B-Instruct", size=3_426_000_000, licence="Apache-2.0")
SALAMANDRA_2B = hub.Offer("BSC-LT/salamandra-2b", size=4_500_000_000, licence="Apache-2.0")
LARGE_MODELS = (SMOLLM_1_7B, SMOLLM_360M, SALAMANDRA_2B)
# Best first.
RECOMMENDED = {"en": (SMOLLM_1_7B, SMOLLM_360M), "es": (SALAMANDRA_2B, SMOLLM_1_7B), "eu": (SALAMANDRA_2B,)}
# The language and the name of each.
POETS = {"burns": ("en", "Robert Burns"), "becquer": ("es", "Bécquer"), "txirrita": ("eu", "Txirrita")}

MEMORY_PER_DOWNLOADED_BYTE = 0.7  # Weights shrink from 16 bits to 8, and what has been read takes some room.
MEMORY_FOR_THE_REST = 3.7e9  # Bytes, for the system and the rest of the app.


def bundled_models(language: str) -> dict[str, str]:
    """Their titles, by name."""
    poets = {f"{LSTM}:{key}": tr("In the manner of {0}", poet) for key, (own, poet) in POETS.items() if own == language}
    return {GRU: tr("Built-in, letter by letter"), LSTM: tr("Built-in, word by word"), **poets}


def fits_in_memory(offer: hub.Offer) -> bool:
    needed = MEMORY_PER_DOWNLOADED_BYTE * (offer.size or 0) + MEMORY_FOR_THE_REST
    return offer == SMOLLM_360M or needed <= psutil.virtual_memory().total


def best_model(language: str) -> hub.Offer | None:
    """The best that this machine has the memory for, downloaded or not."""
    return next(filter(fits_in_memory, RECOMMENDED[language]), None)


def better_model(language: str) -> hub.Offer | None:
    """The best model, while it has yet to be downloaded."""
    best = best_model(language)
    return best if best and not hub.on_disk(best.name) else None


def default_model(language: str) -> str:
    """The best that is on disk and fits in memory."""
    fitting = filter(fits_in_memory, RECOMMENDED[language])
    return next((offer.name for offer in fitting if hub.on_disk(offer.name)), GRU)


def missing_base(language: str) -> hub.Offer | None:
    """What has to be downloaded before a prompted style can write."""
    base = _base_model(language)
    return None if hub.on_disk(base.name) else base


def short_name(name: str) -> str:
    """Of a hub model."""
    return name.rpartition("/")[2].removesuffix("-Instruct")


def locate(name: str, language: str) -> Path | None:
    """None for a hub model that has not been downloaded."""
    kind, _, poet = name.partition(":")
    if name in (GRU, LSTM) or (kind == LSTM and poet in POETS):
        return MODELS / f"{kind}-{poet or language}"
    if Path(name).is_dir():
        return Path(name)
    if style := library.find(name):
        return style.folder
    if folder := hub.on_disk(name):
        return folder
    if name.count("/") > 1 or name.startswith((".", "/", "~")) or not set(name).isdisjoint(":\\ "):
        known = ", ".join(bundled_models(language))
        raise Refusal(
            tr("There is no model “{0}”. Give {1}, a style, a folder, or a name on the hub.", name[:80], known)
        )
    return None


def offer_for(name: str) -> hub.Offer:
    return next((offer for offer in LARGE_MODELS if offer.name == name), None) or hub.describe(name)


def load_model(folder: Path, language: str, device: torch.device, job: Job | None = None) -> LanguageModel:
    model = _load(folder, language, device, job or Job())
    rhyming_words("la", language, near=False)  # Builds the indexes now, not in the first request.
    word_pairs(language)
    return model


def _load(folder: Path, language: str, device: torch.device, job: Job) -> LanguageModel:
    if not (folder / SETTINGS).exists():
        return lyrics.load_hub_model(folder, Style(), device, job)
    if not (ours := library.describe(folder)):
        raise Refusal(tr("{0} does not hold a lyrics model, or it is damaged. Choose another folder.", folder))
    if ours.language != language:
        raise Refusal(
            tr("“{0}” writes {1}. Choose that language or another model.", ours.name, tr(LANGUAGES[ours.language]))
        )
    if ours.kind == PROMPTED:
        return lyrics.load_hub_model(_base_of(ours), read_style(folder), device, job)
    if ours.kind == LSTM:
        return lyrics.load_lstm(folder, read_style(folder), device)
    return lyrics.load_gru(folder, read_style(folder), device)


def _base_of(style: library.SavedStyle) -> Path:
    """The large model that a prompted style steers."""
    base = _base_model(style.language)
    if not (folder := hub.on_disk(base.name)):
        raise Refusal(tr("“{0}” is a style for {1}. Choose that model once, to download it.", style.name, base.name))
    return folder


def _base_model(language: str) -> hub.Offer:
    offers = sorted(RECOMMENDED[language], key=fits_in_memory, reverse=True)
    return next((offer for offer in offers if hub.on_disk(offer.name)), offers[0])
