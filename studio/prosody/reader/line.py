"""Reading one line by itself. `context.py` settles what only the lines around it can."""

import re
from dataclasses import replace
from functools import lru_cache

from studio.prosody.reader import genius
from studio.prosody.reader.chordpro import Directive, directive
from studio.prosody.reader.chords import ALTERATION, ChordLine, chord_line, is_chord, is_unmistakable_chord
from studio.prosody.reader.labels import LONGEST_LABEL, is_bare_label, is_section_name, is_stanza_number, role_of
from studio.prosody.reader.reading import Aside, AsideKind, LineKind, LineReading, masked, wholly
from studio.prosody.reader.repeats import BARE_REPEAT, REPEAT
from studio.prosody.text import LONGEST_LINE, WORD, plain

_RULE = re.compile(r"[-—*_=~·• ]*")
_CREDITS = (
    "key|tuning|tempo|bpm|title|artist|author|album|chords|strumming(?: pattern)?|words|music|lyrics|written by"
    "|tono|tonalidad|afinación|título|artista|autora?|letra|música|letra y música|acordes"
    "|doinua|neurria|gaia|egilea|izenburua|hitzak|musika"
)
_COMMENT = re.compile(
    r"#(?![0-9]).*|//(?!.*//).*"
    r"|\[(?:ti|ar|al|au|by|re|ve|id|la|length|offset|tool|#):.*\]"  # LRC's headers
    rf"|(?:{_CREDITS}) ?:.*"
    r"|\(?(?:capo|cejilla|capotraste)\W{0,3}(?:(?:on|en|el|fret|traste) ){0,3}(?:[0-9]|[ivx]+\b).{0,20}|no capo"
    r"|[0-9:,.]{5,12} --> .*|https?://\S+",
    re.IGNORECASE,
)
_TABLATURE = re.compile(
    r"(?=(?:[^-]*+-){3})(?:[A-Ga-g][#b]?|[A-Z]{2})?[0-9]? ?[-|:\[][-—0-9|:hpbrstvxXo/\\~^()\[\]*.<>= ]{5,}+(?:\W.*)?"
    r"|[A-G]\S{0,8}[ :=-]+\(?[xX0-9]{6}\)?"  # A fingering, as in `Am x02210`
)
_TIME = re.compile(r"[0-9]{1,3}:[0-9]{2}(?:[.:,][0-9]{1,3})?")
_MARKED = re.compile(
    r"\[(?P<square>[^\[\]]*+)\]|\{(?P<curly>[^{}]*+)\}"
    rf"|<(?P<angled>{_TIME.pattern}|/?(?:[ibu]|font[^<>]{{0,60}}))>"
    rf"|(?!(?<=\w){ALTERATION})[(（](?P<round>(?:[^()（）]|\([^()]*+\))*+)[)）]"
    rf"|(?P<repeat>{BARE_REPEAT}(?=[\s.]*+$)|:\|\|?|\|\|?:|(?<![:/])//+)"
    r"|(?P<sign>[|♪♫♬🎵🎶]+|<3\b)"
)
_LEADING_NUMBER = re.compile(r"\s*+([0-9]{1,2})(?:\.-|\)|\.(?=\s++[¿¡«“\"'‘]?(?P<initial>\w)))")
_LEADING_NAME = re.compile(r"[\s*_]*+(\w[^:\[\]]{2,30}):[*_]*")
_DIRECTIONS = re.compile(
    r"\b(?:produced|written|lyrics|letra|feat|ft|solo|instrumental|repeat|chorus|verse|coro|estribillo|fades?)\b|:",
    re.IGNORECASE,
)
_FEWEST_WORDS_SUNG_IN_SQUARE_BRACKETS = 4
_MOST_WORDS_IN_A_NAME = 3


def read_line(text: str) -> LineReading:
    """Where a line could be sung or not, as `A` and `Mi` could, it is sung."""
    return _read_short(text) if len(text) <= LONGEST_LINE else _read(text)


def is_tag(line: str) -> bool:
    """A section's name or number on a line of its own, such as `[Chorus]` or `Verse 2:`."""
    return read_line(line).kind is LineKind.LABEL


def ends_stanza(line: str) -> bool:
    return read_line(line).kind in (LineKind.BLANK, LineKind.LABEL)


