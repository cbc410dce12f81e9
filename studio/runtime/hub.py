"""Models from the Hugging Face hub. Only `describe` and `download` use the network."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import huggingface_hub.constants  # The rest of the package is lazy.

from studio.runtime.errors import Refusal
from studio.runtime.folders import cache_folder
from studio.runtime.i18n import tr
from studio.runtime.job import Job

RESEARCH = "research"
TIMEOUT_SECONDS = 10
LONGEST_WAIT = 86_400  # Seconds. The hub client crashes if its settings ask for more than 24 days.
POLL_SECONDS = 0.1
# Weights come last, so that their presence means that the download is complete. No code, no pickles.
_STAGES = (
    ["config.json", "*token*.json", "vocab.json", "merges.txt", "tokenizer.model", "chat_template.jinja"],
    ["model*.safetensors*"],
)


@dataclass(frozen=True)
class Offer:
    name: str
    size: int | None
    licence: str | None
    files: tuple[str, ...] = ()  # For what is not a language model.

    @property
    def terms(self) -> str:
        """Its size and licence."""
        size = size_in_words(self.size) if self.size else tr("size not stated")
        licence = tr("research use only") if self.licence == RESEARCH else self.licence or tr("no licence stated")
        return f"{size}, {licence}"

    def __str__(self) -> str:
        return f"{self.name} ({self.terms})"


def size_in_words(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def repository_folder(name: str) -> Path:
    """Where the hub's client keeps all versions of a model, for every program on this machine."""
    return Path(huggingface_hub.constants.HF_HUB_CACHE) / f"models--{name.replace('/', '--')}"


def receipts_folder() -> Path:
    """It has a file named after each repository folder that this app has filled, holding the model's name."""
    return cache_folder() / "downloads"


def on_disk(name: str, files: tuple[str, ...] = ()) -> Path | None:
    with suppress(ValueError):
        first = files[0] if files else "config.json"
        if isinstance(found := huggingface_hub.try_to_load_from_cache(name, first), str):
            folder = Path(found).parents[first.count("/")]
            needed = [folder / file for file in files] or weight_files(folder)
            return folder if all(file.exists() for file in needed) else None
    return None


def weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    names = json.loads(index.read_bytes())["weight_map"].values() if index.exists() else ["model.safetensors"]
    return [folder / name for name in sorted(set(names))]


def is_causal(config: dict[str, Any]) -> bool:
    """Whether a config.json allows that the model writes text from left to right."""
    architectures = config.get("architectures")
    return not architectures or any(name.endswith(("ForCausalLM", "LMHeadModel")) for name in architectures)


def describe(name: str) -> Offer:
    """Refuses a language model that could not be fetched or used, before any of it is downloaded."""
    try:
        info = huggingface_hub.model_info(name, files_metadata=True, timeout=TIMEOUT_SECONDS)
        if info.gated:
            huggingface_hub.auth_check(name)
    except huggingface_hub.errors.GatedRepoError as error:
        raise Refusal(
            tr("{0} is gated. Accept its terms on huggingface.co and run “hf auth login”, or choose another.", name)
        ) from error
    except Exception as error:  # The hub client raises those of its HTTP library as well as its own.
        raise Refusal(
            tr("Cannot find the model “{0}” here or on the hub. Check its name and your connection.", name[:80])
        ) from error
    config = info.config or {}
    if not is_causal(config) or (not config.get("architectures") and info.pipeline_tag != "text-generation"):
        raise Refusal(tr("{0} is not a model that carries on a text. Choose one for text generation.", name))
    if config.get("quantization_config"):
        raise Refusal(tr("{0} is a quantised copy. Choose the model that it was made from.", name))
    sizes = [file.size or 0 for file in info.siblings or [] if fnmatch(file.rfilename, "model*.safetensors")]
    if not sizes:
        raise Refusal(
            tr("{0} has no weights in safetensors form, the only kind that cannot run code. Choose another.", name)
        )
    return Offer(name, sum(sizes) or None, info.card_data.license if info.card_data else None)


def download(offer: Offer, job: Job) -> Path:
    """Runs in a child process, because a stalled connection cannot be interrupted in a thread."""
    blobs = repository_folder(offer.name) / "blobs"
    _check_room(offer, blobs)
    with suppress(OSError):
        receipts_folder().mkdir(parents=True, exist_ok=True)
        (receipts_folder() / blobs.parent.name).write_text(offer.name, "utf-8")
    quiet = {"HF_HUB_DISABLE_PROGRESS_BARS": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_XET": "1"}
    patience = {"HF_HUB_ETAG_TIMEOUT": str(min(huggingface_hub.constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT))}
    not_ours = set(blobs.glob("*.incomplete"))
    with tempfile.TemporaryFile() as log:
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, offer.name, *offer.files],
            env=os.environ | quiet | patience,
            stdout=log,
            stderr=log,
        )
        try:
            while child.poll() is None:
                with suppress(OSError):  # A file is renamed as it completes.
                    fetched = sum(file.stat().st_size for file in set(blobs.glob("*")) - not_ours)
                    job.report(
                        fetched / (offer.size or float("inf")),
                        tr("Downloading {0}: {1:,.0f} MB", offer.name, fetched / 1e6),
                    )
                time.sleep(POLL_SECONDS)
        finally:
            child.kill()
            child.wait()
            for part in set(blobs.glob("*.incomplete")) - not_ours:  # The hub client never resumes one.
                part.unlink(missing_ok=True)
        log.seek(0)
        reason = log.read().decode(errors="replace").strip().rpartition("\n")[2].split(": ", 1)[-1][:200]
    if not (folder := on_disk(offer.name, offer.files)):
        raise Refusal(
            tr("Could not download {0}. Check your connection and disk space, and try again.\n{1}", offer.name, reason)
        )
    return folder


def _check_room(offer: Offer, blobs: Path) -> None:
    free = shutil.disk_usage(next(folder for folder in blobs.absolute().parents if folder.exists())).free
    if offer.size and offer.size > free:
        raise Refusal(tr("There is no room for {0}: the disk has {1} free.", offer, size_in_words(free)))


if __name__ == "__main__":
    for patterns in [sys.argv[2:]] if sys.argv[2:] else _STAGES:
        huggingface_hub.snapshot_download(sys.argv[1], allow_patterns=patterns)
