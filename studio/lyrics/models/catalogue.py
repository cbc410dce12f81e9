"""Which lyrics model a name means, and which one is the default."""

from pathlib import Path
from typing import TYPE_CHECKING

from studio.lyrics.styles import library
from studio.lyrics.styles.library import GRU, LSTM, PROMPTED
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS, SETTINGS
from studio.runtime.i18n import tr

if TYPE_CHECKING:
    import torch

    from studio.lyrics.models.interface import LanguageModel
    from studio.lyrics.styles.style import Style

RECOMMENDED = {"en": hub.Offer("HuggingFaceTB/SmolLM2-360M-Instruct", 727_000_000, "Apache-2.0")}
POETS = {"burns": ("en", "Robert Burns"), "becquer": ("es", "Bécquer"), "txirrita": ("eu", "Txirrita")}


def bundled_models(language: str) -> dict[str, str]:
    """Their titles, by name."""
    poets = {f"{LSTM}:{name}": tr("{0} (word LSTM)", poet) for name, (own, poet) in POETS.items() if own == language}
    return {GRU: tr("Bundled character GRU"), LSTM: tr("Bundled word LSTM"), **poets}


def default_model(language: str) -> str:
    offer = RECOMMENDED.get(language)
    return offer.name if offer and hub.on_disk(offer.name) else GRU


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
    return next((offer for offer in RECOMMENDED.values() if offer.name == name), None) or hub.describe(name)


def load_model(folder: Path, language: str, device: torch.device) -> LanguageModel:
    from studio.lyrics.decoding.bigrams import word_pairs
    from studio.prosody.dictionary import rhyming_words

    model = _load(folder, language, device)
    rhyming_words("la", language, near=False)  # Builds the indexes now, not in the first request.
    word_pairs(language)
    return model


def _load(folder: Path, language: str, device: torch.device) -> LanguageModel:
    from studio.lyrics.models.gru import GruModel
    from studio.lyrics.models.gru_network import CharGru
    from studio.lyrics.models.lstm import LstmModel
    from studio.lyrics.models.lstm_network import WordLstm
    from studio.lyrics.styles.style import Style, read_style
    from studio.runtime.int8 import has_fast_int8, quantise
    from studio.runtime.model_store import load_network

    if not (folder / SETTINGS).exists():
        return _load_from_hub(folder, language, Style(), device)
    if not (ours := library.describe(folder)):
        raise Refusal(tr("{0} does not hold a lyrics model, or it is damaged. Choose another folder.", folder))
    if ours.language != language:
        raise Refusal(
            tr("“{0}” writes {1}. Choose that language or another model.", ours.name, tr(LANGUAGES[ours.language]))
        )
    if ours.kind == PROMPTED:
        if not (base := hub.on_disk(name := RECOMMENDED["en"].name)):
            raise Refusal(tr("“{0}” is a style for {1}. Choose that model once, to download it.", ours.name, name))
        return _load_from_hub(base, language, read_style(folder), device)
    if ours.kind == LSTM:
        return LstmModel(load_network(WordLstm, folder, device), read_style(folder))
    network = load_network(CharGru, folder, device)
    if has_fast_int8(device):
        quantise(network)
    return GruModel(network, read_style(folder))


def _load_from_hub(folder: Path, language: str, style: Style, device: torch.device) -> LanguageModel:
    from studio.lyrics.models.huggingface import load_hub_model

    return load_hub_model(folder, style, device)
