"""How well a plan's two songs suit each other, and why."""

from dataclasses import dataclass

import numpy as np

from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement.matching import traits_of
from studio.mashup.arrangement.plan import Plan, Side
from studio.runtime.i18n import tr

GOOD_HARMONY, GOOD_RHYTHM = 0.6, 0.5  # Correlations that earn full marks.
WORST_STRETCH, WORST_SHIFT = 0.25, 5


@dataclass(frozen=True)
class FitScore:
    score: int  # Out of 100.
    reasons: tuple[str, ...]
    remarks: tuple[str, ...]  # Why it cannot be better.


def score_fit(plan: Plan, songs: dict[Side, AnalysedSong]) -> FitScore:
    rows = []
    for section in plan.sections:
        if section.voice:
            sung, played = (
                traits_of(songs[each.side], np.array(each.beats), round(plan.semitones[each.side]))
                for each in (section.voice, section.backing)
            )
            rows.append(np.stack([(sung.chords * played.chords).sum(1), (sung.rhythm * played.rhythm).sum(1)], 1))
    harmony, rhythm = (np.concatenate(rows).mean(0) / (GOOD_HARMONY, GOOD_RHYTHM)).clip(0, 1) if rows else (0, 0)
    stretch = max(abs(pace - 1) for pace in plan.paces.values())
    shift = max(abs(round(semitones)) for semitones in plan.semitones.values())
    score = 50 * harmony + 15 * rhythm + 20 * max(0, 1 - stretch / WORST_STRETCH) + 15 * max(0, 1 - shift / WORST_SHIFT)
    reasons = (
        tr("chords {0:.0%}", harmony),
        tr("groove {0:.0%}", rhythm),
        tr("stretch {0:.0%}", stretch),
        tr("semitones {0}", shift),
    )
    return FitScore(round(score), reasons, _remarks(plan, songs))


def _remarks(plan: Plan, songs: dict[Side, AnalysedSong]) -> tuple[str, ...]:
    unsteady = [song.path.name for song in songs.values() if song.grid.bpm is None]
    remarks = [tr("{0} has no steady beat, so the songs are matched in key only.", name) for name in unsteady]
    if not unsteady and len({song.grid.beats_per_bar for song in songs.values()}) > 1:
        remarks.append(tr("The songs have different time signatures, so their beats meet but their bars do not."))
    if not any(song.sings for song in songs.values()):
        remarks.append(tr("No singer was heard in either song, so one plays softly over the other."))
    elif not any(song.levels.has_band for song in songs.values()):
        remarks.append(tr("No band was heard in either song, so one voice backs the other."))
    else:
        singers = {section.voice.side for section in plan.sections if section.voice}
        remarks += [
            tr("No singer was heard in {0}, so it is the backing.", song.path.name)
            if side not in singers
            else tr("No singer was heard in {0}, so all of it plays softly over the other.", song.path.name)
            for side, song in songs.items()
            if not song.sings and song.mark is RecordingKind.SONG
        ]
    return tuple(remarks)
