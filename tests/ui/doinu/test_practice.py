import numpy as np
import pytest

from studio.audio.sound import RATE
from studio.doinu.playback import TuneSynth
from studio.runtime.job import Job
from studio.song.practice.recordings import decoded
from studio.song.practice.rounds import Round
from studio.song.project.file import read_project
from tests.sound_card import plug_in_card
from tests.tunes import hummed, made_up_tune


@pytest.fixture
def panel(user, window):
    user.press("Ctrl+2")
    return window.doinu


def test_an_answer_to_ones_own_task_is_marked_kept_and_undone(user, window, panel, tmp_path):
    challenge, tune = panel.challenge, made_up_tune()
    panel.tunes.open(tune)
    panel.show_view(challenge)
    challenge.controls.tune.setCurrentIndex(1)
    challenge.controls.topic.setText("Mendia")
    challenge.controls.with_rhymes.setChecked(True)
    challenge.controls.first_puntu.setText("goizean jaiki eta / mendira joan da")
    user.press("Ctrl+Return")
    user.wait_for_work()
    assert challenge.answer.tune == tune and challenge.topic.text() == "Mendia" and not user.project.answers
    assert len(set(challenge.answer.task.rhyme_words)) == 2
    challenge.box.editor.setFocus()
    user.type("bai\nez")
    user.wait_until(lambda: "Line 3" in challenge.box.marks.toPlainText())
    window.services.store.save(tmp_path / "eskola.kantu")
    (kept,) = read_project(tmp_path / "eskola.kantu")[0].answers
    assert kept.text == "goizean jaiki eta\nmendira joan da\nbai\nez"
    user.press("Ctrl+Z")
    assert not user.project.answers and challenge.box.editor.toPlainText().endswith("joan da\n")


def test_a_hummed_tune_reaches_the_roll_and_the_microphone_shows_only_meanwhile(user, panel, monkeypatch):
    card, tune = plug_in_card(monkeypatch), made_up_tune()
    card.microphone = hummed(tune)
    panel.controls.neurri.setCurrentText("lauko txikia")
    assert not panel.microphone.sign.isVisible()
    panel.microphone.hum_button.click()
    user.wait_until(lambda: len(card.microphone) == 0)
    assert panel.microphone.sign.isVisible()
    user.press("Esc")
    user.wait_for_work()
    assert [[note.pitch for note in line] for line in panel.tune.lines] == [[n.pitch for n in ns] for ns in tune.lines]
    assert not panel.microphone.sign.isVisible()


@pytest.mark.parametrize(("plugged", "message"), [(False, "No microphone"), (True, "heard nothing")])
def test_a_missing_or_muted_microphone_is_said_plainly(user, panel, monkeypatch, plugged, message):
    plug_in_card(monkeypatch).plugged = plugged
    panel.microphone.record_button.click()
    user.wait_until(lambda: not panel.microphone.recorder or panel.microphone.recorder.seconds)
    panel.microphone.stop()
    user.wait_for_work()
    assert message in user.message and not user.project.recordings and not panel.microphone.sign.isVisible()


def test_a_recording_keeps_time_with_its_tune_and_travels_in_the_project(sound_card, user, window, panel, tmp_path):
    """The card's monitor is the microphone, so it hears the tune itself."""
    panel.playing.tempo.setValue(200)
    panel.tunes.open(made_up_tune("3"))
    user.wait_for_work()
    panel.microphone.record_button.click()
    user.wait_until(lambda: user.project.recordings)
    window.services.store.save(tmp_path / "eskola.kantu")
    (recording,) = read_project(tmp_path / "eskola.kantu")[0].recordings
    played = Round(recording.tune, recording.performance).sound(TuneSynth(), Job()).mean(1)
    size = 2 * len(played)
    likeness = np.fft.irfft(np.fft.rfft(decoded(recording), size) * np.fft.rfft(played, size).conj())
    lag = (likeness.argmax() + len(played)) % size - len(played)
    assert abs(lag) < 0.25 * RATE


def test_the_empty_roll_offers_an_example(user, panel):
    panel.tunes.example.click()
    user.wait_for_work()
    assert panel.tune and panel.clip and not panel.tunes.example.isVisible()
