"""What a model reads before it writes: the song so far and, if it can follow one, a request in plain words."""

import re
from collections.abc import Sequence
from functools import cache
from heapq import nlargest

from studio.lyrics.models.interface import Cursor, LanguageModel, Prompt, StepwiseModel
from studio.lyrics.request import LyricsRequest
from studio.prosody.dictionary import real_words
from studio.prosody.language import conventions
from studio.prosody.reader import LineReading, Role, is_tag, role_of, sung_text, words
from studio.prosody.text import LANGUAGES, bare_name
from studio.runtime.job import Job

# In characters. Reading a prompt is most of the wait, unless it was read ahead.
LONGEST_SONG = 2400
LONGEST_SEQUEL = 400
LONGEST_NEXT_LINE = 80
LONGEST_THEME = 200
LONGEST_EXAMPLE = 300
EXAMPLES = 3
OPENING_LINES = 2  # That the examples are chosen by, so that they stay the same as the song grows.
SHORTEST_TELLING_WORD = 4

# Small instruction-tuned models follow English best, whatever they are to write.
REQUEST = (
    "Write the lyrics of {songs} in {language}. Use short everyday words, the way people talk. Make the lines rhyme."
)
THEME = "{song} is about this: {theme}. Show it through things that happen, without naming it."
STYLE = "Keep one style throughout, with the same kind of words and images."
SEQUEL = "Later on, the song has these lines:"

# Shown as the model's own first song, unless there is a style. It then writes plainer lines, and hears rhyme better.
FIRST_SONGS = {
    "en": """Song 1

[Verse 1]
I still set two cups on the table
I still sleep on my side of the bed
I'd call you up if I were able
But I talk to the ceiling instead

Song 2

""",
    "es": """Canción 1

[Verso 1]
Todavía pongo dos tazas
Y duermo del mismo lado
No sé volver a mi casa
Desde que te has marchado
Dime qué hago con las ganas
Si ya no te puedo ver
Me despierto en la mañana
Y te vuelvo a perder

Canción 2

""",
}
# Prose, after which a line has no rhyme to meet.
BLANK_PAGES = {
    "en": "He said it in a few words.\n",
    "es": "Lo dijo en pocas palabras.\n",
    "eu": "Hitz gutxitan esan zuen.\n",
}


def read_prompts(model: LanguageModel, request: LyricsRequest, job: Job) -> tuple[Cursor, Cursor | None]:
    """The point where the new words start and, for a model that can proofread them, a page without the song."""
    prompt = write_prompt(model, request)
    if not model.follows_prompts:
        return model.read_prompts([prompt], job)[0], None
    song, blank_page = model.read_prompts([prompt, Prompt(BLANK_PAGES[request.language])], job)
    return song, blank_page


def write_prompt(model: LanguageModel, request: LyricsRequest) -> Prompt:
    above, typed = request.surroundings.above, sung_text(request.typed)
    if isinstance(model, StepwiseModel):
        return Prompt(model.prompt([line.text for line in above]) + typed)
    song = (first_song(model, request) or _style_text(model, request)) + _song_text(above, request.language)
    return Prompt(song + capitalised(typed, request.language), _instruction(model, request))


def next_line_text(model: LanguageModel, sung: str, language: str) -> str:
    """The start of a line that follows the new ones, with the break before it."""
    printed = _printed(sung, language) if model.follows_prompts else sung
    return "\n" + printed[:LONGEST_NEXT_LINE]


def capitalised(line: str, language: str) -> str:
    """As a lyric sheet would print it. A model writes as carelessly as the text that it is shown."""
    line = line.lower() if line.isupper() else line
    return with_capital(with_usual_capitals(line, language))


def with_capital(line: str) -> str:
    return re.sub(r"\w", lambda letter: letter[0].upper(), line, count=1)


def with_usual_capitals(text: str, language: str) -> str:
    """For the words that always have one, such as the English `I`."""
    always = conventions(language).capitalised_words
    return re.sub(r"\w+", lambda word: word[0].capitalize() if word[0] in always else word[0], text)


