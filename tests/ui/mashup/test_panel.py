import numpy as np
import soundfile

from studio.audio.decode import read_audio
from studio.mashup.arrangement.section_edits import reordered
from studio.runtime.job import Job


def test_two_dropped_songs_mix_by_themselves_and_export_as_heard(user, window, songs, tmp_path):
    panel = window.mashup
    user.drop(window, *songs)
    user.wait_for_work()
    mix = panel.mixer.mix
    assert window.panels.front is panel and not mix.sound.missing and window.services.transport.player.clip is mix.sound
    assert [deck.facts.text()[:17] for deck in panel.decks.values()] == ["100 BPM · C major", "112 BPM · D major"]
    assert all(deck.view.picture.std() > 10 for deck in (*panel.decks.values(), panel.result))
    user.save_to(tmp_path / "mix.flac")
    user.press("Ctrl+E")
    user.save_to(tmp_path / "mix.wav")  # One stem alone can pass full scale, which only floats hold.
    panel.export_stems(by_lane=False)
    user.save_to(tmp_path / "own.mp3")
    panel.decks["a"].exports[1].trigger()
    user.wait_for_work()
    whole = read_audio(tmp_path / "mix.flac", Job())
    voice, band = (soundfile.read(tmp_path / f"mix ({stem}).wav")[0] for stem in ("voice", "backing"))
    assert np.allclose(whole, mix.sound.samples, atol=1e-4) and np.allclose(voice + band, whole, atol=1e-3)
    assert len(read_audio(tmp_path / "own.mp3", Job())) == len(panel.decks["a"].sound.samples)

    (tmp_path / "notes.mp3").write_text("not a song")
    user.drop(panel.decks["a"], tmp_path / "notes.mp3")
    user.wait_for_work()
    assert "notes.mp3" in user.message and panel.mixer.mix is mix and panel.decks["a"].caption.text() == songs[0].stem


def test_one_song_a_deck_then_cancel_swap_and_undo(user, window, songs):
    panel = window.mashup
    user.press("Ctrl+3")
    user.drop(panel.decks["b"], songs[0])
    user.drop(panel.decks["a"], songs[1])
    user.wait_until(lambda: panel.mixer.request)
    user.press("Esc")
    user.wait_for_work()
    first = panel.pairing.plan
    assert panel.mixer.mix is None and "Stopped" in panel.result.caption.text()
    panel.result.swap_button.click()
    user.wait_until(lambda: panel.mixer.mix)
    assert panel.mixer.mix.request.plan.leader != first.leader
    user.press("Ctrl+Z")
    user.wait_until(lambda: panel.mixer.mix.request.plan is first)


def test_studio_quality_is_offered_with_its_terms_and_takes_over(user, window, sung_songs, tiny_demucs):
    panel = window.mashup
    user.drop(window, *sung_songs)
    user.wait_until(lambda: panel.pairing.plan)
    panel.edit(lambda plan: reordered(plan, [0]))
    user.wait_for_work()
    quick = panel.mixer.mix.sound
    panel.result.quality.click()
    assert "84 MB, research use only" in panel.quality.text.text() and not panel.result.quality.isChecked()
    window.services.ask_folder = lambda *_: [tiny_demucs]
    panel.quality.folder_button.click()
    user.wait_until(lambda: panel.mixer.better)
    user.wait_for_work()
    clip = window.services.transport.player.clip
    assert panel.result.quality.isChecked() and clip is panel.mixer.mix.sound
    assert clip.samples.shape == quick.samples.shape and not np.allclose(clip.samples, quick.samples, atol=1e-3)


def test_arranging_afresh_says_how_to_get_the_edits_back(user, window, sung_songs):
    panel = window.mashup
    user.drop(window, *sung_songs)
    user.wait_until(lambda: panel.pairing.plan)
    panel.swap()
    assert "Undo" not in user.message
    user.wait_until(lambda: panel.pairing.plan)
    panel.edit(lambda plan: reordered(plan, [0]))
    edited = panel.pairing.plan
    panel.swap()
    assert "Undo" in user.message
    window.undo_button.click()
    assert panel.pairing.plan is edited
