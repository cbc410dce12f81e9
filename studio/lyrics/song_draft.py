"""Writing a whole song from a seed, and any section of one again."""

from collections.abc import Iterator
from dataclasses import replace

from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import USUAL_STANZA, Answer, LyricsRequest, Preferences, Suggestion
from studio.lyrics.sections import USUAL_TAGS, LyricSection, find_sections
from studio.prosody.form import Form, FormLine, exactly, infer_form
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES
from studio.prosody.reader import Role, ends_stanza
from studio.prosody.scan import Line, scan
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

USUAL_SYLLABLES = {"en": (8, 8), "es": (8, 8), "eu": (7, 6)}
CLOSERS = {"(": ")", "[": "]", "{": "}", "«": "»", "“": "”", '"': '"', "¿": "?", "¡": "!"}


def answers(model: LanguageModel, request: LyricsRequest, job: Job) -> Iterator[Answer]:
    """Suggestions or, for a request with a structure, one song, which grows by a section in each answer."""
    return (_draft_song if request.structure else suggest)(model, request, job)


def _draft_song(model: LanguageModel, request: LyricsRequest, job: Job) -> Iterator[Answer]:
    language, structure, preferences = request.language, request.structure, request.preferences
    opening = _closed(tuple(line for line in request.above if not ends_stanza(line)))
    given = scan(list(opening), language)
    if len(given) > MOST_LINES:
        raise Refusal(tr("A song's seed has up to {0} lines. Choose its first stanza.", MOST_LINES))
    verse, tags = preferences.form or _verse_form(given, language, preferences), USUAL_TAGS[language] | model.style.tags
    hook = structure.index(Role.CHORUS) if Role.CHORUS in structure else 0  # Where the words to include go.
    song: tuple[str, ...] = ()
    returning: dict[Role, tuple[str, ...]] = {}
    for number, role in enumerate(structure):
        count = f" {structure[: number + 1].count(role)}" * (role is Role.VERSE)
        song += (*[""] * bool(song), f"[{tags[role]}{count}]")
        form = verse if role is Role.VERSE or (given and not number) else _contrast(role, verse, language)
        lines, missing = returning.get(role, () if number else opening), len(form.slots) - len(given) * (not number)
        if role not in returning and missing > 0:
            include = preferences.include * (number == hook)
            wanted = Preferences(
                form, near=preferences.near, include=include, theme=preferences.theme, creativity=preferences.creativity
            )
            seed, part = request.seed + 1000 * number, job.part(number / len(structure), (number + 1) / len(structure))
            section = LyricsRequest(
                language, song + lines, lines=missing, preferences=wanted, count=1, seed=seed, relaxed=True
            )
            *_, answer = suggest(model, section, part)
            lines += answer.suggestions[0].lines
        if role in (Role.CHORUS, Role.PRE_CHORUS):
            returning[role] = lines
        yield Answer((Suggestion(song := song + lines, 0.0),))


def section_again(
    lines: list[str], number: int, language: str, preferences: Preferences
) -> tuple[LyricsRequest, list[LyricSection]]:
    """A request for other words in the shape of the section at line `number`, and every place where it is sung."""
    sections = find_sections(lines)
    if not (section := next((section for section in sections if number < section.lines.stop), None)):
        raise Refusal(tr("There is no section here to write again. Put the cursor in one."))
    places = [other for other in sections if other.words == section.words]
    first = places[0].lines
    old = scan(lines[first.start : first.stop], language)
    if len(old) > MOST_LINES:
        raise Refusal(tr("A section has up to {0} lines. Part it with a blank line.", MOST_LINES))
    preferences = replace(preferences, form=preferences.form or _form_of(old), rhyme_with="")
    avoid = frozenset(line.text for line in old)
    return LyricsRequest(
        language, tuple(lines[: first.start]), lines=len(old), preferences=preferences, avoid=avoid, relaxed=True
    ), places


def _form_of(lines: list[Line]) -> Form:
    return Form(tuple(FormLine(exactly(min(line.syllables, MOST_SYLLABLES)), line.rhyme) for line in lines))


def _verse_form(given: list[Line], language: str, preferences: Preferences) -> Form:
    length = max(USUAL_STANZA[language], len(given) + len(given) % 2)
    slots = infer_form([*given, *[None] * (length - len(given))], [], language, length).slots[:length]
    usual = [exactly(USUAL_SYLLABLES[language][place % 2]) for place in range(length)]
    return Form(
        tuple(
            FormLine(preferences.syllables or slot.syllables or fallback, None if preferences.unrhymed else slot.rhyme)
            for slot, fallback in zip(slots, usual, strict=True)
        )
    )


def _contrast(role: Role, verse: Form, language: str) -> Form:
    """A chorus has four lines, no longer than the verse's; the other parts are shorter still."""
    counts = [slot.syllables[0] for slot in verse.slots if slot.syllables] or list(USUAL_SYLLABLES[language])
    long, short = (min(max(count, 5), 10) for count in (max(counts), min(counts)))
    rhyme = "A" if any(slot.rhyme for slot in verse.slots) else None
    if role is Role.CHORUS:
        return Form((FormLine(exactly(long), None), FormLine(exactly(short), rhyme)) * 2)
    if role is Role.BRIDGE:
        return Form(
            tuple(
                FormLine(exactly(n), rhyme and letter)
                for n, letter in zip((short, short, long, long), "AABB", strict=True)
            )
        )
    return Form((FormLine(exactly(short), rhyme),) * 2)


def _closed(lines: tuple[str, ...]) -> tuple[str, ...]:
    """With whatever brackets and quotes the writer left open closed at the end."""
    waiting: list[str] = []
    for character in "".join(lines):
        if character in waiting:
            del waiting[-1 - waiting[::-1].index(character)]
        elif character in CLOSERS:
            waiting.append(CLOSERS[character])
    return (*lines[:-1], lines[-1].rstrip() + "".join(reversed(waiting))) if waiting else lines
