"""From plain notes to the networks' form, inferring the outline that the notes do not state."""

import numpy as np

from studio.doinu.generation.bars import evened_out, infer_entries
from studio.doinu.generation.tokens import (
    ACCENTS,
    LENGTHS,
    NEW,
    PITCHES,
    SEMIQUAVER,
    TONIC,
    Echoes,
    Integers,
    Outline,
    TuneTokens,
    bar_ticks,
    puntu_bounds,
)
from studio.doinu.tune import Doinu, ticks
from studio.prosody.neurri import Neurri

CLOSENESS_FROM = (0.45, 0.7, 0.95)  # The share of equal notes at which an echo is loose, close and exact.
_NEAREST_SIGNATURE = {(4, 4): (2, 4), (2, 2): (2, 4), (4, 8): (2, 4), (12, 8): (6, 8), (6, 4): (3, 4), (10, 8): (5, 8)}


def nearest_tonic(pitch: int, tonic: int) -> int:
    """The MIDI pitch nearest to `pitch` whose pitch class is `tonic`."""
    return pitch + (tonic - pitch + 6) % 12 - 6


def final_tonic(tune: Doinu) -> int:
    return nearest_tonic(tune.lines[-1][-1].pitch, tune.key.tonic)


def tokenise_unbarred(neurri: Neurri, sung: Integers, gaps: Integers, tonic: int, minor: bool) -> TuneTokens:
    """From MIDI pitches and the ticks between their starts. The result's pitches may be out of range."""
    bounds, gaps = puntu_bounds(neurri), LENGTHS[_nearest_lengths(gaps)]
    signature, entries = infer_entries(gaps, bounds)
    gaps = evened_out(gaps, bounds, bar_ticks(signature), entries)
    pitches = sung - nearest_tonic(sung[-1], tonic) + TONIC
    return _outlined(neurri, pitches, gaps, minor, signature, entries)


def tokenise(tune: Doinu) -> TuneTokens:
    """In its own bars, if the networks know such a time signature. The result's pitches may be out of range."""
    neurri = tune.neurri.with_lines([len(line) for line in tune.lines])
    sung = np.array([note.pitch for note in tune.notes])
    starts = np.array([ticks(note.start) for note in tune.notes])
    gaps = np.diff(starts, append=ticks(tune.notes[-1].end))
    signature = _NEAREST_SIGNATURE.get(tune.time_signature, tune.time_signature)
    if signature not in ACCENTS:
        return tokenise_unbarred(neurri, sung, gaps, tune.key.tonic, tune.key.minor)
    puntu_starts = ticks(tune.lead_in) + starts[puntu_bounds(neurri)[:-1]]
    entries = (puntu_starts - puntu_starts % SEMIQUAVER) % bar_ticks(signature)
    pitches = sung - final_tonic(tune) + TONIC
    return _outlined(neurri, pitches, gaps, tune.key.minor, signature, tuple(entries.tolist()))


def _outlined(
    neurri: Neurri, pitches: Integers, gaps: Integers, minor: bool, signature: tuple[int, int], entries: tuple[int, ...]
) -> TuneTokens:
    bounds, lengths = puntu_bounds(neurri), _nearest_lengths(gaps)
    outline = Outline(
        neurri=neurri,
        minor=minor,
        scale=frozenset(pitches.clip(0, PITCHES - 1).tolist()),
        form=_infer_form(pitches, bounds),
        time_signature=signature,
        entries=entries,
        note_values=frozenset(np.delete(LENGTHS[lengths], bounds[1:] - 1).tolist()),
        rhythmic_form=_infer_form(lengths, bounds),
    )
    return TuneTokens(outline, pitches, lengths)


def _nearest_lengths(gaps: Integers) -> Integers:
    return np.abs(gaps[:, None] - LENGTHS).argmin(1)


def _infer_form(values: Integers, bounds: Integers) -> Echoes:
    """Which earlier puntu each one is most like, in these pitches or lengths."""
    puntus = np.split(values, bounds[1:-1])
    form = [(0, NEW)]
    for number, puntu in enumerate(puntus[1:], start=1):
        shares = [np.sum(earlier[-len(puntu) :] == puntu[-len(earlier) :]) / len(puntu) for earlier in puntus[:number]]
        closeness = int(np.searchsorted(CLOSENESS_FROM, max(shares), side="right"))
        form.append((0, NEW) if closeness == NEW else (int(np.argmax(shares)), closeness))
    return tuple(form)
