"""Models from the Hugging Face hub. Only `describe` and `download` use the network."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

RESEARCH = "research"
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

    def __str__(self) -> str:
        size = f"{self.size / 1e6:,.0f} MB" if self.size else tr("size not stated")
        terms = tr("research use only") if self.licence == RESEARCH else self.licence or tr("no licence stated")
        return f"{self.name} ({size}, {terms})"


def on_disk(name: str, files: tuple[str, ...] = ()) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    with suppress(ValueError):
        if isinstance(config := try_to_load_from_cache(name, files[0] if files else "config.json"), str):
            folder = Path(config).parent
            needed = [folder / file for file in files] or weight_files(folder)
            return folder if all(file.exists() for file in needed) else None
    return None


def weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    names = json.loads(index.read_bytes())["weight_map"].values() if index.exists() else ["model.safetensors"]
    return [folder / name for name in sorted(set(names))]


def describe(name: str) -> Offer:
    from huggingface_hub import model_info

    try:
        info = model_info(name, files_metadata=True, timeout=10)
    except Exception as error:  # The hub client raises those of its HTTP library as well as its own.
        raise Refusal(
            tr("Cannot find the model “{0}” here or on the hub. Check its name and your connection.", name[:80])
        ) from error
    weights = [
        file
        for file in info.siblings or []
        if file.rfilename.startswith("model") and file.rfilename.endswith(".safetensors")
    ]
    if not weights:
        raise Refusal(
            tr("{0} has no weights in safetensors form, the only kind that cannot run code. Choose another.", name)
        )
    return Offer(
        name, sum(file.size or 0 for file in weights) or None, info.card_data.license if info.card_data else None
    )


def download(offer: Offer, job: Job) -> Path:
    """Runs in a child process, because a stalled connection cannot be interrupted in a thread."""
    from huggingface_hub.constants import HF_HUB_CACHE

    blobs = Path(HF_HUB_CACHE) / f"models--{offer.name.replace('/', '--')}" / "blobs"
    quiet = {"HF_HUB_DISABLE_PROGRESS_BARS": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_XET": "1"}
    not_ours = set(blobs.glob("*.incomplete"))
    with tempfile.TemporaryFile() as log:
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, offer.name, *offer.files],
            env=os.environ | quiet,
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
                time.sleep(0.1)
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


if __name__ == "__main__":
    from huggingface_hub import snapshot_download

    for patterns in [sys.argv[2:]] if sys.argv[2:] else _STAGES:
        snapshot_download(sys.argv[1], allow_patterns=patterns)
