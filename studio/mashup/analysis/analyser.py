"""Listening to a song for its beat, its key and its voice."""

from pathlib import Path

import torch

from studio.audio.decode import read_audio
from studio.audio.loudness import rms
from studio.audio.sound import RATE, Samples, mono, sounding_frames
from studio.mashup.analysis.analysis_cache import keep_analysis, keep_digest, recall_analysis, recall_digest
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.beat_network import BeatNetwork, beat_spectrogram, chord_changes, hear_beats
from studio.mashup.analysis.beat_tracking import decode_grid
from studio.mashup.analysis.cores import executor_for
from studio.mashup.analysis.harmony import Harmony, find_harmony
from studio.mashup.analysis.levels import Levels
from studio.mashup.analysis.singing import find_singing
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.analysis.voice_activity import part_song
from studio.mashup.separation.mask_cache import keep_voice_mask, version_of
from studio.mashup.separation.masking import StoredMask
from studio.mashup.separation.transformer import MashupTransformer
from studio.runtime.files import digest_of
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

METHOD = 5  # Raise it when the same weights would give another analysis.


class Analyser:
    def __init__(self, device: torch.device, beats_folder: Path | None = None) -> None:
        beats_folder = beats_folder or MODELS / BeatNetwork.kind
        transformer_folder = MODELS / MashupTransformer.kind
        self._beats = load_network(BeatNetwork, beats_folder, device)
        self.transformer = load_network(MashupTransformer, transformer_folder, device)
        self._transformer_version = version_of(transformer_folder)
        self._version = f"{METHOD}-{version_of(beats_folder)}-{self._transformer_version}"

    def analyse(self, path: Path, digest: str, samples: Samples, job: Job) -> AnalysedSong:
        if song := self.recall(path, digest, samples):
            return song
        song, mask = self._listen(path, digest, samples, job)
        keep_voice_mask(digest, self._transformer_version, mask)
        return song

    def survey_file(self, path: Path, job: Job) -> AnalysedSong:
        """For one of many songs that may never be played: no mask is kept, and the song may be silent."""
        if song := self.recall_file(path):
            return song
        digest = digest_of(path) if path.is_file() else ""  # Reading refuses anything else.
        song = self.recall(path, digest) or self._listen(path, digest, read_audio(path, job), job)[0]
        keep_digest(path, digest)
        return song

    def recall_file(self, path: Path) -> AnalysedSong | None:
        """What `survey_file` found, if the file is unchanged. The file is not read."""
        digest = recall_digest(path)
        return self.recall(path, digest) if digest else None

    def recall(self, path: Path, digest: str, samples: Samples | None = None) -> AnalysedSong | None:
        """An earlier analysis. Without `samples` the song is silent, which serves for all but playing it."""
        return recall_analysis(path, digest, samples, self._version)

    def skim(self, path: Path, digest: str, samples: Samples, job: Job) -> AnalysedSong:
        """Without looking for the voice, which is most of the work."""
        grid, harmony = self.beat_and_harmony(samples, job)
        return AnalysedSong(path, digest, samples, rms(samples), grid, harmony, Levels.unheard())

    def beat_and_harmony(self, samples: Samples, job: Job) -> tuple[Grid, Harmony]:
        signal = mono(samples)
        frames = sounding_frames(signal)  # Silence at either end has no beat, and must not sway the tempo.
        start_seconds = frames.start / RATE
        harmony, power = find_harmony(signal, job), beat_spectrogram(signal[frames], job)
        opinion = hear_beats(self._beats, power, chord_changes(harmony, len(power), start_seconds), job)
        return decode_grid(opinion, job).delayed(start_seconds), harmony

    def _listen(self, path: Path, digest: str, samples: Samples, job: Job) -> tuple[AnalysedSong, StoredMask]:
        quiet_job = Job(stop=job.stop)  # The voice takes longer, and reports the progress.
        finding_beat = executor_for(self.transformer.device).submit(self.beat_and_harmony, samples, quiet_job)
        level = rms(samples)
        parted = part_song(self.transformer, samples, level, job)
        grid, harmony = finding_beat.result()
        singing = find_singing(parted.voice, parted.backing, harmony.tuning, job)
        song = AnalysedSong(path, digest, samples, level, grid, harmony, parted.levels, singing=singing)
        keep_analysis(song, self._version)
        return song, parted.mask
