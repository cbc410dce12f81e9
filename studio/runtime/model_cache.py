"""Keeping a model loaded, and falling back to the CPU when a GPU lets it down or is taken."""

import ctypes
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from studio import runtime
from studio.runtime.i18n import tr
from studio.runtime.log import report_unexpected

if TYPE_CHECKING:
    import torch

DEVICE_CHOICES = ("auto", "cpu", "cuda", "mps")

# Two threads on Apple's GPU kill the process, so one thread does all the work there, and frees what was loaded there.
_MPS_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="mps")
_MPS_IN_USE = threading.Lock()


class ModelCache[Model]:
    """Holds the model that was used last. Call it from one thread only."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._loaded: dict[tuple[str, str], Model] = {}  # By name and kind of device.
        self._kept_off: set[tuple[str, str]] = set()  # Models that run on the CPU instead of that device.

    def holds(self, name: str) -> bool:
        """Unlike the rest, safe to ask from any thread."""
        return any(loaded == name for loaded, _ in list(self._loaded))

    def release(self) -> None:
        released, self._loaded = self._loaded, {}
        if any(device == "mps" for _, device in released) and not _on_main_thread():
            _MPS_THREAD.submit(released.clear)
        elif released:
            released.clear()
            return_free_memory()

    def run[Result](
        self, load: Callable[[torch.device], Model], work: Callable[[Model], Result], choice: str, name: str = ""
    ) -> Result:
        """`load` is called only when `name` or the device differs from last time."""
        device = runtime.pick_device(choice)
        if device.type != "cpu" and (name, device.type) not in self._kept_off:
            try:
                if device.type != "mps":
                    return self._run_on(device, load, work, name)
                if _MPS_IN_USE.acquire(blocking=False):  # Waiting could take as long as a training run.
                    return self._run_on_mps(device, load, work, name)
            except (RuntimeError, FloatingPointError) as error:  # Out of memory, a missing operation, or NaN.
                report_unexpected(error)
                self._notify(
                    tr("The {0} device could not run this model, so the CPU is redoing the work.", device.type.upper())
                )
            self._kept_off.add((name, device.type))
        return self._run_on(runtime.pick_device("cpu"), load, work, name)

    def _run_on[Result](
        self, device: torch.device, load: Callable[[torch.device], Model], work: Callable[[Model], Result], name: str
    ) -> Result:
        if (name, device.type) not in self._loaded:
            self.release()  # First, so that two large models are never in memory together.
            self._loaded[name, device.type] = load(device)
        return work(self._loaded[name, device.type])

    def _run_on_mps[Result](
        self, device: torch.device, load: Callable[[torch.device], Model], work: Callable[[Model], Result], name: str
    ) -> Result:
        try:
            run = partial(self._run_on, device, load, work, name)
            if _on_main_thread():  # The command has no other, and Ctrl+C reaches only this one.
                return run()
            if (name, device.type) not in self._loaded:
                self.release()  # From here, so that it is done before the load and not queued behind it.
            return _MPS_THREAD.submit(run).result()
        finally:
            _MPS_IN_USE.release()


def return_free_memory() -> None:
    """glibc would keep most of a freed model's memory for this process."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
