import json
import subprocess
import sys

import pytest


def test_doinu_repeats_and_replaces_only_when_forced(kantu, tmp_path):
    command = "doinu", "--neurri", "7/6/7/6", "--count", 2, "--random-seed", 4, "--out", tmp_path / "tunes", "--json"
    status, printed, _ = kantu(*command)
    assert status == 0 and len(list((tmp_path / "tunes").iterdir())) == 2
    assert [[len(line) for line in tune["lines"]] for tune in json.loads(printed)] == [[7, 6, 7, 6]] * 2
    assert kantu(*command)[0] == 1
    assert kantu(*command, "--force")[1] == printed


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("doinu --neurri waltz", "waltz"),
        ("doinu --neurri 7/6 --count 0", "--count"),
        ("doinu --neurri 7/6 --model nowhere", "nowhere"),
        ("lyrics hello --lang fr", "--lang"),
        ("lyrics hello --lang en --model ./nowhere", "nowhere"),
        ("lyrics hello --lang en --form sonata", "sonata"),
        ("mashup gone.mp3 b.mp3 --out c.wav", "gone.mp3"),
        ("mashup a.mp3 b.mp3 --out c.doc", "c.doc"),
        ("lyric", "lyric"),
    ],
)
def test_refusals_are_short_and_name_the_cause(kantu, arguments, named):
    status, printed, message = kantu(*arguments.split())
    assert status in (1, 2) and not printed and named in message
    assert len(message.splitlines()) <= 2 and "went wrong" not in message


def test_doctor_gives_the_remedy_and_fails_on_a_problem(kantu, monkeypatch):
    monkeypatch.setitem(sys.modules, "fluidsynth", None)
    monkeypatch.setattr("shutil.which", lambda name: name in ("nvidia-smi", "apt-get"))
    monkeypatch.setattr("studio.runtime.available_devices", lambda: ["cpu"])
    status, printed, _ = kantu("doctor", "--json")
    findings = {finding["name"]: finding for finding in json.loads(printed)}
    assert status == 1 and not findings["Device"]["ok"] and "NVIDIA" in findings["Device"]["detail"]
    assert findings["FluidSynth"]["ok"] and "libfluidsynth3" in findings["FluidSynth"]["detail"]
    assert all(finding["ok"] for name, finding in findings.items() if name.startswith("Model"))


def test_neither_the_command_nor_the_window_imports_torch_to_start():
    code = "import sys, studio.__main__, studio.ui.window; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
