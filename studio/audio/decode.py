"""Reading a song by its content, whatever its name or header claims."""

from collections.abc import Iterator
from itertools import accumulate, chain, groupby
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np

from studio.audio.loudness import peak
from studio.audio.sound import RATE, SILENCE_PEAK, Samples
from studio.runtime.errors import Refusal
from studio.runtime.files import explained
from studio.runtime.i18n import tr
from studio.runtime.job import Job

LONGEST_MINUTES = 30


def read_audio(path: Path, job: Job) -> Samples:
    """The whole song. One that is too long is refused from its packets, before any of it is decoded."""
    too_long = Refusal(tr("{0} is over {1} minutes long. Use a shorter part.", path.name, LONGEST_MINUTES))
    blocks, frames = [], 0
    with explained("read", path):
        if (size := path.stat().st_size) == 0:  # A pipe too, which would never open.
            raise Refusal(tr("{0} is empty. Copy or download it again.", path.name))
    with explained("read", path), path.open("rb") as file:
        try:
            with _opened(file) as container:
                if any(seconds > 60 * LONGEST_MINUTES for seconds in accumulate(_packet_seconds(container, job))):
                    raise too_long
            with _opened(file) as container:
                for block in _stereo_blocks(container):
                    blocks.append(block)
                    frames += len(block)
                    if frames > LONGEST_MINUTES * 60 * RATE:
                        raise too_long
                    job.report(file.tell() / size, tr("Reading {0}", path.name))
        except av.FFmpegError:
            frames = 0
    if frames == 0:
        raise Refusal(tr("{0} holds no sound that can be read. Use an mp3, WAV, FLAC, Ogg or m4a file.", path.name))
    samples: Samples = np.concatenate(blocks)
    if peak(samples) < SILENCE_PEAK:
        raise Refusal(tr("{0} holds only silence. Choose another song.", path.name))
    return samples


def _opened(file: BinaryIO) -> av.container.InputContainer:
    """With no protocol allowed, a playlist posing as a song cannot reach other files or the network."""
    file.seek(0)
    return av.open(file, "r", options={"protocol_whitelist": "none"})


def _packet_seconds(container: av.container.InputContainer, job: Job) -> Iterator[float]:
    """Counting packets is many times quicker than decoding them, and unlike a header it cannot be wrong."""
    for stream in container.streams.audio[:1]:
        tick = float(stream.time_base or 0)
        for packet in _packets(container, stream):
            job.check()
            yield (packet.duration or 0) * tick


def _packets(container: av.container.InputContainer, stream: av.AudioStream) -> Iterator[av.Packet[av.AudioStream]]:
    try:
        yield from container.demux(stream)
    except av.InvalidDataError:  # VLC can end an Ogg file with an empty packet, which FFmpeg rejects.
        if next(container.demux(stream)).size:
            raise


def _stereo_blocks(container: av.container.InputContainer) -> Iterator[Samples]:
    # Joined files may change rate or channels midway, and a resampler accepts only one form.
    for _, run in groupby(_frames(container), lambda frame: (frame.sample_rate, frame.layout.name, frame.format.name)):
        resampler = av.AudioResampler("flt", "stereo", RATE, frame_size=2 * RATE)
        for frame in chain(run, [None]):
            for block in resampler.resample(frame):
                samples = block.to_ndarray().reshape(-1, 2).astype(np.float32, copy=False)
                yield samples if np.isfinite(samples).all() else np.nan_to_num(samples, posinf=0, neginf=0)


def _frames(container: av.container.InputContainer) -> Iterator[av.AudioFrame]:
    for stream in container.streams.audio[:1]:
        for packet in _packets(container, stream):
            try:
                frames = stream.decode(packet)
            except av.InvalidDataError:  # The tag between joined mp3s, or a cut-off last frame.
                continue
            for frame in frames:
                frame.pts = None
                yield frame
