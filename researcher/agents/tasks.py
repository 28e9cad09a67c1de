"""Paid work as LangGraph tasks: a resumed run repeats none that had ended."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait

from langgraph.func import task


def in_tasks[T](work: Callable[[int], T], count: int, at_once: int) -> Iterator[T]:
    """`work(0)`, `work(1)` and so on. After a failure no more begin, and it is raised."""
    slots, submitted = threading.Semaphore(at_once), threading.Event()
    futures: list[Future[T]] = []
    begun: set[int] = set()  # those that are being paid for, or have been
    failures: list[Exception] = []

    def one(number: int) -> T:
        with slots:
            begun.add(number)
            try:
                if not failures:
                    return work(number)
            except Exception as error:
                failures.append(error)
            begun.discard(number)
        # LangGraph saves nothing after a failure, so what is under way must land first.
        submitted.wait()
        wait([futures[other] for other in begun.copy()])
        raise failures[0]

    one.__name__ = work.__name__  # checkpoints know a task by its name
    try:
        futures += map(task(one), range(count))
    finally:
        submitted.set()
    return (future.result() for future in futures)
