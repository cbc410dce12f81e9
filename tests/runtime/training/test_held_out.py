from hypothesis import given
from hypothesis import strategies as st

from studio.runtime.training.held_out import hold_out


@given(st.lists(st.tuples(st.text(max_size=2), st.integers()), min_size=1), st.integers(2, 5))
def test_families_are_held_out_whole_whatever_their_order(items, one_in):
    training, validation = hold_out(items, lambda item: item[0], one_in)
    trained_on, held = {name for name, _ in training}, {name for name, _ in validation}
    assert sorted(training + validation) == sorted(items) and not trained_on & held
    assert len(held) == max(1, len(trained_on | held) // one_in)
    assert hold_out(items[::-1], lambda item: item[0], one_in)[1] == validation[::-1]
