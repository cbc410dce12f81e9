"""Laying one song's voice on the other's bars, in its tempo and key."""

from collections.abc import Iterator

import numpy as np

from studio.mashup.grid import Grid
from studio.mashup.harmony import unit
from studio.mashup.plan import Anchor, Plan, Section, Side, other
from studio.mashup.song import Song

LARGEST_VOICE_SHIFT = 3  # Semitones. Beyond it the backing moves too, so that neither sounds strained.
SHIFT_COST = 0.01  # Per semitone, against a correlation.
ENTRY_BARS = 8  # How far the start of one song may slide against the other's.
ENCORE_SECONDS = 40  # With this much backing left, a voice that has finished starts again.
AUDIBLE_DETUNING = 0.08


def as_is(songs: dict[Side, Song], voice: Side) -> Plan:
    """For songs that are already in time and in key."""
    seconds = max(song.seconds for song in songs.values())
    section = Section(voice, other(voice), (Anchor(0, 0, 0), Anchor(seconds, seconds, seconds)))
    return Plan((section,), songs[other(voice)].grid.bpm, {"a": 0, "b": 0}, as_is=True)


def arrange(songs: dict[Side, Song], voice: Side) -> Plan:
    """The backing keeps its own time; the voice follows it beat by beat."""
    singer, band = songs[voice], songs[other(voice)]
    shift, detuning = _key_shift(singer, band)
    voice_shift = int(np.clip(shift, -LARGEST_VOICE_SHIFT, LARGEST_VOICE_SHIFT))
    remarks = [
        f"{song.path.name} has no steady beat, so the songs are matched in key only."
        for song in (singer, band)
        if song.grid.bpm is None
    ]
    if remarks:
        runs = [[Anchor(0, 0, 0), Anchor(band.seconds, band.seconds, band.seconds)]]
    else:
        grid = _at_nearest_pace(singer.grid, band.grid)
        runs = list(_runs(grid, singer.seconds, band, _best_entry(singer, grid, band, shift)))
        if grid.beats_per_bar != band.grid.beats_per_bar:
            remarks.append("The songs have different time signatures, so their beats meet but their bars do not.")
    sections = tuple(_with_gaps_filled(runs, voice, band.seconds))
    semitones = {voice: voice_shift, other(voice): voice_shift - shift}
    return Plan(sections, band.grid.bpm, semitones, detuning, remarks=tuple(remarks))


def _key_shift(singer: Song, band: Song) -> tuple[int, float]:
    """Whole semitones, and the fraction that is left, from the singer's notes to the band's."""
    sung, played = (unit(song.harmony.chroma.sum(0)) for song in (singer, band))
    keys = singer.harmony.key, band.harmony.key
    between_signatures = (keys[1].tonic + 3 * keys[1].minor - keys[0].tonic - 3 * keys[0].minor) % 12

    def fit(shift: int) -> float:
        return (
            float(np.roll(sung, shift) @ played) + 0.15 * (shift % 12 == between_signatures) - SHIFT_COST * abs(shift)
        )

    detuning = band.harmony.tuning - singer.harmony.tuning
    return max(range(-6, 7), key=fit), detuning if abs(detuning) > AUDIBLE_DETUNING else 0.0


def _at_nearest_pace(grid: Grid, band: Grid) -> Grid:
    """The singer's grid counted in half or double time, where that needs less stretching."""
    while (ratio := (band.bpm or 1) / (grid.bpm or 1)) > 2**0.5:
        times = np.interp(np.arange(2 * len(grid.times) - 1) / 2, np.arange(len(grid.times)), grid.times)
        places = (2 * grid.places.repeat(2)[:-1] + np.arange(len(times)) % 2).astype(np.int64) % grid.beats_per_bar
        grid = Grid(times, places, grid.beats_per_bar)
    if ratio < 0.5**0.5:
        first = int(np.argmax(grid.places == 0))
        counted = np.arange(len(grid.times)) - first
        kept = (counted if grid.beats_per_bar % 2 else grid.places) % 2 == 0
        places = (np.cumsum(kept)[kept] - 1 - kept[:first].sum()) % grid.beats_per_bar
        grid = Grid(grid.times[kept], places, grid.beats_per_bar)
    return grid


def _best_entry(singer: Song, grid: Grid, band: Song, shift: int) -> int:
    """How many beats later the singer's first beat comes than the band's, for the best-matching chords."""
    sung, played = np.roll(singer.harmony.between(grid.times), shift, 1), band.harmony.between(band.grid.times)
    reach = ENTRY_BARS * band.grid.beats_per_bar

    def fit(delay: int) -> float:
        ours = np.arange(max(0, -delay), min(len(sung), len(played) - delay))
        in_step = grid.places[ours] == band.grid.places[ours + delay]
        # Sums, not means, so that leaving much of either song unused counts against an entry.
        return float(((sung[ours] * played[ours + delay]).sum(1) + 0.5 + in_step).sum())

    return max(range(-reach, reach + 1), key=fit)


def _runs(grid: Grid, voice_seconds: float, band: Song, delay: int) -> Iterator[list[Anchor]]:
    """Unbroken stretches of the voice. A new one starts wherever either song's bars slip."""
    times, places = band.grid.times, band.grid.places
    bars_agree = grid.beats_per_bar == band.grid.beats_per_bar
    downbeats = np.flatnonzero(grid.places == 0)
    beat, run = max(0, -delay), []
    for time, place in zip(times[max(0, delay) :].tolist(), places[max(0, delay) :], strict=True):
        if beat < len(grid.times):
            run.append(Anchor(time, float(grid.times[beat]), time))
        finished = beat >= len(grid.times) - 1
        if place == 0 and len(downbeats):
            slipped = bars_agree and not finished and grid.places[beat] != 0
            encore = finished and band.seconds - time > ENCORE_SECONDS
            if slipped or encore:
                yield run
                beat = int(downbeats[0 if encore else np.abs(downbeats - beat).argmin()])
                run = [Anchor(time, float(grid.times[beat]), time)]
        if len(run) == 2 and run[0].time == times[max(0, delay)]:
            run[:0] = _beyond(run[1], run[0], 0, 0)  # A pickup may come before the first beat.
        beat += 1
    yield run + (_beyond(run[-2], run[-1], voice_seconds, band.seconds) if len(run) > 1 else [])


def _beyond(inner: Anchor, outer: Anchor, voice_edge: float, band_edge: float) -> list[Anchor]:
    """One more anchor past `outer`, at the same tempo, where the first of the two songs runs out."""
    assert inner.voice is not None and outer.voice is not None
    pace = (outer.voice - inner.voice) / (outer.time - inner.time)
    further = min((voice_edge - outer.voice) / pace, band_edge - outer.time, key=abs)
    return [Anchor(outer.time + further, outer.voice + further * pace, outer.time + further)] * (abs(further) > 1e-3)


def _with_gaps_filled(runs: list[list[Anchor]], voice: Side, seconds: float) -> Iterator[Section]:
    def band_alone(start: float, end: float) -> list[Section]:
        return [Section(None, other(voice), (Anchor(start, None, start), Anchor(end, None, end)))] * (
            end - start > 1e-6
        )

    reached = 0.0
    for run in runs:
        if len(run) > 1:
            yield from band_alone(reached, run[0].time)
            yield Section(voice, other(voice), tuple(run))
            reached = run[-1].time
    yield from band_alone(reached, seconds)
