from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from studio.audio.sound import RATE, silence
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.structure import Part
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.corrections import SongSound, nudged_from, steady_from, with_bar_from, with_edge_moved, with_part
from studio.mashup.pairing import Pairing, Source
from studio.song.project.file import read_project, save_project
from studio.song.project.project import Project
from tests.mashup.made_up import pop_song

GRID = Grid(0.5 * np.arange(40), np.arange(40) % 4, 4)
PARTS = Part(0, 8, "A", "verse"), Part(8, 24, "B", "chorus"), Part(24, 200, "A", "verse")


def test_a_grid_is_mended_from_a_point_on():
    assert with_bar_from(GRID, 5.1).places[8:15].tolist() == [0, 1, 0, 1, 2, 3, 0]
    strayed = nudged_from(GRID, 10)
    assert strayed.times[18:22].tolist() == [9, 9.5, 10.25, 10.75]
    assert steady_from(strayed, 9).times[:40] == pytest.approx(GRID.times)


def test_parts_give_way_to_a_new_one_and_to_a_moved_edge():
    assert [part.end for part in with_part(PARTS, Part(12, 16, "B", "break"))] == [8, 12, 16, 24, 200]
    assert [part.end for part in with_edge_moved(PARTS, 1, 4)] == [4, 24, 200]
    assert [(part.end, part.kind) for part in with_edge_moved(PARTS, 1, 30)] == [(30, "verse"), (200, "verse")]


def test_named_parts_are_saved_and_say_which_stanza_is_the_hook(tmp_path):
    source = Source(Path("song"), "0" * 64, parts=PARTS)
    save_project(Project(pairing=Pairing({"a": source})), tmp_path / "parts.kantu")
    source = read_project(tmp_path / "parts.kantu")[0].pairing.sources["a"]
    assert source.parts == PARTS
    singer = source.corrected(pop_song())
    vars(singer)["stanzas"] = [replace(stanza, is_hook=False) for stanza in pop_song().stanzas]
    plan = arrange({"a": singer, "b": pop_song()}, ArrangeOptions("a", both=False))
    assert plan.sections[1].kind == "chorus"


def test_clicks_fall_on_the_beats_whatever_the_blocks():
    sound = SongSound("", silence(2 * RATE), clicks=GRID)
    heard = np.concatenate([sound.read(start, start + 1000) for start in range(0, 2 * RATE, 1000)])
    assert np.array_equal(heard, sound.read(0, 2 * RATE)) and not sound.samples.any()
    assert np.flatnonzero(np.abs(heard[:, 0]).reshape(40, -1).max(1)).tolist() == [0, 10, 20, 30]
