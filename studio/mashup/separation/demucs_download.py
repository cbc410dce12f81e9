"""Where HTDemucs comes from, and on what terms."""

from pathlib import Path

from studio.runtime import hub

OFFER = hub.Offer("adefossez/HTDemucs", 84_000_000, hub.RESEARCH, ("htdemucs.yaml", "955717e8.safetensors"))


def downloaded() -> Path | None:
    return hub.on_disk(OFFER.name, OFFER.files)