def _instruction(model: LanguageModel, request: LyricsRequest) -> str:
    """What changes least comes first, so that the model can keep what it has read."""
    songs, song = ("two hit songs", "The second song") if first_song(model, request) else ("a hit song", "The song")
    parts = [REQUEST.format(songs=songs, language=LANGUAGES[request.language])]
    theme = " ".join(request.preferences.theme[:LONGEST_THEME].split()).rstrip(".")
    if theme:
        parts.append(THEME.format(song=song, theme=theme))
    if model.style.examples:
        parts.append(STYLE)
    if sequel := [_printed(line.sung, request.language) for line in request.surroundings.below if line.sung]:
        parts += [SEQUEL, _whole_lines("\n".join(sequel), LONGEST_SEQUEL)]
    return "\n\n".join(parts)


def first_song(model: LanguageModel, request: LyricsRequest) -> str:
    return "" if model.style.examples or not model.follows_prompts else FIRST_SONGS.get(request.language, "")


def _style_text(model: LanguageModel, request: LyricsRequest) -> str:
    """The style's closest stanzas, as if the model had written them: it keeps a voice better than it takes one."""
    opening = [line.sung for line in request.surroundings.above if line.sung][:OPENING_LINES]
    subject = words(" ".join([request.preferences.theme[:LONGEST_THEME], *opening]))
    telling = {word for word in subject if len(word) >= SHORTEST_TELLING_WORD}
    closest = nlargest(EXAMPLES, model.style.examples, lambda stanza: len(telling.intersection(stanza.lower().split())))
    return "".join(_whole_lines(stanza, LONGEST_EXAMPLE) + "\n\n" for stanza in reversed(closest))


def _whole_lines(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    return text[:longest].rpartition("\n")[0] or text[:longest]


def _song_text(lines: Sequence[LineReading], language: str) -> str:
    """Ends with a line break. A section that returns is shown once, since a model that sees repeats writes them."""
    *finished, current = _sections(lines, language)
    shown: dict[tuple[str, ...], str] = {}
    for section in finished:
        shown.setdefault(tuple(line for line in section if not is_tag(line)), "\n".join(section) + "\n\n")
    sections = list(shown.values())
    last = "".join(line + "\n" for line in current)[-LONGEST_SONG:]
    while sections and sum(map(len, sections)) + len(last) > LONGEST_SONG:
        del sections[len(sections) // 2]  # The opening sets the subject, and the latest lines lead on.
    text = "".join(sections) + last
    return text if text.startswith("[") else f"[{conventions(language).section_names[Role.VERSE]} 1]\n{text}"


def _sections(lines: Sequence[LineReading], language: str) -> list[list[str]]:
    """The printed lines of each, under its tag. The last is the one being written, and may be empty."""
    sections: list[list[str]] = [[]]
    for line in lines:
        if line.parts_stanzas and not all(map(is_tag, sections[-1])):
            sections.append([])
        if line.label is not None:
            sections[-1] = _usual_tag(line.label, language)
        if line.sung:
            sections[-1].append(_printed(line.sung, language))
    return sections


def _usual_tag(label: str, language: str) -> list[str]:
    """One line, or none for a label that names no part of a song."""
    if not (role := role_of(label)):
        return []
    name, number = conventions(language).section_names[role], re.search(r"[0-9]+", label)
    return [f"[{name} {number[0]}]" if number and role is Role.VERSE else f"[{name}]"]


def _printed(sung: str, language: str) -> str:
    """Without a closing comma or stop, so that only a line break ends a line."""
    return capitalised(with_accents(sung, language), language).rstrip(" ,.;:")


def with_accents(text: str, language: str) -> str:
    accented = _accented_spellings(language)
    return re.sub(r"\w+", lambda word: accented.get(word[0], word[0]), text)


@cache
def _accented_spellings(language: str) -> dict[str, str]:
    """For each misspelling that only lacks an accent, the commonest word that it could be."""
    known = real_words(language)
    spellings = {bare_name(word): word for word in reversed(known) if not word.isascii()}
    return {bare: word for bare, word in spellings.items() if bare not in known}
