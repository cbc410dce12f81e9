"""Playing parts on instruments picked at random: SoundFonts, drum samples, synthesisers and a guitar amplifier."""

import random
from pathlib import Path

import mido
import numpy as np
from band_charts import SECONDS
from band_players import DISTORTED
from instrumentals import SMALL_SOUNDFONT, unpack
from pretty_midi import Instrument, Note, note_number_to_hz
from scipy.signal import butter, fftconvolve, sosfilt

from studio.audio.decode import read_audio
from studio.audio.loudness import rms
from studio.audio.sound import RATE, Samples, excerpt, mono, silence
from studio.audio.synth import Synth
from studio.runtime.job import Job

FRAMES = SECONDS * RATE
# General MIDI numbers.
DRUM_CHANNEL = 9
TUNED_CHANNELS = [channel for channel in range(16) if channel != DRUM_CHANNEL]
VOLUME, PAN, EXPRESSION, SUSTAIN, REVERB = 7, 10, 11, 64, 91
KITS = (0, 8, 16, 24, 25, 32, 40)
SYNTH_BASSES = (38, 39)
SYNTHS = range(80, 96)
ELECTRIC_GUITARS = (27, 28, 29, 30)
# The drums that each kind of sample stands for, and the names of its files.
SAMPLES = {
    (35, 36): ("bd_*", "drum_bass_*", "*_kick.*", "*Kick*"),
    (38, 40): ("sn_*", "*snare*", "*Snare*"),
    (37, 39): ("*Clap*", "perc_snap*", "SideStick*", "sn_*"),
    (42, 44): ("*cymbal_closed*", "*cymbal_pedal*", "*Hat*Closed*", "*Hat*Pedal*", "*Shaker*"),
    (46,): ("*cymbal_open*", "*Hat*Open*"),
    (51, 53, 59): ("*Ride*", "drum_cymbal_soft*"),
    (49, 52, 55, 57): ("Crash*", "*plash*", "*Cymbal*", "drum_cymbal_hard*"),
    (41, 43, 45): ("*tom_lo*", "TomFloor*", "*Tom_Low*"),
    (47, 48, 50): ("*tom_hi*", "*tom_mid*", "Tom[12]*", "*Tom_Hi*"),
}
KIT_PITCHES = {pitch for pitches in SAMPLES for pitch in pitches}


