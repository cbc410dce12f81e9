import mutagen
import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from studio.audio import decode
from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.audio.formats import FORMATS
from studio.audio.keys import Key
from studio.audio.loudness import CEILING, limited, lufs, peak
from studio.audio.sound import RATE, silence
from studio.audio.stretch import stretched, warped
from studio.audio.tags import Tags, read_tags
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from tests.music import pitch_of, tone


@pytest.mark.parametrize("ending", FORMATS)
def test_what_is_written_reads_back_under_any_name(ending, tmp_path):
    write_audio(tone(440, 2), tmp_path / f"tone{ending}", Job())
    samples = read_audio((tmp_path / f"tone{ending}").rename(tmp_path / "concat:misnamed.m4a"), Job())
    assert len(samples) / RATE == pytest.approx(2, abs=0.05)
    assert pitch_of(samples) == pytest.approx(69, abs=0.1)


@pytest.mark.parametrize("ending", FORMATS)
def test_tags_are_written_and_read(ending, tmp_path):
    path = tmp_path / f"tone{ending}"
    write_audio(tone(440, 1), path, Job(), Tags("Añá × \udc80", "Miren & Jon", 127.6, Key(6, minor=True)))
    assert read_tags(path) == Tags("Añá × ?", "Miren & Jon") and read_tags(tmp_path / "gone.mp3") == Tags("gone")
    assert {"128", "F#m"} <= {str(value[0]) for value in mutagen.File(path).values()}
    assert pitch_of(read_audio(path, Job())) == pytest.approx(69, abs=0.1)


def test_an_mp3_has_the_bitrate_that_was_asked_for(tmp_path):
    write_audio(tone(440, 2), tmp_path / "usual.mp3", Job())
    write_audio(tone(440, 2)[: RATE + 2], tmp_path / "small.mp3", Job(), bitrate=128)
    rates = [mutagen.File(tmp_path / f"{name}.mp3").info.bitrate for name in ("usual", "small")]
    assert rates == pytest.approx([320_000, 128_000], rel=0.01)


def test_loudness_is_measured_as_the_standard_says():
    assert lufs(tone(997, 20, 10 ** (-23 / 20))) == pytest.approx(-23, abs=0.1)


def test_joined_mp3s_of_different_forms_are_read_whole(tmp_path):
    soundfile.write(tmp_path / "a.mp3", tone(440, 3), RATE)
    soundfile.write(tmp_path / "b.mp3", tone(440, 3)[:, 0], 48_000)
    (tmp_path / "joined.mp3").write_bytes((tmp_path / "a.mp3").read_bytes() + (tmp_path / "b.mp3").read_bytes())
    assert len(read_audio(tmp_path / "joined.mp3", Job())) / RATE == pytest.approx(3 + 3 * RATE / 48_000, abs=0.2)


def test_a_downmix_keeps_the_centre_channel(tmp_path):
    surround = np.zeros((RATE, 6))
    surround[:, 2] = tone(440, 1)[:, 0]
    soundfile.write(tmp_path / "film.flac", surround, RATE)
    assert pitch_of(read_audio(tmp_path / "film.flac", Job())) == pytest.approx(69, abs=0.1)


def test_files_without_a_song_are_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(decode, "LONGEST_MINUTES", 0.05)
    (tmp_path / "empty.mp3").touch()
    (tmp_path / "words.mp3").write_text("not a song " * 99)
    write_audio(silence(RATE), tmp_path / "quiet.wav", Job())
    write_audio(tone(440, 5), tmp_path / "long.wav", Job())
    causes = {
        "empty.mp3": "is empty",
        "words.mp3": "no sound",
        "quiet.wav": "silence",
        "long.wav": "minutes",
        "gone.mp3": "No such",
    }
    for name, cause in causes.items():
        with pytest.raises(Refusal, match=f"{name}.*{cause}"):
            read_audio(tmp_path / name, Job())


@given(st.integers(1, 9000), st.floats(0.01, 20), st.integers(0, 99))
def test_the_limiter_holds_its_ceiling_and_spares_quiet_sound(frames, level, seed):
    samples = (level * np.random.default_rng(seed).standard_t(3, (frames, 2))).astype(np.float32)
    assert peak(limited(samples)) <= CEILING * 1.0001
    assert peak(samples) > CEILING or np.allclose(limited(samples), samples)


@pytest.mark.parametrize(("stretch", "semitones"), [(0.75, 0), (1.0, 2), (1.3, -3)])
def test_warping_puts_each_beat_and_pitch_where_it_is_told(stretch, semitones):
    source = RATE * (0.3 + 0.5 * np.arange(12))
    target = np.cumsum([0, *(stretch * RATE * (0.5 + 0.015 * np.sin(np.arange(11))))])
    pips = silence(8 * RATE)
    for centre in source.astype(int):
        pips[centre - 2205 : centre + 2205] = tone(440, 0.1) * np.hanning(4410)[:, None]
    heard = warped(pips, source, target, semitones, keep_formants=semitones > 0)
    for centre in target[1:-1].astype(int):
        pip = heard[centre - 6000 : centre + 6000]
        assert abs(np.average(np.arange(-6000, 6000), weights=pip[:, 0] ** 2)) < 0.015 * RATE
        assert pitch_of(pip) == pytest.approx(69 + semitones, abs=0.15)


@pytest.mark.parametrize("pace", [0.85, 1.18])
def test_warping_keeps_a_stroke_whole_over_a_held_note(pace):
    stroke = np.random.default_rng(0).normal(size=(2000, 2)) * np.exp(-np.arange(2000) / 200)[:, None]
    sound = 0.2 * tone(110, 2)
    sound[RATE : RATE + 2000] += 0.3 * stroke
    heard = stretched(sound, 0, round(2 * RATE * pace), pace, 0)
    treble, stroke_treble = np.diff(heard[:, 0]), np.diff(0.3 * stroke[:, 0])
    likeness = np.correlate(treble, stroke_treble) / (stroke_treble @ stroke_treble)
    assert likeness.max() > 0.95 and abs(likeness.argmax() - RATE * pace) < 0.001 * RATE


def test_a_shifted_voice_keeps_its_formant():
    harmonics = 120 * np.arange(1, 40)
    vowel = sum((0.02 + np.exp(-(((hertz - 1800) / 400) ** 2))) * tone(hertz, 1) for hertz in harmonics) / 10

    def formant(keep):
        span = np.array([0.0, RATE])
        power = np.abs(np.fft.rfft(warped(vowel.astype(np.float32), span, span, 3, keep)[:, 0])) ** 2
        return np.average(np.arange(len(power)), weights=power)

    assert formant(keep=True) == pytest.approx(1800, rel=0.04) and formant(keep=False) > 2100
