import numpy as np

from studio.audio.player import AudioBuffer, Player
from studio.audio.recorder import Recorder
from studio.audio.sound import RATE
from tests.music import tone
from tests.sound_card import wait_until


def test_no_microphone_is_said_plainly(card):
    card.plugged = False
    recorder = Recorder()
    assert recorder.wait(30) and "No microphone" in recorder.problem and len(recorder.sound()) == 0


def test_what_was_heard_outlasts_an_unplugged_microphone(card):
    card.rate = 48_000
    card.microphone = np.sin(2 * np.pi * 440 * np.arange(48_000) / 48_000).astype(np.float32)
    recorder = Recorder()
    wait_until(lambda: recorder.seconds >= 1)
    card.plugged = False
    assert recorder.wait(30) and "stopped answering" in recorder.problem
    assert np.abs(np.fft.rfft(recorder.sound()[:RATE])).argmax() == 440


def test_playing_does_not_restart_the_device_under_a_recording(card):
    recorder, player = Recorder(), Player()
    wait_until(lambda: recorder.seconds > 0)
    player.load(AudioBuffer("", tone(440, 0.1)))
    player.play()
    wait_until(lambda: not player.playing)
    recorder.stop()
    assert recorder.wait(30) and card.restarts == 1 and card.written and not recorder.problem
