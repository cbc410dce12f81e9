import shutil

from PySide6.QtCore import Qt


def test_a_folder_is_ranked_and_one_click_plays_a_pair(user, window, songs, tmp_path):
    panel, finder = window.mashup, window.mashup.partners
    finder.present()
    assert "Drop a song" in user.message and not finder.isVisible()

    (folder := tmp_path / "crate").mkdir()
    for song in songs:
        shutil.copy(song, folder)
    (folder / "broken.mp3").write_text("not a song")
    user.drop(window, songs[0])
    user.wait_for_work()
    window.services.ask_folder = lambda *_: [folder]
    finder.present()
    finder.folder_button.click()
    user.wait_for_work()
    (item,) = finder.list.findItems("", Qt.MatchFlag.MatchContains)
    assert [item.text(column) for column in (1, 2, 3)] == ["band & <b>", "112", "D major · 10B"]
    assert "&lt;b&gt;" in item.toolTip(1) and "broken.mp3" in finder.skipped.toPlainText()

    user.qtbot.mouseClick(
        finder.list.viewport(), Qt.MouseButton.LeftButton, pos=finder.list.visualItemRect(item).center()
    )
    user.wait_for_work()
    assert user.project.pairing.sources["b"].path == folder / songs[1].name
    assert window.services.transport.player.clip is panel.mixer.mix.sound

    finder.search()
    finder.close()
    assert not window.services.workers.partners.tasks
