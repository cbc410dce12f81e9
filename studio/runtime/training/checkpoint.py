"""What a training run keeps on disk: its latest weights, its best, and the finished model."""

import json
import math
import shutil
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from studio.runtime.files import explained
from studio.runtime.folders import CHECKPOINT, SETTINGS
from studio.runtime.model_store import Network, load_network, read_settings, save_network


@dataclass
class RunState:
    steps: int = 0
    seconds: float = 0.0
    best: float = math.inf  # The validation score of the weights that are kept.
    replacing: bool = False  # Whether the folder held a model when the run began.


class Checkpoint:
    """An empty folder gets each best model as it comes. A model already there stays whole until the run is over."""

    def __init__(self, network: Network, folder: Path, save_extras: Callable[[Path], None]) -> None:
        self._network, self._folder, self._save_extras = network, folder, save_extras
        self._latest = folder / CHECKPOINT
        self.state = RunState(replacing=(folder / SETTINGS).exists())

    def resume(self, worst: float) -> bool:
        """Takes up an interrupted run of the same network, unless its best score is above `worst`."""
        if not (self._latest / SETTINGS).exists():
            return False
        saved = read_settings(self._latest)
        state = RunState(**saved["training"])
        if saved["network"] != json.loads(json.dumps(self._network.settings)) or state.best > worst:
            return False
        self.state = state
        self._load(self._latest)
        return True

    def begin(self, score: float) -> None:
        """Keeps the starting weights, which are the best so far."""
        with explained("create", self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
        if not self.state.replacing:
            self._save_extras(self._folder)
        self.save_best(score)
        self.save_latest()

    def save_latest(self) -> None:
        save_network(self._network, self._latest, asdict(self.state))

    def save_best(self, score: float) -> None:
        self.state.best = score
        save_network(self._network, self._best, {"steps": self.state.steps, "validation": round(score, 4)})

    def finish(self) -> None:
        """Leaves the best weights in the folder and in the network."""
        self._load(self._best)
        self._save_extras(self._folder)
        if self.state.replacing:
            save_network(self._network, self._folder, read_settings(self._best)["training"])
        shutil.rmtree(self._latest)

    @property
    def _best(self) -> Path:
        return self._latest / "best" if self.state.replacing else self._folder

    def _load(self, folder: Path) -> None:
        self._network.load_state_dict(load_network(type(self._network), folder, self._network.device).state_dict())
