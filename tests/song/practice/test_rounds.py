from itertools import groupby

import numpy as np

from studio.audio.sound import RATE
from studio.doinu.humming.transcribe import transcribe
from studio.doinu.performance import Performance
from studio.doinu.playback import TuneSynth
from studio.runtime.job import Job
from studio.song.practice.recordings import Recording, after_count_in, encoded
from studio.song.practice.rounds import Phase, Round, to_sing_on
from tests.tunes import hummed, made_up_tune


def test_a_round_is_heard_thought_over_counted_in_and_sung():
    played = Round(made_up_tune("3", lead_in=0), Performance(120), hear_first=True, thinking_seconds=4)
    sound = played.sound(TuneSynth(), Job())
    moments = [played.moment(frame / RATE) for frame in range(0, len(sound), 1000)]
    assert [phase for phase, _ in groupby(moment.phase for moment in moments)] == list(Phase)
    countdown = [count for count, _ in groupby(moment.countdown for moment in moments) if count]
    assert countdown == [4, 3, 2, 1, 6, 5, 4, 3, 2, 1]
    count_in = round(played.count_in_at * RATE)
    assert np.abs(sound[count_in - RATE : count_in]).max() == 0 < np.abs(sound[count_in : count_in + 2000]).max()


def test_what_is_heard_in_the_count_in_is_no_part_of_the_melody():
    tune, performance = made_up_tune(lead_in=0), Performance(90)
    count_in = np.zeros(round(to_sing_on(performance).time_of(tune, 0) * RATE), np.float32)
    count_in[: 3 * RATE] = hummed(made_up_tune(seed=1))[: 3 * RATE]
    recording = Recording("", encoded(np.concatenate([count_in, hummed(tune)]), 0), tune, performance)
    heard = transcribe(after_count_in(recording), tune.neurri).tune
    assert [note.pitch for note in heard.notes] == [note.pitch for note in tune.notes]
