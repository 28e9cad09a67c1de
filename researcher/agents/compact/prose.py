"""A small model's words about passages. It picks them from the text, or keeps clear of figures."""

import re

from researcher.agents.compact import wordings
from researcher.agents.compact.asking import ask
from researcher.agents.compact.spans import numbers_in
from researcher.agents.run import Run
from researcher.answers.citation import nested
from researcher.models.embedded.calls import literal
from researcher.queries.finding import Finding

PASSAGES = 2
COVERAGE = 0.45  # below this share of the question's weight, a passage is about something else
NOT_STATED = "not stated"
_SENTENCE_END = re.compile(r"(?<!Mr)(?<!Mrs)(?<!\b[A-Z])[.!?][”\"’]?(?= [A-Z“\"])|[。！？]")


def extract(run: Run, finding: Finding) -> str:
    """The answer as a quotation, which the gate then prints from the file."""
    asked = finding.query["text"]
    rows = {n: row for n, row in enumerate(finding.rows, 1) if row["coverage"] >= COVERAGE}
    passages = {n: row["text"].split() for n, row in list(rows.items())[:PASSAGES]}
    declined = f"null: {asked} — no passage that was found says so"
    if not passages:
        return declined
    words = [word for passage in passages.values() for word in passage]
    text = "\n".join(" ".join(passage) for passage in reversed(passages.values()))
    turn = f"Text: {text}\nQuestion: {asked}"
    span = ask(run, "extract", [turn], grammar=_spans(words), n_predict=48).strip(" .,;:")
    for number, passage in passages.items() if span and span != NOT_STATED else ():
        if sentence := _around(span, " ".join(passage)):
            return f"“{nested(sentence)}” [{finding.id}.{number}]"
    return declined


def _around(span: str, passage: str) -> str:
    """The whole sentence: a few words alone would look like an answer even where they are none."""
    if (at := passage.find(span)) < 0:
        return ""
    ends = [match.end() for match in _SENTENCE_END.finditer(passage)]
    start = max((end for end in ends if end <= at), default=0)
    return passage[
        start : min((end for end in ends if end >= at + len(span)), default=None)
    ].strip()


def synopsis(run: Run, finding: Finding) -> str:
    length = re.search(r"(?i)(\w+)[ -](?:short |neutral )?sentences?", run.question)
    sentences = min(6, max(1, [*numbers_in(length[1] if length else ""), 2][0]))
    text = "\n".join(" ".join(row["text"].split()) for row in finding.rows)
    sentence = r'[A-Z] ([a-zA-Z ,\x27À-ÿ-] | "Mr. " | "Mrs. "){20,400} "."'
    reply = ask(
        run,
        "synopsis",
        [f"Excerpts:\n{text}\n\nSay in {sentences} sentences what this is about."],
        grammar=f'root ::= sentence (" " sentence){{{sentences - 1}}}\nsentence ::= {sentence}',
        logit_bias=[[f" {word}", False] for word in sorted(wordings.words("lists", "numbers"))],
        n_predict=80 * sentences,
    )
    return f"{reply} [{finding.id}]"


def _spans(words: list[str]) -> str:
    """A grammar for any run of these words."""
    rules = []
    for at, word in enumerate(words):
        bare = word.rstrip('.,;:!?”"’)') or word
        onward = f"{literal(word[len(bare) :] + ' ')} w{at + 1}" if at + 1 < len(words) else '""'
        rules.append(f'w{at} ::= {literal(bare)} ({onward} | ".")?')
    starts = " | ".join([literal(NOT_STATED), *(f"w{at}" for at in range(len(words)))])
    return "\n".join([f"root ::= {starts}", *rules])
