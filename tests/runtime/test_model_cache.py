import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from studio import runtime
from studio.runtime.model_cache import ModelCache

PATIENCE = 30  # Seconds.


@pytest.fixture(autouse=True)
def every_device(monkeypatch):
    monkeypatch.setattr(runtime, "pick_device", torch.device)


class Model:
    def __init__(self, device):
        self.device = device.type


def test_a_gpu_that_fails_is_not_tried_again_for_that_model():
    said, loads = [], []

    def load(device):
        loads.append(device.type)
        return Model(device)

    def work(model):
        if model.device == "cuda":
            raise torch.OutOfMemoryError
        return model.device

    cache = ModelCache(said.append)
    assert [cache.run(load, work, "cuda", "large") for _ in range(3)] == ["cpu"] * 3
    assert loads == ["cuda", "cpu"] and len(said) == 1 and "CPU" in said[0]
    assert cache.run(load, lambda model: model.device, "cuda", "small") == "cuda"


def test_the_last_model_is_gone_before_the_next_is_loaded():
    cache = ModelCache(print)
    first = cache.run(Model, weakref.ref, "cpu", "first")
    assert cache.holds("first")
    assert cache.run(lambda device: first(), lambda alive: alive, "cpu", "second") is None
    assert not cache.holds("first")


def test_mps_is_used_from_one_thread_and_nobody_waits_for_it():
    threads, working, done, freed = set(), threading.Event(), threading.Event(), threading.Event()

    def note_thread():
        threads.add(threading.get_ident())

    def load(device):
        model = Model(device)
        if device.type == "mps":
            note_thread()
            weakref.finalize(model, lambda: note_thread() or freed.set())
        return model

    def long_work(model):
        note_thread()
        working.set()
        done.wait(PATIENCE)
        return model.device

    lyrics, training = ModelCache(print), ModelCache(print)
    with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(1) as other:
        assert one.submit(lyrics.run, load, lambda model: model.device, "mps").result() == "mps"
        long_run = other.submit(training.run, load, long_work, "mps")
        working.wait(PATIENCE)
        assert one.submit(lyrics.run, load, lambda model: model.device, "mps").result(PATIENCE) == "cpu"
        done.set()
        assert long_run.result() == "mps"
    assert freed.wait(PATIENCE) and len(threads) == 1
