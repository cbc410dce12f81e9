"""Writing the mashup, its stems, or a song's own stems to files."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from studio import audio, mashup
from studio.audio.formats import BEST_BITRATE, BITRATES
from studio.audio.sound import Samples
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import LANES
from studio.mashup.rendering.export import USUAL_LUFS, tags_of
from studio.mashup.rendering.streaming import MixRequest, with_renderer
from studio.mashup.separation.stems import Stem
from studio.runtime.files import check_writable
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.ui.mashup.lanes.painting import stem_name
from studio.ui.mashup.mixer import Mixer
from studio.ui.panel import Panel
from studio.ui.services import AUDIO_FILTERS
from studio.ui.worker import Scope

STEM_FILTERS = dict(sorted(AUDIO_FILTERS.items(), key=lambda each: each[1] != ".wav"))  # WAV first.

type Render = Callable[[mashup.Renderer, Job], tuple[list[Samples], audio.Tags]]


class Exports:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._services = panel, panel.services
        loudnesses = {
            tr("−16 LUFS, quiet"): -16,
            tr("−14 LUFS, for streaming"): -14,
            tr("−11 LUFS, loud"): -11,
            tr("−9 LUFS, for a club"): -9,
        }
        self.bitrates = self._setting(
            tr("Bitrate"), "bitrate", {f"{each} kb/s": each for each in BITRATES}, BEST_BITRATE
        )
        self.loudnesses = self._setting(tr("Loudness"), "loudness", loudnesses, round(USUAL_LUFS))

    def mashup(self, request: MixRequest, mixer: Mixer) -> None:
        loudness = _chosen(self.loudnesses)

        def render(renderer: mashup.Renderer, job: Job) -> tuple[list[Samples], audio.Tags]:
            return [renderer.render(request.plan, request.songs, job, loudness)[1]], tags_of(
                request.plan, request.songs
            )

        if path := self._services.ask_save(self._panel, tr("Export the mashup"), request.title, AUDIO_FILTERS):
            self._write([path], render, list(request.songs.values()), mixer)

    def stems(self, request: MixRequest, mixer: Mixer, by_lane: bool) -> None:
        """The four lanes, or else the voice and the backing."""
        loudness = _chosen(self.loudnesses)

        def render(renderer: mashup.Renderer, job: Job) -> tuple[list[Samples], audio.Tags]:
            _, stems = renderer.render_stems(request.plan, request.songs, job, loudness, by_lane)
            return list(stems.values()), tags_of(request.plan, request.songs)

        names = [stem_name(lane).lower() for lane in LANES] if by_lane else [tr("voice"), tr("backing")]
        if path := self._services.ask_save(self._panel, tr("Export the mashup"), request.title, STEM_FILTERS):
            self._write(_new_paths(path, names), render, list(request.songs.values()), mixer)

    def song(self, song: AnalysedSong, stems: tuple[Stem, ...], mixer: Mixer) -> None:
        def render(renderer: mashup.Renderer, job: Job) -> tuple[list[Samples], audio.Tags]:
            own = audio.read_tags(song.path)
            return renderer.whole_stems(song, stems, job), audio.Tags(own.title, own.artist, song.grid.bpm, song.key)

        names = [stem_name(stem).lower() for stem in stems]
        is_one = len(stems) == 1
        name = f"{song.path.stem} ({names[0]})" if is_one else song.path.stem
        if path := self._services.ask_save(self._panel, tr("Export"), name, AUDIO_FILTERS if is_one else STEM_FILTERS):
            self._write([path] if is_one else _new_paths(path, names), render, [song], mixer)

    def _write(self, paths: list[Path], render: Render, songs: list[AnalysedSong], mixer: Mixer) -> None:
        """It queues behind the rendering that it needs."""
        workers, folder, device = self._services.workers, mixer.studio_folder, self._services.device
        worker, bitrate = workers.demucs if folder else workers.mashup, _chosen(self.bitrates)

        def work(job: Job, send: Send[tuple[list[Samples], audio.Tags]]) -> None:
            for path in paths:
                check_writable(path, replace=True, sources=[song.path for song in songs])
            with_renderer(worker.model_cache, folder, device, lambda renderer: send(render(renderer, job)))

        def write(result: tuple[list[Samples], audio.Tags]) -> None:
            sounds, tags = result
            for path, samples in zip(paths, sounds, strict=True):
                self._services.export(path, partial(_write_file, samples, path, tags, bitrate, len(paths) > 1))

        worker.submit(str(paths), tr("Writing {0}", paths[0].name), work, write, scope=Scope.PROTECTED)

    def _setting(self, title: str, name: str, options: Mapping[str, int], default: int) -> QMenu:
        """A menu of which one entry is ticked, and stays so from one run of the app to the next."""
        menu, group, settings = QMenu(title, self._panel), QActionGroup(self._panel), self._services.settings
        saved = str(settings.value(f"export/{name}"))
        ticked = next((value for value in options.values() if str(value) == saved), default)
        for text, value in options.items():
            entry = QAction(text, group, checkable=True, checked=value == ticked)
            entry.setData(value)
            menu.addAction(entry)
        group.triggered.connect(lambda entry: settings.setValue(f"export/{name}", entry.data()))
        return menu


def _chosen(menu: QMenu) -> int:
    return next(int(entry.data()) for entry in menu.actions() if entry.isChecked())


def _new_paths(path: Path, names: list[str]) -> list[Path]:
    """The dialog asked only about the name that was typed, so these must be new."""
    suffixes = ("" if number == 1 else f" {number}" for number in count(1))
    lots = ([path.with_stem(f"{path.stem} ({name}{suffix})") for name in names] for suffix in suffixes)
    return next(lot for lot in lots if not any(each.exists() for each in lot))


def _write_file(samples: Samples, path: Path, tags: audio.Tags, bitrate: int, is_stem: bool, job: Job) -> None:
    if is_stem and path.suffix.lower() == ".wav":
        audio.write_stem(samples, path)
    else:
        audio.write_audio(samples, path, job, tags, bitrate)
