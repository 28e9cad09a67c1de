"""Past runs, as conversations. A comparison is two runs, and a note that pairs them."""

from typing import Any

from researcher.agents.thread import list_threads
from researcher.answers.answer import Answer
from researcher.answers.comparison import Comparison
from researcher.answers.runs import Runs

Turn = Answer | Comparison


class History:
    def __init__(self, runs: Runs) -> None:
        self.runs = runs
        self._pairs = runs.workspace.root / "comparisons"

    def pair(self, comparison: Comparison) -> None:
        self.runs.workspace.write(self._pairs / comparison.deep.run, comparison.plain.run)

    def turn(self, run: str) -> Turn:
        answer = self.runs.load(run)
        plain = self._partner(answer.run)
        return Comparison(deep=answer, plain=self.runs.load(plain)) if plain else answer

    def conversation(self, run: str) -> tuple[list[Turn], bool]:
        """The turns of a run's thread, and whether the thread is still there to be continued."""
        thread = self.runs.load(run).thread
        saved = next((t.runs for t in list_threads(self.runs.workspace) if t.id == thread), [])
        kept = filter(self.runs.has, saved) if run in saved else [run]
        return [self.turn(each) for each in kept], run in saved

    def latest(self, most: int) -> dict[str, Any]:
        answers = self.runs.list(most + 1)
        partners = {answer.run: self._partner(answer.run) for answer in answers}
        paired = set(partners.values())
        runs = [
            answer.model_dump(include={"run", "status", "created"})
            | {"question": answer.question[:300], "sources": [r.name for r in answer.sources[:4]]}
            | {"agent": "both agents" if partners[answer.run] else answer.agent}
            for answer in answers[:most]
            if answer.run not in paired
        ]
        return {"runs": runs, "more": len(answers) > most}

    def _partner(self, run: str) -> str | None:
        note = self._pairs / run
        return plain if note.is_file() and self.runs.has(plain := note.read_text()) else None
