from itertools import groupby

import numpy as np

from studio.audio.sound import RATE
from studio.doinu.performance import Performance
from studio.doinu.playback import TuneSynth
from studio.runtime.job import Job
from studio.song.practice.rounds import Phase, Round
from tests.tunes import made_up_tune


def test_a_round_is_heard_thought_over_counted_in_and_sung():
    played = Round(made_up_tune("3", lead_in=0), Performance(120), hear_first=True, thinking_seconds=4)
    sound = played.sound(TuneSynth(), Job())
    moments = [played.moment(frame / RATE) for frame in range(0, len(sound), 1000)]
    assert [phase for phase, _ in groupby(moment.phase for moment in moments)] == list(Phase)
    countdown = [count for count, _ in groupby(moment.countdown for moment in moments) if count]
    assert countdown == [4, 3, 2, 1, 6, 5, 4, 3, 2, 1]
    count_in = round(played.count_in_at * RATE)
    assert np.abs(sound[count_in - RATE : count_in]).max() == 0 < np.abs(sound[count_in : count_in + 2000]).max()
