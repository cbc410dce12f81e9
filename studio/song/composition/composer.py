"""From words to a whole song, and changing one tune of it without touching the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from studio.audio.keys import Key
from studio.prosody.language import conventions
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.composition.arranger import Arranger, form_lines, has_form
from studio.song.composition.composition import Composition, SongSection
from studio.song.composition.editing import transposed, within_limit
from studio.song.composition.form import FormSection, read_form
from studio.song.composition.harmony import key_of_chords
from studio.song.composition.melody.features import major_tonic
from studio.song.composition.style import load_style

# Keys that suit a guitar and a piano alike, by whether they are minor.
_USUAL_TONICS = {False: (0, 2, 5, 7, 9), True: (2, 4, 9, 11)}


@dataclass(frozen=True, kw_only=True)
class SongRequest:
    """None leaves a choice to the style, or to the typed chords."""

    text: str
    language: str
    style: str
    seed: int
    key: Key | None = None
    tempo: int | None = None


def usual_style(language: str) -> str:
    return "folk" if conventions(language).uses_neurris else "pop"


def compose(request: SongRequest, job: Job, earlier: Composition | None = None) -> Composition:
    """New music throughout, but for the locked sections of `earlier`, which also keep its key, metre and tempo."""
    form = read_form(request.text, request.language)
    style, rng = load_style(request.style), np.random.default_rng(request.seed)
    minor = bool(rng.random() < style.minor_share)
    typed_key = _typed_key(form)
    key = typed_key or request.key or Key(int(rng.choice(_USUAL_TONICS[minor])), minor)
    tempo = request.tempo or 2 * round(rng.uniform(*style.tempo) / 2)
    song = Composition(key, (style.beats_per_bar, 4), tempo, request.style, request.language, ())
    if earlier:
        song = replace(song, voice=earlier.voice, levels=earlier.levels)
    if earlier and _locked(earlier):
        song = replace(earlier, style=request.style, language=request.language)
    song = _with_typed_key(song, lambda typed: Arranger(typed, rng).arrange(form, _locked(typed), job))
    if typed_key and request.key:
        semitones = major_tonic(request.key) - major_tonic(typed_key)
        song = transposed(song, (semitones + 6) % 12 - 6)
    return song


def refitted(song: Composition, text: str, job: Job) -> Composition:
    """The same tunes, bent to the words as they now stand. Only a new kind of section gets new music."""
    form = read_form(text, song.language)
    if has_form(song, form):
        return song
    rng = np.random.default_rng(0)
    return _with_typed_key(song, lambda typed: Arranger(typed, rng).arrange(form, typed.sections, job))


def follows_words(song: Composition, text: str) -> bool:
    try:
        return has_form(song, read_form(text, song.language))
    except Refusal:  # There is nothing that it could be fitted to.
        return True


def reworked(song: Composition, index: int, seed: int, *, keep_chords: bool = False) -> Composition:
    """A new tune for that section, and for the unlocked ones that share it."""
    section = song.sections[index]
    if section.locked:
        raise Refusal(tr("{0} is locked. Unlock it to change its tune.", section.name))
    if not all(phrase.text and phrase.chords for phrase in section.phrases):
        raise Refusal(tr("{0} needs words for each line before it can have a new tune.", section.name))
    return _with_typed_key(song, lambda typed: _with_new_tune(typed, index, seed, keep_chords))


def _with_new_tune(song: Composition, index: int, seed: int, keep_chords: bool) -> Composition:
    section, arranger = song.sections[index], Arranger(song, np.random.default_rng(seed))
    model = arranger.new_phrases(form_lines(section), section.role, section if keep_chords else None)
    tune = 1 + max(each.tune for each in song.sections)

    def changed(other: SongSection) -> SongSection:
        if other.tune != section.tune or other.locked or not other.words:
            return other
        return replace(other, tune=tune, phrases=arranger.bent(form_lines(other), model))

    return within_limit(replace(song, sections=tuple(map(changed, song.sections))))


def _with_typed_key(song: Composition, change: Callable[[Composition], Composition]) -> Composition:
    """Makes the change in the key that chords are typed in, and then transposes the song again."""
    if not song.transposition:
        return change(song)
    return replace(transposed(change(transposed(song, -song.transposition)), song.transposition), capo=song.capo)


def _locked(song: Composition) -> list[SongSection]:
    return [section for section in song.sections if section.locked]


def _typed_key(form: Sequence[FormSection]) -> Key | None:
    typed = [
        [*(chord for line in part.lines for _, chord in line.typed), *(c for bar in part.instrumental for c in bar)]
        for part in form
    ]
    return key_of_chords([chords for chords in typed if chords]) if any(typed) else None
