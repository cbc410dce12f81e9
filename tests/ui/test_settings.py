from studio.mashup.separation.demucs_download import OFFER
from studio.runtime import hub


def test_a_downloaded_model_is_listed_with_its_size_and_removed_only_when_confirmed(user, window):
    (folder := hub.repository_folder(OFFER.name)).mkdir(parents=True)
    (folder / "weights").write_bytes(bytes(3_000_000))
    dialog = window.settings_dialog
    dialog.show()
    user.wait_for_work()
    assert dialog.models.item(0).text() == f"{OFFER.name}  ·  3 MB"
    dialog.models.setCurrentRow(0)
    for answer, kept in ((None, True), ("Remove", False)):
        user.answer(answer)
        dialog.remove_button.click()
        user.wait_for_work()
        assert folder.exists() == kept == bool(dialog.models.count())


def test_a_message_floats_without_moving_the_page_and_goes_away(user, window, monkeypatch):
    monkeypatch.setattr("studio.ui.toast.SHORTEST_MS", 1)
    page = window.panels.geometry()
    window.services.notice.say("Saved")
    assert window.services.notice.isVisible() and window.rect().contains(window.services.notice.geometry())
    user.wait_until(window.services.notice.isHidden)
    assert window.panels.geometry() == page
