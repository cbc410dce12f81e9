"""A line's text, cut into exactly as many parts as it has notes."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from studio.prosody.language import RULES, said_aloud, spoken_words
from studio.prosody.reader import read_line
from studio.prosody.scan import count_words
from studio.prosody.text import WORD, plain

_VOWELS = "aeiouáéíóúàèìòùâêîôûäëïöü"
_NUCLEI = {
    "en": re.compile(rf"(?:(?!(?<=q)u)[{_VOWELS}]|(?<=\w)y|(?<=[aeo])w(?=e[rl]|ing|[^aeiou]|$))+"),
    "es": re.compile(rf"(?:(?!(?<=[qg])u[eiéí])[{_VOWELS}]|y(?![{_VOWELS}]))+"),
    "eu": re.compile(rf"(?:(?!(?<=q)u)[{_VOWELS}]|y(?![{_VOWELS}]))+"),
}
_ONSETS = {
    "en": re.compile("(?:[bcfgp][lr]|[dt]r|[cpstw]h|qu|[^aeiou]l(?=e[sd]?$)|(?<!c)k|[^kx'])?(?=[aeiouy]|$)"),
    "es": re.compile("(?:[bcfgp][lr]|[dt]r|ch|ll|rr|[qg]u|.)$"),
    "eu": re.compile("(?:[bfgkp][lr]|[dt]r|t[szxt]|ch|dd|ll|rr|qu|.)$"),
}
_SILENT_E = re.compile("e(?:'?[sd]|ly|ful|less|ment|ness|thing|times?|where|one|body|ways?|light|'ll|'re|'ve)?'?$")
_ENDING_ING = re.compile(r"(?<!th)(?<!bb|dd|gg|mm|nn|pp|tt)in[g']s?$")
_GLIDING = {"es": re.compile("[iuüy][aeoáéóiuí]|[aeoáéó][iuy]"), "eu": re.compile("[aeo][iy]|[ae]u")}
_ENGLISH_HIATUS = re.compile("[iyu][aoe]|[aeiouwy]i(?=ng)|[wy]e[rl]|e[ao]|oe")
# How firmly two parts want separate notes.
FIRM, WEAK_VOWEL, HIATUS, VOWELS_MEET, DIPHTHONG, NEVER = 10.0, 5.0, 4.0, 2.0, 1.0, -1.0


@dataclass(frozen=True)
class Piece:
    """A word's own syllable."""

    text: str
    word: str  # As it is spoken.
    place: int  # Among that word's pieces.
    of: int
    span: tuple[int, int]  # In the line.
    stressed: bool


@dataclass(frozen=True)
class Syllable:
    """What one note carries. With no pieces, the syllable before is held."""

    pieces: tuple[Piece, ...] = ()

    @property
    def text(self) -> str:
        return "".join("‿" * (n > 0 and piece.place == 0) + piece.text for n, piece in enumerate(self.pieces))

    @property
    def starts_word(self) -> bool:
        return bool(self.pieces) and self.pieces[0].place == 0

    @property
    def ends_word(self) -> bool:
        return bool(self.pieces) and self.pieces[-1].place == self.pieces[-1].of - 1

    @property
    def stressed(self) -> bool:
        return any(piece.stressed for piece in self.pieces)


@dataclass(frozen=True)
class _Cut:
    token: int
    at: int  # In the word's letters; 0 parts it from the word before.
    firmness: float


@dataclass(frozen=True)
class _Token:
    word: str
    written: str  # As long as `word`.
    span: tuple[int, int]
    marks: tuple[str, str] = ("", "")  # Punctuation before and after.


@lru_cache(maxsize=4000)
def sung_syllables(line: str, language: str, notes: int) -> tuple[Syllable, ...]:
    if not (tokens := _tokens(line, language)):
        return (Syllable(),) * notes
    spoken = tuple(token.word for token in tokens)
    count, stresses = count_words(spoken, language), RULES[language].stresses(spoken[-1])
    cuts = [cut for number in range(len(tokens)) for cut in _cuts(tokens, number, language)]
    natural = [cut for cut in cuts if cut.firmness > DIPHTHONG]
    sung = min(notes, count.high)
    if language == "es":  # Its count takes one syllable after the last stress, however many there are.
        after_stress = stresses[::-1].index(True) if any(stresses) else min(1, len(stresses) - 1)
        sung -= after_stress == 0 and sung >= count.low
        cuts = [cut for cut in cuts if after_stress < 2 or cut is not natural[-1]]
    ranked = sorted((cut for cut in cuts if cut.firmness > NEVER), key=lambda cut: -cut.firmness)
    kept = set(ranked[: max(0, (sung if notes in count.costs else min(sung, count.usual)) - 1)])
    syllables: list[list[Piece]] = [[]]
    edges = sorted({_Cut(0, 0, FIRM), *natural, *kept}, key=lambda cut: (cut.token, cut.at))
    for number, group in groupby(edges, lambda cut: cut.token):
        own = list(group)
        for cut, piece in zip(own, _pieces(tokens[number], own, language), strict=True):
            syllables += [[]] if cut in kept else []
            syllables[-1].append(piece)
    return _with_holds([Syllable(tuple(pieces)) for pieces in syllables], notes)


