"""Marking a line's length and its caesura."""

from studio.prosody.form import describe_syllables
from studio.prosody.language import conventions
from studio.prosody.marking.marks import Fault, Remark
from studio.prosody.scan import Line, count_words
from studio.runtime.i18n import tr

FORCED = 3.5  # From this cost on, a count is reached only by parting a diphthong or the like.
_CAESURA_LEEWAY = 2.5  # How much more a reading may cost, so as to pause in the right place.


def fitted_count(line: Line, wanted: range | None) -> int:
    """The most natural count that the form allows, or else the one that comes nearest."""
    costs = line.count.costs
    if wanted is None:
        return line.syllables
    if fitting := [syllables for syllables in wanted if syllables in costs]:
        return min(fitting, key=costs.__getitem__)
    return line.count.low if line.count.low > wanted[-1] else line.count.usual


def metre_remarks(line: Line, wanted: range | None, language: str) -> list[Remark]:
    """`line` has its fitted count."""
    if wanted is None:
        return []
    if line.syllables not in wanted:
        return [length_fault(line.syllables, wanted)]
    remarks = []
    added = line.syllables - line.count.usual
    if added > 0 and sorted(line.count.additions)[added - 1] >= FORCED:
        text = tr("It reaches {0} syllables only if one is drawn out into two.", line.syllables)
        remarks.append(Remark(tr("stretched"), text))
    for caesura in conventions(language).caesuras.get(line.syllables, ()):
        if not _pauses_after(line, caesura, language):
            text = tr("The caesura is missing: a word should end on syllable {0}.", caesura)
            return [*remarks, Remark(tr("no caesura"), text, Fault.CAESURA)]
    return remarks


def length_fault(syllables: int, wanted: range) -> Remark:
    asked = describe_syllables(wanted)
    if syllables > wanted[-1]:
        text = tr("It is too long: {0} syllables at the fewest, for {1}.", syllables, asked)
        return Remark(tr("{0} too many", syllables - wanted[-1]), text, Fault.SYLLABLES)
    text = tr("It is too short: {0} syllables, for {1}.", syllables, asked)
    return Remark(tr("{0} too few", wanted[0] - syllables), text, Fault.SYLLABLES)


def _pauses_after(line: Line, caesura: int, language: str) -> bool:
    """Vowels may merge across the caesura, and then each half counts the shared syllable."""
    allowed = line.count.costs[line.syllables] + _CAESURA_LEEWAY
    for cut in range(1, len(line.words)):
        first, second = count_words(line.words[:cut], language), count_words(line.words[cut:], language)
        rests = [line.syllables - caesura]
        if first.low + second.low > line.count.low:
            rests.append(rests[0] + 1)
        costs = (first.costs[caesura] + second.costs[rest] for rest in rests if rest in second.costs)
        if caesura in first.costs and any(cost <= allowed for cost in costs):
            return True
    return False
