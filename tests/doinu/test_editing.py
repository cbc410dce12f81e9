from contextlib import suppress
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from studio.doinu import editing
from studio.doinu.bench import Bench
from studio.doinu.importing import read_melodies
from studio.doinu.melody import ticks
from studio.doinu.midi import write_midi
from studio.doinu.performance import Performance, Repeat
from studio.runtime.errors import Refusal
from studio.song.musicxml import musicxml
from studio.song.project import Project
from studio.song.project_file import open_project, save_project
from studio.song.verse import mended
from tests.tunes import made_up_tune


def edited_at_random(tune, dice):
    chosen = set(dice.sample(range(len(tune.notes)), min(len(tune.notes), dice.randint(1, 3))))
    edit, *arguments = dice.choice(
        [
            (editing.move, chosen, dice.randint(-40, 40), dice.randint(-70, 70)),
            (editing.resize, chosen, dice.randint(-40, 40)),
            (lambda *how: editing.add(*how)[0], dice.randint(-50, 400), dice.randint(0, 127), 6),
            (editing.delete, chosen),
            (editing.split, chosen, dice.choice([3, 4, 6])),
            (editing.join, chosen),
            (editing.toggle_break, min(chosen)),
            (editing.toggle_puntu, dice.randrange(len(tune.lines))),
        ]
    )
    with suppress(Refusal):
        return edit(tune, *arguments)
    return tune


@given(st.randoms(use_true_random=True))
def test_any_edits_leave_one_voice_that_can_be_saved_exported_and_mended(tmp_path_factory, dice):
    tune, folder = made_up_tune(), tmp_path_factory.getbasetemp()
    for _ in range(25):
        tune = edited_at_random(tune, dice)
        assert all(ticks(a.start) < ticks(a.end) <= ticks(b.start) for a, b in pairwise(tune.notes))
        assert tune.notes[0].start == 0 <= tune.lead_in and len(tune.lines) == len(tune.neurri.lines)
    save_project(project := Project(bench=Bench(((tune,),), (tune,))), folder / "edited.kantu")
    assert open_project(folder / "edited.kantu") == project
    write_midi(tune, Performance(), folder / "edited.mid")
    assert read_melodies(folder / "edited.mid")[0].tune.lines == tune.lines
    assert musicxml(tune, Performance(), None, "").count("<pitch>") >= len(tune.notes)
    assert not mended(tune, {line: tune.neurri.lines[line] for line in tune.misfits}).misfits


def test_the_repeat_comes_round_on_the_same_beat():
    tune = made_up_tune()
    _, again = Performance(repeat=Repeat.PUNTU).passes(tune)
    assert again.start == tune.lines[2][0].start and (again.at - again.start) % tune.bar_length == 0
