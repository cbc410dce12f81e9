"""The words of a MIDI or karaoke file, joined into words and lines.

Programs disagree on how to say where a word or a line ends, so each track's own habit is found first.
"""

import math
import re
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from statistics import median

import mido

from studio.lyric_files.entry import Entry
from studio.lyric_files.midi_file import parse_midi, real_text
from studio.prosody.dictionary import real_words
from studio.prosody.language import RULES
from studio.prosody.language_guess import guess_language
from studio.prosody.text import WORD
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

_SEPARATOR, _RETURN = "\x1f", "\x1e"  # Control characters that pass through decoding as they are.
_FEWEST_KARAOKE_EVENTS = 4
_LONGEST_SYLLABLE = 12  # Characters. Longer text events are credits and the like.
_HOLD_MARKS = "_~-+ "
_MOST_PIECES_IN_A_WORD = 6
_WORD_COST = 2.0  # On top of the log of its rank, this makes about the log-odds against a word.
_UNKNOWN_COST = 16.0
_ABOUT_AS_LONG = 0.7
_LINE_PAUSE = 1.9  # Times the usual step between syllables.
_SHORTEST_LINE = 4  # Syllables.
_LONGEST_LINE = 16
_SAMPLE = 600  # Syllables from which the language is guessed.


@dataclass(frozen=True)
class Lyric:
    tick: int
    text: str  # With the space or the line break that follows it.


def midi_songs(data: bytes, name: str) -> list[Entry]:
    tracks = lyric_tracks(parse_midi(data, name))
    if not tracks:
        raise Refusal(tr("{0} has no words. Import it as a melody.", name))
    return [Entry(lyrics_text(max(tracks.values(), key=len)))]


def lyrics_text(lyrics: list[Lyric]) -> str:
    return "".join(lyric.text for lyric in lyrics).strip()


def lyric_tracks(midi: mido.MidiFile) -> dict[int, list[Lyric]]:
    """The syllables of each track that has any, by its number."""
    # A Soft Karaoke file keeps them in text events, with better line breaks than any copy in lyric events.
    found = {number: _karaoke_events(track) for number, track in enumerate(midi.tracks)}
    if not any(found.values()):
        found = {number: _events(track, "lyrics") for number, track in enumerate(midi.tracks)}
    joined = {number: _joined(_decoded(events)) for number, events in found.items() if events}
    return {number: lyrics for number, lyrics in joined.items() if lyrics}


def _events(track: mido.MidiTrack, kind: str) -> list[Lyric]:
    """Two voices on one track say each syllable twice."""
    timed = zip(accumulate(message.time for message in track), track, strict=True)
    return list(dict.fromkeys(Lyric(tick, message.text) for tick, message in timed if message.type == kind))


def _karaoke_events(track: mido.MidiTrack) -> list[Lyric]:
    events = [event for event in _events(track, "text") if event.text and not event.text.startswith(("@", "%"))]
    if len({event.tick for event in events}) < _FEWEST_KARAOKE_EVENTS:
        return []
    are_syllables = median(len(event.text) for event in events) <= _LONGEST_SYLLABLE
    return events if are_syllables and any(event.text.startswith(("/", "\\")) for event in events) else []


def _decoded(events: list[Lyric]) -> list[Lyric]:
    """Together, since one syllable is too little to show an encoding. Each kind of line break becomes a line feed."""
    raw = _SEPARATOR.join(re.sub(f"[{_SEPARATOR}{_RETURN}]", "", event.text) for event in events)
    text = real_text(raw.replace("\r\n", "\r").replace("\r", _RETURN))
    if _RETURN in text:  # Where both are used, a return ends a line and a line feed a stanza.
        text = re.sub(f"{_RETURN}{_SEPARATOR}\n", f"{_RETURN}{_SEPARATOR}", text) if _are_paired(text) else text
        text = text.replace("\n", "\n\n").replace(_RETURN, "\n")
    texts = text.split(_SEPARATOR)
    if len(texts) != len(events):
        return []
    return [replace(event, text=_with_karaoke_breaks(each)) for event, each in zip(events, texts, strict=True)]


def _are_paired(text: str) -> bool:
    return text.count(_RETURN) == text.count(f"{_RETURN}{_SEPARATOR}\n")


def _with_karaoke_breaks(text: str) -> str:
    return re.sub(r"^\\|\\$", "\n\n", re.sub("^/|/$", "\n", text))


