"""Sharing the loudspeaker and the microphone among the views: the one in front is heard, and recorded over."""

from dataclasses import replace

from studio.doinu.editing import line_of
from studio.song.practice.rounds import Round
from studio.ui.doinu.microphone import Microphone
from studio.ui.doinu.playback import Playback
from studio.ui.doinu.playback_controls import PlaybackControls
from studio.ui.doinu.views import Views


class ViewSound:
    def __init__(self, views: Views, playing: PlaybackControls, sounding: Playback, microphone: Microphone) -> None:
        self._views, self._playing, self._sounding, self._microphone = views, playing, sounding, microphone

    def update(self, *, start: bool = False) -> None:
        """`start` plays the tune from the top."""
        views, take = self._views, self._views.take_in_front()
        if self._microphone.recorder:
            return  # The singer goes on hearing what they began with.
        if views.front is views.challenge:
            views.challenge.sound()
        elif views.front is views.recordings:
            views.recordings.sound()
        elif views.front is not views.song:
            if take and views.front is views.tunes and self._playing.loop_line.isChecked():
                line = line_of(take.tune, min(views.tunes.roll.chosen, default=0))
                take = replace(take, performance=replace(take.performance, only_line=line))
            if take and not take.performance.sung:
                take = replace(take, stanza=None)  # So that typing does not render it again.
            self._sounding.follow(take, start)

    def record(self) -> None:
        """Over the tune in view, or that on the roll, or else the voice alone. If the microphone is on, it stops."""
        if self._microphone.stop():
            return
        in_recordings = self._views.front is self._views.recordings
        if not (take := self._views.take_on_roll() if in_recordings else self._views.take_in_front()):
            self._microphone.record(None, "")
        elif self._views.front is self._views.challenge:
            self._views.challenge.record()
        else:
            self._microphone.record_over(Round(take.tune, take.performance), self._sounding)

    def move_playhead(self) -> None:
        roll = self._views.tunes.roll
        if self._views.front is not self._views.tunes:
            roll.move_playhead(None)
        elif self._microphone.recorder:
            roll.move_playhead(self._microphone.place)
        else:
            place = self._sounding.place
            roll.move_playhead(place if place or self._sounding.playing else None)
