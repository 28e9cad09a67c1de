"""The results of an evaluation, and their tables."""

import math
import re
import statistics
from collections.abc import Iterable, Sequence

from pydantic import BaseModel, computed_field

from researcher.answers.answer import Answer
from researcher.evaluation.scoring import Verdict
from researcher.evaluation.suite import Expected

Z = statistics.NormalDist().inv_cdf(0.975)


class Result(BaseModel):
    """One agent's go at one question."""

    agent: str
    id: str
    repeat: int
    kind: str
    exact: bool
    earlier: list[str]
    question: str
    expected: Expected
    verdict: Verdict
    answer: Answer | None  # None where the run raised `error`
    error: str | None = None

    @property
    def wrong_yet_verified(self) -> bool:
        return self.verdict == "wrong" and bool(self.answer and self.answer.status == "verified")


class Tally(BaseModel):
    """Results added up. Crashes are in every share; usage is that of the runs that report any."""

    agent: str
    kind: str  # or "exact", or "all"
    asked: int
    right: int
    wrong: int
    declined: int
    crashed: int
    wrong_yet_verified: int
    interval: tuple[float, float]
    median_seconds: float | None
    model_calls: float | None
    tokens: float | None
    request_bytes: float | None


class Report(BaseModel):
    suite: str
    model: str
    agents: list[str]
    out: str  # the folder that holds the results, report.json and report.md
    missing: int = 0  # runs that were planned and have no result
    results: list[Result]

    def accuracy(self, agent: str) -> float:
        """The share that is right, from 0 to 1."""
        verdicts = [result.verdict for result in self.results if result.agent == agent]
        return verdicts.count("right") / len(verdicts) if verdicts else 0.0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def overall(self) -> list[Tally]:
        exact = [result for result in self.results if result.exact]
        return self._tallies("all", self.results) + self._tallies("exact", exact)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def by_kind(self) -> list[Tally]:
        kinds = sorted({result.kind for result in self.results})
        groups = ((kind, [r for r in self.results if r.kind == kind]) for kind in kinds)
        return [tally for kind, results in groups for tally in self._tallies(kind, results)]

    def markdown(self) -> str:
        blocks = [f"# {_text(self.suite)} on {_text(self.model)}"]
        if self.missing:
            blocks.append(f"Unfinished: {self.missing:,} planned runs have no result.")
        blocks += [
            "Intervals are 95% (Wilson). Seconds are medians; calls, tokens and bytes are means.",
            "## Overall",
            _tally_table(self.overall),
            "## By kind",
            _tally_table(self.by_kind),
        ]
        if failures := [_failure(result) for result in self.results if result.verdict != "right"]:
            blocks += ["## Failures", "\n".join(failures)]
        return "\n\n".join(blocks) + "\n"

    def _tallies(self, kind: str, results: Sequence[Result]) -> list[Tally]:
        groups = ([r for r in results if r.agent == agent] for agent in self.agents)
        return [_tally(kind, group) for group in groups if group]


def wilson(share: float, trials: int) -> tuple[float, float]:
    pull = Z * Z / trials
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4)
    low, high = ((share + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)


def _tally(kind: str, results: Sequence[Result]) -> Tally:
    verdicts = [result.verdict for result in results]
    usages = [result.answer.usage for result in results if result.answer]
    # Repeats of one question are not independent, so they do not narrow the interval.
    questions = math.ceil(len(results) / len({result.repeat for result in results}))

    def mean(values: Iterable[float]) -> float | None:
        return statistics.fmean(values) if usages else None

    return Tally(
        agent=results[0].agent,
        kind=kind,
        asked=len(results),
        right=verdicts.count("right"),
        wrong=verdicts.count("wrong"),
        declined=verdicts.count("declined"),
        crashed=verdicts.count("crashed"),
        wrong_yet_verified=sum(result.wrong_yet_verified for result in results),
        interval=wilson(verdicts.count("right") / len(results), questions),
        median_seconds=statistics.median(u.seconds for u in usages) if usages else None,
        model_calls=mean(usage.model_calls for usage in usages),
        tokens=mean(usage.input_tokens + usage.output_tokens for usage in usages),
        request_bytes=mean(usage.request_bytes for usage in usages),
    )


def _tally_table(tallies: Sequence[Tally]) -> str:
    header = (
        "| Questions | Agent | Right | Interval | Wrong | Declined | Crashed | Wrong yet verified "
        "| Seconds | Model calls | Tokens | Request bytes |"
    )
    return "\n".join([header, "|---|---|" + "--:|" * 10, *map(_row, tallies)])


def _row(t: Tally) -> str:
    usage = ((t.median_seconds, 1), (t.model_calls, 1), (t.tokens, 0), (t.request_bytes, 0))
    cells = [
        _text(t.kind),
        _text(t.agent),
        f"{t.right}/{t.asked} ({t.right / t.asked:.0%})",
        f"{100 * t.interval[0]:.0f}–{t.interval[1]:.0%}",
        *map(str, (t.wrong, t.declined, t.crashed, t.wrong_yet_verified)),
        *("–" if figure is None else f"{figure:,.{decimals}f}" for figure, decimals in usage),
    ]
    return f"| {' | '.join(cells)} |"


def _failure(result: Result) -> str:
    answer = result.answer
    said = (answer.stopped if answer.failed else answer.text) if answer else result.error
    verdict = "wrong yet verified" if result.wrong_yet_verified else result.verdict
    return (
        f"- **{verdict}**, {_text(result.agent)}, {_text(result.id)}: "
        f"{_text(' → '.join([*result.earlier, result.question]))}\n"
        f"  - Expected: {_text(_known(result.expected))}\n"
        f"  - Got: {_text(said or 'nothing')}"
    )


def _known(expected: Expected) -> str:
    if isinstance(expected, dict):
        return "; ".join(f"{cue}: {_known(part)}" for cue, part in expected.items())
    if isinstance(expected, list):
        return " or ".join(map(str, expected))
    return "null" if expected is None else str(expected)


def _text(text: str, most: int = 300) -> str:
    """One short line that stays text: a model's reply may hold markup or control characters."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    line = line if len(line) <= most else line[:most] + "…"
    return re.sub(r"[\\`*|<&]|(?<![^\W_])_|\](?=\()", r"\\\g<0>", line)
