"""What an outline says of each syllable, before any note is written."""

import numpy as np

from studio.doinu.generation.tokens import CLOSENESSES, PITCHES, TIME_SIGNATURES, Integers, Outline

FAR_IN_LINE = 11  # Syllables further than this from an end of their line are all alike to the networks.
FAR_FROM_FIRST_PUNTU = 2
FAR_FROM_LAST_PUNTU = 3
# How many values each cue takes.
CUE_SIZES = {
    "from_line_start": FAR_IN_LINE + 1,
    "to_line_end": FAR_IN_LINE + 1,
    "line_ends_puntu": 2,
    "puntus_to_come": FAR_FROM_LAST_PUNTU + 1,
    "puntus_sung": FAR_FROM_FIRST_PUNTU + 1,
    "minor": 2,
    "time_signature": len(TIME_SIGNATURES),
    "steady": 2,  # The tune is trusted, and all its puntus start on the same beat.
    "echo_closeness": len(CLOSENESSES),
}
PLAN_CUE_SIZES = {
    "doubtful": 2,
    "rhythm_closeness": len(CLOSENESSES),
    "lowest_in_scale": PITCHES,
    "highest_in_scale": PITCHES,
}


def cues(outline: Outline) -> dict[str, Integers]:
    """Each of the cues above, as (syllables,)."""
    neurri = outline.neurri
    lines = np.array(neurri.lines)
    line = np.repeat(np.arange(len(lines)), lines)
    puntu = np.repeat(np.arange(len(neurri.puntus)), [sum(each) for each in neurri.puntus])
    to_line_end = lines.cumsum()[line] - 1 - np.arange(len(line))
    for_each_syllable = {
        "from_line_start": np.minimum(lines[line] - 1 - to_line_end, FAR_IN_LINE),
        "to_line_end": np.minimum(to_line_end, FAR_IN_LINE),
        "line_ends_puntu": np.array(neurri.rhyming, np.int64)[line],
        "puntus_to_come": np.minimum(puntu[-1] - puntu, FAR_FROM_LAST_PUNTU),
        "puntus_sung": np.minimum(puntu, FAR_FROM_FIRST_PUNTU),
        "echo_closeness": np.array([closeness for _, closeness in outline.form])[puntu],
        "rhythm_closeness": np.array([closeness for _, closeness in outline.rhythmic_form])[puntu],
        "next_entry": np.roll(outline.entries, -1)[puntu],
    }
    for_the_tune = {
        "minor": outline.minor,
        "time_signature": TIME_SIGNATURES.index(outline.time_signature),
        "steady": len(set(outline.entries)) == 1 and not outline.doubtful,
        "doubtful": outline.doubtful,
        "lowest_in_scale": min(outline.scale),
        "highest_in_scale": max(outline.scale),
    }
    return for_each_syllable | {name: np.full(len(line), value, np.int64) for name, value in for_the_tune.items()}
