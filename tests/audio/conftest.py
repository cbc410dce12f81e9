import pytest

from tests.sound_card import plug_in_card


@pytest.fixture
def card(monkeypatch):
    return plug_in_card(monkeypatch)
