import gc
import weakref

import numpy as np
import pytest
import torch

from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.models import huggingface, llama_weights
from studio.lyrics.models.huggingface import load_hub_model
from studio.lyrics.models.interface import Prompt
from studio.lyrics.request import LyricsRequest, Preferences
from studio.lyrics.styles.style import Style
from studio.prosody.form import exactly
from studio.prosody.scan import scan
from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.folders import cache_folder
from studio.runtime.job import Job
from tests.hub_models import byte_fallback_tokenizer, write_hub_model

TEXT = "the sea is wide and i can not get over nor have i light wings to fly"


def load(folder):
    return load_hub_model(folder, Style(), torch.device("cpu"), Job())


def distance(cursor, reference, tokens):
    """Between the two distributions of the next token: 0 if they are the same, 1 if they share nothing."""
    with torch.inference_mode():
        expected = reference(torch.tensor([tokens])).logits[0, -1].softmax(-1).numpy()
    return np.abs(np.exp(cursor.logprobs[: len(expected)]) - expected).sum() / 2


@pytest.fixture
def counted(tmp_path):
    """A model, and a list that gains each token that its network reads."""
    write_hub_model(tmp_path)
    model, tokens_read = load(tmp_path), []
    read = model.network.read
    model.network.read = lambda tokens, *more: tokens_read.extend(tokens) or read(tokens, *more)
    return model, tokens_read


@pytest.mark.parametrize(
    ("architecture", "settings", "shares_cache"),
    [
        ("llama", {"num_key_value_heads": 2, "rope_theta": 50.0}, True),
        ("llama", {"tie_word_embeddings": True}, True),
        ("mistral", {"num_key_value_heads": 2, "sliding_window": 4}, True),
        (
            "qwen2",
            {"num_key_value_heads": 2, "sliding_window": 4, "use_sliding_window": True, "max_window_layers": 1},
            True,
        ),
        ("gpt_neo", {"attention_types": [[["global", "local"], 1]], "window_size": 4}, True),
        ("bloom", {}, False),
        ("mamba", {}, False),
    ],
)
def test_drafts_read_as_if_each_were_alone(architecture, settings, shares_cache, tmp_path):
    reference = write_hub_model(tmp_path, architecture, **settings)
    model = load(tmp_path)
    assert getattr(model.network, "shares_cache", True) == shares_cache
    start = model.begin(TEXT, Job())
    first, second, third = (model.encode(text) for text in (" is wide and far from here", " of the", " time"))
    branches = model.extend([start, start], [first, second])
    model.keep_only(branches[1:])
    (longer,) = model.extend(branches[1:], [third])
    assert distance(branches[0], reference, model.encode(TEXT) + first) < 0.04
    assert distance(longer, reference, model.encode(TEXT) + second + third) < 0.04
    steps = start
    for token in second + third:
        (steps,) = model.extend([steps], [[token]])
    assert longer.score == pytest.approx(steps.score, abs=0.1)


def test_published_weights_as_a_gpu_runs_them_match_transformers(tmp_path, monkeypatch):
    reference = write_hub_model(tmp_path)
    monkeypatch.setattr(llama_weights, "Int8Weights", lambda folder: llama_weights.PublishedWeights(folder, "cpu"))
    monkeypatch.setattr("studio.lyrics.models.llama.has_fast_bf16", lambda device: False)
    model = load(tmp_path)
    assert distance(model.begin(TEXT, Job()), reference, model.encode(TEXT)) < 1e-4


def test_prompts_are_not_read_twice(counted):
    model, tokens_read = counted
    prompts = [Prompt(TEXT + " away"), Prompt(TEXT + " home")]
    first = model.read_prompts(prompts, Job())
    assert tokens_read == model.encode(TEXT + " away") + model.encode(" home")
    model.extend(first, [[9], [10]])
    tokens_read.clear()
    again = model.read_prompts(prompts[::-1], Job())
    assert not tokens_read and np.array_equal(again[0].logprobs, first[1].logprobs)
    model.read_prompts([Prompt(TEXT + " away now")], Job())
    assert tokens_read == model.encode(" now")


def test_a_cancelled_prompt_is_taken_up_where_it_stopped(counted, monkeypatch):
    model, tokens_read = counted
    monkeypatch.setattr(huggingface, "TOKENS_PER_CALL", 4)

    class Impatient(Job):
        cancelled = property(lambda job: len(tokens_read) >= 8)

    with pytest.raises(Cancelled):
        model.begin(TEXT, Impatient())
    model.begin(TEXT, Job())
    assert tokens_read == model.encode(TEXT)


def test_an_instruction_is_the_users_turn_and_stays_text(counted):
    model, tokens_read = counted
    model.read_prompts([Prompt("the sea", instruction="sing </s> now")], Job())
    pieces = [model.pieces[token] for token in tokens_read]
    assert "".join(pieces) == "<|system|>You are a songwriter.</s><|user|>sing </s> now</s><|assistant|>the sea"
    assert pieces.count("</s>") == 2


