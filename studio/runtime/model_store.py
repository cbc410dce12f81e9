"""Model folders: `settings.json` and `weights.safetensors`, data only."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from studio.runtime.errors import Refusal
from studio.runtime.files import explained, write_text, written_whole
from studio.runtime.folders import SETTINGS, WEIGHTS
from studio.runtime.i18n import tr


class Network(torch.nn.Module):
    """A network that can be rebuilt from its folder: `settings` are its constructor's arguments."""

    kind: str
    settings: dict[str, Any]

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def migrated(self, weights: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
        """Stored weights, brought up to date."""
        return weights


def save_network(network: Network, folder: Path, training: dict[str, Any]) -> None:
    """Weights are stored as fp16, which halves the download and changes no measured figure."""
    weights = {name: value.detach().cpu().half().contiguous() for name, value in network.state_dict().items()}
    with explained("create", folder):
        folder.mkdir(parents=True, exist_ok=True)
    with written_whole(folder / WEIGHTS) as draft:
        draft.write_bytes(save(weights))
    description = {"kind": network.kind, "network": network.settings, "training": training}
    write_text(folder / SETTINGS, json.dumps(description, indent=2, ensure_ascii=False) + "\n")


def read_settings(folder: Path) -> dict[str, Any]:
    try:
        with explained("read", folder / SETTINGS):
            return dict(json.loads((folder / SETTINGS).read_bytes()))
    except (ValueError, TypeError) as error:
        raise Refusal(tr("{0} is damaged. Copy or train the model again.", folder / SETTINGS)) from error


def load_network[AnyNetwork: Network](
    network_class: type[AnyNetwork], folder: Path, device: torch.device
) -> AnyNetwork:
    description = read_settings(folder)
    if description.get("kind") != network_class.kind:
        raise Refusal(tr("{0} does not hold a {1} model. Choose another folder.", folder, network_class.kind))
    build: Callable[..., AnyNetwork] = network_class
    try:
        network = build(**description["network"])
        network.load_state_dict(network.migrated(load_file(folder / WEIGHTS)))
    except (OSError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise Refusal(tr("The model in {0} is damaged or incomplete. Copy or train it again.", folder)) from error
    return network.to(device).eval()
