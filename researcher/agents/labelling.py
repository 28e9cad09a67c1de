"""The model's half of `classify`. Each batch is a LangGraph task, so none is paid for twice."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from deepagents.graph import DeepAgentState
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langgraph.func import task
from langgraph.graph.state import CompiledStateGraph, StateGraph

from researcher.agents.prompts import prompt
from researcher.agents.run import Run, current_run
from researcher.agents.tasks import in_tasks
from researcher.answers.gate import settle
from researcher.events import Event
from researcher.models.calling import patiently
from researcher.models.choose import is_embedded
from researcher.queries.classify import Classify
from researcher.queries.finding import Finding
from researcher.sources.source import Source
lazy from researcher.models.embedded.calls import one_of

BATCH = 50  # records
BATCH_CHARACTERS = 20_000
AT_ONCE = 8
SHARE = 0.8  # of what is left of the budget; the rest is for retries and the answer
LOCAL_TOKENS_A_SECOND = 20  # a slow machine's


def build() -> CompiledStateGraph:
    """`classify` with no agent: a graph of one step."""

    def label(state: DeepAgentState) -> dict[str, Any]:
        run = current_run()
        # In older threads, the question itself is the query.
        query = Classify.model_validate_json(run.start.query or run.question)
        finding = run.keep(classify(query, run.thread.sources, run))
        verdict = settle(f"[{finding.id}]", [finding], "")
        return {"messages": [AIMessage("", response_metadata={"verdict": verdict.model_dump()})]}

    return StateGraph(DeepAgentState).add_node(label).set_entry_point("label").compile()


def classify(query: Classify, sources: Sequence[Source], run: Run) -> Finding:
    @task
    def affordable() -> int:
        """A task too, so that a resumed run draws the same sample."""
        return _affordable(query.lengths(sources), run)

    return query.label(
        sources,
        lambda query, texts: _label(query, texts, run),
        most=affordable().result(),
        on_event=run.on_event,
    )


def _affordable(length: float, run: Run) -> int:
    """How many records of this mean length the budget can pay for."""
    meter, embedded = run.meter, is_embedded(run.model)
    tokens = length / 3 + (80 if embedded else 10)
    a_call = 1 if embedded else max(1, min(BATCH, BATCH_CHARACTERS // (length + 1)))
    seconds = (length / 4 + 15) / LOCAL_TOKENS_A_SECOND if embedded else 30 / AT_ONCE / a_call
    most = min(
        (meter.budget.calls - meter.usage.model_calls) * a_call,
        (meter.budget.tokens - meter.usage.input_tokens - meter.usage.output_tokens) / tokens,
        meter.seconds_left / seconds,
    )
    return max(1, int(most * SHARE))


def _label(query: Classify, texts: list[str], run: Run) -> list[str | None]:
    embedded = is_embedded(run.model)
    # A record that does not fit is reported as unlabelled, never cut.
    longest = 2 * (run.context_window or 100_000)
    fitting = [at for at, text in enumerate(texts) if len(text) <= longest]
    batches = list(_batches(fitting, texts, 1 if embedded else BATCH))

    def label_batch(number: int) -> list[str | None]:
        records = [texts[at] for at in batches[number]]
        return [_one(query, records[0], run)] if embedded else _many(query, records, run)

    labels: list[str | None] = [None] * len(texts)
    results = in_tasks(label_batch, len(batches), 1 if embedded else AT_ONCE)
    for batch, given in zip(batches, results, strict=True):
        for at, label in zip(batch, given, strict=True):
            labels[at] = label
        run.on_event(Event("progress", "Labelling", batch[-1] + 1, fitting[-1] + 1))
    return labels


def _batches(fitting: list[int], texts: list[str], most: int) -> Iterator[list[int]]:
    batch: list[int] = []
    for at in fitting:
        size = sum(len(texts[other]) for other in (*batch, at))
        if batch and (len(batch) == most or size > BATCH_CHARACTERS):
            yield batch
            batch = []
        batch.append(at)
    if batch:
        yield batch


def _many(query: Classify, records: list[str], run: Run) -> list[str | None]:
    system = prompt("label_batch", question=query.question, labels=" | ".join(query.labels))
    listed = "\n".join(f"{n}: {' '.join(record.split())}" for n, record in enumerate(records, 1))
    messages = [SystemMessage(system), HumanMessage(listed)]
    reply = patiently(lambda: run.model.invoke(messages), run.meter.wait)
    given = dict(re.findall(r"^\W*(\d+)[*`]*[:.)]\s*(.+)", reply.text, re.MULTILINE))
    known = {label.casefold().strip(' *`".'): label for label in query.labels}
    written = (given.get(str(n), "") for n in range(1, len(records) + 1))
    return [known.get(label.casefold().strip(' *`".\r')) for label in written]


def _one(query: Classify, record: str, run: Run) -> str:
    """A small model loses its place in a list, so it labels one record a call."""
    system = prompt("label_one", question=query.question, labels=" or ".join(query.labels))
    spellings = {form: label for label in query.labels for form in (label.capitalize(), label)}
    grammar = f"root ::= {one_of(spellings)}"
    reply = run.model.invoke([SystemMessage(system), HumanMessage(record)], grammar=grammar)
    return spellings.get(reply.text, "")
