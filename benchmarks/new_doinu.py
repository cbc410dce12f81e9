"""From pressing New to a zortziko txikia's sound, in the real window. Needs a screen and a sound device.

python benchmarks/new_doinu.py
"""

import time
from statistics import median

from driving import start_window, wait, wait_for_work

PRESSES = 7
LISTENING = 1.0  # Seconds between presses.
REACHING = 0.4  # Seconds for a hand to go from a setting to New.


def pause(seconds):
    until = time.monotonic() + seconds
    wait(lambda: time.monotonic() >= until)


def listen(window):
    wait_for_work(window)
    pause(LISTENING)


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
    after_listening, after_reaching, at_once = [], [], []
    for press in range(PRESSES):
        listen(window)
        after_listening.append(press_new(window))
        listen(window)
        doinu.controls.daring.setValue(30 + press)
        pause(REACHING)
        after_reaching.append(press_new(window))
        listen(window)
        doinu.controls.daring.setValue(40 + press)
        at_once.append(press_new(window))
    cases = {
        "After listening": after_listening,
        f"{REACHING} s after a setting changes": after_reaching,
        "The instant a setting changes": at_once,
    }
    for name, seconds in cases.items():
        print(f"{name}: median {1000 * median(seconds):.0f} ms, longest {1000 * max(seconds):.0f} ms")
    window.shut_down(10)
