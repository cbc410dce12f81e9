from studio.doinu import editing
from studio.doinu.ornaments import in_named_neurri
from tests.tunes import made_up_tune


def held_notes(tune):
    return [index for index, note in enumerate(tune.notes) if note.held]


def test_an_ornament_is_held_on_its_syllable_and_stays_so_through_an_edit():
    ornamented = editing.adopt_counts(editing.move(editing.split(made_up_tune(), {0}, 3), {1}, 0, 1))
    tune = in_named_neurri(ornamented, None)
    assert (tune.neurri.name, held_notes(tune), tune.misfits) == ("lauko-txikia", [1], [])
    assert held_notes(editing.move(tune, {9}, 0, 2)) == [1]


def test_a_regular_neurri_of_ones_own_is_left_alone_unless_another_is_expected():
    tune = made_up_tune("8/6/8/6")
    assert in_named_neurri(tune, None) is tune
    assert len(held_notes(in_named_neurri(tune, made_up_tune().neurri))) == 2
