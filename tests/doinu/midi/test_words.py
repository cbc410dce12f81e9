import mido
import pytest

from studio.doinu.midi.read import read_melodies
from studio.lyric_files.opening import open_lyrics
from studio.prosody.scan import scan
from studio.song.project.doinu_schema import loaded_tune, stored_tune
from studio.song.singing.stanza import Stanza
from studio.song.singing.text_underlay import lines_to_sing, set_words

WORDS = "We sang until the night\nThe little boat came home"
SPACED = "We |sang |un|til |the |night\r|The |lit|tle |boat |came |home"


def track(name, syllables=None, kind="lyrics", lowest=60, step=240):
    """Twelve notes or one for each syllable, with a long one at the end of the first line."""
    texts = syllables.split("|") if syllables else [""] * 12
    messages = mido.MidiTrack([mido.MetaMessage("track_name", name=name)])
    for place, text in enumerate(texts):
        if text:
            messages.append(mido.MetaMessage(kind, text=text))
        pitch, length = lowest + place % 3, 4 * step if place == len(texts) - 7 else step
        messages += [mido.Message("note_on", note=pitch), mido.Message("note_off", note=pitch, time=length)]
    return messages


@pytest.fixture
def saved(tmp_path):
    def save(*tracks, type=1, patch=(b"", b"")):
        path = tmp_path / "song.mid"
        mido.MidiFile(type=type, tracks=list(tracks), charset="utf-8").save(path)
        path.write_bytes(path.read_bytes().replace(*patch, 1))
        return path

    return save


@pytest.mark.parametrize(
    ("syllables", "kind"),
    [
        (SPACED, "lyrics"),
        (SPACED.replace("\r", " "), "lyrics"),
        ("We|sang|un-|til|the|night|The|lit-|tle|boat|came|home", "lyrics"),
        ("We |sang |un-|til |the |night\n|The |lit-|tle |boat |came |home", "lyrics"),
        ("We|sang|un|til|the|night|The|lit|tle|boat|came|home", "lyrics"),
        ("\\We| sang| un|til| the| night|/The| lit|tle| boat| came| home", "lyrics"),
        ("\\We| sang| un|til| the| night|/The| lit|tle| boat| came| home", "text"),
    ],
)
def test_syllables_are_joined_into_words_and_lines(saved, syllables, kind):
    path = saved(track("", syllables, kind))
    (melody,) = read_melodies(path)
    assert melody.words == open_lyrics(path).text.strip() == WORDS and melody.tune.neurri.lines == (6, 6)


def test_the_part_with_the_words_is_the_melody_and_has_them_once(saved):
    parts = track("Lead Vocal Synth", step=320), track("Barítono", SPACED, lowest=48), track("Bass", SPACED, lowest=36)
    first, *_, last = read_melodies(saved(*parts))
    assert first.part.startswith("Barítono") and first.words == WORDS and not last.likely


def test_a_syllable_is_held_where_the_file_holds_it(saved):
    (melody,) = read_melodies(saved(track("", SPACED.replace("We |", "We |||"))))
    notes, unfit = set_words(scan(WORDS.split("\n"), "en"), melody, "en")
    assert [note.syllable.text for note in notes[:4]] == ["We", "", "", "sang"] and not unfit


def test_unknown_chunks_and_events_and_unreadable_words_leave_the_notes_alone(saved):
    plain = read_melodies(saved(track("", SPACED)))[0]
    odd = track("", SPACED)
    odd[3:4] = [mido.UnknownMetaMessage(0x4B, b"", time=200), odd[3].copy(time=40)]
    assert read_melodies(saved(odd, patch=(b"MTrk", b"XFIH\0\0\0\1\0MTrk")))[0] == plain
    assert read_melodies(saved(track("", SPACED), patch=(b"sang", b"\x81\x8d\x90\xff")))[0].tune == plain.tune


def test_each_piece_of_a_type_2_file_has_its_own_tempo(saved):
    tracks = [track(name) for name in "ab"]
    for each, tempo in zip(tracks, (60, 150), strict=True):
        each.insert(0, mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(tempo)))
    melodies = read_melodies(saved(*tracks, type=2))
    assert [(melody.quarters_per_minute, melody.seconds[1][0]) for melody in melodies] == [
        (60, 0.5),
        (150, pytest.approx(0.2)),
    ]


def test_the_window_holds_them_there_too_and_a_project_remembers(saved):
    (melody,) = read_melodies(saved(track("", SPACED.replace("We |", "We |||"))))
    tune, stanza = loaded_tune(stored_tune(melody.tune)), Stanza("en", tuple(WORDS.split("\n")))
    assert [syllable.text for syllable in stanza.on(tune)[:4]] == ["We", "", "", "sang"] and not stanza.misfits(tune)


def test_repeats_are_sung_if_the_melody_has_notes_for_them(saved):
    (melody,) = read_melodies(saved(track("")))
    assert [line.number for line in lines_to_sing("We sang until the night x2", melody, "en")] == [0, 0]
    assert [line.number for line in lines_to_sing(f"{WORDS} x2", melody, "en")] == [0, 1]
    assert [line.number for line in lines_to_sing(f"Chorus\n{WORDS}\n\nChorus", melody, "en")] == [1, 2, 1, 2]
