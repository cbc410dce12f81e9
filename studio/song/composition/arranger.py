"""Giving each section of a form its tune and chords: kept, shared with a relative, or new."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from studio.prosody.language import conventions
from studio.prosody.reader import Role
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.composition.chords import Chord
from studio.song.composition.composition import NO_TUNE, Composition, Phrase, SongSection, chords_between
from studio.song.composition.editing import within_limit
from studio.song.composition.form import FormLine, FormSection
from studio.song.composition.melody.line_form import draw_line_form
from studio.song.composition.melody.phrases import PhraseWriter
from studio.song.composition.progressions import (
    Bars,
    changes_of,
    parse_progression,
    with_progression,
    with_typed_chords,
)
from studio.song.composition.style import load_style

INTRO_BARS = 4


class Arranger:
    """Fills a song that has its key, metre and style with sections."""

    def __init__(self, song: Composition, rng: np.random.Generator) -> None:
        self._song = song
        self._rng = rng
        style = load_style(song.style)
        self._progressions = style.minor if song.key.minor else style.major
        self._has_chorus = any(section.role is Role.CHORUS for section in song.sections)
        self._used: set[str] = set()
        self._writer = PhraseWriter(
            key=song.key,
            bar_length=song.bar_length,
            language=song.language,
            style=style.melody,
            rng=rng,
        )

    def arrange(self, form: Sequence[FormSection], kept: Sequence[SongSection], job: Job) -> Composition:
        self._has_chorus = any(part.role is Role.CHORUS for part in form)
        unused, sections = list(kept), list[SongSection]()
        for number, part in enumerate(form):
            job.report(number / len(form), tr("Composing"))
            own = _counterpart(part, unused, form)
            if own:
                unused.remove(own)
            sections.append(self._section(part, own, [*kept, *sections]))
        frames = {section.role: section for section in unused if section.tune == NO_TUNE and not section.label}
        if sections[0].has_tune:
            sections.insert(0, frames.get(Role.INTRO) or self._intro(sections))
        sections.append(frames.get(Role.OUTRO) or self._ending(sections))
        return within_limit(replace(self._song, sections=tuple(sections)))

    def new_phrases(self, lines: Sequence[FormLine], role: Role, chords_of: SongSection | None = None) -> list[Phrase]:
        bar_length = self._song.bar_length
        closes = role in (Role.CHORUS, Role.OUTRO) or not self._has_chorus
        form = draw_line_form(lines, role, self._rng)
        lengths = [each.bars for each in chords_of.phrases] if chords_of else []
        phrases = self._writer.new_rhythms(lines, form, role, lengths)
        if chords_of:
            phrases = [replace(new, chords=old.chords) for new, old in zip(phrases, chords_of.phrases, strict=True)]
        elif any(line.typed for line in lines):
            phrases = with_typed_chords(phrases, bar_length)
        else:
            cadence = self._cadence() if closes and len(lines) > 1 else None
            phrases = with_progression(phrases, self._loop(role), cadence, bar_length)
        return self._writer.with_pitches(phrases, form, role, closes)

    def bent(self, lines: Sequence[FormLine], model: Sequence[Phrase]) -> tuple[Phrase, ...]:
        """Line for line, going round if there are more. The last line takes the tune's last, to keep its cadence."""
        model = [phrase for phrase in model if phrase.notes]
        phrases = []
        for index, line in enumerate(lines):
            is_last = index == len(lines) - 1
            in_place = model[-1] if is_last and index else model[index % len(model)]
            same_words = [phrase for phrase in (in_place, *model) if phrase.text == line.text]
            phrases.append(self._writer.bent(line, same_words[0] if same_words else in_place, model, is_last))
        breathing = self._writer.with_breaths(phrases)
        entries = [*(phrase.notes[0].start for phrase in phrases[1:]), 0.0]
        # A line that is unchanged keeps its last note, unless the next one now starts under it.
        return tuple(
            old if old in model and old.notes[-1].end <= old.bars * self._song.bar_length + entry else new
            for old, new, entry in zip(phrases, breathing, entries, strict=True)
        )

    def _section(self, part: FormSection, own: SongSection | None, others: Sequence[SongSection]) -> SongSection:
        assert part.role
        if not part.lines:
            phrase = replace(self._instrumental(part.instrumental), typed=_typed_bars(part))
            if own and own.phrases[0].typed == phrase.typed:
                return own
            return SongSection(part.label, part.role, NO_TUNE, (phrase,), part.label)
        if own:
            same = form_lines(own) == part.lines
            return own if same else replace(own, phrases=self.bent(part.lines, own.phrases))
        if relative := _relative(part, others):
            return SongSection(
                part.label, part.role, relative.tune, self.bent(part.lines, relative.phrases), part.label
            )
        tune = 1 + max((section.tune for section in others), default=NO_TUNE)
        return SongSection(part.label, part.role, tune, tuple(self.new_phrases(part.lines, part.role)), part.label)

    def _loop(self, role: Role) -> Bars:
        """Unlike those of the other sections, while the style has any left."""
        progressions = self._progressions.of(role)
        chosen = str(self._rng.choice([each for each in progressions if each not in self._used] or progressions))
        self._used.add(chosen)
        return parse_progression(chosen, self._song.key)

    def _cadence(self) -> Bars:
        return parse_progression(self._progressions.cadence, self._song.key)

    def _instrumental(self, bars: Bars) -> Phrase:
        return Phrase("", len(bars), chords=changes_of(bars, self._song.bar_length))

    def _intro(self, sections: list[SongSection]) -> SongSection:
        """The first verse's opening chords, so that the singer hears the key."""
        song = replace(self._song, sections=tuple(sections))
        changes = [change for placed in song.phrases() for change in placed.chords]
        phrase = Phrase("", INTRO_BARS, chords=chords_between(changes, 0, INTRO_BARS * song.bar_length))
        return self._frame(Role.INTRO, phrase)

    def _ending(self, sections: list[SongSection]) -> SongSection:
        """A cadence; or, so as to add no chord to those that were typed, the tonic alone."""
        is_typed = any(phrase.typed for section in sections for phrase in section.phrases)
        return self._frame(Role.OUTRO, self._instrumental(self._cadence()[-1:] if is_typed else self._cadence()))

    def _frame(self, role: Role, phrase: Phrase) -> SongSection:
        return SongSection(conventions(self._song.language).section_names[role], role, NO_TUNE, (phrase,))


