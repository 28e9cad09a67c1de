"""One model call: retried where that can help, and explained in a line where it cannot."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from langchain_core import exceptions as provider
from langchain_core.messages import AIMessage

from researcher.errors import ModelError, ResearcherError
from researcher.sources.addresses import redact

ATTEMPTS = 3
RATE_LIMIT_ATTEMPTS = 6
LONGEST_WAIT = 300  # a longer one means a daily quota

Wait = Callable[[float, str], None]  # seconds, and why


def patiently(call: Callable[[], AIMessage], wait: Wait) -> AIMessage:
    """A reply with something in it. An overflow passes through: the caller may shorten."""
    for attempt in count(1):
        try:
            reply = _refused_or_not(call)
        except ResearcherError, provider.ContextOverflowError:
            raise
        except Exception as error:
            delay = _delay(error, attempt)
            if delay is None:
                raise ModelError(explain(error)) from error
            wait(delay, _trouble(error)[0])
            continue
        fault = _fault(reply)
        if not fault:
            return reply
        if attempt >= ATTEMPTS:
            raise ModelError(f"{fault}, {attempt} times")
        wait(0, fault)
    raise AssertionError("unreachable")


def explain(error: BaseException) -> str:
    """What went wrong, what to do, and the provider's own words without any key."""
    what, advice = _trouble(error)
    words = next((str(m) for e in _causes(error) if (m := getattr(e, "message", None))), str(error))
    return f"{what}: {advice} ({without_secrets(words) or type(error).__name__})"


def unexpected(error: BaseException) -> str:
    """A line for an error that nobody foresaw. `--debug` shows its traceback."""
    logging.getLogger("researcher").debug("unexpected error", exc_info=error)
    return f"unexpected {type(error).__name__}: {without_secrets(str(error))}"


def without_secrets(message: str) -> str:
    """As one short line. Providers repeat a wrong key in their errors."""
    for name, value in os.environ.items():
        if name.endswith(("_API_KEY", "_TOKEN")) and len(value) > 5:
            message = message.replace(value.strip(), "***")
    return redact(" ".join(message.split()))[:300]


def _refused_or_not(call: Callable[[], AIMessage]) -> AIMessage:
    """deepagents raises a refusal, whose reason is only in the reply itself."""
    try:
        return call()
    except provider.ModelRefusalError as refusal:
        if isinstance(refusal.raw_message, AIMessage):
            return refusal.raw_message
        raise


def _fault(reply: AIMessage) -> str | None:
    """Gemini ends a blocked or malformed reply with no exception; so does any output limit."""
    details = reply.response_metadata
    reason = str(
        details.get("finish_reason")
        or details.get("stop_reason")
        or details.get("done_reason")
        or (details.get("prompt_feedback") or {}).get("block_reason")
        or "no reason given"
    )
    if reply.tool_calls:
        return None
    if reason.lower() in ("max_tokens", "length"):
        return f"the model's reply hit the output limit ({reason}); raise --max-output-tokens"
    if reply.invalid_tool_calls:
        return "the model wrote a tool call that cannot be read"
    if not reply.text.strip() or reason in ("SAFETY", "RECITATION", "content_filter"):
        return f"the model gave no whole reply ({reason})"
    return None


def _trouble(error: BaseException) -> tuple[str, str]:
    status = _status(error)
    names = " ".join(type(cause).__name__ for cause in _causes(error))
    # Gemini answers a wrong key with 400.
    if status in (401, 403) or "API_KEY_INVALID" in str(error):
        return "the provider refused the key", "check it, or use -m local"
    if status == 404:
        return "the provider does not know this model", "check -m and --base-url"
    if status == 429:
        return "the provider's rate limit or quota is reached", "try later, or lower --rate"
    if isinstance(error, provider.ContextOverflowError):
        return "the request does not fit the model's context", "choose a larger model with -m"
    if "Timeout" in names:
        return "the model did not answer in time", "try again, or raise --timeout"
    if re.search("Connect|Protocol|ReadError|Incomplete", names):
        return "the model's server cannot be reached", "check the network and --base-url"
    return "the model's server failed", "try again, or choose another model with -m"


def _delay(error: BaseException, attempt: int) -> float | None:
    """How long to wait before the next attempt, or None to give up."""
    status = _status(error)
    if status == 429:
        asked = _asked_delay(error) or 2.0**attempt
        spent = "insufficient_quota" in str(error)
        return None if spent or asked > LONGEST_WAIT or attempt >= RATE_LIMIT_ATTEMPTS else asked
    lasting = status is not None and status < 500 and status != 408
    return None if lasting or attempt >= ATTEMPTS else attempt / 2


def _asked_delay(error: BaseException) -> float | None:
    """Gemini puts it in the body, which its client ignores; the others send Retry-After."""
    if found := re.search(r"retryDelay\W+([\d.]+)s", str(error)):
        return float(found[1])
    for cause in _causes(error):
        header = getattr(getattr(cause, "response", None), "headers", {}).get("retry-after", "")
        if re.fullmatch(r"\d+(\.\d+)?", header):
            return float(header)
    return None


def _status(error: BaseException) -> int | None:
    codes: Iterator[Any] = (
        getattr(cause, name, None) for cause in _causes(error) for name in ("status_code", "code")
    )
    return next((code for code in codes if isinstance(code, int) and code >= 400), None)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__
