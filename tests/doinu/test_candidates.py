from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from studio.doinu.candidates import KEEPERS, MOST_PAGES, Candidates
from tests.tunes import made_up_tune

TUNES = tuple(made_up_tune(neurri, seed) for seed, neurri in enumerate(["7/6", "7/6/7/6", "zortziko-txikia"]))


def test_a_transposed_tune_outlasts_the_untouched_pages():
    transposed = TUNES[0].transposed(2)
    candidates = Candidates().with_page(TUNES).edited(transposed)
    for _ in range(2 * MOST_PAGES):
        candidates = candidates.with_page(TUNES[1:])
    assert candidates.pages[0][0] == transposed
    assert len(candidates.pages) == MOST_PAGES + 1


def test_unkeeping_the_tune_on_the_roll_frees_its_lines():
    locked = Candidates(keepers=TUNES, page=KEEPERS, place=2, locked=frozenset({1, 7}))
    assert not locked.with_star_toggled(2).locked


def test_unkeeping_another_tune_leaves_the_roll_as_it_is():
    before = Candidates(keepers=TUNES, page=KEEPERS, place=1, locked=frozenset({3}))
    after = before.with_star_toggled(0)
    assert (after.tune, after.locked) == (before.tune, before.locked)


@given(st.integers(-3, 4), st.integers(-3, 9), st.frozensets(st.integers(-1, 9)), st.integers(0, 3))
def test_nothing_points_at_what_is_not_there(page, place, locked, kept):
    candidates = replace(Candidates((TUNES, (), TUNES[:1]), TUNES[:kept]), page=page, place=place, locked=locked)
    assert all(candidates.pages) and KEEPERS <= candidates.page < len(candidates.pages)
    assert 0 <= candidates.place < max(1, len(candidates.shown))
    assert all(0 <= line < len(candidates.tune.lines) for line in candidates.locked)
