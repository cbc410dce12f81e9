from PySide6.QtWidgets import QPushButton


def test_an_empty_panel_offers_an_example_that_mixes(user, window):
    user.press("Ctrl+3")
    offer = window.mashup.findChild(QPushButton, "example")
    assert offer.isVisible()
    offer.click()
    user.wait_until(lambda: window.mashup.mixer.mix)
    assert {clip.side for clip in user.project.pairing.plan.clips} == {"a", "b"} and offer.isHidden()
    assert window.mashup.clip.seconds > 30 and window.mashup.clip.samples.any()
    plan = user.project.pairing.plan
    window.mashup.swap()
    assert "no voice" in user.message and user.project.pairing.plan is plan