class Studio:
    """Each method gives SECONDS of stereo."""

    def __init__(self, root: Path) -> None:
        large = Synth()
        self._fonts = [large, large, Synth(SMALL_SOUNDFONT)]
        self._kits = [Synth(font) for font in sorted(unpack("avldrums.lv2-soundfont", root).rglob("*_4_LV2.sf2"))]
        folders = [unpack(package, root) for package in ("sonic-pi-samples", "hydrogen-data")]
        files = sorted(file for folder in folders for file in folder.rglob("*") if file.suffix in (".wav", ".flac"))
        self._samples = {
            pitches: [mono(read_audio(file, Job())) for file in files if any(map(file.match, names))]
            for pitches, names in SAMPLES.items()
        }

    def drums(self, notes: list[Note]) -> Samples:
        lot = random.random()
        on_kit = [note for note in notes if note.pitch in KIT_PITCHES and lot < 0.7]
        rest = [note for note in notes if note.pitch not in KIT_PITCHES or not on_kit]
        sound = self._general_midi([part(random.choice(KITS), rest, is_drum=True)])
        if on_kit:
            kit = self._sampled(on_kit) if lot < 0.45 else played([part(0, on_kit)], random.choice(self._kits))
            sound = levelled(kit) + random.uniform(0.15, 0.4) * levelled(sound)
        return sound

    def bass(self, players: list[Instrument]) -> Samples:
        if players and random.random() < (0.8 if players[0].program in SYNTH_BASSES else 0.1):
            notes = [note for player in players for note in player.notes]
            return panned(synthesised(notes, random.choice([sine, sine, saw, square]), cutoff=(90, 900)), 0)
        return self._general_midi(players)

    def other(self, players: list[Instrument]) -> Samples:
        plain, sound = [], silence(FRAMES)
        for player in players:
            if player.program in DISTORTED and random.random() < 0.5:
                sound += levelled(self._amplified(player.notes))
            elif player.program in SYNTHS and random.random() < 0.6:
                sides = [synthesised(player.notes, saw, (600, 6000), random.gauss(0, 0.1)) for _ in range(2)]
                sound += levelled(np.stack(sides, 1))
            else:
                plain.append(player)
        return sound + len(plain) ** 0.5 * random.uniform(0.6, 1.6) * levelled(self._general_midi(plain))

    def _general_midi(self, players: list[Instrument]) -> Samples:
        return played(players, random.choice(self._fonts))

    def _sampled(self, notes: list[Note]) -> Samples:
        sound, room = silence(FRAMES), random.choice([0, 0.1, 0.3])
        for pitches, samples in self._samples.items():
            if hits := [note for note in notes if note.pitch in pitches]:
                shot = retouched(random.choice(samples), room)
                is_cymbal = pitches[0] in (42, 46, 49, 51)
                shot *= random.uniform(0.12, 0.5) if is_cymbal else random.uniform(0.6, 1)
                for hit in hits:
                    add(sound, shot * np.float32((hit.velocity / 127) ** 2), hit.start)
        return sound

    def _amplified(self, notes: list[Note]) -> Samples:
        """Through an overdriven amplifier, with a late copy on the other side for a second guitarist."""
        clean = mono(levelled(self._general_midi([part(random.choice(ELECTRIC_GUITARS), notes)])))
        driven = np.tanh(filtered(clean, random.uniform(100, 600), "highpass") * random.uniform(2, 30))
        speaker = filtered(driven, random.uniform(2500, 6500), "lowpass")
        delay = random.randint(300, 900)
        pan = random.uniform(-1, 1)
        return panned(speaker, pan) + random.choice([0, 1]) * panned(excerpt(speaker, -delay, FRAMES - delay), -pan)


def part(program: int, notes: list[Note], is_drum: bool = False) -> Instrument:
    player = Instrument(program, is_drum)
    player.notes = notes
    return player


def played(players: list[Instrument], synth: Synth) -> Samples:
    players = [player for player in players if player.notes]
    if not players:
        return silence(FRAMES)
    spread = 45 if len(players) > 1 else 6
    events = []
    for channel, player in zip(TUNED_CHANNELS, players, strict=False):
        on = {"channel": DRUM_CHANNEL if player.is_drum else channel}
        controls = [(0, PAN, 64 + random.randint(-spread, spread)), (0, REVERB, random.choice([0, 20, 50, 100]))]
        controls += [
            (change.time, change.number, change.value)
            for change in player.control_changes
            if change.number in (VOLUME, EXPRESSION, SUSTAIN)
        ]
        events.append((0, "program_change", on | {"program": player.program}))
        events += [(time, "control_change", on | {"control": key, "value": value}) for time, key, value in controls]
        events += [(bend.time, "pitchwheel", on | {"pitch": bend.pitch}) for bend in player.pitch_bends]
        notes = sorted(player.notes, key=lambda note: note.start)
        next_start = {}
        for note in reversed(notes):  # A note's end must not cut short the next of its pitch.
            end = min(note.end, next_start.get(note.pitch, SECONDS) - 0.001)
            next_start[note.pitch] = note.start
            events.append((note.start, "note_on", on | {"note": note.pitch, "velocity": note.velocity}))
            events.append((max(end, note.start), "note_off", on | {"note": note.pitch}))
    events.sort(key=lambda event: event[0])
    events.append((SECONDS + 1, "stop", {}))
    waits = np.diff([0, *(time for time, _, _ in events)]).tolist()
    messages = [
        mido.Message(kind, skip_checks=True, time=wait, **fields)
        for (_, kind, fields), wait in zip(events, waits, strict=True)
    ]
    return excerpt(synth.render(messages, Job(), SECONDS), 0, FRAMES)


