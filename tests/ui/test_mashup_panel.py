import numpy as np

from studio.audio.decode import read_audio
from studio.runtime.job import Job


def test_two_dropped_songs_mix_by_themselves_and_export_as_heard(user, window, songs, tmp_path):
    panel = window.mashup
    user.drop(window, *songs)
    user.wait_for_work()
    assert window.panel is panel and panel.mix.finished
    assert [deck.facts.text()[:17] for deck in panel.decks.values()] == ["100 BPM · C major", "112 BPM · D major"]
    assert all(deck.spectrogram.picture.std() > 10 for deck in (*panel.decks.values(), panel.result))
    assert window.desk.transport.player.clip is panel.mix.clip
    user.save_to(tmp_path / "mix.flac")
    user.press("Ctrl+E")
    user.wait_for_work()
    assert np.allclose(read_audio(tmp_path / "mix.flac", Job()), panel.mix.clip.samples, atol=1e-4)
    assert window.minimumSizeHint().width() <= 1280 and window.minimumSizeHint().height() <= 660

    mix = panel.mix
    (tmp_path / "notes.mp3").write_text("not a song")
    user.drop(panel.decks["a"], tmp_path / "notes.mp3")
    user.wait_for_work()
    assert "notes.mp3" in user.message and panel.mix is mix and panel.decks["a"].caption.text() == songs[0].name


def test_one_song_a_deck_then_cancel_swap_and_undo(user, window, songs):
    panel = window.mashup
    user.press("Ctrl+3")
    user.drop(panel.decks["b"], songs[0])
    user.drop(panel.decks["a"], songs[1])
    user.wait_until(lambda: panel.mix)
    user.press("Esc")
    user.wait_for_work()
    assert panel.mix is None and not panel.export_button.isEnabled()
    panel.swap_button.click()
    user.wait_until(lambda: panel.mix)
    assert panel.mix.plan.sections[0].backing == "a"
    user.press("Ctrl+Z")
    user.wait_until(lambda: panel.mix)
    assert panel.mix.plan.semitones == {"a": -2, "b": 0}
