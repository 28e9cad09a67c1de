"""Async and streamed forms, derived from the one blocking implementation."""

import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import suppress
from functools import wraps
from queue import Empty, SimpleQueue
from typing import Any
lazy import asyncio

from researcher.events import Event, Listener


def awaitable[**P, T](method: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Runs on a thread. Where the method can be cancelled, cancelling the task stops it."""

    @wraps(method)
    async def twin(*args: P.args, **kwargs: P.kwargs) -> T:
        cancel: Any = kwargs.get("cancel") or threading.Event()
        if "cancel" in (method.__kwdefaults__ or {}):
            kwargs["cancel"] = cancel
        try:
            return await asyncio.to_thread(method, *args, **kwargs)
        except asyncio.CancelledError:
            cancel.set()
            raise

    return twin


def streamed[T](work: Callable[[Listener], T], cancel: threading.Event) -> Iterator[Event | T]:
    """The events of some work, then its result. Leaving early stops the work."""
    items: SimpleQueue[Any] = SimpleQueue()

    def run() -> None:
        try:
            items.put(work(items.put))
        except BaseException as error:
            items.put(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        while isinstance(item := next_of(items), Event):
            yield item
    except BaseException:
        cancel.set()
        raise
    if isinstance(item, BaseException):
        raise item
    yield item


def next_of[T](items: SimpleQueue[T]) -> T:
    """In short waits: once polars is loaded, Ctrl-C no longer ends a long one."""
    while True:
        with suppress(Empty):
            return items.get(timeout=0.1)


async def awaited[T](items: Iterator[T], cancel: threading.Event) -> AsyncIterator[T]:
    try:
        while (item := await asyncio.to_thread(next, items, None)) is not None:
            yield item
    finally:
        cancel.set()