def retouched(sample: Samples, room: float) -> Samples:
    """One drum, retuned, damped and given some room."""
    places = np.arange(0, min(len(sample), 2 * RATE), 2 ** random.uniform(-0.3, 0.3))
    dry = np.interp(places, np.arange(len(sample)), sample / np.abs(sample).max())
    dry *= np.exp(-places / RATE * random.choice([0, 0, 5, 15]))
    seconds = np.arange(RATE // 2)[:, None] / RATE
    response = np.random.standard_normal((len(seconds), 2)) * np.exp(-seconds * random.uniform(10, 40))
    response *= room / np.linalg.norm(response[:, 0])
    response[0] += panned(np.ones(1), random.gauss(0, 0.12))[0]
    return fftconvolve(dry[:, None], response, axes=0).astype(np.float32)


def sine(cycles: Samples) -> Samples:
    return np.sin(2 * np.pi * cycles)


def saw(cycles: Samples) -> Samples:
    return 2 * (cycles % 1) - 1


def square(cycles: Samples) -> Samples:
    return np.sign(sine(cycles))


def synthesised(notes: list[Note], wave, cutoff: tuple[float, float], detune: float = 0.0) -> Samples:
    """Mono. The filter is open as each note starts, and closes to a cutoff in that range of hertz."""
    decay, closing = random.choice([0, 0.5, 2, 6]), random.uniform(5, 40)
    attack, release = random.uniform(0.002, 0.01), random.uniform(0.01, 0.06)
    dark, bright = np.zeros((2, FRAMES), np.float32)
    for note in notes:
        seconds = np.arange(int((min(note.duration, 8) + release) * RATE), dtype=np.float32) / RATE
        envelope = np.minimum(seconds / attack, (seconds[-1] - seconds) / release).clip(0, 1) * np.exp(-decay * seconds)
        tone = wave(seconds * float(note_number_to_hz(note.pitch + detune))) * envelope * (note.velocity / 127)
        add(dark, tone, note.start)
        add(bright, tone * np.exp(-closing * seconds), note.start)
    hertz = float(np.exp(random.uniform(*np.log(cutoff))))
    return filtered(dark, hertz, "lowpass") + random.random() * filtered(bright, 3 * hertz, "lowpass")


def sung(notes: list[Note], voice: Samples) -> Samples:
    """Mono: a recorded voice cut into syllables in the rhythm of those notes, at whatever pitch it had."""
    sound, place = np.zeros(FRAMES, np.float32), random.randrange(len(voice))
    for note in notes:
        frames = int(note.duration * RATE * random.uniform(0.7, 1))
        envelope = np.minimum(np.arange(frames) / random.uniform(300, 2500), np.arange(frames)[::-1] / 1500).clip(0, 1)
        add(sound, voice.take(np.arange(place, place + frames), mode="wrap") * envelope, note.start)
        place += frames + RATE // 5
    return sound


def add(sound: Samples, piece: Samples, seconds: float) -> None:
    room = sound[int(seconds * RATE) :][: len(piece)]
    room += piece[: len(room)]


def filtered(signal: Samples, hertz: float, kind: str) -> Samples:
    # The offset keeps silence from fading into denormal numbers, which are very slow.
    return sosfilt(butter(2, hertz, kind, fs=RATE, output="sos"), signal + 1e-9).astype(np.float32)


def panned(signal: Samples, pan: float) -> Samples:
    return np.stack([signal * np.float32(1 - pan), signal * np.float32(1 + pan)], 1)


def levelled(samples: Samples) -> Samples:
    """At an RMS of 1, unless it is silent."""
    level = rms(samples)
    return samples / np.float32(level) if level > 1e-4 else np.zeros_like(samples)


def saturated(samples: Samples, drive: float) -> Samples:
    return levelled(np.tanh(levelled(samples) * np.float32(drive)))
