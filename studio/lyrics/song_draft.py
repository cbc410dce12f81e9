"""Writing a whole song from a seed, and any section of one again."""

from collections.abc import Iterator
from dataclasses import replace

from studio.lyrics.decoding.suggest import read_ahead as read_ahead
from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import Answer, LyricsRequest, Preferences, Suggestion
from studio.lyrics.sections import LyricSection, find_sections
from studio.lyrics.surroundings import LONGEST_LINE
from studio.prosody.form import Form, FormLine, exactly, infer_form
from studio.prosody.language import conventions
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES
from studio.prosody.reader import Role, ends_stanza
from studio.prosody.scan import Line, scan
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

CLOSERS = {"(": ")", "[": "]", "{": "}", "«": "»", "“": "”", '"': '"', "¿": "?", "¡": "!"}
RETURNING_ROLES = (Role.CHORUS, Role.PRE_CHORUS)
# In syllables, for every part but the verses.
SHORTEST_SUNG = 5
LONGEST_SUNG = 10
SEED_STEP = 1000  # Between sections' random seeds, so that songs with neighbouring seeds share none.


def answers(model: LanguageModel, request: LyricsRequest, job: Job) -> Iterator[Answer]:
    """Suggestions or, for a request with a structure, one song, which grows by a section in each answer."""
    return _draft_song(model, request, job) if request.structure else suggest(model, request, job)


def _draft_song(model: LanguageModel, request: LyricsRequest, job: Job) -> Iterator[Answer]:
    language, structure, preferences = request.language, request.structure, request.preferences
    seed = [line for line in request.above if not ends_stanza(line)]
    given = _scan_stanza(seed, language)
    if len(given) > MOST_LINES:
        raise Refusal(tr("A song's seed has up to {0} lines. Choose its first stanza.", MOST_LINES))
    verse_form = preferences.form or _verse_form(given, language, preferences)
    tags = {**conventions(language).section_names, **model.style.tags}
    hook = structure.index(Role.CHORUS) if Role.CHORUS in structure else 0  # Where the words to include go.
    song: tuple[str, ...] = ()
    returning: dict[Role, tuple[str, ...]] = {}
    remarks: dict[str, None] = {}  # An ordered set.
    for number, role in enumerate(structure):
        is_seeded = number == 0 and bool(given)
        is_verse = role is Role.VERSE or is_seeded
        form = verse_form if is_verse else _contrast(role, verse_form, language)
        lines = returning.get(role, _closed(seed) if number == 0 else ())
        missing = len(form.slots) - len(given) if is_seeded else len(form.slots)
        song += _heading(tags[role], structure[: number + 1])
        if role not in returning and missing > 0:
            wishes = preferences if is_verse else replace(preferences, form=None, syllables=None)
            section = LyricsRequest(
                language,
                song + lines,
                lines=missing,
                preferences=replace(wishes, include=preferences.include if number == hook else (), rhyme_with=""),
                count=1,
                seed=request.seed + SEED_STEP * number,
                inferred_form=form,
            )
            *_, answer = suggest(model, section, job.part(number / len(structure), (number + 1) / len(structure)))
            lines += answer.suggestions[0].lines
            remarks |= dict.fromkeys(answer.remarks)
        if role in RETURNING_ROLES:
            returning[role] = lines
        song += lines
        yield Answer((Suggestion(song, score=0.0),), tuple(remarks))


def _heading(tag: str, roles: tuple[Role, ...]) -> tuple[str, ...]:
    """The lines over the last of these sections."""
    if roles[-1] is Role.VERSE:
        tag += f" {roles.count(Role.VERSE)}"
    return ("", f"[{tag}]") if len(roles) > 1 else (f"[{tag}]",)


def section_again(
    lines: list[str], number: int, language: str, preferences: Preferences
) -> tuple[LyricsRequest, list[LyricSection]]:
    """A request for other words in the shape of the section at line `number`, and every place where it is sung."""
    sections = find_sections(lines)
    section = next((section for section in sections if number < section.lines.stop), None)
    if not section:
        raise Refusal(tr("There is no section here to write again. Put the cursor in one."))
    places = [other for other in sections if other.words == section.words]
    first = places[0].lines
    old = _scan_stanza(lines[first.start : first.stop], language)
    if len(old) > MOST_LINES:
        raise Refusal(tr("A section has up to {0} lines. Part it with a blank line.", MOST_LINES))
    replaced = {line for place in places for line in place.lines}
    request = LyricsRequest(
        language,
        above=tuple(lines[: first.start]),
        below=tuple(lines[line] for line in range(first.stop, len(lines)) if line not in replaced),
        lines=len(old),
        preferences=replace(preferences, rhyme_with=""),
        avoid=frozenset(line.text for line in old),
        inferred_form=_form_of(old),
    )
    return request, places


def _scan_stanza(lines: list[str], language: str) -> list[Line]:
    if any(len(line) > LONGEST_LINE for line in lines):
        raise Refusal(tr("A line of a song has up to {0} characters. Break it into lines.", LONGEST_LINE))
    return scan(lines, language)


def _form_of(lines: list[Line]) -> Form:
    return Form(tuple(FormLine(exactly(min(line.syllables, MOST_SYLLABLES)), line.rhyme) for line in lines))


def _verse_form(given: list[Line], language: str, preferences: Preferences) -> Form:
    """An even number of lines, which open as the `given` ones do."""
    usual = conventions(language)
    length = max(usual.usual_stanza, len(given) + len(given) % 2)
    inferred = infer_form([*given, *[None] * (length - len(given))], [], language, length)
    slots = []
    for place, slot in enumerate(inferred.slots[:length]):
        syllables = preferences.syllables or slot.syllables or exactly(usual.usual_syllables[place % 2])
        slots.append(FormLine(syllables, None if preferences.unrhymed else slot.rhyme))
    return Form(tuple(slots))


def _contrast(role: Role, verse: Form, language: str) -> Form:
    """A chorus has four lines, no longer than the verse's; the other parts are shorter still."""
    counts = [slot.syllables[0] for slot in verse.slots if slot.syllables] or conventions(language).usual_syllables
    long = exactly(min(max(*counts, SHORTEST_SUNG), LONGEST_SUNG))
    short = exactly(min(max(min(counts), SHORTEST_SUNG), LONGEST_SUNG))
    first_rhyme, second_rhyme = ("A", "B") if any(slot.rhyme for slot in verse.slots) else (None, None)
    if role is Role.CHORUS:
        return Form((FormLine(long, None), FormLine(short, first_rhyme)) * 2)
    short_couplet = (FormLine(short, first_rhyme),) * 2
    if role is Role.BRIDGE:
        return Form(short_couplet + (FormLine(long, second_rhyme),) * 2)
    return Form(short_couplet)


def _closed(lines: list[str]) -> tuple[str, ...]:
    """With whatever brackets and quotes the writer left open closed at the end."""
    waiting: list[str] = []  # Innermost first.
    for character in "".join(lines):
        if character in waiting:
            waiting.remove(character)
        elif character in CLOSERS:
            waiting.insert(0, CLOSERS[character])
    if not waiting:
        return tuple(lines)
    return (*lines[:-1], lines[-1].rstrip() + "".join(waiting))
