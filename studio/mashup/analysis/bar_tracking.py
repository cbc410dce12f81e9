"""Which beats start a bar."""

import numpy as np
from numpy.typing import NDArray

from studio.audio.sound import Samples
from studio.mashup.analysis.beat_network import DOWNBEAT, OTHER_BEAT

METRES = (4, 3)
# Costs and rewards are in natural log odds.
DOWNBEAT_BONUS = 1.0  # Most beats are not downbeats, so even odds speak for one.
SUREST_ODDS = 3.0  # No one beat can count for more.
HALF_BAR_COST = 14.0  # Songs do add two beats now and then.
ODD_BAR_COST = 28.0  # They seldom add or drop one.


def likeliest_bars(chances: Samples) -> tuple[NDArray[np.int64], int]:
    """From (beats, no beat/other beat/downbeat), each beat's place in its bar, and the beats in a bar."""
    odds = np.log((chances[:, DOWNBEAT] + 1e-9) / (chances[:, OTHER_BEAT] + 1e-9))
    reward = np.clip(odds + DOWNBEAT_BONUS, -SUREST_ODDS, SUREST_ODDS)
    readings = {beats_per_bar: _likeliest_places(reward, beats_per_bar) for beats_per_bar in METRES}
    beats_per_bar = max(readings, key=lambda metre: readings[metre][0])
    return readings[beats_per_bar][1], beats_per_bar


def _step_costs(beats_per_bar: int) -> NDArray[np.float64]:
    """(to, from) places. A bar may end early or hold its last beat twice, but is never one beat long."""
    places, last = np.arange(beats_per_bar), beats_per_bar - 1
    costs = np.full((beats_per_bar, beats_per_bar), np.inf)
    costs[0, 1:] = costs[last, last] = ODD_BAR_COST
    if beats_per_bar % 2 == 0:
        costs[0, beats_per_bar // 2 - 1] = HALF_BAR_COST
    costs[(places + 1) % beats_per_bar, places] = 0
    return costs


def _likeliest_places(reward: Samples, beats_per_bar: int) -> tuple[float, NDArray[np.int64]]:
    """By Viterbi, with its score."""
    costs = _step_costs(beats_per_bar)
    score, came_from = np.zeros(beats_per_bar), []
    for downbeat_reward in reward:
        options = score - costs
        came_from.append(options.argmax(1))
        score = options.max(1)
        score[0] += downbeat_reward
    places = [int(score.argmax())]
    for choices in reversed(came_from[1:]):
        places.append(choices[places[-1]])
    return float(score.max()), np.array(places[::-1])