def sung_text(line: str) -> str:
    return read_line(line).sung


def words(line: str) -> list[str]:
    """The sung words as they are written, in lower case."""
    return WORD.findall(sung_text(line).lower())


def possible_chords(reading: LineReading) -> ChordLine | None:
    """None unless each of its words could be a chord. A line with chords in square brackets has no others."""
    if any(reading.text[chord.start] == "[" for chord in reading.asides_of(AsideKind.CHORD)):
        return None
    return chord_line(reading.masked)


def as_chords(reading: LineReading, line: ChordLine) -> LineReading:
    """The same line, with its words taken for chords."""
    chords = [Aside(AsideKind.CHORD, *chord.span(), chord[0]) for chord in line.chords]
    others = [
        replace(aside, kind=AsideKind.COMMENT) if aside.kind is AsideKind.AD_LIB else aside for aside in reading.asides
    ]
    kind = LineKind.CHORDS if reading.label is None else LineKind.LABEL
    return LineReading(reading.text, kind, _in_order(chords + others))


def _read(text: str) -> LineReading:
    bare = plain(text).strip()
    if _RULE.fullmatch(bare):
        return LineReading(text, LineKind.BLANK)
    if found := directive(bare):
        return _directive_line(text, found)
    if label := _whole_label(bare):
        return wholly(text, LineKind.LABEL, AsideKind.LABEL, label)
    if _COMMENT.fullmatch(bare):
        return wholly(text, LineKind.COMMENT, AsideKind.COMMENT)
    if _TABLATURE.fullmatch(bare[:LONGEST_LINE]):
        return wholly(text, LineKind.NOTATION, AsideKind.NOTATION)
    reading = LineReading(text, LineKind.SUNG, _asides(text))
    if (chords := possible_chords(reading)) and (chords.is_certain or _has_bar_or_round_chord(reading)):
        return as_chords(reading, chords)
    return reading if WORD.search(reading.masked) else _without_lead_words(reading)


_read_short = lru_cache(maxsize=20_000)(_read)


def _directive_line(text: str, found: Directive) -> LineReading:
    if found.label:
        return wholly(text, LineKind.LABEL, AsideKind.LABEL, found.label)
    if found.opens_notation or found.closes_notation:
        return wholly(text, LineKind.NOTATION, AsideKind.NOTATION)
    if found.name.startswith("comment") and REPEAT.fullmatch(found.value):
        return wholly(text, LineKind.COMMENT, AsideKind.REPEAT, found.value)
    return wholly(text, LineKind.BLANK if found.closes_section else LineKind.COMMENT, AsideKind.COMMENT)


def _whole_label(bare: str) -> str | None:
    """The label, if the line is one and nothing more. `_asides` finds those in square brackets."""
    if len(bare) > LONGEST_LABEL or "[" in bare:
        return None
    if is_stanza_number(bare):
        return bare.strip("-—().: ")
    name = bare.strip("#*_=-—<> ")
    if name.startswith("(") and name.endswith(")") and name.count("(") == 1:
        name = name[1:-1].strip()
    set_apart = name != bare or name.endswith(":")
    if is_bare_label(name) or (set_apart and is_section_name(name)):
        return name.rstrip(":.*_ ")
    # `Verse 1: Ana` and `Chorus (softly)` say who sings, or how.
    if match := re.fullmatch(r"(.+?)(?:(?::| [-—]) (?P<singers>.+)| \([^()]+\):?)", name):
        singers = re.findall(r"\w+", re.sub(r" (?:and|y|eta) ", " ", match["singers"] or ""))
        are_names = len(singers) <= _MOST_WORDS_IN_A_NAME and all(singer.istitle() for singer in singers)
        if is_bare_label(match[1]) and are_names and not chord_line(match["singers"] or ""):
            return name.rstrip(":")
    return None


def _asides(text: str) -> tuple[Aside, ...]:
    asides = [Aside(AsideKind.COMMENT, *match.span(), match[0]) for match in genius.clutter(text)]
    if label := _leading_label(masked(text, asides)):
        asides.append(label)
    rest = masked(text, _in_order(asides))
    return _in_order(asides + [_marked_aside(match) for match in _MARKED.finditer(rest)])


