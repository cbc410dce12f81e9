"""Keeping a model loaded, and falling back to the CPU when a GPU lets it down."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from studio.runtime.device import pick_device
from studio.runtime.i18n import tr
from studio.runtime.log import report_unexpected

if TYPE_CHECKING:
    import torch


class ModelCache[Model]:
    """Holds the model that was used last. Call it from one thread only."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._loaded: dict[Hashable, Model] = {}

    def run[Result](
        self, load: Callable[[torch.device], Model], work: Callable[[Model], Result], choice: str, name: str = ""
    ) -> Result:
        """`load` is called only when `name` or the device differs from last time."""
        device = pick_device(choice)
        try:
            if (name, device) not in self._loaded:
                self._loaded.clear()  # First, so that two large models are never in memory together.
                self._loaded[name, device] = load(device)
            return work(self._loaded[name, device])
        except (RuntimeError, FloatingPointError) as error:  # Out of memory, a missing operation, or NaN.
            if device.type == "cpu":
                raise
            report_unexpected(error)
        self._notify(
            tr("The {0} device could not run this model, so the CPU is redoing the work.", device.type.upper())
        )
        return self.run(load, work, "cpu", name)
