from contextlib import suppress
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from studio.doinu import editing
from studio.doinu.candidates import Candidates
from studio.doinu.midi.read import read_melodies
from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance, Repeat
from studio.doinu.tune import ticks
from studio.runtime.errors import Refusal
from studio.song.export.musicxml import musicxml
from studio.song.export.sheet import Sheet
from studio.song.project.file import read_project, save_project
from studio.song.project.project import Project
from studio.song.singing.stanza import mended
from tests.tunes import made_up_tune


def edited_at_random(tune, rng):
    chosen = set(rng.sample(range(len(tune.notes)), min(len(tune.notes), rng.randint(1, 3))))
    edit, *arguments = rng.choice(
        [
            (editing.move, chosen, rng.randint(-40, 40), rng.randint(-70, 70)),
            (editing.resize, chosen, rng.randint(-40, 40)),
            (lambda *how: editing.add(*how)[0], rng.randint(-50, 400), rng.randint(0, 127), 6),
            (editing.delete, chosen),
            (editing.split, chosen, rng.choice([3, 4, 6])),
            (editing.join, chosen),
            (editing.toggle_break, min(chosen)),
            (editing.toggle_puntu, rng.randrange(len(tune.lines))),
        ]
    )
    with suppress(Refusal):
        return edit(tune, *arguments)
    return tune


@given(st.randoms(use_true_random=True))
def test_any_edits_leave_one_voice_that_can_be_saved_exported_and_mended(tmp_path_factory, rng):
    tune, folder = made_up_tune(), tmp_path_factory.getbasetemp()
    for _ in range(25):
        tune = edited_at_random(tune, rng)
        assert all(ticks(a.start) < ticks(a.end) <= ticks(b.start) for a, b in pairwise(tune.notes))
        assert tune.notes[0].start == 0 <= tune.lead_in and len(tune.lines) == len(tune.neurri.lines)
    save_project(project := Project(candidates=Candidates(((tune,),), (tune,))), folder / "edited.kantu")
    assert read_project(folder / "edited.kantu")[0] == project
    write_midi(tune, Performance(), folder / "edited.mid")
    assert read_melodies(folder / "edited.mid")[0].tune.lines == tune.lines
    assert musicxml(Sheet(tune, Performance())).count("<pitch>") >= len(tune.notes)
    assert not mended(tune, {line: tune.neurri.lines[line] for line in tune.misfits}).misfits


def test_the_repeat_comes_round_on_the_same_beat():
    tune = made_up_tune()
    _, again = Performance(repeat=Repeat.PUNTU).passes(tune)
    assert again.start == tune.lines[2][0].start and (again.at - again.start) % tune.bar_length == 0
