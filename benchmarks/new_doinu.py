"""From pressing New to a zortziko txikia's sound, in the real window. Needs a screen and a sound device.

python benchmarks/new_doinu.py
"""

import time
from statistics import median

from driving import start_window, wait, wait_for_work

PRESSES = 7
LISTENING = 1.0  # Seconds between presses.


def listen(window):
    wait_for_work(window)
    until = time.monotonic() + LISTENING
    wait(lambda: time.monotonic() > until)


def press_new(window):
    player = window.services.transport.player
    player.load(None)
    started = time.perf_counter()
    window.panels.doinu.generate()
    wait(lambda: player.playing)
    return time.perf_counter() - started


if __name__ == "__main__":
    window = start_window()
    doinu = window.panels.doinu
    window.panels.bring_forward(doinu)
    after_listening, after_a_change = [], []
    for press in range(PRESSES):
        listen(window)
        after_listening.append(press_new(window))
        listen(window)
        doinu.controls.daring.setValue(40 + press)
        after_a_change.append(press_new(window))
    for name, seconds in {"After listening": after_listening, "The instant a setting changes": after_a_change}.items():
        print(f"{name}: median {1000 * median(seconds):.0f} ms, longest {1000 * max(seconds):.0f} ms")
    window.shut_down(10)
