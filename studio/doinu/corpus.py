"""Reading aligned tunes, and inferring the bars and forms that they do not state."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from studio.doinu.score import ACCENTS, LENGTHS, NEW, PITCHES, TONIC, Outline, Score, puntu_bounds
from studio.prosody.neurri import Neurri
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files, read_text

LARGEST_FILE = 200_000_000
CLOSENESS_FROM = (0.45, 0.7, 0.95)  # The share of equal pitches at which an echo is loose, close and exact.


def read_families(paths: list[Path]) -> dict[str, list[Score]]:
    """Tunes from JSON Lines files, with the variants of one tune together."""
    families: dict[str, list[Score]] = {}
    for file in find_files(paths, {".jsonl"}):
        for number, line in enumerate(read_text(file, LARGEST_FILE).split("\n"), start=1):
            try:
                if line.strip() and (score := to_score(record := json.loads(line))):
                    families.setdefault(str(record.get("group", f"{file}:{number}")), []).append(score)
            except (ValueError, KeyError, TypeError, IndexError) as error:
                raise Refusal(
                    f"Line {number} of {file.name} is not an aligned tune with puntuak, pitch, ioi, tonic and mode."
                ) from error
    return families


def to_score(record: dict[str, Any]) -> Score | None:
    """None for a tune too wide to represent."""
    neurri = Neurri(tuple(tuple(puntu) for puntu in record["puntuak"]))
    bounds, ticks, sung = puntu_bounds(neurri), np.array(record["ioi"]), np.array(record["pitch"])
    if not len(sung) == len(ticks) == bounds[-1]:
        raise ValueError("one note per syllable is needed")
    final_tonic = sung[-1] + (record["tonic"] - sung[-1] + 6) % 12 - 6
    pitches = sung - final_tonic + TONIC
    if pitches.min() < 0 or pitches.max() >= PITCHES:
        return None
    lengths = np.abs(ticks[:, None] - LENGTHS).argmin(1)
    bars = _infer_bars(LENGTHS[lengths], bounds)
    # A doubtful alignment still teaches melody, but must not pass for an example of steady bars.
    regular = bars[2] and record.get("tier") != "C"
    outline = Outline(neurri, record["mode"] == "minor", *bars[:2], regular, _infer_form(pitches, bounds))
    return Score(outline, pitches, lengths)


def _infer_bars(ticks: NDArray[np.int64], bounds: NDArray[np.int64]) -> tuple[tuple[int, int], int, bool]:
    """The time signature and lead-in that put long notes on strong beats and puntus a whole bar apart."""
    starts = np.cumsum(ticks) - ticks
    weight = np.minimum(ticks, 24) / 6.0
    weight[bounds[1:] - 1] += 1
    candidates = []
    for signature, accents in ACCENTS.items():
        bar = 6 * len(accents)
        strength = np.full(bar, -1.0)
        strength[::6] = (np.array(accents) - np.mean(accents)) / np.std(accents)
        agreement = np.mean(starts[bounds[1:-1]] % bar == 0) if len(bounds) > 2 else 1.0
        for lead_in in range(0, bar, 3):
            fit = np.average(strength[(starts + lead_in) % bar], weights=weight)
            candidates.append((fit + 0.15 * agreement, signature, lead_in, bool(agreement == 1 and fit > 0.35)))
    return max(candidates)[1:]


def _infer_form(pitches: NDArray[np.int64], bounds: NDArray[np.int64]) -> tuple[tuple[int, int], ...]:
    puntus = np.split(pitches, bounds[1:-1])
    form = [(0, NEW)]
    for number, puntu in enumerate(puntus[1:], start=1):
        shares = [np.sum(earlier[-len(puntu) :] == puntu[-len(earlier) :]) / len(puntu) for earlier in puntus[:number]]
        closeness = int(np.searchsorted(CLOSENESS_FROM, max(shares), side="right"))
        form.append((int(np.argmax(shares)) if closeness else 0, closeness))
    return tuple(form)
