"""Reading a song by its content, whatever its name or header claims."""

from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path

import av
import numpy as np

from studio.audio.loudness import peak
from studio.audio.sound import RATE, Samples
from studio.runtime.errors import Refusal
from studio.runtime.files import explained
from studio.runtime.job import Job
from studio.runtime.wording import tr

LONGEST_MINUTES = 30
SILENCE_PEAK = 1e-4


def read_audio(path: Path, job: Job) -> Samples:
    blocks, frames = [], 0
    with explained("read", path), path.open("rb") as file:
        size = path.stat().st_size
        if size == 0:
            raise Refusal(tr("{0} is empty. Copy or download it again.", path.name))
        try:
            # With no protocol allowed, a playlist posing as a song cannot reach other files or the network.
            with av.open(file, "r", metadata_errors="ignore", options={"protocol_whitelist": "none"}) as container:
                for block in _stereo_blocks(container):
                    blocks.append(block)
                    frames += len(block)
                    if frames > LONGEST_MINUTES * 60 * RATE:
                        raise Refusal(
                            tr("{0} is over {1} minutes long. Use a shorter part.", path.name, LONGEST_MINUTES)
                        )
                    job.report(file.tell() / size, tr("Reading {0}", path.name))
        except av.FFmpegError:
            frames = 0
    if frames == 0:
        raise Refusal(tr("{0} holds no sound that can be read. Use an mp3, WAV, FLAC, Ogg or m4a file.", path.name))
    samples: Samples = np.concatenate(blocks)
    if peak(samples) < SILENCE_PEAK:
        raise Refusal(tr("{0} holds only silence. Choose another song.", path.name))
    return samples


def _stereo_blocks(container: av.container.InputContainer) -> Iterator[Samples]:
    # Joined files may change rate or channels midway, and a resampler accepts only one form.
    for _, run in groupby(_frames(container), lambda f: (f.sample_rate, f.layout.name, f.format.name)):
        resampler = av.AudioResampler("flt", "stereo", RATE, frame_size=2 * RATE)
        for frame in chain(run, [None]):
            for block in resampler.resample(frame):
                yield np.nan_to_num(block.to_ndarray().reshape(-1, 2), posinf=0, neginf=0).astype(np.float32)


def _frames(container: av.container.InputContainer) -> Iterator[av.AudioFrame]:
    for stream in container.streams.audio[:1]:
        for packet in container.demux(stream):
            try:
                frames = stream.decode(packet)
            except av.InvalidDataError:  # The tag between joined mp3s, or a cut-off last frame.
                continue
            for frame in frames:
                frame.pts = None
                yield frame
