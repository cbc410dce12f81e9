import torch

from studio.lyrics.models.catalogue import SMOLLM_360M, default_model, load_model
from studio.runtime import hub
from studio.runtime.folders import cache_folder
from studio.song.downloads import downloads, remove
from tests.hub_models import as_downloaded, write_hub_model


def test_a_download_is_listed_and_removed_with_its_8_bit_copy_and_other_programs_models_stay(empty_hub_cache):
    write_hub_model(folder := as_downloaded(SMOLLM_360M.name))
    as_downloaded("another/program")
    (before,) = downloads()
    load_model(folder, "en", torch.device("cpu"))
    (after,) = downloads()
    assert after.name == SMOLLM_360M.name and after.size > before.size > (folder / "model.safetensors").stat().st_size
    remove(after)
    assert not downloads() and not list(cache_folder().rglob("*.npy")) and default_model("en") == "char-gru"
    assert hub.on_disk("another/program")
