from types import SimpleNamespace

import psutil
import pytest

from studio.lyrics.models.catalogue import SALAMANDRA_2B, SMOLLM_1_7B, SMOLLM_360M
from studio.lyrics.styles import library
from studio.runtime import hub
from tests.hub_models import as_downloaded


@pytest.fixture(autouse=True)
def fetched(monkeypatch, empty_hub_cache):
    """The names of the models that were downloaded, to a machine with 16 GB."""
    names = []
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=16e9))
    monkeypatch.setattr(hub, "download", lambda offer, job: names.append(offer.name) or as_downloaded(offer.name))
    return names


def test_the_first_suggest_is_answered_at_once_and_offers_the_best_model(user, window, fetched):
    offer = window.lyrics.chooser.offer
    user.press("Ctrl+Return")
    user.wait_for_work()
    assert window.lyrics.suggestions.count() == 8
    assert offer.isVisible() and "SmolLM2-1.7B (3.4 GB, Apache-2.0)" in offer.text.text() and not fetched
    offer.download_button.click()
    user.wait_for_work()
    window.lyrics.chooser.note_used(SMOLLM_1_7B.name)
    assert fetched == [SMOLLM_1_7B.name] and not offer.isVisible() and window.lyrics.chooser.models.chosen == ""


def test_an_offer_belongs_to_its_language_and_is_not_repeated_once_declined(window):
    chooser = window.lyrics.chooser
    chooser.note_used(library.GRU)
    chooser.offer.decline_button.click()
    chooser.note_used(library.GRU)
    assert chooser.offer.isHidden()
    chooser.guess_from("", expected="eu")
    chooser.note_used(library.GRU)
    assert not chooser.offer.isHidden() and "salamandra-2b (4.5 GB" in chooser.offer.text.text()
    chooser.guess_from("", expected="en")
    assert chooser.offer.isHidden()


def test_a_model_chosen_from_the_menu_is_used_once_it_has_been_downloaded(user, window, fetched):
    chooser = window.lyrics.chooser
    chooser.models.setCurrentIndex(chooser.models.findData(SMOLLM_360M.name))
    chooser.models.activated.emit(chooser.models.currentIndex())
    user.wait_for_work()
    assert chooser.models.chosen == "" and "727 MB" in chooser.offer.text.text()
    chooser.offer.download_button.click()
    user.wait_for_work()
    assert fetched == [chooser.models.chosen] == [SMOLLM_360M.name]


def test_a_prompted_style_asks_for_the_model_that_it_steers(user, window, lyrics_folder, fetched):
    dialog, chooser = window.lyrics.styles.dialog, window.lyrics.chooser
    user.drop(window, lyrics_folder)
    user.wait_for_work()
    assert dialog.kinds.currentData() == library.GRU
    dialog.kinds.setCurrentIndex(dialog.kinds.findData(library.PROMPTED))
    dialog.start_button.click()
    user.wait_until(lambda: not chooser.offer.isHidden())
    chooser.offer.download_button.click()
    user.wait_for_work()
    assert fetched == [SALAMANDRA_2B.name] and chooser.models.currentText() == "Mi reguetón"
