"""What `kantu analyze` and `kantu mashup` share."""

from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from pathlib import Path

from studio import audio, mashup
from studio.cli.console import tell
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.separation.demucs_download import OFFER, downloaded
from studio.runtime import hub
from studio.runtime.files import digest_of
from studio.runtime.job import Job
from studio.runtime.model_cache import ModelCache

QUICK_REFUSAL = 0.1  # Seconds.


def analysed_songs(paths: list[Path], device: str, job: Job, skim: bool = False) -> list[AnalysedSong]:
    with ThreadPoolExecutor() as pool:
        readings = [pool.submit(audio.read_audio, path, job.part(0, 0.1)) for path in paths]
        # Most bad files are refused by then. The good ones are read while torch is imported.
        if not any(each.exception() for each in wait(readings, QUICK_REFUSAL, FIRST_EXCEPTION).done):
            _ = mashup.Analyser
        sounds = [each.result() for each in readings]

    def analyse(analyser: mashup.Analyser) -> list[AnalysedSong]:
        listen, share = analyser.skim if skim else analyser.analyse, 0.9 / len(paths)
        return [
            listen(path, digest_of(path), sound, job.part(0.1 + number * share, 0.1 + (number + 1) * share))
            for number, (path, sound) in enumerate(zip(paths, sounds, strict=True))
        ]

    return ModelCache[mashup.Analyser](tell).run(mashup.Analyser, analyse, device)


def engine_folder(engine: str, given: Path | None, job: Job) -> Path | None:
    """None for the bundled weights. HTDemucs is downloaded if it has to be."""
    if given or engine != "demucs":
        return given
    if not (folder := downloaded()):
        tell(f"Downloading {OFFER}. Ctrl+C cancels; --model DIR uses a copy that you have.")
    return folder or hub.download(OFFER, job)
