"""The door to the terminal: results to stdout, progress to stderr, control characters never."""

import re
import shutil
import sys
import threading
import time

import click

from researcher.events import Event

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
MARKS = {"call": "→", "result": "←", "error": "!", "note": "·", "plan": "plan"}


def safe(text: str) -> str:
    """Escapes that can be read, and that mean the same character inside JSON."""
    return _CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def styled(text: str, **style: bool | str) -> str:
    return click.style(safe(text), **style)  # type: ignore[arg-type]


def say(text: str) -> None:
    click.echo(safe(text))


def complain(message: str) -> None:
    click.echo(styled("error: ", fg="red") + safe(" ".join(message.split())), err=True)


class Live:
    """Shows events on stderr. A bar appears once work has taken a moment; a log gets few lines."""

    def __init__(self) -> None:
        self._tty = sys.stderr.isatty()
        self._due: dict[str, float] = {}
        self._showing = threading.Lock()

    def __call__(self, event: Event) -> None:
        with self._showing:
            if event.kind == "progress":
                self._progress(event)
                return
            self._clear()
            who = f"{event.agent} " if event.agent else ""
            for line in event.text.split("\n"):
                style: dict = {"fg": "yellow"} if event.kind == "error" else {"dim": True}
                click.echo(styled(f"{who}{MARKS[event.kind]} {line[:400]}", **style), err=True)

    def _progress(self, event: Event) -> None:
        now = time.monotonic()
        if event.done == event.total:
            self._due.pop(event.text, None)
            self._clear()
        elif now >= self._due.setdefault(event.text, now + 0.5):
            self._due[event.text] = now + (0.1 if self._tty else 5)
            line = f"{safe(event.text)} {_amount(event)}"
            if self._tty:
                sys.stderr.write(f"\r\x1b[K{line[-(shutil.get_terminal_size().columns - 1) :]}")
                sys.stderr.flush()
            else:
                click.echo(line, err=True)

    def _clear(self) -> None:
        if self._tty:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()


def _amount(event: Event) -> str:
    if not event.total:
        return f"{event.done:,}"
    share = min(1.0, event.done / event.total)
    count = f" ({event.done:,} of {event.total:,})" if event.total < 100_000 else ""
    return f"{'█' * round(share * 20):░<20} {share:.0%}{count}"
