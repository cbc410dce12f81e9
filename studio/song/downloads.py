"""The models that have been downloaded, and freeing the disk of them."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from studio.lyrics.models.catalogue import LARGE_MODELS
from studio.mashup.separation.demucs_download import OFFER as DEMUCS
from studio.runtime import hub
from studio.runtime.files import explained
from studio.runtime.int8_copies import copy_folder


@dataclass(frozen=True)
class Download:
    name: str  # On the hub.
    size: int  # Bytes, with its 8-bit copy.


def downloads() -> list[Download]:
    """Largest first. Other programs share the hub's cache, and what only they use is left out."""
    names = {offer.name for offer in (*LARGE_MODELS, DEMUCS)}
    names |= {receipt.read_text("utf-8", "replace") for receipt in hub.receipts_folder().glob("models--*")}
    found = [Download(name, sum(map(_size, _folders(name)))) for name in names]
    return sorted((download for download in found if download.size), key=lambda download: -download.size)


def remove(download: Download) -> None:
    """Release any model that is loaded from it first: Windows cannot delete a file that is in use."""
    for folder in _folders(download.name):
        with explained("delete", folder):
            shutil.rmtree(folder)


def _folders(name: str) -> list[Path]:
    repository = hub.repository_folder(name)
    copies = [copy_folder(snapshot) for snapshot in repository.glob("snapshots/*")]
    return [folder for folder in (*copies, repository) if folder.is_dir()]


def _size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file() and not file.is_symlink())