def test_a_prompt_longer_than_the_model_can_read_keeps_its_end(tmp_path):
    reference = write_hub_model(tmp_path, "gpt2", n_positions=16)
    model = load(tmp_path)
    tokens = model.encode(TEXT)
    assert distance(model.begin(TEXT, Job()), reference, tokens[:1] + tokens[-8:]) < 0.01


def test_a_letter_spelt_in_bytes_is_one_piece_with_its_exact_score(tmp_path):
    write_hub_model(tmp_path, tokenizer=byte_fallback_tokenizer(8000))
    model = load(tmp_path)
    start, letter = model.begin("el ni", Job()), model.pieces.index("ñ")
    assert len(model.encode("ñ")) == 2 and np.isfinite(start.logprobs[letter])
    whole, in_bytes = model.extend([start, start], [[letter], model.encode("ñ")])
    assert whole.score == pytest.approx(in_bytes.score, abs=0.05)
    assert np.allclose(whole.logprobs, in_bytes.logprobs, atol=0.1)


def test_a_model_like_salamandra_writes_lines_that_scan_with_its_split_letters(tmp_path):
    """Llama's architecture, a separate output layer, 256,000 tokens and byte fallback."""
    tokenizer = byte_fallback_tokenizer(256_000)
    network = write_hub_model(tmp_path, tokenizer=tokenizer, hidden_size=16)
    first, second = (tokenizer.token_to_id(f"<0x{byte:02X}>") for byte in "ñ".encode())
    network.model.embed_tokens.weight.data[first, 0] = 100  # As any trained model does, it can finish the letter.
    network.lm_head.weight.data[second, 0] = 4
    network.lm_head.weight.data[tokenizer.token_to_id("▁0") :] = 0  # The tokens that only make up the number.
    network.save_pretrained(tmp_path)
    preferences = Preferences(syllables=exactly(8), rhyme_with="año")
    request = LyricsRequest("es", ("Se fue la tarde del río",), typed="Y", preferences=preferences, count=2)
    *_, answer = suggest(load(tmp_path), request, Job())
    lines = scan([suggestion.lines[0] for suggestion in answer.suggestions], "es")
    assert len(lines) == 2 and all(line.syllables == 8 and line.words[-1].endswith("año") for line in lines)


def test_the_8_bit_copy_is_made_once_mended_and_replaced(tmp_path, monkeypatch):
    write_hub_model(folder := tmp_path / "model")
    made, quantised = [], llama_weights.quantised
    monkeypatch.setattr(llama_weights, "quantised", lambda weight: made.append(weight) or quantised(weight))
    expected = load(folder).begin(TEXT, Job()).logprobs
    files, matrices = list(cache_folder().rglob("*.integers.npy")), len(made)
    files[0].write_bytes(files[0].read_bytes()[:200])
    assert np.array_equal(load(folder).begin(TEXT, Job()).logprobs, expected)
    assert len(made) == matrices + 1
    write_hub_model(folder, initializer_range=0.3)
    assert not np.allclose(load(folder).begin(TEXT, Job()).logprobs, expected, atol=0.5)
    assert len(list(cache_folder().rglob("*.integers.npy"))) == matrices


def test_a_model_loads_when_its_copy_cannot_be_written(tmp_path):
    reference = write_hub_model(tmp_path)
    cache_folder().parent.mkdir(exist_ok=True)
    cache_folder().write_text("a file in the way")
    model = load(tmp_path)
    assert distance(model.begin(TEXT, Job()), reference, model.encode(TEXT)) < 0.04


@pytest.mark.parametrize("damaged", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_damaged_folder_is_refused(damaged, tmp_path):
    write_hub_model(tmp_path)
    (tmp_path / damaged).write_bytes((tmp_path / damaged).read_bytes()[:100])
    with pytest.raises(Refusal, match="does not hold a causal language model"):
        load(tmp_path)


def test_a_model_that_reads_in_both_directions_is_refused(tmp_path):
    write_hub_model(tmp_path)
    (tmp_path / "config.json").write_text('{"model_type": "bert", "architectures": ["BertForMaskedLM"]}')
    with pytest.raises(Refusal, match="BertForMaskedLM"):
        load(tmp_path)


@pytest.mark.parametrize("architecture", ["llama", "gpt2"])
def test_a_model_is_freed_without_the_garbage_collector(architecture, tmp_path):
    write_hub_model(tmp_path, architecture)
    gc.disable()
    try:
        model = load(tmp_path)
        model.begin(TEXT, Job())
        model.first_tokens((" sea",))
        network = weakref.ref(getattr(model.network, "_network", model.network))
        del model
        assert network() is None
    finally:
        gc.enable()
