"""How each pitch that might come next relates to what the tune has sung so far.

With these the pitch network learns to repeat a motif, to move it up or down as a sequence, and to keep to a tune's
own habits, so that one song goes by step and another by leap.
"""

import numpy as np

from studio.song.composition.network import Indices

REMEMBERED = 40  # Notes.
LONGEST_MATCH = 5
_USES = [1, 2, 4, 8]  # Bounds of the classes of a count.
_SHARES = [0.05, 0.12, 0.22, 0.35, 0.5]  # Likewise, of a share.
_SIZES = [1, 2, 3, 5]  # Semitones from which a move is a half step, a step, a third and a leap.
_HEARD = [1, 6, 16]  # Notes.
_BEYOND = [-2, 0, 1, 3]  # Semitones above the highest note so far, or under the lowest.

RECALL_SIZES = {
    "heard": len(_HEARD) + 1,
    "pitch_uses": len(_USES) + 1,
    "interval_uses": len(_USES) + 1,
    "size_share": len(_SHARES) + 1,
    "repeats": LONGEST_MATCH + 1,
    "in_sequence": LONGEST_MATCH + 1,
    "above_highest": len(_BEYOND) + 1,
    "under_lowest": len(_BEYOND) + 1,
}


def recall_inputs(history: Indices, candidates: Indices) -> dict[str, Indices]:
    """Each is (drafts, candidates), for a history of (drafts, notes)."""
    history = history[:, -REMEMBERED:]
    pitches = np.tile(candidates, (len(history), 1))
    if history.size == 0:
        return dict.fromkeys(RECALL_SIZES, np.zeros_like(pitches))
    intervals, coming = np.diff(history), pitches - history[:, -1:]
    size_uses = _uses(np.digitize(abs(intervals), _SIZES), np.digitize(abs(coming), _SIZES))
    return {
        "heard": np.full_like(pitches, np.digitize(history.shape[1], _HEARD)),
        "pitch_uses": np.digitize(_uses(history, pitches), _USES),
        "interval_uses": np.digitize(_uses(intervals, coming), _USES),
        "size_share": np.digitize(size_uses / history.shape[1], _SHARES),
        "repeats": _match_lengths(history, pitches),
        "in_sequence": _match_lengths(_in_scale_steps(intervals), _in_scale_steps(coming)),
        "above_highest": np.digitize(pitches - history.max(1, keepdims=True), _BEYOND),
        "under_lowest": np.digitize(history.min(1, keepdims=True) - pitches, _BEYOND),
    }


def _uses(earlier: Indices, coming: Indices) -> Indices:
    return (earlier[:, None, :] == coming[:, :, None]).sum(-1)


def _in_scale_steps(semitones: Indices) -> Indices:
    """A major third and a minor one are both two."""
    return np.rint(semitones * 7 / 12).astype(np.int64)


def _match_lengths(earlier: Indices, coming: Indices) -> Indices:
    """The length of the longest run that each coming value would end, and that was heard before."""
    count = earlier.shape[1]
    lengths, matching = np.ones_like(earlier), np.ones(earlier.shape, bool)
    for back in range(1, min(LONGEST_MATCH, count)):
        matching[:, :back] = False
        matching[:, back:] &= earlier[:, :-back] == earlier[:, [count - back]]
        lengths[matching] += 1
    return np.where(earlier[:, None, :] == coming[:, :, None], lengths[:, None, :], 0).max(-1, initial=0)
