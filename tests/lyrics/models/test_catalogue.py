import gc
import weakref
from types import SimpleNamespace

import psutil
import pytest
import torch

from studio.lyrics.models.catalogue import (
    SALAMANDRA_2B,
    SMOLLM_1_7B,
    SMOLLM_360M,
    better_model,
    default_model,
    load_model,
    locate,
)
from studio.lyrics.styles.library import GRU, LSTM
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from tests.hub_models import as_downloaded, byte_fallback_tokenizer, write_hub_model

CPU = torch.device("cpu")


@pytest.fixture
def gigabytes(monkeypatch, empty_hub_cache):
    return lambda total: monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=total * 1e9))


@pytest.mark.parametrize(
    ("memory", "offers"),
    [
        (4, [SMOLLM_360M, None, None]),
        (6.4, [SMOLLM_1_7B, SMOLLM_1_7B, None]),
        (7.6, [SMOLLM_1_7B, *[SALAMANDRA_2B] * 2]),
    ],
)
def test_the_offer_suits_the_language_and_the_memory(gigabytes, memory, offers):
    gigabytes(memory)
    assert [better_model(language) for language in ("en", "es", "eu")] == offers


def test_the_default_is_the_best_on_disk_that_fits(gigabytes):
    gigabytes(16)
    assert default_model("en") == GRU
    as_downloaded(SMOLLM_360M.name)
    assert (default_model("en"), better_model("en"), default_model("es")) == (SMOLLM_360M.name, SMOLLM_1_7B, GRU)
    as_downloaded(SMOLLM_1_7B.name)
    assert default_model("en") == default_model("es") == SMOLLM_1_7B.name and better_model("en") is None
    gigabytes(4)
    assert default_model("en") == SMOLLM_360M.name


def test_a_prompted_style_steers_its_languages_large_model(kantu, lyrics_folder, tmp_path, empty_hub_cache):
    style = tmp_path / "style"
    assert kantu("train", "lyrics", lyrics_folder, "--lang", "es", "--kind", "prompted", "--out", style)[0] == 0
    with pytest.raises(Refusal, match="Choose that model once"):
        load_model(style, "es", CPU)
    write_hub_model(as_downloaded(SALAMANDRA_2B.name), tokenizer=byte_fallback_tokenizer(8000))
    model = load_model(style, "es", CPU)
    assert model.follows_prompts and any("perreo" in stanza for stanza in model.style.examples)


@pytest.mark.parametrize("name", [GRU, LSTM])
def test_a_bundled_model_is_freed_without_the_garbage_collector(name):
    gc.disable()
    try:
        model = load_model(locate(name, "eu"), "eu", CPU)
        model.extend([model.begin("kaixo\n", Job())], [[5]])
        alive = weakref.ref(model), weakref.ref(model._network)
        del model
        assert [each() for each in alive] == [None, None]
    finally:
        gc.enable()
