"""Any causal language model from the Hugging Face hub, as the decoder uses it.

All drafts live in one sequence, each token masked so that it sees only its own ancestors. The
prompt is then read and stored once, and nothing is copied when drafts branch or die.
"""

import gc
from collections.abc import Collection
from heapq import nlargest
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor
from transformers import PreTrainedModel  # noqa: F401  # The bulk of the library, loaded before the freeze below.

from studio.lyrics.models.interface import Cursor, LanguageModel
from studio.lyrics.styles.style import Style
from studio.prosody.dictionary import real_words
from studio.prosody.reader import ends_stanza, is_tag, sung_text, words
from studio.runtime.device import finite, has_fast_bf16
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.int8 import has_fast_int8, quantise
from studio.runtime.job import Job

gc.freeze()  # Otherwise each full collection walks all of transformers, and stalls the window.

CONTEXT_LINES, LONGEST_LINE = 12, 160
EXAMPLES = 3
TOKENS_PER_CALL = 96  # Few enough that Cancel answers within a second.
HEADINGS = {"en": "Song lyrics", "es": "Letra de la canción", "eu": "Abestiaren hitzak"}


class HubModel(LanguageModel):
    beam, breadth, word_goes_on = 4, 4, 0.05

    def __init__(self, folder: Path, language: str, style: Style, device: torch.device) -> None:
        super().__init__(style)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        safely: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
        precision = torch.bfloat16 if has_fast_bf16(device) and not has_fast_int8(device) else torch.float32
        try:
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(folder, **safely)
            network: Any = transformers.AutoModelForCausalLM.from_pretrained(
                folder, dtype=precision, use_safetensors=True, **safely
            )
        except (OSError, ValueError, KeyError) as error:
            reason = str(error).partition("\n")[0][:200]
            raise Refusal(
                tr("{0} does not hold a causal language model in safetensors form.\n{1}", folder, reason)
            ) from error
        self._network = network.to(device).eval()
        # Decoded alone, many tokenizers drop a piece's leading space.
        self._anchor = self._tokenizer.encode("a", add_special_tokens=False)
        texts = self._tokenizer.batch_decode(
            [[*self._anchor, token] for token in range(len(self._tokenizer))], clean_up_tokenization_spaces=False
        )
        self.set_pieces([text.lstrip()[1:] for text in texts][: network.get_output_embeddings().weight.shape[0]])
        self._serials = count()
        self._tokens: dict[int, int] = {}  # By serial, in the order of the cache.
        self._prompt: tuple[int, ...] = ()
        self._cache = transformers.DynamicCache()
        self._shares_cache = self._masks_work()
        if self._shares_cache and has_fast_int8(device):
            # All attention leans on the first token, which 8 bits cannot hold. Every prompt reuses this exact reading.
            self.begin(HEADINGS[language], Job())
            quantise(self._network)

    def prompt(self, above: list[str], theme: str, language: str) -> str:
        shown = [line for line in above[-CONTEXT_LINES:] if words(line) or ends_stanza(line)]
        lines = [(line.strip() if is_tag(line) else sung_text(line))[-LONGEST_LINE:] for line in shown]
        tag = [] if lines and is_tag(lines[0]) else ["[Verse 1]" if language == "en" else "[Verso 1]"]
        about = f": {' '.join(theme.split())[:LONGEST_LINE]}" if theme.strip() else ""
        return "\n".join([HEADINGS[language] + about, "", *self._examples([*shown, theme]), *tag, *lines, ""])

    def _examples(self, lines: list[str]) -> list[str]:
        """The style's stanzas that have most in common with the lines."""
        telling = {word for line in lines for word in words(line) if len(word) > 3}
        closest = nlargest(
            EXAMPLES, self.style.examples, lambda stanza: len(telling.intersection(stanza.lower().split()))
        )
        return [stanza[: 3 * LONGEST_LINE] + "\n" for stanza in reversed(closest)]

    def encode(self, text: str) -> list[int]:
        """As it would be in the middle of a text, with no space invented before it."""
        opening = self._tokenizer.encode("\n", add_special_tokens=False)
        tokens: list[int] = self._tokenizer.encode("\n" + text, add_special_tokens=False, split_special_tokens=True)
        if tokens[: len(opening)] == opening:
            return tokens[len(opening) :]
        return list(self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True))

    def words(self, language: str) -> Collection[str]:
        return real_words(language).keys() | self.style.vocabulary

    def begin(self, prompt: str, job: Job) -> Cursor:
        tokens = self._tokenizer.encode(prompt, split_special_tokens=True)
        shared = 0  # What the last prompt began with need not be read again.
        while shared < min(len(tokens) - 1, len(self._prompt)) and self._tokens[self._prompt[shared]] == tokens[shared]:
            shared += 1
        self._prompt = self._prompt[:shared]
        self.keep_only([])
        for first in range(shared, len(tokens), TOKENS_PER_CALL):
            job.check()
            (self._prompt,), chances = self._read(
                [self._prompt], [tokens[first : first + TOKENS_PER_CALL]], last_only=True
            )
        return Cursor(self._prompt, chances[-1], 0.0)

    def extend(self, cursors: list[Cursor], tokens: list[list[int]]) -> list[Cursor]:
        paths, chances = self._read([cursor.state for cursor in cursors], tokens)
        extended, row = [], 0
        for cursor, path, added in zip(cursors, paths, tokens, strict=True):
            score = cursor.log_chances[added[0]] + chances[row + np.arange(len(added) - 1), added[1:]].sum()
            row += len(added)
            extended.append(Cursor(path, chances[row - 1], cursor.score + float(score)))
        return extended

    @torch.inference_mode()
    def keep_only(self, cursors: list[Cursor]) -> None:
        needed = set(self._prompt).union(*(cursor.state for cursor in cursors))
        kept = [place for place, serial in enumerate(self._tokens) if serial in needed]
        self._tokens = {serial: token for serial, token in self._tokens.items() if serial in needed}
        layers: list[Any] = self._cache.layers
        self._cache = transformers.DynamicCache()
        for depth, layer in enumerate(layers if kept else []):
            self._cache.update(layer.keys[:, :, kept], layer.values[:, :, kept], depth)

    @torch.inference_mode()
    def _read(
        self, paths: list[tuple[int, ...]], tokens: list[list[int]], last_only: bool = False
    ) -> tuple[list[tuple[int, ...]], np.ndarray]:
        """The lengthened paths, and the log-probabilities that follow each new token."""
        new = [{next(self._serials): token for token in added} for added in tokens]
        known = self._tokens | {serial: token for added in new for serial, token in added.items()}
        longer = [(*path, *added) for path, added in zip(paths, new, strict=True)]
        if self._shares_cache:
            logits = self._branching(longer, [len(added) for added in tokens], known, last_only)
        else:
            logits = torch.cat(
                [
                    self._plain([known[s] for s in path])[-len(added) :]
                    for path, added in zip(longer, tokens, strict=True)
                ]
            )
        self._tokens = known
        return longer, finite(logits.float()).log_softmax(-1).cpu().numpy()

    def _branching(
        self, paths: list[tuple[int, ...]], added: list[int], known: dict[int, int], last_only: bool
    ) -> Tensor:
        serials, device = np.array(list(known)), self._network.device
        views = [
            path[: len(path) - back]
            for path, fresh in zip(paths, added, strict=True)
            for back in reversed(range(fresh))
        ]
        mask = torch.full((len(views), len(known)), torch.finfo(self._network.dtype).min, dtype=self._network.dtype)
        for row, view in enumerate(views):
            mask[row, torch.from_numpy(np.searchsorted(serials, view))] = 0
        logits: Tensor = self._network(
            input_ids=torch.tensor([[known[view[-1]] for view in views]], device=device),
            position_ids=torch.tensor([[len(view) - 1 for view in views]], device=device),
            attention_mask=mask[None, None].to(device),
            cache=self._cache,
            use_cache=True,
            logits_to_keep=int(last_only),
        ).logits[0]
        return logits

    def _plain(self, tokens: list[int]) -> Tensor:
        logits: Tensor = self._network(input_ids=torch.tensor([tokens], device=self._network.device)).logits[0]
        return logits

    @torch.inference_mode()
    def _masks_work(self) -> bool:
        """Recurrent and ALiBi models ignore or reject such masks, and have to read each draft whole."""
        tokens = self.encode("the wind and the rain")[:3]
        try:
            branched = self._branching([(0, 1), (0, 2)], [2, 1], dict(enumerate(tokens)), last_only=True)[-1]
            difference = branched.float().softmax(-1) - self._plain(tokens[::2])[-1].float().softmax(-1)
            return bool(difference.abs().sum() < 0.1 and self._cache.get_seq_length() == len(tokens))
        except RuntimeError, ValueError, TypeError, IndexError, AttributeError:
            return False
        finally:
            self._cache = transformers.DynamicCache()
