"""The one owner of the sound device, for playing and for recording."""

import importlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.system import install_command

type Direction = Literal["input", "output"]

BLOCK = 2048  # Frames.
LATENCY = 0.15  # Seconds: enough to ride out a busy model.

_IN_USE = {"input": threading.Lock(), "output": threading.Lock()}  # Some cards take one stream each way.
_PORTAUDIO = threading.Lock()  # It opens and closes streams for one thread at a time.
_open_streams: list[Any] = []


def portaudio() -> Any:
    try:
        return importlib.import_module("sounddevice")
    except Exception as error:  # OSError without the library; its own error class without a sound server.
        raise Refusal(
            tr("PortAudio is missing or cannot start, so nothing can play. Run: {0}", install_command("portaudio"))
        ) from error


def device_name(direction: Direction) -> str:
    with _PORTAUDIO:
        return str(_find(direction)["name"])


@contextmanager
def open_stream(direction: Direction) -> Iterator[Any]:
    """A started `sounddevice` stream of float32 on the default device, at its own rate and with one or two channels.

    It waits for any other stream in that direction to close. The device's failures become refusals.
    """
    library = portaudio()
    with _IN_USE[direction]:
        try:
            with _PORTAUDIO:
                device = _find(direction)
                kind = library.InputStream if direction == "input" else library.OutputStream
                channels = min(2, device[f"max_{direction}_channels"])
                stream = kind(device["default_samplerate"], BLOCK, channels=channels, dtype="float32", latency=LATENCY)
                _open_streams.append(stream)
            try:
                stream.start()
                yield stream
            finally:
                with _PORTAUDIO:
                    _open_streams.remove(stream)
                    stream.close()
        except library.PortAudioError as error:
            if direction == "input":
                raise Refusal(tr("The microphone stopped answering. Check it, and that the app may use it.")) from error
            raise Refusal(tr("The sound device stopped answering. Check it and press Play again.")) from error


def _find(direction: Direction) -> dict[str, Any]:
    library = portaudio()
    try:
        if not _open_streams:  # Only a restart finds a device that was plugged in or out, but it closes every stream.
            if library._initialized:
                library._terminate()
            library._initialize()
        return dict(library.query_devices(kind=direction))
    except (library.PortAudioError, ValueError) as error:
        if direction == "input":
            raise Refusal(tr("No microphone was found. Connect one and try again.")) from error
        raise Refusal(
            tr("No sound device was found. Connect speakers or headphones and press Play again; export still works.")
        ) from error
