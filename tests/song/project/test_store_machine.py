"""No state that edits can reach fails to save, autosave or reopen."""

import os
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from studio.doinu import editing
from studio.doinu.candidates import KEEPERS
from studio.doinu.challenge import ChallengeChoices, Task
from studio.doinu.performance import INSTRUMENTS, TEMPOS, Repeat
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.arrangement.arrange import ArrangeOptions
from studio.mashup.fingerprint import Fingerprint
from studio.mashup.pairing import Source
from studio.runtime.errors import Refusal
from studio.song.composition.editing import transposed
from studio.song.export.sheet import Heading
from studio.song.practice.answers import Answer, with_answer
from studio.song.practice.recordings import Recording
from studio.song.project import schema
from studio.song.project.autosave import Autosave
from studio.song.project.file import read_project
from studio.song.project.opening import read_file
from studio.song.project.store import ProjectStore
from studio.song.singing.stanza import mended
from tests.song.project.test_file import VERSION_1
from tests.songs import made_song
from tests.tunes import made_up_tune

# With the lone surrogates that stand for a file name's stray bytes.
TEXTS = st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from('\n\r\0"\\\udcf1'), max_size=20)
INDEX = st.integers(0, 100)
SIDES = st.sampled_from("ab")


def pick(index, options):
    return options[index % len(options)]


class StoreMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name).resolve()
        self.store = ProjectStore()
        self.plan = read_project(VERSION_1)[0].pairing.plan

    def teardown(self):
        self.scratch.cleanup()

    @property
    def candidates(self):
        return self.store.project.candidates

    @property
    def pairing(self):
        return self.store.project.pairing

    def edit(self, **changes):
        self.store.edit(replace(self.store.project, **changes))

    def content(self, project):
        return schema.stored(project, self.folder)

    @rule(text=TEXTS, language=st.sampled_from(["", "en", "es", "eu"]), form=TEXTS, spare=st.lists(TEXTS, max_size=2))
    def write(self, text, language, form, spare):
        words = replace(self.store.project.words, text=text, language=language, form=form)
        self.edit(words=words, spare_lines=tuple(spare))

    @rule(text=TEXTS, percent=st.integers(0, 100))
    def choose(self, text, percent):
        project = self.store.project
        self.edit(writing=replace(project.writing, theme=text, creativity=percent, models={"es": text}))
        self.edit(composing=replace(project.composing, neurri=text, daring=percent, tonic=percent % 12))

    @rule(tempo=st.sampled_from(TEMPOS), instrument=st.sampled_from(list(INSTRUMENTS)), repeat=st.sampled_from(Repeat))
    def perform(self, tempo, instrument, repeat):
        performance = self.store.project.performance
        self.edit(performance=replace(performance, quarters_per_minute=tempo, instrument=instrument, repeat=repeat))

    @rule(neurri=st.sampled_from(["7/6", "8a/8a/10/8a", "1"]), number=st.integers(0, 2**63), title=TEXTS)
    def compose(self, neurri, number, title):
        tunes = made_up_tune(neurri, number), replace(made_up_tune(neurri), number=None, title=title)
        self.edit(candidates=self.candidates.with_page(tunes))

    @precondition(lambda self: self.candidates.tune)
    @rule(index=INDEX, act=st.sampled_from(["at", "with_star_toggled", "with_lock_toggled"]))
    def audition(self, index, act):
        among = self.candidates.tune.lines if act == "with_lock_toggled" else self.candidates.shown
        self.edit(candidates=getattr(self.candidates, act)(index % len(among)))

    @rule(text=TEXTS, audio=st.binary(max_size=8), over_a_tune=st.booleans())
    def practise(self, text, audio, over_a_tune):
        project, tune = self.store.project, made_up_tune("7/6")
        answer = Answer(text, tune, Task(text, (text,), (text,)), text)
        self.edit(heading=Heading(text, text, text), challenge=ChallengeChoices(topic=text))
        self.edit(answers=with_answer(project.answers, answer))
        self.edit(recordings=(*project.recordings, Recording(text, audio, tune if over_a_tune else None)))

    @rule(semitones=st.integers(-11, 11), name=TEXTS, level=st.integers(0, 150))
    def make_music(self, semitones, name, level):
        song = transposed(made_song("[G]Carry me [D7]home"), semitones)
        song = song.with_section(1, replace(song.sections[1], name=name, locked=True))
        self.edit(song=replace(song, levels={"bass": level}))

    @rule(index=INDEX)
    def turn(self, index):
        page = pick(index, [KEEPERS, *range(len(self.candidates.pages))])
        self.store.amend(replace(self.store.project, candidates=self.candidates.turned_to(page)))

    @precondition(lambda self: self.candidates.tune)
    @rule(index=INDEX, amount=st.integers(-40, 40))
    def change_the_tune(self, index, amount):
        tune = self.candidates.tune
        changes = [
            lambda: tune.transposed(amount),
            lambda: editing.split(tune, {amount % len(tune.notes)}, 3),
            lambda: editing.join(tune, {amount % len(tune.notes)}),
            lambda: mended(tune, {0: 1 + abs(amount)}),
        ]
        with suppress(Refusal):
            self.edit(candidates=self.candidates.edited(pick(index, changes)()))

    @rule(side=SIDES, name=st.binary(min_size=1, max_size=8), sung=st.booleans())
    def load_song(self, side, name, sung):
        path = Path(os.fsdecode(name.replace(b"\0", b"").replace(b"/", b"") + b".mp3"))
        source = Source(self.folder / path, name.hex().ljust(64, "0"), fingerprint=Fingerprint(180.0, name))
        if sung:
            grid = Grid(np.arange(8) / 2, np.arange(8) % 4, 4)
            source = replace(source, path=path, audio=name, grid=grid, key=made_up_tune().key)
        self.edit(pairing=self.pairing.with_song(side, source))

    @rule(take=st.integers(0, 1000), engine=st.sampled_from(["transformer", "demucs"]))
    def recast(self, take, engine):
        self.edit(pairing=replace(self.pairing.unarranged(ArrangeOptions(take=take)), engine=engine))

    @rule()
    def arrange(self):
        self.store.amend(replace(self.store.project, pairing=self.pairing.arranged(self.plan)))

    @precondition(lambda self: self.pairing.plan)
    @rule(level=st.floats(-20, 20))
    def balance(self, level):
        with suppress(Refusal):
            self.edit(pairing=replace(self.pairing, plan=replace(self.pairing.plan, voice_level=level)))

    @rule()
    def undo_and_redo(self):
        self.store.undo()
        earlier = self.store.project
        self.store.redo()
        self.store.undo()
        assert self.store.project is earlier

    @rule()
    def redo(self):
        self.store.redo()

    @rule(reopen=st.booleans())
    def save(self, reopen):
        self.store.save(path := self.folder / "song.kantu")
        opened = read_file(path)
        assert not self.store.modified and self.content(opened.project) == self.content(self.store.project)
        if reopen:
            self.store.open(opened)

    @rule()
    def save_as_text(self):
        self.store.save(path := self.folder / "song.txt")
        assert read_file(path).words_only

    @invariant()
    def the_autosave_holds_everything(self):
        autosave = Autosave(self.folder / "spare.kantu")
        autosave.write(self.store.project, self.store.origin)
        recovered = autosave.read()
        assert not recovered.left_out and recovered.origin == self.store.origin
        assert self.content(recovered.project) == self.content(self.store.project)


TestStore = StoreMachine.TestCase
TestStore.settings = settings(max_examples=int(os.environ.get("KANTU_EXAMPLES", 20)), stateful_step_count=30)
