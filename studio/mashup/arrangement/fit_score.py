"""How well two songs suit each other, in a figure and in plain words, with what might help."""

from dataclasses import dataclass

import numpy as np

from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement.arrange import able_singers, first_singer, paces_for, semitones_for
from studio.mashup.arrangement.consonance import consonance_by_shift, support, voice_notes
from studio.mashup.arrangement.plan import Plan, Side, other
from studio.mashup.arrangement.tracks import tracks_for
from studio.runtime.i18n import tr

# Consonance: what a voice gets over bars that were cut for it in a wrong key, and in the right one at best.
CLASHING = 0.08
AT_HOME = 0.3
FORESEEN_GAIN = 0.1  # What cutting the band adds to `consonance_by_shift`.
FEW_NOTES = 0.1  # Held notes per sung beat, under which the chords hardly matter.
# The marks that a measure leaves, from 1 where it is not noticed.
STRETCH_MARKS = {0.06: 1.0, 0.12: 0.8, 0.16: 0.55, 0.25: 0.3, 0.5: 0.1}
SHIFT_MARKS = {1: 1.0, 3: 0.8, 6: 0.4, 12: 0.2}
HARMONY_MARKS = {0.0: 0.1, 0.5: 0.5, 1.0: 1.0}
MISMATCH_MARK = 0.45  # For no steady beat, different time signatures, or no singer.
GOOD, FAIR = 70, 50
WORTH_ADVICE = 0.8  # A mark under this.


@dataclass(frozen=True)
class FitScore:
    score: int  # Out of 100.
    reasons: tuple[str, ...]
    remarks: tuple[str, ...] = ()  # Why it cannot be better, and what might help.

    def __str__(self) -> str:
        return tr("{0}, {1} of 100: {2}", self.verdict, self.score, ", ".join(self.reasons))

    @property
    def verdict(self) -> str:
        if self.score >= GOOD:
            return tr("A good pair")
        return tr("A fair pair") if self.score >= FAIR else tr("A poor pair")


def score_fit(plan: Plan, songs: dict[Side, AnalysedSong]) -> FitScore:
    notes, is_sung = voice_notes(plan, songs)
    chords, has_chords = np.zeros_like(notes), np.zeros(len(notes), bool)
    for clip in plan.clips:
        if "other" in clip.lanes or "bass" in clip.lanes:
            played = np.roll(support(songs[clip.side], np.array(clip.beats)), round(plan.shift_of(clip)), 1)
            chords[clip.beat_numbers[:-1]], has_chords[clip.beat_numbers[:-1]] = played, True
    excused = FEW_NOTES * is_sung.sum() + 1e-6
    consonance = ((notes * chords).sum() + excused * AT_HOME) / (notes.sum() + excused)
    fit = _fit(float(consonance), plan.paces, plan.semitones, songs)
    thinned = int((is_sung & ~has_chords).sum()) / max(1, int(is_sung.sum()))
    reasons = (*fit.reasons, tr("no chords under {0:.0%} of the singing", thinned)) if thinned else fit.reasons
    return FitScore(fit.score, reasons, fit.remarks + _singer_remarks(plan, songs))


def fit_between(a: AnalysedSong, b: AnalysedSong) -> FitScore:
    """What `score_fit` can be expected to say, without arranging them."""
    songs: dict[Side, AnalysedSong] = {"a": a, "b": b}
    voice = first_singer(songs)
    singers, leader = able_singers(songs) or [voice], other(voice)
    tracks = tracks_for(songs, leader)
    semitones = semitones_for(tracks, leader, both_sing=len(singers) > 1)
    consonances = [
        consonance_by_shift(tracks[side], tracks[other(side)])[round(semitones[side] - semitones[other(side)]) % 12]
        for side in singers
    ]
    return _fit(float(np.mean(consonances)) + FORESEEN_GAIN, paces_for(tracks, leader), semitones, songs)


def _mark(value: float, marks: dict[float, float] | dict[int, float]) -> float:
    return float(np.interp(value, list(marks), list(marks.values())))


def _fit(
    consonance: float, paces: dict[Side, float], semitones: dict[Side, float], songs: dict[Side, AnalysedSong]
) -> FitScore:
    """The marks multiply, since one bad fault spoils a mashup however good the rest is."""
    harmony = float(np.clip((consonance - CLASHING) / (AT_HOME - CLASHING), 0, 1))
    stretch = max(max(pace, 1 / pace) - 1 for pace in paces.values())
    shift = max(abs(round(each)) for each in semitones.values())
    clashes = tr("The melody often clashes with the chords: try ♭ or ♯ on a song, Swap roles, or another partner.")
    strained = tr("A song is stretched by {0:.0%}, which is heard: check each BPM, or find a nearer tempo.", stretch)
    moved = tr("A song is moved by {0} semitones, which is heard: find a partner in a nearer key.", shift)
    marks = {
        clashes: _mark(harmony, HARMONY_MARKS),
        strained: _mark(stretch, STRETCH_MARKS),
        moved: _mark(shift, SHIFT_MARKS),
    }
    marks |= dict.fromkeys(_mismatches(songs), MISMATCH_MARK)
    reasons = (
        tr("melody on chords {0:.0%}", harmony),
        tr("stretch {0:.0%}", stretch),
        tr("semitones {0}", shift),
    )
    score = round(100 * float(np.prod(list(marks.values()))))
    worst_first = sorted(marks, key=lambda advice: marks[advice])
    remarks = [advice for advice in worst_first if marks[advice] < WORTH_ADVICE and score < GOOD]
    if score < FAIR:
        remarks.insert(0, tr("These songs make a poor pair."))
    return FitScore(score, reasons, tuple(remarks))


def _mismatches(songs: dict[Side, AnalysedSong]) -> list[str]:
    unsteady = [song.path.name for song in songs.values() if song.grid.bpm is None]
    remarks = [tr("{0} has no steady beat, so the songs are matched in key only.", name) for name in unsteady]
    shorter, longer = sorted(song.grid.beats_per_bar for song in songs.values())
    if not unsteady and longer % shorter:
        remarks.append(tr("The songs have different time signatures, so their beats meet but their bars do not."))
    if not any(song.sings for song in songs.values()):
        remarks.append(tr("No singer was heard in either song, so one plays softly over the other."))
    elif not any(song.levels.has_band for song in songs.values()):
        remarks.append(tr("No band was heard in either song, so one voice backs the other."))
    return remarks


def _singer_remarks(plan: Plan, songs: dict[Side, AnalysedSong]) -> tuple[str, ...]:
    if not able_singers(songs):
        return ()
    singers = {clip.side for clip in plan.clips if clip.stem == "voice"}
    return tuple(
        tr("No singer was heard in {0}, so all of it plays softly over the other.", song.path.name)
        if side in singers
        else tr("No singer was heard in {0}, so it is the backing.", song.path.name)
        for side, song in songs.items()
        if not song.sings and song.mark is RecordingKind.SONG
    )
