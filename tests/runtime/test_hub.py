import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from studio.runtime import hub
from studio.runtime.errors import Cancelled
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
