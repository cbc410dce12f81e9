import time
from types import SimpleNamespace

import numpy as np
import pytest

from studio.audio import player as module
from studio.audio.player import AudioBuffer, Player
from studio.audio.sound import RATE, silence
from tests.music import tone


@pytest.fixture
def device(monkeypatch):
    """One that takes only 48 kHz, and can be unplugged."""
    state = SimpleNamespace(plugged=True, written=[])

    def query_devices(kind):
        if not state.plugged:
            raise ValueError("no device")
        return {"name": "card", "default_samplerate": 48_000, "max_output_channels": 2}

    def stream(rate, *_, **__):
        assert rate == 48_000
        return SimpleNamespace(latency=0, start=int, close=int, write=state.written.append)

    library = SimpleNamespace(
        _initialized=0, _initialize=int, query_devices=query_devices, OutputStream=stream, PortAudioError=OSError
    )
    monkeypatch.setattr(module, "_sounddevice", lambda: library)
    return state


def play_out(player):
    player.play()
    while player.playing:
        time.sleep(0.01)


def test_a_device_plugged_in_later_plays_at_its_own_rate(device):
    (player := Player()).load(AudioBuffer("", tone(440, 1)))
    device.plugged = False
    play_out(player)
    assert "No sound device" in player.problem
    device.plugged = True
    play_out(player)
    assert np.abs(np.fft.rfft(np.concatenate(device.written)[:48_000, 0])).argmax() == 440


def test_only_what_is_rendered_can_be_read():
    clip = AudioBuffer("", silence(RATE), (range(RATE),))
    clip.fill(1000, tone(440, 1)[:500])
    assert [len(clip.read(start, start + 900)) for start in (0, 1000, 1500)] == [0, 500, 0]
