from dataclasses import replace

import pytest

from studio.doinu.performance import Performance
from studio.doinu.playback import TuneSynth
from studio.doinu.tune import Note
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from tests.tunes import made_up_tune


def test_an_hour_of_rests_is_refused_before_it_is_rendered():
    tune = replace(made_up_tune("2"), lines=((Note(60, 0, 1), Note(62, 3990, 1)),))
    with pytest.raises(Refusal, match="100 minutes"):
        TuneSynth().play(tune, Performance(quarters_per_minute=40), Job())
