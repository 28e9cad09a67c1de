"""An evaluation's folder: its plan, a file for each finished run, and the report."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

from pydantic import BaseModel, ValidationError

from researcher.answers.answer import Answer
from researcher.evaluation.report import Report, Result
from researcher.evaluation.scoring import score
from researcher.evaluation.suite import Question, Suite, SuiteError, digest
from researcher.workspace import Workspace, replace_file


@dataclass(frozen=True)
class Trial:
    """One agent, one question, one repeat."""

    agent: str
    question: Question
    repeat: int
    key: str  # differs wherever a saved outcome must not be reused


class Outcome(BaseModel):
    answer: Answer | None = None
    error: str | None = None


class Plan(BaseModel):
    model: str
    agents: dict[str, str]  # each name, with the hash of the file that defines it, if one does
    questions: list[str]  # fingerprints
    repeats: int

    def trials(self, suite: Suite) -> Iterator[Trial]:
        """An agent at a time, which keeps a model's cached prefix in use."""
        questions = {suite.fingerprint(question): question for question in suite.questions}
        for agent, version in self.agents.items():
            for repeat in range(1, self.repeats + 1):
                for asked in filter(questions.__contains__, self.questions):
                    key = digest(self.model, agent, version, asked, repeat)
                    yield Trial(agent, questions[asked], repeat, key)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def choose(cls, workspace: Workspace, name: str, plan: Plan) -> Folder:
        """The unfinished evaluation with this very plan, else a new one."""
        evals = workspace.root / "evals"
        for found in sorted(evals.glob("*/plan.json"), reverse=True):
            unfinished = not found.with_name("finished").exists()
            if unfinished and found.read_text(encoding="utf-8") == plan.model_dump_json():
                return cls(found.parent)
        with workspace.writing():
            evals.mkdir(exist_ok=True)
            return cls(
                Path(mkdtemp(prefix=f"{name}-{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=evals))
            )

    def begin(self, plan: Plan) -> None:
        self._write("plan.json", plan.model_dump_json())

    def plan(self) -> Plan:
        try:
            return Plan.model_validate_json((self.path / "plan.json").read_bytes())
        except OSError, ValidationError:
            raise SuiteError(f"{self.path} holds no saved evaluation") from None

    def save(self, trial: Trial, outcome: Outcome) -> None:
        self._write(f"results/{trial.key}.json", outcome.model_dump_json())

    def outcome(self, trial: Trial) -> Outcome | None:
        """None where the run is still to do, or its file was damaged."""
        try:
            return Outcome.model_validate_json(
                (self.path / f"results/{trial.key}.json").read_bytes()
            )
        except OSError, ValidationError:
            return None

    def report(self, name: str, suite: Suite, plan: Plan) -> Report:
        """Score what is saved, and write the report beside it."""
        outcomes = ((trial, self.outcome(trial)) for trial in plan.trials(suite))
        results = [_result(trial, outcome) for trial, outcome in outcomes if outcome]
        if not results:
            raise SuiteError(f"{self.path} holds no result for any question of {name}")
        report = Report(
            suite=name,
            model=plan.model,
            agents=list(plan.agents),
            out=str(self.path),
            missing=len(plan.agents) * len(plan.questions) * plan.repeats - len(results),
            results=results,
        )
        self._write("report.json", report.model_dump_json(indent=2))
        self._write("report.md", report.markdown())
        if not report.missing:
            self._write("finished", "")
        return report

    def _write(self, name: str, text: str) -> None:
        try:
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path / name, text)
        except OSError as error:
            raise SuiteError(f"cannot save results in {self.path}: {error.strerror}") from error


def _result(trial: Trial, outcome: Outcome) -> Result:
    question = trial.question
    return Result(
        **question.model_dump(include={"id", "kind", "earlier", "question"}),
        agent=trial.agent,
        repeat=trial.repeat,
        exact=question.exact,
        expected=question.answer,
        verdict=score(question, outcome.answer),
        answer=outcome.answer,
        error=outcome.error,
    )
