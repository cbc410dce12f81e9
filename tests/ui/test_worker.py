import threading
import time


def test_a_newer_request_supersedes_an_older_one_off_the_window_thread(user, window):
    worker, started, results = window.services.workers.files, threading.Event(), []

    def endless(job, send):
        started.set()
        while not job.cancelled:
            time.sleep(0.01)
        send("stale")

    worker.submit("slot", "Working", endless, results.append)
    assert started.wait(60)
    worker.submit(
        "slot",
        "Working",
        lambda job, send: send(threading.get_ident()),
        lambda there: results.append((there, threading.get_ident())),
    )
    user.wait_for_work()
    ((ran_on, delivered_on),) = results
    assert ran_on != delivered_on == threading.get_ident()
