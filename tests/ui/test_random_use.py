"""KANTU_ACTIONS=2000 makes the long run."""

import os
import random
import threading

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QInputDialog, QMessageBox, QPushButton

from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.audio.sound import RATE
from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance
from studio.runtime.job import Job
from studio.song.project.file import read_project, save_project
from tests.tunes import made_up_tune

ACTIONS, SEED = int(os.environ.get("KANTU_ACTIONS", 150)), int(os.environ.get("KANTU_SEED", 0))
KEYS = (
    "Ctrl+Return Esc Ctrl+Z Ctrl+Shift+Z Ctrl+Space Ctrl+1 Ctrl+2 Ctrl+3 Left Right Up Down Tab K S J L R N Del".split()
)
LEFT_ALONE = ("Quit", "Learn a style", "Download", "Check my set-up", "English", "Euskara", "Español")


def allowed(controls):
    return [each for each in controls if each.text() and not each.text().startswith(LEFT_ALONE)]


def test_random_use_breaks_nothing_and_leaves_no_thread(
    sound_card, user, window, sung_songs, tmp_path, monkeypatch, qtbot
):
    rng, files = random.Random(SEED), [tmp_path / name for name in ("a.flac", "b.flac", "t.mid", "w.txt", "bad.mp3")]
    for short, song in zip(files, sung_songs, strict=False):
        write_audio(read_audio(song, Job())[4 * RATE : 18 * RATE], short, Job())
    write_midi(made_up_tune(), Performance(), files[2])
    files[3].write_text("Goizean jaiki eta\nmendira noa ni\n\nI saw the morning light\n")
    files[4].write_text("not a song")
    window.services.ask_open = lambda *_: [rng.choice([*files, tmp_path / "out.kantu"])]
    window.services.ask_folder = lambda *_: [tmp_path]
    window.services.ask_save = lambda parent, title, name, filters, *_: (
        tmp_path / f"out{rng.choice(list(filters.values()))}"
    )
    monkeypatch.setattr(QMessageBox, "exec", lambda box: rng.choice(allowed(box.buttons())).click())
    monkeypatch.setattr(QDialog, "exec", lambda dialog: QDialog.DialogCode.Rejected)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("", False))

    def usable(kind):
        found = (each for each in window.findChildren(kind) if each.isEnabled() and each.isVisible())
        menu_buttons = [each for each in window.findChildren(QPushButton) if each.menu()]
        shut_away = [item for each in menu_buttons if not each.isEnabled() for item in each.menu().actions()]
        return [each for each in found if each not in menu_buttons and each not in shut_away]

    def press_something(kind, press):
        press(rng.choice(allowed(usable(kind))))

    def choose():
        if menus := [each for each in usable(QComboBox) if each.count()]:
            menu = rng.choice(menus)
            place = rng.randrange(menu.count())
            menu.setCurrentIndex(place)
            menu.activated.emit(place)

    def click():
        view = rng.choice([window.doinu.roll, window.mashup.result.view, window.lyrics.editor])
        point = QPoint(rng.randrange(view.width()), rng.randrange(view.height()))
        rng.choice([qtbot.mouseClick, qtbot.mouseDClick])(view.viewport(), Qt.MouseButton.LeftButton, pos=point)

    def close():
        if window.close():
            window.show()

    def is_idle():
        window.doinu.microphone.stop()  # It would listen for ten minutes.
        return not any(worker.tasks for worker in window.services.workers)

    moves = {
        lambda: user.press(rng.choice(KEYS)): 8,
        lambda: press_something(QAction, QAction.trigger): 6,
        lambda: press_something(QAbstractButton, QAbstractButton.click): 6,
        lambda: window.lyrics.editor.insertPlainText(rng.choice(["la mar ", "\n", "[Am]", "😀", "gure mendia"])): 2,
        lambda: user.drop(window, *rng.choice([files[:2], rng.sample(files, rng.randint(1, 3))])): 1,
        choose: 2,
        click: 3,
        close: 0.2,
    }
    for number in range(1, ACTIONS + 1):
        rng.choices(list(moves), list(moves.values()))[0]()
        if popup := QApplication.activePopupWidget():
            popup.close()
        qtbot.wait(rng.choice([1, 1, 20, 150]))
        if number % (ACTIONS // 5) == 0:
            user.wait_until(is_idle)
            save_project(project := window.services.store.project, tmp_path / "check.kantu")
            reopened = read_project(tmp_path / "check.kantu")[0]
            assert (reopened.candidates, reopened.pairing.plan) == (project.candidates, project.pairing.plan)
    assert window.shut_down(60)
    assert not {each.name for each in threading.enumerate()} & {"player", "recorder"}
