"""What reading costs: a keystroke in the editor, and texts of one size and of ten times that size.

python benchmarks/reading.py

Times are the process's own CPU time. Set QT_QPA_PLATFORM=offscreen where there is no screen.
"""

import time
from statistics import median

from PySide6.QtWidgets import QApplication

from studio.prosody.scan import scan
from studio.ui.lyrics.editor import Editor

SIZE = 20_000  # Characters.
LONG_TEXTS = {
    "plain": ("en", "".join(f"I walked {n} miles to see the light\n" + "\n" * (n % 4 == 3) for n in range(2000))),
    "with chords": ("en", "".join(f"G    Am   D7\nI walked {n} miles (yeah)\n" for n in range(1000))),
    "bertsos": ("eu", ("Goizean jaiki eta\nmendira joateko\nogia eta gazta\nbidean dabil hor\n" * 2 + "\n") * 222),
}
REPEATED = {
    "a line with chords": "[Am]love ",
    "a line of chords": "Am G7 ",
    "one word": "aia",
    "open brackets": "([{<",
    "figures": "1,0",
    "ad-libs": "go (oh) ",
    "labels": "[Chorus]\nla\n",
}


def seconds(action):
    started = time.process_time()
    action()
    return time.process_time() - started


def keystroke(text, language, keys):
    editor = Editor()
    editor.language = language
    editor.resize(800, 700)
    editor.show()
    editor.insertPlainText(text)
    QApplication.processEvents()
    return median(seconds(lambda key=key: (editor.insertPlainText(key), QApplication.processEvents())) for key in keys)


if __name__ == "__main__":
    app = QApplication([])
    for name, (language, text) in LONG_TEXTS.items():
        print(
            f"Keystroke in 2,000 lines, {name}: {1000 * keystroke(text, language, 'And then I sang all night'):.1f} ms"
        )
    for name, piece in REPEATED.items():
        texts = [piece * (times * SIZE // len(piece)) for times in (1, 10)]
        scans = [sum(seconds(lambda: scan(text.split("\n"), code)) for code in ("en", "es", "eu")) for text in texts]  # noqa: B023
        keys = [1000 * keystroke(text, "es", "ab") for text in texts]
        print("{}: scan {:.2f} s, then {:.2f} s; keystroke {:.0f} ms, then {:.0f} ms".format(name, *scans, *keys))
