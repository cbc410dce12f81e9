"""Who sings what, and in which order: chosen from the voices alone, before any of the band."""

from dataclasses import dataclass

from studio.mashup.analysis.stanzas import Stanza
from studio.mashup.analysis.structure import CHORUS, INTRO, OUTRO
from studio.mashup.arrangement.tracks import Track

# Sung seconds, at the song's own tempo.
LONGEST_SOLO = 195.0
LONGEST_DUET = 180.0
SHORTEST_TURN = 22.0
LONGEST_TURN = 75.0


@dataclass(frozen=True)
class Entry:
    singer: Track
    stanza: Stanza


def stanzas_of(track: Track) -> list[Stanza]:
    """Where the user has named the parts, a chorus is the hook. A song with no singer lends its parts instead."""
    song = track.song
    if song.stanzas and song.known_parts:
        choruses = [part for part in song.known_parts if part.kind == CHORUS]
        return [
            Stanza(each.start, each.end, any(part.start <= (each.start + each.end) / 2 < part.end for part in choruses))
            for each in song.stanzas
        ]
    if song.stanzas:
        return song.stanzas
    parts = [part for part in song.parts if part.kind not in (INTRO, OUTRO)] or song.parts
    return [Stanza(part.start, part.end, part.kind == CHORUS) for part in parts] or [Stanza(0, song.seconds, False)]


def solo(singer: Track) -> list[Entry]:
    """The whole song as it was sung. A long one loses turns from before its last."""
    turns = _turns(stanzas_of(singer))
    while len(turns) > 2 and sum(map(_seconds, turns)) > LONGEST_SOLO:
        del turns[-2]
    if sum(map(_seconds, turns)) > LONGEST_SOLO:
        turns = [_shortened(turn, LONGEST_SOLO / len(turns)) for turn in turns]
    return [Entry(singer, stanza) for turn in turns for stanza in turn]


def duet(first: Track, second: Track, take: int) -> list[Entry]:
    """Each singer up to their hook, and then the first again, ending on theirs. Takes differ in the later turns."""
    opening, *later = _turns_to_refrain(stanzas_of(first))
    answers = _turns_to_refrain(stanzas_of(second))
    closings = later or [_last_hook(opening)]
    answer = answers[take // 2 % len(answers)]
    closing = closings[take % len(closings)]
    opening, answer, closing = (_shortened(turn, LONGEST_TURN) for turn in (opening, answer, closing))
    if _seconds(opening) + _seconds(answer) + _seconds(closing) > LONGEST_DUET:
        closing = _last_hook(closings[-1])
    turns = (first, opening), (second, answer), (first, closing)
    return [Entry(singer, stanza) for singer, turn in turns for stanza in turn]


def _seconds(stanzas: list[Stanza]) -> float:
    return sum(stanza.end - stanza.start for stanza in stanzas)


def _turns(stanzas: list[Stanza]) -> list[list[Stanza]]:
    """Runs of verses, each with the hook that it leads to. What follows the last hook is left out."""
    has_hook = any(stanza.is_hook for stanza in stanzas)
    turns: list[list[Stanza]] = [[]]
    for stanza, following in zip(stanzas, [*stanzas[1:], None], strict=True):
        turns[-1].append(stanza)
        hook_goes_on = following and following.is_hook and _seconds([*turns[-1], following]) < LONGEST_TURN
        closes = (stanza.is_hook and not hook_goes_on) or not has_hook
        if closes and following and _seconds(turns[-1]) >= SHORTEST_TURN:
            turns.append([])
    if len(turns) > 1 and has_hook and not any(stanza.is_hook for stanza in turns[-1]):
        turns.pop()
    return turns


def _turns_to_refrain(stanzas: list[Stanza]) -> list[list[Stanza]]:
    """A turn that ends on a lesser hook, such as a tag or a pre-chorus, runs on into the next that has the refrain."""
    turns = _turns(stanzas)
    joined: list[list[Stanza]] = [[]]
    for index, turn in enumerate(turns):
        joined[-1] += turn
        refrain_follows = any(stanza.has_refrain for later in turns[index + 1 :] for stanza in later)
        if index + 1 < len(turns) and (any(stanza.has_refrain for stanza in turn) or not refrain_follows):
            joined.append([])
    return joined


def _last_hook(turn: list[Stanza]) -> list[Stanza]:
    """All of it, where it was parted into several stanzas. Failing a hook, the last stanza."""
    hook = turn[-1:]
    for stanza in reversed(turn[:-1]):
        if not stanza.is_hook:
            break
        hook.insert(0, stanza)
    return hook


def _shortened(turn: list[Stanza], seconds: float) -> list[Stanza]:
    """Verses go first, from the last back, and then lesser hooks; the opening stanza and one hook stay."""
    turn = list(turn)
    while len(turn) > 2 and _seconds(turn) > seconds:
        del turn[min(range(1, len(turn)), key=lambda index: (turn[index].is_hook, turn[index].has_refrain, -index))]
    return turn
