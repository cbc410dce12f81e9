"""Running the steps of an analysis side by side. Its networks are small, and two cores do two steps sooner than one."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache

import torch

MOST_THREADS = 8  # More would only wait for the interpreter.


class _InTurn(Executor):
    def submit[**Arguments, Result](
        self, step: Callable[Arguments, Result], /, *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(step(*arguments, **named))
        return future


def executor_for(device: torch.device) -> Executor:
    """A GPU is left to the thread that asks, since Apple's bears no other."""
    return _one_thread_a_core() if device.type == "cpu" else _InTurn()


@cache
def _one_thread_a_core() -> Executor:
    usual = torch.get_num_threads()
    count = min(usual, MOST_THREADS)
    all_started = threading.Barrier(count)

    def keep_to_one_core(_: int) -> None:
        torch.get_num_threads()  # A thread's first call takes the process's setting, and would undo the next.
        torch.set_num_threads(1)
        all_started.wait()

    pool = ThreadPoolExecutor(count, "analysis")
    list(pool.map(keep_to_one_core, range(count)))
    torch.set_num_threads(usual)  # For the threads that start later.
    return pool