def _tokens(line: str, language: str) -> list[_Token]:
    blanked, tokens = read_line(line).masked, []
    for match in re.finditer(f"{WORD.pattern}|&", blanked) if spoken_words(line, language) else ():
        written, said = plain(match[0]), said_aloud(match[0], language)
        before = re.search("[¿¡(«]*$", blanked[: match.start()])
        after = re.match("[,.;:!?…)»]*", blanked[match.end() :])
        for place, word in enumerate(said):
            marks = before[0] if before and not place else "", after[0] if after and place == len(said) - 1 else ""
            shown = written if language == "en" else written.strip("'")
            tokens.append(
                _Token(word, shown if len(said) == 1 and len(shown) == len(word) else word, match.span(), marks)
            )
    return tokens


def _cuts(tokens: list[_Token], number: int, language: str) -> list[_Cut]:
    word, rules = tokens[number].word, RULES[language]
    wanted = max(0, len(rules.stresses(word)) - 1)
    found = sorted(_spelling_cuts(word, language).items(), key=lambda item: -item[1])
    # The dictionary says how many there are, and the spelling only where.
    found += [
        (at, FIRM)
        for at in sorted(range(1, len(word)), key=lambda at: abs(len(word) - 3 - at))
        if at not in dict(found)
    ][: max(0, wanted - len(found))]
    alone = count_words((word, "day"), language)
    weakest = (
        FIRM if language != "en" or alone.low > wanted + 1 else WEAK_VOWEL if alone.usual > wanted + 1 else VOWELS_MEET
    )
    cuts = [
        _Cut(number, at, min(firmness, DIPHTHONG if firmness <= HIATUS else NEVER) if rank >= wanted
             else weakest if weakest < FIRM and rank == wanted - 1
             else max(firmness, HIATUS))
        for rank, (at, firmness) in enumerate(found)
    ]  # fmt: skip
    if number:
        before = tokens[number - 1].word
        meet = before[-1:] in _VOWELS + "y" and bool(
            _NUCLEI[language].match(word.removeprefix("h" * (language != "en")))
        )
        meet &= language != "en" or before in ("the", "to", "many")
        # Vowels resist merging into a stress, above all the line's last.
        resistance = any(rules.stresses(word)[:1]) * (1 + 1.5 * (number == len(tokens) - 1))
        cuts.append(_Cut(number, 0, VOWELS_MEET + resistance if meet else FIRM + 1))
    return sorted(cuts, key=lambda cut: cut.at)


def _spelling_cuts(word: str, language: str) -> dict[int, float]:
    nuclei, cuts = list(_NUCLEI[language].finditer(word)), {}
    for first, second in pairwise(nuclei):
        between, firmness = word[first.end() : second.start()], FIRM
        if language == "en":
            onset = next(m for m in _ONSETS["en"].finditer(word, first.end()) if m.end() >= second.start())
            at = second.start() if _ENDING_ING.match(word, second.start()) else onset.start()
            if second[0] == "e" and not re.search("[^aeioul]l$", between):
                firmness = (
                    (DIPHTHONG / 2 if word[second.start() :] == "ed" else NEVER)
                    if _SILENT_E.match(word, second.start())
                    else FIRM - 2
                )
        else:
            at = first.end() + (match.start() if (match := _ONSETS[language].search(between)) else 0)
            firmness = HIATUS if between == "h" else FIRM
        cuts[at] = firmness
    for nucleus in nuclei:
        for at in range(nucleus.start() + 1, nucleus.end()):
            if language == "en":
                cuts[at] = DIPHTHONG if _ENGLISH_HIATUS.match(word, at - 1) else NEVER
            else:
                cuts[at] = DIPHTHONG if _GLIDING[language].match(word, at - 1) else HIATUS
    return cuts


def _pieces(token: _Token, cuts: list[_Cut], language: str) -> list[Piece]:
    edges, (start, end) = [*(cut.at for cut in cuts), len(token.word)], token.span
    stresses, pieces, natural = RULES[language].stresses(token.word), [], -1
    for place, (first, last) in enumerate(pairwise(edges)):
        natural += cuts[place].firmness > DIPHTHONG
        text = token.marks[0] * (place == 0) + token.written[first:last] + token.marks[1] * (last == len(token.word))
        span = (start + first, start + last) if end - start == len(token.word) else token.span
        pieces.append(Piece(text, token.word, place, len(cuts), span, any(stresses[natural : natural + 1])))
    return pieces


def _with_holds(syllables: list[Syllable], notes: int) -> tuple[Syllable, ...]:
    """Spare notes go to the stressed syllables, from the end of the line back."""
    order = sorted(range(len(syllables)), key=lambda place: (not syllables[place].stressed, -place))
    holders = [order[spare % len(order)] for spare in range(notes - len(syllables))]
    return tuple(each for n, syllable in enumerate(syllables) for each in (syllable, *[Syllable()] * holders.count(n)))