def _joined(events: list[Lyric]) -> list[Lyric]:
    lyrics = _with_breaks_behind(events)
    inside_lines = [lyric.text for lyric in lyrics[:-1] if not lyric.text.endswith("\n")]
    spaced = sum(text.endswith(" ") for text in inside_lines)
    hyphenated = sum(text.rstrip().endswith("-") for text in inside_lines)
    unmarked = sum(not text.endswith((" ", "-")) for text in inside_lines)
    if lyrics and median(len(lyric.text.split()) for lyric in lyrics) > 2:  # An event for each line.
        return [replace(lyric, text=lyric.text.rstrip(" \n") + (_line_break(lyric.text) or "\n")) for lyric in lyrics]
    if hyphenated and (not unmarked or not spaced):
        lyrics = [replace(lyric, text=_hyphen_or_space(lyric.text)) for lyric in lyrics]
    elif not spaced and len(lyrics) > 1:
        lyrics = _spaced_by_dictionary(lyrics)
    return lyrics if any("\n" in lyric.text for lyric in lyrics[:-1]) else _broken_at_pauses(lyrics)


def _with_breaks_behind(events: list[Lyric]) -> list[Lyric]:
    """Moves each space, hyphen and line break onto the syllable before it, and drops the marks of held notes."""
    lyrics: list[Lyric] = []
    for event in events:
        body = event.text.lstrip(_HOLD_MARKS + "\n")
        lead = event.text.removesuffix(body)
        if lyrics and lead:
            last = lyrics[-1].text
            gap = _line_break(last + lead) or (" " if " " in lead or last.endswith(" ") else "")
            hyphen = "-" if body and "-" in lead and not gap and not last.endswith("-") else ""
            lyrics[-1] = replace(lyrics[-1], text=last.rstrip(" \n") + hyphen + gap)
        if body:
            word = body.rstrip(" \n")
            lyrics.append(replace(event, text=word.rstrip("_~") + (_line_break(body) or body[len(word) :][:1])))
    return lyrics


def _line_break(text: str) -> str:
    """The one that it ends with: none, a line's or a stanza's."""
    return "\n" * min(2, text[len(text.rstrip()) :].count("\n"))


def _hyphen_or_space(text: str) -> str:
    if text.endswith("\n"):
        return text
    return text.rstrip("- ") if text.rstrip().endswith("-") else text.rstrip() + " "


def _spaced_by_dictionary(lyrics: list[Lyric]) -> list[Lyric]:
    """For a file that does not say where words end: `ket` and `tle` make a word, and `the` and `rain` do not."""
    pieces = [lyric.text for lyric in lyrics]
    guess = guess_language(" ".join(pieces[:_SAMPLE]))
    options = [_word_lengths(pieces, language) for language in ([guess] if guess else RULES)]
    fewest_words = min(options, key=len)
    ends = set(accumulate(fewest_words))
    return [
        replace(lyric, text=lyric.text + " ") if place in ends and not lyric.text.endswith("\n") else lyric
        for place, lyric in enumerate(lyrics, start=1)
    ]


def _word_lengths(pieces: list[str], language: str) -> list[int]:
    """How many pieces each word takes, with the fewest that are left over as no word."""
    ranks, stresses = real_words(language), RULES[language].stresses

    def cost(start: int, end: int) -> float:
        text = "".join(pieces[start:end])
        word = match[0].lower() if (match := WORD.search(text)) else ""
        if word in ranks and (end - start == 1 or (len(stresses(word)) == end - start and not text[1:].istitle())):
            is_whole = len(WORD.findall(text)) == 1
            return math.log1p(ranks[word]) + _WORD_COST if is_whole else math.inf
        return _UNKNOWN_COST if end - start == 1 else math.inf

    best = [(0.0, 0)]  # For each number of pieces: the least cost, and the last word's length.
    for end in range(1, len(pieces) + 1):
        lengths = range(1, min(end, _MOST_PIECES_IN_A_WORD) + 1)
        best.append(min((best[end - length][0] + cost(end - length, end), length) for length in lengths))
    found: list[int] = []
    end = len(pieces)
    while end:
        found.append(best[end][1])
        end -= found[-1]
    return found[::-1]


def _broken_at_pauses(lyrics: list[Lyric]) -> list[Lyric]:
    """For a file that does not say where lines end."""
    steps = [following.tick - lyric.tick for lyric, following in pairwise(lyrics)]
    if not steps:
        return lyrics
    usual, broken, start = median(steps), list(lyrics), 0
    while len(lyrics) - start >= 2 * _SHORTEST_LINE:
        places = range(start + _SHORTEST_LINE - 1, min(start + _LONGEST_LINE, len(lyrics) - _SHORTEST_LINE))
        word_ends = [place for place in places if lyrics[place].text.endswith(" ")] or list(places)
        longest = max(steps[place] for place in word_ends)
        if longest < _LINE_PAUSE * usual and len(lyrics) - start <= _LONGEST_LINE:
            break
        # Of pauses that are about as long, the first.
        end = next(place for place in word_ends if steps[place] >= _ABOUT_AS_LONG * longest)
        broken[end] = replace(lyrics[end], text=lyrics[end].text.rstrip() + "\n")
        start = end + 1
    return broken
