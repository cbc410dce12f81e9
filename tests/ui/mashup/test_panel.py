import numpy as np
from PySide6.QtCore import QMimeData, QPoint, Qt

from studio.audio.decode import read_audio
from studio.runtime.job import Job
from studio.ui.mashup.deck import BLOCK_TYPE


def test_two_dropped_songs_mix_by_themselves_and_export_as_heard(user, window, songs, tmp_path):
    panel = window.mashup
    user.drop(window, *songs)
    user.wait_for_work()
    mix = panel.mixer.mix
    assert window.panels.front is panel and not mix.clip.missing and window.services.transport.player.clip is mix.clip
    assert [deck.facts.text()[:17] for deck in panel.decks.values()] == ["100 BPM · C major", "112 BPM · D major"]
    assert all(deck.spectrogram.view.picture.std() > 10 for deck in (*panel.decks.values(), panel.result))
    user.save_to(tmp_path / "mix.flac")
    user.press("Ctrl+E")
    panel.export(apart=True)
    user.wait_for_work()
    whole, voice, band = (read_audio(tmp_path / f"mix{n}.flac", Job()) for n in ("", " (voice)", " (backing)"))
    assert np.allclose(whole, mix.clip.samples, atol=1e-4) and np.median(np.abs(voice + band - whole)) < 1e-3

    (tmp_path / "notes.mp3").write_text("not a song")
    user.drop(panel.decks["a"], tmp_path / "notes.mp3")
    user.wait_for_work()
    assert "notes.mp3" in user.message and panel.mixer.mix is mix and panel.decks["a"].caption.text() == songs[0].name


def test_one_song_a_deck_then_cancel_swap_and_undo(user, window, songs):
    panel = window.mashup
    user.press("Ctrl+3")
    user.drop(panel.decks["b"], songs[0])
    user.drop(panel.decks["a"], songs[1])
    user.wait_until(lambda: panel.mixer.order)
    user.press("Esc")
    user.wait_for_work()
    first = panel.pairing.plan
    assert panel.mixer.mix is None and "Stopped" in panel.result.caption.text()
    panel.result.swap_button.click()
    user.wait_until(lambda: panel.mixer.mix)
    assert panel.mixer.mix.order.plan.leader != first.leader
    user.press("Ctrl+Z")
    user.wait_until(lambda: panel.mixer.mix.order.plan is first)


def test_sections_and_corrections_are_one_gesture_each(user, window, sung_songs, qtbot):
    panel, view = window.mashup, window.mashup.result.spectrogram
    user.drop(window, *sung_songs)
    user.wait_until(lambda: panel.mixer.mix)
    sections = panel.pairing.plan.sections
    second = QPoint(round(view.x_of(panel.pairing.plan.starts[1] + 1)), 5)
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=second)
    user.press("R")
    assert panel.pairing.plan.sections == sections[:2] + sections[1:]
    user.press("Del", "Left", "Alt+Left")
    assert panel.pairing.plan.sections == (sections[1], sections[0], *sections[2:])
    assert len(view.view.blocks) == len(sections)  # Before any of it has been mixed.

    (data := QMimeData()).setData(BLOCK_TYPE, b"B:0")
    user.drop_data(panel.result, data, view.pos() + QPoint(3, 5))
    assert panel.pairing.plan.sections[0].voice.side == "b" and panel.pairing.plan.sections[0].voice.beats[0] < 0.1

    shift, beat = panel.pairing.plan.semitones["a"], panel.decks["a"].loaded.song.grid.times[4]
    panel.decks["a"].shift_buttons[1].click()
    panel.result.tempo.setValue(120)
    panel.decks["a"].grid_buttons[3].click()
    user.wait_until(lambda: panel.mixer.mix.order.plan is panel.pairing.plan)
    assert (panel.pairing.plan.semitones["a"], round(panel.pairing.plan.bpm)) == (shift + 1, 120)
    assert abs(panel.decks["a"].loaded.song.grid.times[4] - beat - 0.3) < 0.02
    panel.decks["b"].grid_buttons[1].click()
    user.wait_until(lambda: panel.decks["b"].facts.text().startswith("56 BPM") and panel.pairing.plan)


def test_studio_quality_is_offered_with_its_terms_and_takes_over(user, window, sung_songs, tiny_demucs):
    panel = window.mashup
    user.drop(window, *sung_songs)
    user.wait_until(lambda: panel.pairing.plan)
    panel.edit(lambda plan, songs: type(plan)(plan.sections[:1], plan.leader, plan.paces, plan.semitones))
    user.wait_for_work()
    quick = panel.mixer.mix.clip
    panel.result.quality.click()
    assert "84 MB, research use only" in panel.quality.text.text() and not panel.result.quality.isChecked()
    window.services.ask_folder = lambda *_: [tiny_demucs]
    panel.quality.folder_button.click()
    user.wait_until(lambda: panel.mixer.better)
    user.wait_for_work()
    clip = window.services.transport.player.clip
    assert panel.result.quality.isChecked() and clip is panel.mixer.mix.clip
    assert clip.samples.shape == quick.samples.shape and not np.allclose(clip.samples, quick.samples, atol=1e-3)
