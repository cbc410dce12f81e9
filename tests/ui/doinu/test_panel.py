import random
import subprocess
import sys

import numpy as np
import pretty_midi
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QInputDialog

from studio.audio.decode import read_audio
from studio.audio.sound import RATE
from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance
from studio.runtime.job import Job
from tests.music import pitch_of
from tests.tunes import made_up_tune


def test_the_sound_card_plays_the_tunes_pitches(sound_card, user, window, tmp_path):
    panel, player = window.doinu, window.services.transport.player
    panel.controls.neurri.setCurrentText("7/6")
    random.seed(1)
    user.wait_until(lambda: window.settings_dialog.devices.count())
    user.wait_for_work()
    with (tmp_path / "heard.raw").open("wb") as file:
        command = "parec -d card.monitor --format=float32le --rate=44100 --channels=2 --latency-msec=50"
        recorder = subprocess.Popen(command.split(), stdout=file)
        try:
            user.wait_until(lambda: (tmp_path / "heard.raw").stat().st_size)
            user.press("Ctrl+2", "Ctrl+Return")
            user.wait_until(lambda: (panel.roll.playhead or 0) > 1)
            user.wait_until(lambda: not player.playing)
        finally:
            recorder.kill()
            recorder.wait()
    heard = np.fromfile(tmp_path / "heard.raw", np.float32)
    heard = heard[: len(heard) // 2 * 2].reshape(-1, 2)
    heard = heard[np.argmax(np.abs(heard[:, 0]) > 1e-3) :]
    quarter = RATE * 60 / panel.playing.tempo.value()
    notes = [note for note in panel.tune.notes if note.length >= 0.5]
    middles = [
        heard[int((n.start + 0.4 * n.length) * quarter) : int((n.start + 0.9 * n.length) * quarter)] for n in notes
    ]
    # On some low notes the flute's second harmonic is the loudest.
    assert all(round(pitch_of(middle)) - note.pitch in (0, 12) for middle, note in zip(middles, notes, strict=True))


def test_space_stops_and_plays_and_an_unplugged_device_is_reported(sound_card, user, window):
    player = window.services.transport.player
    user.press("Ctrl+2", "Ctrl+Return")
    user.wait_until(lambda: player.position > 0.3)
    user.press("Space")
    stopped_at = player.position
    assert not player.playing and stopped_at > 0.3
    user.press("Space")
    user.wait_until(lambda: player.position > stopped_at + 0.3)
    sound_card.kill()
    user.wait_until(lambda: "sound device" in user.message)
    assert not player.playing


def test_undo_brings_a_tune_back_and_it_exports(user, window, tmp_path):
    panel, tunes = window.doinu, []
    for _ in range(2):
        user.press("Ctrl+2", "Ctrl+Return")
        user.wait_for_work()
        tunes.append(panel.tune)
    user.press("Ctrl+Z")
    assert panel.roll.tune is tunes[0] is not tunes[1]
    user.save_to(tmp_path / "tune.mid")
    user.press("Ctrl+E")
    user.save_to(tmp_path / "tune.wav")
    panel.exports.audio.trigger()
    user.wait_for_work()
    notes = pretty_midi.PrettyMIDI(str(tmp_path / "tune.mid")).instruments[0].notes
    assert [note.pitch for note in notes] == [note.pitch for note in tunes[0].notes]
    written = read_audio(tmp_path / "tune.wav", Job())
    assert len(written) == len(panel.clip.samples) and pitch_of(written) == pitch_of(panel.clip.samples)


def test_without_fluidsynth_the_tune_still_sounds(user, window, monkeypatch):
    monkeypatch.setitem(sys.modules, "fluidsynth", None)
    user.press("Ctrl+2", "Ctrl+Return")
    user.wait_for_work()
    assert len(window.doinu.roll.tune.lines) == 8 and np.abs(window.doinu.clip.samples).max() > 0.1


def test_auditioning_keeping_and_turning_back(user, window):
    panel = window.doinu
    user.press("Ctrl+2", "Ctrl+Return")
    user.wait_for_work()
    page = panel.candidates.shown
    user.press("Right", "Right", "K", "Ctrl+Return")
    user.wait_for_work()
    assert len(set(page)) == 8 and panel.candidates.keepers == (page[2],) and panel.candidates.shown != page
    user.press("Up")
    assert panel.candidates.shown == page


def test_dragging_splitting_mending_and_reworking_around_a_lock(user, window, qtbot):
    panel, roll = window.doinu, window.doinu.roll
    user.press("Ctrl+2", "Ctrl+Return")
    user.wait_for_work()
    note = max(panel.tune.lines[0], key=lambda note: note.length)
    place, start = panel.tune.notes.index(note), roll.scale.box(note).center().toPoint()
    end = QPoint(start.x(), round(roll.scale.row(note.pitch + 1, 0, 1).center().y()))
    qtbot.mousePress(roll.viewport(), Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(roll.viewport(), end)
    qtbot.mouseRelease(roll.viewport(), Qt.MouseButton.LeftButton, pos=end)
    assert panel.tune.notes[place].pitch == note.pitch + 1
    user.press("S")
    assert panel.tune.misfits == [0] and panel.tunes.mend_button.isVisible()
    panel.tunes.mend_button.click()
    line = panel.tune.lines[0]
    user.press("L", "Ctrl+Return")
    user.wait_for_work()
    assert len(line) == 7 and all(tune.lines[0] == line for tune in panel.candidates.shown)
    assert len({tune.lines[1:] for tune in panel.candidates.shown}) > 4


def test_a_line_break_stops_at_the_longest_line(user, window, qtbot):
    panel, roll = window.doinu, window.doinu.roll
    user.press("Ctrl+2")
    panel.tunes.open(made_up_tune("20/20"))
    start = QPoint(round(roll.scale.x(panel.tune.lines[1][0].start)), 15)
    end = QPoint(roll.viewport().width() - 10, 15)
    qtbot.mousePress(roll.viewport(), Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(roll.viewport(), end)
    qtbot.mouseRelease(roll.viewport(), Qt.MouseButton.LeftButton, pos=end)
    assert panel.tune.neurri.lines == (24, 16)


def test_zooming_holds_the_place_under_the_pointer(user, window):
    roll = window.doinu.roll
    user.press("Ctrl+2")
    window.doinu.tunes.open(made_up_tune("zortziko-txikia"))
    held = roll.scale.quarters(600)
    roll.zoom(3, 600)
    assert roll.span == pytest.approx(roll.length / 3) and roll.scale.quarters(600) == pytest.approx(held, abs=0.01)


def test_the_sheet_takes_its_heading_from_the_project_and_every_stanza(user, window):
    panel = window.doinu
    user.type("mendian gora\nnoa gaur\n\nitsasoan behera\nnator bihar")
    user.press("Ctrl+2")
    panel.tunes.open(made_up_tune("5/3"))
    panel.exports.sheet.trigger()
    dialog = panel.exports.sheet_dialog
    dialog.words.setChecked(True)
    dialog.fields["author"].setText("Ane <i>")
    user.wait_until(lambda: dialog.pages and "Ane &lt;i&gt;" in dialog.pages[0])
    assert "mendian gora" in dialog.pages[0] and user.project.heading.author == "Ane <i>"
    assert dialog.print_button.isEnabled() and not dialog.preview.pixmap().isNull()
    dialog.reject()


def test_a_named_tune_goes_to_the_library_and_comes_back_in_another_project(user, window, monkeypatch):
    panel, tune = window.doinu, made_up_tune()
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("Iñakiren doinua", True))
    user.press("Ctrl+2")
    panel.tunes.open(tune)
    next(command for command in panel.commands if command.text() == "Add to My doinus…").trigger()
    user.wait_for_work()
    window.services.store.new()
    window.panels.bring_forward(panel)
    panel.show_view(panel.library)
    panel.library.search.setText("inaki")
    user.wait_for_work()
    panel.library.table.selectRow(0)
    user.press("Ctrl+Return")
    assert (panel.tune.title, panel.tune.lines) == ("Iñakiren doinua", tune.lines) and panel.view is panel.tunes


def test_a_folder_dropped_on_the_library_is_imported(user, window, tmp_path):
    (folder := tmp_path / "eskola").mkdir()
    write_midi(made_up_tune(), Performance(), folder / "bat.mid")
    user.press("Ctrl+2")
    window.doinu.show_view(library := window.doinu.library)
    user.drop(library, folder)
    user.wait_until(lambda: library.table.entries)
    assert library.table.entries[0].tune.neurri.name == "lauko-txikia"


def test_new_plays_the_tune_that_was_composed_ahead_unless_a_setting_has_changed(user, window):
    panel, ahead = window.doinu, []
    panel.tunes.next_tune.ready.connect(ahead.append)
    user.press("Ctrl+2")
    user.wait_until(lambda: ahead)
    assert not user.project.has_tunes
    user.press("Ctrl+Return")
    user.wait_until(lambda: len(set(ahead)) == 2)
    assert panel.tune == ahead[0] and panel.clip.samples.any()
    panel.controls.neurri.setCurrentText("lauko txikia")
    user.press("Ctrl+Return")
    user.wait_for_work()
    assert panel.tune.neurri.lines == (7, 6, 7, 6)
