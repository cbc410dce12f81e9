from dataclasses import replace

from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance
from studio.runtime.folders import doinus_folder
from studio.runtime.job import Job
from studio.song import doinu_library
from studio.song.singing.stanza import Stanza
from tests.tunes import made_up_tune


def names(entries):
    return [entry.tune.name for entry in entries]


def test_a_folder_imports_once_despite_a_bad_file_and_is_searched(tmp_path):
    (folder := tmp_path / "eskola" / "zaharrak").mkdir(parents=True)
    for title, neurri in {"Iñaki": "7/6/7/6", "Behin batean": "10/8/10/8"}.items():
        write_midi(replace(made_up_tune(neurri), number=None, title=title), Performance(), folder / f"{title}.mid")
    (folder / "hautsia.mid").write_bytes(b"not a tune")
    first, again = (doinu_library.import_files([folder.parent], Job()) for _ in range(2))
    assert (first.added, again.added, again.already_there) == (2, 0, 2) and "hautsia.mid" in str(first)
    entries, _ = doinu_library.read_library(Job())
    bertso = Stanza("eu", ("goizean jaiki eta", "mendira joan naiz", "arratsean etxera", "pozik etorri naiz"))
    assert (
        names(doinu_library.search(entries, "INAKI")) == names(doinu_library.search(entries, "", bertso)) == ["Iñaki"]
    )
    by_puntu = Stanza("eu", (" ".join(bertso.texts[:2]), " ".join(bertso.texts[2:])))
    assert names(doinu_library.search(entries, "", by_puntu)) == ["Iñaki"]
    assert names(doinu_library.search(entries, "lauko handia")) == ["Behin batean"]


def test_renaming_keeps_the_notes_and_a_damaged_file_hides_no_other():
    doinu_library.add(tune := made_up_tune(), "../bat")
    (doinus_folder() / "damaged.json").write_text("{")
    (entry,), damaged = doinu_library.read_library(Job())
    doinu_library.rename(entry, "bi")
    (entry,), _ = doinu_library.read_library(Job())
    assert (entry.tune.name, entry.tune.lines, damaged) == ("bi", tune.lines, 1)
