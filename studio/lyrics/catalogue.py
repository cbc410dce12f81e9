"""Which lyrics model a name means, and which one is the default."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS

if TYPE_CHECKING:
    import torch

    from studio.lyrics.model import LanguageModel

BUNDLED = "char-gru"
RECOMMENDED = {"en": hub.Offer("HuggingFaceTB/SmolLM2-360M-Instruct", 727_000_000, "Apache-2.0")}


def default_model(language: str) -> str:
    offer = RECOMMENDED.get(language)
    return offer.name if offer and hub.on_disk(offer.name) else BUNDLED


def locate(name: str, language: str) -> Path | None:
    """None for a hub model that has not been downloaded."""
    if name == BUNDLED:
        return MODELS / f"{BUNDLED}-{language}"
    if Path(name).is_dir():
        return Path(name)
    if folder := hub.on_disk(name):
        return folder
    if name.count("/") > 1 or name.startswith((".", "/", "~")) or ":" in name or "\\" in name:
        raise Refusal(f"There is no model “{name[:80]}”. Give {BUNDLED}, a model's folder, or its name on the hub.")
    return None


def offer_for(name: str) -> hub.Offer:
    return next((offer for offer in RECOMMENDED.values() if offer.name == name), None) or hub.describe(name)


def load_model(folder: Path, language: str, device: torch.device) -> LanguageModel:
    from studio.lyrics.pairs import word_pairs
    from studio.prosody.dictionary import rhyming_words
    from studio.runtime.store import SETTINGS, read_settings

    rhyming_words("la", language, near=False)  # Builds the rhyme index now, not in the first request.
    word_pairs(language)
    if not (folder / SETTINGS).exists():
        from studio.lyrics.hub_model import HubModel

        return HubModel(folder, language, device)
    from studio.lyrics.gru_model import GruModel

    model = GruModel(folder, device)
    if (learned := read_settings(folder)["network"]["language"]) != language:
        raise Refusal(f"The model in {folder} writes {LANGUAGES.get(learned)}. Choose that language or another model.")
    return model
