import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import huggingface_hub
import pytest

from studio.runtime import hub
from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.job import Job

FILES = {"config.json": b"{}", "model.safetensors": b"w" * 5000, "pytorch_model.bin": b"pickle", "code.py": b"pass"}
COMMIT = "a" * 40


@pytest.fixture
def mock_hub(tmp_path, monkeypatch):
    """A hub on loopback. Yields two events: the weights were asked for, and they may be sent."""
    asked, allowed = threading.Event(), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            name = self.path.partition("?")[0].rpartition("/")[2]
            tree = [
                {"type": "file", "path": file, "size": len(data), "oid": hashlib.sha1(data).hexdigest()}
                for file, data in FILES.items()
            ]
            model = {"id": "test/tiny", "sha": COMMIT, "siblings": [{"rfilename": file} for file in FILES]}
            body = FILES.get(name) or json.dumps(tree if "/tree/" in self.path else model).encode()
            self.send_response(200)
            for header in {
                "Content-Length": len(body),
                "ETag": hashlib.sha1(body).hexdigest(),
                "X-Repo-Commit": COMMIT,
            }.items():
                self.send_header(*header)
            self.end_headers()
            return body

        def do_GET(self):
            if "model.safetensors" in self.path:
                asked.set()
                allowed.wait(30)
            self.wfile.write(self.do_HEAD())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
        address = f"http://127.0.0.1:{server.server_port}"
        for name, value in {
            "HF_ENDPOINT": address,
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_CACHE": tmp_path,
            "no_proxy": "127.0.0.1",
        }.items():
            monkeypatch.setenv(name, str(value))
        yield asked, allowed
        allowed.set()
        server.shutdown()


def test_a_stalled_download_cancels_and_a_retry_fetches_only_data(mock_hub, tmp_path):
    asked, allowed = mock_hub
    offer = hub.Offer("test/tiny", 5000, "MIT")
    job = Job(lambda fraction, activity: asked.is_set() and job.cancel())
    with pytest.raises(Cancelled):
        hub.download(offer, job)
    assert hub.on_disk(offer.name) is None and not list(tmp_path.rglob("*.incomplete"))
    allowed.set()
    assert {file.name for file in hub.download(offer, Job()).iterdir()} == {"config.json", "model.safetensors"}
    assert [receipt.read_text() for receipt in hub.receipts_folder().iterdir()] == [offer.name]


def test_a_download_that_the_disk_cannot_hold_is_refused_at_once(empty_hub_cache):
    with pytest.raises(Refusal, match="no room"):
        hub.download(hub.Offer("test/vast", 10**18, "MIT"), Job())


@pytest.fixture
def listing(monkeypatch):
    """What the hub says of any model, to a user who has accepted no terms."""
    said = {
        "id": "test/tiny",
        "config": {"architectures": ["GPT2LMHeadModel"]},
        "siblings": [{"rfilename": "model.safetensors", "size": 5000}, {"rfilename": "model.bin", "size": 9}],
    }

    def forbidden(name):
        raise huggingface_hub.errors.GatedRepoError("401", response=SimpleNamespace(headers={}, request=None))

    monkeypatch.setattr(huggingface_hub, "model_info", lambda name, **options: huggingface_hub.ModelInfo(**said))
    monkeypatch.setattr(huggingface_hub, "auth_check", forbidden)
    return said


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"gated": "manual"}, "is gated"),
        ({"config": {"architectures": ["BertForMaskedLM"]}}, "not a model that carries on"),
        ({"config": {"architectures": ["T5ForConditionalGeneration"]}}, "not a model that carries on"),
        ({"config": None, "pipeline_tag": "text-to-image"}, "not a model that carries on"),
        ({"config": {"architectures": ["LlamaForCausalLM"], "quantization_config": {"bits": 4}}}, "quantised"),
        ({"siblings": [{"rfilename": "pytorch_model.bin"}]}, "safetensors"),
    ],
)
def test_a_model_that_cannot_be_used_is_refused_before_it_is_downloaded(listing, change, reason):
    assert hub.describe("test/tiny") == hub.Offer("test/tiny", 5000, None)
    listing.update(change)
    with pytest.raises(Refusal, match=reason):
        hub.describe("test/tiny")
