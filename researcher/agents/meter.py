"""Counts every model call of a run, whoever makes it, and stops the run at its budget."""

import json
import threading
from collections import Counter, defaultdict
from contextlib import suppress
from time import monotonic, sleep
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from langchain_core.outputs import LLMResult
lazy import genai_prices

from researcher.agents.budget import Budget
from researcher.answers.answer import Usage
from researcher.errors import Stopped
from researcher.events import Event, Listener

IDLE_TURNS = 3  # in a row, with no call that was not made before


class Meter(BaseCallbackHandler):
    raise_error = True

    def __init__(self, budget: Budget, on_event: Listener) -> None:
        self.budget = budget
        self.on_event = on_event
        self.usage = Usage()
        self.steps: list[str] = []
        self.halted: str | None = None  # set from outside: a run that nobody waits for any more
        self._started = monotonic()
        self._cached_tokens = 0
        self._agents: dict[UUID, str] = {}
        self._made: defaultdict[str, set[str]] = defaultdict(set)
        self._idle: Counter[str] = Counter()
        self._counting = threading.Lock()

    @property
    def seconds_left(self) -> float:
        return self.budget.seconds - (monotonic() - self._started)

    def check(self) -> None:
        if self.halted:
            raise Stopped(self.halted)
        if self.seconds_left <= 0:
            raise _spent("seconds", self.budget.seconds)

    def wait(self, seconds: float, why: str) -> None:
        if seconds > self.seconds_left:
            raise Stopped(f"{why}; a wait of {seconds:g} s would pass --max-seconds")
        then = f"waiting {seconds:g} s" if seconds else "asking again"
        self.on_event(Event("note", f"{why[0].upper()}{why[1:]}; {then}"))
        sleep(seconds)

    def total(self, model: str) -> Usage:
        seconds = round(monotonic() - self._started, 3)
        return self.usage.model_copy(update={"seconds": seconds, "cost": self._cost(model)})

    def on_chat_model_start(
        self, serialized: Any, messages: list[list[BaseMessage]], *, run_id: UUID, **call: Any
    ) -> None:
        self.check()
        sent = [[m.type, m.text, getattr(m, "tool_calls", [])] for m in messages[0]]
        tools = (call.get("invocation_params") or {}).get("tools")
        size = len(
            json.dumps([sent, tools], default=str, ensure_ascii=False).encode(errors="replace")
        )
        with self._counting:
            usage, budget = self.usage, self.budget
            if usage.model_calls >= budget.calls:
                raise _spent("calls", budget.calls)
            if usage.input_tokens + usage.output_tokens >= budget.tokens:
                raise _spent("tokens", budget.tokens)
            usage.model_calls += 1
            usage.request_bytes += size
            # The namespace ends with this step; what comes before it names the sub-agent.
            namespace = (call.get("metadata") or {}).get("langgraph_checkpoint_ns", "")
            self._agents[run_id] = namespace.rpartition("|")[0]

    def on_llm_new_token(self, token: Any, **progress: Any) -> None:
        self.check()
        done, total = progress.get("read", (0, 0))
        if total > 200:
            self.on_event(Event("progress", "The model is reading", done, total))

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **_: Any) -> None:
        reply: AIMessage = response.generations[0][0].message  # type: ignore[union-attr,assignment]
        with self._counting:
            if tokens := reply.usage_metadata:
                self.usage.input_tokens += tokens["input_tokens"]
                self.usage.output_tokens += tokens["output_tokens"]
                self._cached_tokens += tokens.get("input_token_details", {}).get("cache_read") or 0
        if self.halted:
            raise Stopped(self.halted)
        self.called(reply.tool_calls, self._agents.pop(run_id, ""))

    def called(self, calls: list[ToolCall], agent: str = "") -> None:
        """Show the calls, and notice an agent that goes round in circles."""
        if not calls:
            return
        made = {json.dumps([c["name"], c["args"]], sort_keys=True, default=str) for c in calls}
        self._idle[agent] = self._idle[agent] + 1 if made <= self._made[agent] else 0
        self._made[agent] |= made
        if self._idle[agent] >= IDLE_TURNS:
            raise Stopped(f"the model kept repeating its call to {calls[0]['name']}")
        for call in calls:
            step = _step(call)
            self.steps.append(step)
            who = "sub-agent" if agent else ""
            self.on_event(
                Event("plan", plan, agent=who)
                if (plan := _plan(call))
                else Event("call", step, agent=who)
            )

    def _cost(self, model: str) -> float | None:
        provider, _, name = model.partition(":")
        if provider == "local" or not self.usage.input_tokens:
            return None
        tokens = genai_prices.Usage(
            input_tokens=self.usage.input_tokens,
            output_tokens=self.usage.output_tokens,
            cache_read_tokens=self._cached_tokens,
        )
        with suppress(LookupError, ValueError):
            seller = provider.partition("_")[0]
            return float(genai_prices.calc_price(tokens, name, provider_id=seller).total_price)
        return None


def _spent(what: str, most: float) -> Stopped:
    return Stopped(f"the budget of {what} is spent ({most:,.12g}); raise --max-{what}")


def _step(call: ToolCall) -> str:
    given = ((name, value) for name, value in call["args"].items() if name != "final")
    text = ", ".join(f"{n}={json.dumps(v, ensure_ascii=False, default=str)}" for n, v in given)
    return f"{call['name']}({text if len(text) <= 300 else text[:300] + '…'})"


def _plan(call: ToolCall) -> str:
    todos = call["args"].get("todos") if call["name"] == "write_todos" else None
    marks = {"completed": "[x]", "in_progress": "[>]"}
    return "\n".join(
        f"{marks.get(str(todo.get('status')), '[ ]')} {todo.get('content')}"
        for todo in (todos if isinstance(todos, list) else [])
        if isinstance(todo, dict)
    )
