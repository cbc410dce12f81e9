from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.ui.doinu.piano_roll.underlay import lefts_in_order

WORDS = (
    "I left my coat on the harbour wall\nThe tide was turning grey\n"
    "I heard the morning ferry call\nIt was just another day without you here"
)


@given(st.lists(st.tuples(st.integers(0, 60), st.integers(1, 50)), min_size=1, max_size=12), st.integers(0, 500))
def test_syllables_never_overlap_and_stay_inside_where_there_is_room(steps, limit):
    gaps, widths = zip(*steps, strict=True)
    wanted = [sum(gaps[: index + 1]) for index in range(len(gaps))]
    lefts = lefts_in_order(wanted, widths, 0, limit)
    assert lefts[0] >= 0
    assert all(later - left >= width for (left, later), width in zip(pairwise(lefts), widths, strict=False))
    assert lefts[-1] + widths[-1] <= max(limit, sum(widths))


def test_with_room_each_syllable_is_at_its_note():
    assert lefts_in_order([10, 50, 90], [20, 20, 20], 0, 200) == [10, 50, 90]


@pytest.mark.parametrize("stanzas", [1, 2])
def test_the_roll_shows_every_word_in_reading_order(user, window, stanzas):
    window.lyrics.editor.insertPlainText("\n".join([WORDS] * stanzas))
    user.press("Ctrl+T")
    user.wait_for_work()
    roll = window.doinu.roll
    roll.grab()
    assert "".join(label.text for label in roll.labels) == "".join(WORDS.split()) * stanzas
    for row in (0, 1):
        on_row = [label for label in roll.labels if label.row == row]
        assert all(left.right <= right.left + 1e-6 for left, right in pairwise(on_row))
