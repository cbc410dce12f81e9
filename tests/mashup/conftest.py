import pytest
import torch

from studio.audio.decode import read_audio
from studio.mashup.analysis.analyser import Analyser
from studio.runtime.files import digest_of
from studio.runtime.job import Job


@pytest.fixture(scope="session")
def analyser():
    return Analyser(torch.device("cpu"))


@pytest.fixture(scope="session")
def singers(analyser, sung_songs, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KANTU_HOME", str(tmp_path_factory.mktemp("home")))
        heard = [analyser.analyse(file, digest_of(file), read_audio(file, Job()), Job()) for file in sung_songs]
    return dict(zip("ab", heard, strict=True))
