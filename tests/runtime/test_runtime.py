import errno

import pytest
import torch
from safetensors.torch import load_file, save_file

from studio.doinu.generation.gan import DoinuGan
from studio.mashup.analysis.beat_network import BeatNetwork
from studio.mashup.separation.transformer import MashupTransformer
from studio.runtime import model_cache
from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.files import read_text, written_whole
from studio.runtime.folders import WEIGHTS
from studio.runtime.int8 import quantise
from studio.runtime.job import Job
from studio.runtime.model_store import Network, load_network, read_settings, save_network
from studio.runtime.training.loop import CHECKPOINT, Schedule, train


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding, tmp_path):
    text = "¿Qué soñó el niño?\n“Mañana” dirá él\n"
    (tmp_path / "poem.txt").write_text(text, encoding, newline="\r\n")
    assert read_text(tmp_path / "poem.txt", 1000) == text


def test_a_failed_write_keeps_the_old_file_and_gives_the_reason(tmp_path):
    (file := tmp_path / "song.txt").write_text("old")
    with pytest.raises(Refusal, match="No space"), written_whole(file) as draft:
        draft.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_work_that_fails_on_a_gpu_is_redone_on_the_cpu(monkeypatch):
    monkeypatch.setattr(model_cache, "pick_device", torch.device)
    said = []

    def work(device):
        if device.type == "cuda":
            raise torch.OutOfMemoryError
        return device.type

    assert model_cache.ModelCache(said.append).run(lambda device: device, work, "cuda") == "cpu"
    assert "CPU" in said[0]


class Line(Network):
    kind = "line"

    def __init__(self):
        super().__init__()
        self.settings, self.layer = {}, torch.nn.Linear(3, 3)

    def loss(self):
        return (self.layer(torch.eye(3)) - 1).square().mean()


def test_training_learns_and_resumes_after_an_interruption(tmp_path, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr("studio.runtime.training.loop.monotonic", lambda: next(ticks))  # A step takes a second.

    def run(job):
        line = Line()
        return train(line, iter(line.loss, None), lambda: line.loss().item(), Schedule(4, 0.05), tmp_path, job)

    interrupted = Job(lambda fraction, activity: fraction > 0.5 and interrupted.cancel())
    with pytest.raises(Cancelled):
        run(interrupted)
    assert read_settings(tmp_path / CHECKPOINT)["training"]["steps"] == 120
    progress = []
    assert run(Job(lambda fraction, activity: progress.append(fraction))) < 1e-3
    assert progress[0] > 0.5 and not (tmp_path / CHECKPOINT).exists()


def test_int8_layers_stay_close_even_with_an_outlier_in_one_row():
    torch.manual_seed(0)
    network, rows = torch.nn.ModuleList([torch.nn.Linear(512, 256), torch.nn.GRU(512, 64)]), torch.randn(6, 3, 512)
    loud = rows.clone()
    loud[0, 0, 7] = 3000
    with torch.inference_mode():
        exact = network[0](loud)[1:], network[1](rows, None)[0]
        quantise(network)
        close = network[0](loud)[1:], network[1](rows, None)[0]
    assert all(0 < (one - other).norm() / one.norm() < 0.03 for one, other in zip(exact, close, strict=True))


@pytest.mark.parametrize(
    ("network", "added"),
    [(lambda: DoinuGan({}), "_recall."), (MashupTransformer, "faders."), (BeatNetwork, "chords.")],
)
def test_networks_saved_by_version_0_1_still_load(network, added, tmp_path):
    save_network(saved := network(), tmp_path, {})
    old = {name: value for name, value in load_file(tmp_path / WEIGHTS).items() if added not in name}
    save_file(old, tmp_path / WEIGHTS)
    loaded = load_network(type(saved), tmp_path, torch.device("cpu")).state_dict()
    assert len(old) < len(loaded) and all(torch.equal(loaded[name].half(), value) for name, value in old.items())
