"""Between text and a hub model's tokens: its pieces, its chat template, and the letters that it splits."""

import json
from pathlib import Path
from typing import Any

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from studio import lyrics
from studio.lyrics.models.interface import Prompt

SYSTEM_TURN = "You are a songwriter."
PART_OF_A_LETTER = "\ufffd"
ACCENTED = "áéíóúüñçÁÉÍÓÚÑ¿¡"
_PLACEHOLDER = "\ue000"  # A private-use character, which no template has.


class Tokeniser:
    def __init__(self, folder: Path) -> None:
        file = folder / "tokenizer.json"
        self._tokenizer = Tokenizer.from_buffer(file.read_bytes()) if file.exists() else lyrics.old_tokenizer(folder)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        settings_file = folder / "tokenizer_config.json"
        settings = json.loads(settings_file.read_bytes()) if settings_file.exists() else {}
        marks = {name: _text_of(settings.get(name)) for name in ("bos_token", "eos_token")}
        self.end_of_text: int | None = self._tokenizer.token_to_id(marks["eos_token"]) if marks["eos_token"] else None
        # The tokens before and after the user's turn, if the model has a chat template.
        self._chat = [self._tokens(part) for part in _chat_frame(_template(folder, settings), marks)]
        self._tokenizer.encode_special_tokens = True  # From here on, text is only ever text.

    def pieces(self, count: int) -> list[str]:
        """The text of each of the network's tokens, which is empty for those that the tokenizer lacks."""
        anchor = self._tokens("a")  # Decoded alone, many tokenizers drop a piece's leading space.
        texts = self._tokenizer.decode_batch([[*anchor, token] for token in range(count)], skip_special_tokens=False)
        return [text.lstrip()[1:] for text in texts]

    def split_letters(self, pieces: list[str]) -> dict[str, list[int]]:
        """The tokens of each letter that is spelt in bytes, alone or after a space."""
        spellings = {text: self.encode(text) for letter in ACCENTED for text in (letter, " " + letter)}
        return {text: tokens for text, tokens in spellings.items() if tokens and PART_OF_A_LETTER in pieces[tokens[0]]}

    def encode(self, text: str) -> list[int]:
        """As it would be in the middle of a text, with no space invented before it."""
        opening, tokens = self._tokens("\n"), self._tokens("\n" + text)
        return tokens[len(opening) :] if tokens[: len(opening)] == opening else self._tokens(text)

    def encode_prompt(self, prompt: Prompt) -> list[int]:
        if prompt.instruction and self._chat:
            before, after = self._chat
            return [*before, *self.encode(prompt.instruction), *after, *self.encode(prompt.text)]
        text = f"{prompt.instruction}\n\n{prompt.text}" if prompt.instruction else prompt.text
        return self._tokenizer.encode(_encodable(text or "\n")).ids

    def _tokens(self, text: str) -> list[int]:
        return self._tokenizer.encode(_encodable(text), add_special_tokens=False).ids


def _encodable(text: str) -> str:
    return text.encode(errors="ignore").decode()  # The tokenizer rejects lone surrogates.


def _text_of(token: str | dict[str, str] | None) -> str:
    return token["content"] if isinstance(token, dict) else token or ""


def _template(folder: Path, settings: dict[str, Any]) -> str:
    file = folder / "chat_template.jinja"
    template = file.read_text("utf-8") if file.exists() else settings.get("chat_template")
    return template if isinstance(template, str) else ""


def _chat_frame(template: str, marks: dict[str, str]) -> list[str]:
    """The text before the user's turn, and from it to the reply; empty without a template that works."""
    sandbox = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    system, user = {"role": "system", "content": SYSTEM_TURN}, {"role": "user", "content": _PLACEHOLDER}
    for messages in ([system, user], [user]):  # Some templates refuse a system turn.
        try:
            chat = sandbox.from_string(template).render(
                messages=messages, add_generation_prompt=True, enable_thinking=False, **marks
            )
        except TemplateError, TypeError:
            continue
        if chat.count(_PLACEHOLDER) == 1:
            return chat.split(_PLACEHOLDER)
    return []