def form_lines(section: SongSection) -> tuple[FormLine, ...]:
    return tuple(FormLine(phrase.text, phrase.typed) for phrase in section.phrases if phrase.text)


def has_form(song: Composition, form: Sequence[FormSection]) -> bool:
    """A song that was made from a tune alone has no words to follow."""
    had = [
        (section.label, form_lines(section) or section.phrases[0].typed) for section in song.sections if section.label
    ]
    return not song.set_to_words or had == [(part.label, part.lines or _typed_bars(part)) for part in form]


def _typed_bars(part: FormSection) -> tuple[tuple[int, Chord], ...]:
    return tuple((number, chord) for number, bar in enumerate(part.instrumental) for chord in bar)


def _counterpart(part: FormSection, kept: Sequence[SongSection], form: Sequence[FormSection]) -> SongSection | None:
    """The section that these words had: by the words, or else by the label."""
    alike = [each for each in kept if each.role is part.role and each.label and bool(each.words) == bool(part.lines)]
    texts = {tuple(line.text for line in other.lines) for other in form}
    by_words = [each for each in alike if each.words == tuple(line.text for line in part.lines)]
    by_label = [each for each in alike if each.label == part.label and each.words not in texts]
    return next(iter(by_words + by_label), None)


def _relative(part: FormSection, sections: Sequence[SongSection]) -> SongSection | None:
    """A section whose tune these words should share: of its role, with the most lines in common."""
    texts = {line.text for line in part.lines}
    alike = [each for each in sections if each.role is part.role and each.has_tune]
    # A stray line or two is too little tune for a whole stanza.
    alike = [each for each in alike if 2 * len(each.phrases) >= len(part.lines)]
    return max(alike, key=lambda each: len(texts.intersection(each.words)), default=None)
