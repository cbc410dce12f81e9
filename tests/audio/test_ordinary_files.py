"""Songs as people really have them."""

import av
import numpy as np
import pytest
import soundfile
import soxr

from studio.audio.decode import read_audio
from studio.audio.sound import RATE
from studio.runtime.job import Job
from tests.music import pitch_of, tone

SECONDS = 6


def encode(path, container, codec, rate=RATE, layout="stereo", options=None):
    samples = tone(440, SECONDS, 0.1)
    samples[:RATE] += np.random.default_rng(0).normal(0, 0.05, (RATE, 2))  # So a variable bit rate starts high.
    with av.open(str(path), "w", container, options=options) as file:
        stream = file.add_stream(
            codec, rate, layout=layout, options={"abr": "1", "b": "128k"} if codec == "libmp3lame" else None
        )
        for piece in np.array_split(soxr.resample(samples, RATE, rate), 300):
            frame = av.AudioFrame.from_ndarray(piece.reshape(1, -1), "flt", "stereo")
            frame.sample_rate = rate
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return path


@pytest.mark.parametrize(
    "how",
    [
        ("mp3", "libmp3lame", 22_050, "mono"),
        ("mp3", "libmp3lame", RATE, "stereo", {"write_xing": "0"}),
        ("wav", "pcm_s24le", 96_000),
        ("flac", "flac", 48_000, "5.1"),
        ("ipod", "aac"),
        ("webm", "libopus", 48_000),
    ],
    ids=str,
)
def test_any_form_under_any_name_reads_whole(how, tmp_path):
    samples = read_audio(encode(tmp_path / "Ø – ¿Qué? 100%.MP3", *how), Job())
    assert len(samples) / RATE == pytest.approx(SECONDS, abs=0.1) and pitch_of(samples) == pytest.approx(69, abs=0.1)


def test_large_cover_art_is_skipped_and_a_cut_off_download_gives_what_it_holds(tmp_path):
    data = encode(tmp_path / "plain.mp3", "mp3", "libmp3lame", options={"id3v2_version": "0"}).read_bytes()
    art = b"\0image/jpeg\0\3\0" + np.random.default_rng(0).bytes(2_000_000)
    frame = b"APIC" + len(art).to_bytes(4) + b"\0\0" + art
    size = bytes(len(frame) >> shift & 127 for shift in (21, 14, 7, 0))
    (tmp_path / "art.mp3").write_bytes(b"ID3\3\0\0" + size + frame + data)
    (tmp_path / "cut.mp3").write_bytes(data[: len(data) * 3 // 4])
    whole, with_art, cut = (read_audio(tmp_path / f"{name}.mp3", Job()) for name in ("plain", "art", "cut"))
    assert np.array_equal(with_art, whole)
    assert RATE < len(cut) < 0.9 * len(whole) and np.array_equal(cut[:-3000], whole[: len(cut) - 3000])


def test_an_ogg_file_that_ends_in_an_empty_packet_reads_whole(tmp_path):
    soundfile.write(tmp_path / "plain.ogg", tone(440, SECONDS, 0.1), RATE)
    data = (tmp_path / "plain.ogg").read_bytes()
    header, checksum = data[data.rindex(b"OggS") :][:22], 0
    for byte in header + bytes(4) + b"\1\0":
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
    (tmp_path / "vlc.ogg").write_bytes(data + header + checksum.to_bytes(4, "little") + b"\1\0")
    assert np.array_equal(*(read_audio(tmp_path / f"{name}.ogg", Job()) for name in ("plain", "vlc")))


def test_tags_in_an_old_encoding_do_not_matter(tmp_path):
    data = encode(tmp_path / "plain.wav", "wav", "pcm_s16le").read_bytes()
    assert b"Lavf" in data
    (tmp_path / "tagged.wav").write_bytes(data.replace(b"Lavf", "Iñak".encode("cp1252"), 1))
    assert len(read_audio(tmp_path / "tagged.wav", Job())) == SECONDS * RATE
