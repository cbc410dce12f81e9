import pytest
import torch

from studio.runtime.errors import Cancelled
from studio.runtime.folders import CHECKPOINT
from studio.runtime.job import Job
from studio.runtime.model_store import Network, load_network, read_settings
from studio.runtime.training.loop import Schedule, train

CPU = torch.device("cpu")


class Line(Network):
    kind = "line"

    def __init__(self):
        super().__init__()
        self.settings, self.layer = {}, torch.nn.Linear(3, 3)

    def loss(self, target=1.0):
        return (self.layer(torch.eye(3)) - target).square().mean()


@pytest.fixture
def run(tmp_path, minutes_for):
    """120 steps into `tmp_path`, validated on how near the output is to 1."""

    def run(line, job=None, target=1.0, note="first"):
        return train(
            line,
            iter(lambda: line.loss(target), None),
            lambda: line.loss().item(),
            Schedule(minutes_for(120), rate=0.1),
            tmp_path,
            job or Job(),
            save_extras=lambda folder: (folder / "extra.txt").write_text(note),
        )

    torch.manual_seed(0)
    return run


def stopping_at(progress, error):
    def report(fraction, activity):
        if fraction >= progress:
            raise error

    return Job(report)


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def test_training_learns_and_resumes_from_the_step_at_which_it_was_interrupted(run, tmp_path):
    with pytest.raises(Cancelled):
        run(Line(), stopping_at(0.54, Cancelled))
    assert read_settings(tmp_path / CHECKPOINT)["training"]["steps"] == 65
    assert load_network(Line, tmp_path, CPU).loss() < 0.1 and (tmp_path / "extra.txt").exists()
    progress = []
    assert run(Line(), Job(lambda fraction, activity: progress.append(fraction))) < 1e-3
    assert progress[0] > 0.54 and not (tmp_path / CHECKPOINT).exists()


def test_a_model_in_the_folder_stays_whole_until_the_run_that_replaces_it_is_over(run, tmp_path):
    run(Line())
    good = files(tmp_path)
    for progress in (0, 0.3, 0.9):
        with pytest.raises(KeyboardInterrupt):
            run(Line(), stopping_at(progress, KeyboardInterrupt), note="second")
        assert files(tmp_path) == good
    assert run(Line(), note="second") < 1e-3
    assert files(tmp_path)["extra.txt"] == b"second"
    assert files(tmp_path)["weights.safetensors"] != good["weights.safetensors"]


@pytest.mark.parametrize("target", [-5.0, float("nan")])
def test_training_that_only_harms_leaves_the_starting_weights(run, tmp_path, target):
    run(Line())
    good = files(tmp_path)
    assert run(load_network(Line, tmp_path, CPU), target=target) < 1e-3
    assert files(tmp_path)["weights.safetensors"] == good["weights.safetensors"]


def test_an_interrupted_run_that_is_worse_than_the_starting_model_is_not_taken_up(run, tmp_path):
    run(Line())
    with pytest.raises(Cancelled):
        run(Line(), stopping_at(0.01, Cancelled))
    assert run(load_network(Line, tmp_path, CPU), target=-5.0) < 1e-3
