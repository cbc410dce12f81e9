import importlib.util
import re
from pathlib import Path

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QInputDialog, QPushButton

from studio.runtime.i18n import tr
from studio.ui.translation import install_translation
from studio.ui.window import Window

_SPEC = importlib.util.spec_from_file_location("tool", Path(__file__).parents[2] / "packaging" / "translations.py")
_SPEC.loader.exec_module(tool := importlib.util.module_from_spec(_SPEC))


@pytest.fixture(params=["eu", "es"])
def language(request, qapp):
    install_translation(qapp, request.param)
    yield request.param
    install_translation(qapp, "en")


def test_every_text_is_translated_and_compiled_with_the_same_places(language):
    known = tool.translations(language)
    assert set(known) == set(tool.marked_texts()), "run packaging/translations.py"
    for text, translation in known.items():
        assert sorted(re.findall(r"{\d", translation)) == sorted(re.findall(r"{\d", text))
        assert tr(text, 1, 2, 3) == translation.format(1, 2, 3)


def test_the_window_speaks_it_and_fits_a_small_screen(language, window, qtbot):
    (second := Window()).show()
    assert second.panels.tabs.tabText(0) == {"eu": "Hitzak", "es": "Letra"}[language]
    assert second.minimumSizeHint().width() <= 1280 and second.minimumSizeHint().height() <= 660
    assert "Play" not in [each.text() for each in second.findChildren(QPushButton)]
    assert QKeySequence("Return").toString(QKeySequence.SequenceFormat.NativeText) in ("Intro", "Enter")
    assert QInputDialog(second).cancelButtonText() == {"eu": "Utzi", "es": "Cancelar"}[language]
    assert second.close() and second.shut_down(60)
