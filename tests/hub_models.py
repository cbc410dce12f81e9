"""Tiny language models with random weights, laid out as on the hub."""

import json
import string
from functools import cache

import tokenizers
import torch
import transformers

from studio.prosody.dictionary import real_words
from studio.runtime import hub

CHAT = (
    "{% for turn in messages %}<|{{ turn.role }}|>{{ turn.content }}</s>{% endfor %}"
    "{% if add_generation_prompt %}<|assistant|>{% endif %}"
)
SPECIAL = ["</s>", "<|system|>", "<|user|>", "<|assistant|>"]
SIZES = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}


@cache
def byte_level_tokenizer():
    pieces = tokenizers.ByteLevelBPETokenizer()
    text = " " + " ".join(list(real_words("en"))[:3000])
    pieces.train_from_iterator([text], vocab_size=1500, min_frequency=1, special_tokens=SPECIAL, show_progress=False)
    return pieces


def byte_fallback_tokenizer(size):
    """In SentencePiece's manner, as Salamandra's is, but with no accented letter: those fall back to bytes."""
    words = [f"▁{word}" for word in list(real_words("es"))[:3000] if word.isascii()]
    pieces = [*SPECIAL, *(f"<0x{byte:02X}>" for byte in range(256)), "▁", *string.ascii_letters, *".,?!"]
    pieces += sorted({word[:end] for word in words for end in range(2, len(word) + 1)})
    pieces += [f"▁{number}" for number in range(size - len(pieces))]
    merges = [(piece[:-1], piece[-1]) for piece in pieces if piece[0] == "▁" and piece[1:].isalpha()]
    model = tokenizers.models.BPE({piece: token for token, piece in enumerate(pieces)}, merges, byte_fallback=True)
    tokenizer = tokenizers.Tokenizer(model)
    tokenizer.add_special_tokens(SPECIAL)
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace(prepend_scheme="first")
    steps = tokenizers.decoders
    tokenizer.decoder = steps.Sequence(
        [steps.Replace("▁", " "), steps.ByteFallback(), steps.Fuse(), steps.Strip(" ", 1)]
    )
    return tokenizer


def write_hub_model(folder, architecture="llama", tokenizer=None, **settings):
    """Returns the network as `transformers` runs it."""
    tokenizer = tokenizer or byte_level_tokenizer()
    settings = {"vocab_size": tokenizer.get_vocab_size(), "initializer_range": 0.15, **SIZES, **settings}
    torch.manual_seed(0)
    network = transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(architecture, **settings))
    network.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "tokenizer_config.json").write_text(json.dumps({"eos_token": "</s>", "chat_template": CHAT}))
    return network.eval()


def as_downloaded(name):
    """The model's folder in the hub's cache, with stand-ins for its files."""
    repository, commit = hub.repository_folder(name), "a" * 40
    folder = repository / "snapshots" / commit
    folder.mkdir(parents=True)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(commit)
    (folder / "config.json").write_text("{}")
    (folder / "model.safetensors").write_text("weights")
    return folder