def _leading_label(text: str) -> Aside | None:
    """As in `1. Amazing grace` and `Intro: G D`. In `1. saria` the number is an ordinal, and is sung."""
    if (match := _LEADING_NUMBER.match(text)) and not (match["initial"] or "A").islower():
        return Aside(AsideKind.LABEL, match.start(1), match.end(), match[1])
    if (match := _LEADING_NAME.match(text)) and is_section_name(match[1]):
        return Aside(AsideKind.LABEL, match.start(1), match.end(), match[1])
    return None


def _marked_aside(match: re.Match[str]) -> Aside:
    form = match.lastgroup or ""
    value = match[form].strip()
    if form == "repeat" or REPEAT.fullmatch(value):
        kind = AsideKind.REPEAT
    elif form == "sign":
        kind = AsideKind.NOTATION
    elif _TIME.fullmatch(value):
        kind = AsideKind.TIME
    elif form == "round":
        kind = AsideKind.CHORD if is_unmistakable_chord(value) else AsideKind.AD_LIB
    elif form == "square" and (is_chord(value) or ((chords := chord_line(value)) and chords.is_certain)):
        kind = AsideKind.CHORD
    elif form == "square" and role_of(value) and _opens_line(match):
        kind = AsideKind.LABEL
    else:
        kind = AsideKind.COMMENT
    return Aside(kind, *match.span(), value)


def _opens_line(match: re.Match[str]) -> bool:
    return match.start() <= LONGEST_LINE and not match.string[: match.start()].strip()


def _has_bar_or_round_chord(reading: LineReading) -> bool:
    """Beside `|` or `(D)`, even `A` is a chord."""
    chords = reading.asides_of(AsideKind.CHORD)
    return "|" in reading.text or any(reading.text[chord.start] == "(" for chord in chords)


def _without_lead_words(reading: LineReading) -> LineReading:
    """A line that has no word outside its asides."""
    text, asides = reading.text, reading.asides
    if reading.label is not None:
        return replace(reading, kind=LineKind.LABEL)
    if backing := [aside for aside in reading.asides_of(AsideKind.AD_LIB) if WORD.search(aside.value)]:
        return _sung_in_brackets(reading, backing)
    for aside in reading.asides_of(AsideKind.COMMENT):
        if text[aside.start] == "[" and WORD.search(aside.value):
            if _reads_as_a_sentence(aside.value):
                return _sung_in_brackets(reading, [aside])
            relabelled = (replace(each, kind=AsideKind.LABEL) if each is aside else each for each in asides)
            return LineReading(text, LineKind.LABEL, tuple(relabelled))
    kinds = {aside.kind for aside in asides}
    if AsideKind.CHORD in kinds:
        return replace(reading, kind=LineKind.CHORDS)
    # LRC marks a pause with a time that has no words.
    return replace(reading, kind=LineKind.BLANK if kinds == {AsideKind.TIME} else LineKind.COMMENT)


def _reads_as_a_sentence(text: str) -> bool:
    """Unlike `[Guitar solo]` or `[Ana & The Gulls]`."""
    found = WORD.findall(text)
    capitalised = sum(word[0].isupper() for word in found)
    is_long = len(found) >= _FEWEST_WORDS_SUNG_IN_SQUARE_BRACKETS
    return is_long and 2 * capitalised <= len(found) and not _DIRECTIONS.search(text)


def _sung_in_brackets(reading: LineReading, sung: list[Aside]) -> LineReading:
    """Brackets around a whole line do not silence it, though what they hold may have asides of its own."""
    asides = set(reading.asides) - set(sung)
    for outer in sung:
        asides.update(map(_marked_aside, _MARKED.finditer(reading.text, outer.start + 1, outer.end - 1)))
    unwrapped = LineReading(reading.text, LineKind.SUNG, _in_order(list(asides)))
    return unwrapped if WORD.search(unwrapped.masked) else replace(reading, kind=LineKind.COMMENT)


def _in_order(asides: list[Aside]) -> tuple[Aside, ...]:
    """Of two that overlap, the first is kept."""
    kept: list[Aside] = []
    for aside in sorted(asides, key=lambda aside: aside.start):
        if not kept or kept[-1].end <= aside.start:
            kept.append(aside)
    return tuple(kept)
