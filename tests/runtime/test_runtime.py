import errno

import pytest
import torch
from safetensors.torch import load_file, save_file

from studio.doinu.generation.gan import DoinuGan
from studio.mashup.analysis.beat_network import BeatNetwork
from studio.mashup.separation.transformer import MashupTransformer
from studio.runtime.errors import Refusal
from studio.runtime.files import read_text, written_whole
from studio.runtime.folders import WEIGHTS
from studio.runtime.model_store import load_network, save_network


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


@pytest.mark.parametrize(
    ("network", "added"),
    [
        (lambda: DoinuGan({"modes": {}, "forms": {}, "bars": {}}), "_recall."),
        (MashupTransformer, "faders."),
        (lambda: BeatNetwork(48, [1, 2]), "chords."),
        (lambda: BeatNetwork(48, [1, 2]), "tempo."),
    ],
)
def test_networks_saved_by_version_0_1_still_load(network, added, tmp_path):
    save_network(saved := network(), tmp_path, {})
    old = {name: value for name, value in load_file(tmp_path / WEIGHTS).items() if added not in name}
    save_file(old, tmp_path / WEIGHTS)
    loaded = load_network(type(saved), tmp_path, torch.device("cpu")).state_dict()
    assert len(old) < len(loaded) and all(torch.equal(loaded[name].half(), value) for name, value in old.items())
