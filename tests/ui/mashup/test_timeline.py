from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt

from studio.audio.sound import RATE
from studio.mashup.arrangement.plan import Clip
from studio.ui.mashup.lanes.lanes_image import LanesImage
from studio.ui.mashup.lanes.selection import Bars
from studio.ui.mashup.song_view import Passage

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def panel(user, window, sung_songs):
    user.drop(window, *sung_songs)
    user.wait_until(lambda: window.mashup.mixer.mix)
    window.mashup.result.view.setFocus()
    return window.mashup


def point(view, beat, lane=None):
    """On that lane, or else on the picture."""
    y = view.lane_row(lane).center().y() if lane else view.lane_row("voice").top() - 5
    return QPoint(round(view.x_of(float(view.plan.seconds_at(beat)))), round(y))


def drag(qtbot, view, start, end):
    """Returns the ghost that showed before the button was let go."""
    qtbot.mousePress(view.viewport(), LEFT, pos=start)
    qtbot.mouseMove(view.viewport(), end)
    ghost = getattr(view, "ghost", None)
    view.grab()
    qtbot.mouseRelease(view.viewport(), LEFT, pos=end)
    return ghost


def test_sections_and_clips_are_edited_by_keyboard_and_all_of_it_undoes(user, panel):
    first, view = panel.pairing.plan, panel.result.view
    sections = first.sections
    user.press("Right", "Right", "R")
    assert panel.pairing.plan.sections == sections[:2] + sections[1:] == view.plan.sections  # Before it is mixed.
    user.press("Del", "Left", "Alt+Left")
    assert panel.pairing.plan.sections == (sections[1], sections[0], *sections[2:])
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Right", "Down")
    voice = view.chosen
    assert panel.pairing.plan == first and voice.stem == "voice"
    user.press("Alt+Right", "Alt+Shift+Left", "Shift+Left", "L")
    assert (view.chosen.start, view.chosen.end) == pytest.approx((voice.start + 3, voice.end + 2))
    panel.result.inspector.gain.slider.setValue(-2)
    panel.result.inspector.gain.slider.setValue(-4)
    assert view.chosen.gain == -4 and panel.result.inspector.gain.value_label.text() == "-4 dB"
    user.press("Ctrl+Z")
    kept = view.chosen
    assert kept.locked and kept.gain == 0 and kept in panel.pairing.plan.clips
    user.press("Ctrl+Return")
    user.wait_until(lambda: panel.pairing.arrange_options.take == 1)
    assert kept in panel.pairing.plan.clips
    user.press("M")
    assert kept not in panel.pairing.plan.clips


def test_a_click_overrules_where_an_edit_was_to_be_heard(user, panel):
    plan, player = panel.pairing.plan, panel.services.transport.player
    panel.edit(lambda plan: replace(plan, voice_level=2), hear_from=plan.bar_starts[-2])
    panel.result.play(1.0)
    player.stop()
    user.wait_until(lambda: panel.mixer.mix.request.plan is panel.pairing.plan)
    assert player.position == pytest.approx(1, abs=0.5)


def test_the_mouse_moves_trims_and_drops_where_the_ghost_shows(user, panel, qtbot):
    view = panel.result.view
    voice = next(clip for clip in view.plan.clips if clip.stem == "voice")
    ghost = drag(qtbot, view, point(view, voice.middle, "voice"), point(view, voice.middle + 4.6, "voice"))
    assert ghost == voice.moved(4) == view.chosen and ghost in panel.pairing.plan.clips
    edge = point(view, ghost.start, "voice") + QPoint(2, 0)
    assert drag(qtbot, view, edge, point(view, round(ghost.start) + 8, "voice")).start == round(ghost.start) + 8
    assert view.chosen.song_seconds(ghost.end) == pytest.approx(ghost.song_seconds(ghost.end))

    deck = panel.decks["a"].view
    drag(qtbot, deck, *(QPoint(round(deck.x_of(seconds)), 40) for seconds in (10, 14)))
    assert (deck.chosen.start, deck.chosen.end) == pytest.approx((9.6, 14.4), abs=0.05)
    user.drop_data(view.viewport(), deck.chosen.as_mime(), point(view, 17, "bass"))
    bass = panel.pairing.plan.clip_at(17, "bass")
    assert (bass.side, bass.stem, bass.start, bass.end) == ("a", "bass", 16, 24)
    assert panel.pairing.plan.clip_at(17, "drums").stem == "drums"

    assert drag(qtbot, view, point(view, 25), point(view, 30)) == view.chosen == Bars(24, 32)
    view.setFocus()
    user.press("D", "P")
    plan = panel.pairing.plan
    assert plan.clip_at(25, "drums") and not plan.clip_at(25, "bass") and plan.clip_at(33, "drums")
    user.wait_until(lambda: panel.mixer.mix.request.plan is plan)
    sound = panel.mixer.mix.sound
    assert sound.loops and [sound.loop_start, sound.loop_end] == pytest.approx(RATE * plan.seconds_at([24, 32]), abs=1)


def test_a_part_takes_one_section_and_corrections_are_one_gesture_each(user, panel):
    view, before = panel.result.view, panel.pairing.plan
    user.drop_data(view.viewport(), Passage("a", 0, 40, is_part=True).as_mime(), QPoint(3, 5))
    band, after = view.chosen, before.section_starts[1] + 0.5
    assert isinstance(band, Clip) and (band.side, band.stem, band.end) == ("a", "backing", before.section_starts[1])
    assert view.plan.clip_at(after, "drums").song_seconds(after) == before.clip_at(after, "drums").song_seconds(after)

    deck, plan = panel.decks["b"], panel.pairing.plan
    deck.view.choose(Passage("b", 0, 8))
    deck.part_commands[3].trigger()
    user.wait_until(lambda: deck.loaded.song.parts[0].kind == "bridge")
    assert deck.loaded.song.parts[0].end == 8 and panel.pairing.plan == plan

    shift, beat = before.semitones["a"], panel.decks["a"].loaded.song.grid.times[4]
    panel.decks["a"].shift_buttons[1].click()
    panel.result.tempo.setValue(120)
    panel.result.headers.mutes["voice"].click()
    panel.decks["a"].grid_commands[3].trigger()
    user.wait_until(lambda: panel.mixer.mix.request.plan is panel.pairing.plan)
    plan = panel.pairing.plan
    assert (plan.semitones["a"], round(plan.bpm), plan.muted) == (shift + 1, 120, {"voice"})
    assert abs(panel.decks["a"].loaded.song.grid.times[4] - beat - 0.3) < 0.02
    panel.decks["b"].grid_commands[1].trigger()
    user.wait_until(lambda: panel.decks["b"].facts.text().startswith("56 BPM") and panel.pairing.plan)


def test_the_lanes_look_the_same_after_edits_as_when_drawn_afresh(user, panel, monkeypatch):
    def finished(lanes):
        """With no time to spare, each turn draws one clip."""
        return [lanes.of(view.plan) for _ in view.plan.clips][-1].toImage()

    monkeypatch.setattr("studio.ui.mashup.lanes.lanes_image.LONGEST_TURN", -1)
    view = panel.result.view
    seen = [finished(view.lanes_image)]
    for keys in (("Right", "Right", "Down", "Alt+Right"), ("L",), ("M",), ("+",)):
        user.press(*keys)
        seen.append(finished(view.lanes_image))
        assert seen[-1] != seen[-2]
        assert seen[-1] == finished(LanesImage(view))
