"""Putting a suite's questions to each agent."""

import random
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

from researcher.agents.runner import AGENTS
from researcher.api.streaming import next_of
from researcher.errors import ModelError, WorkspaceError
from researcher.evaluation.documents import find_copies
from researcher.evaluation.report import Report
from researcher.evaluation.saved import Folder, Outcome, Plan, Trial
from researcher.evaluation.suite import Question, Suite, SuiteError, load_suite
from researcher.events import Event, Listener, ignore
from researcher.sources.streams import sha256_of
lazy from researcher.api import Researcher


def evaluate(
    researcher: Researcher,
    suite: Path,
    *,
    agents: Sequence[str] = ("deep",),
    corpus: Sequence[Path] = (),
    repeats: int = 1,
    sample: int | None = None,
    seed: int = 0,
    kinds: Sequence[str] = (),
    concurrency: int = 1,
    out: Path | None = None,
    on_event: Listener = ignore,
) -> Report:
    """Run what `out` does not hold yet, saving each result as it comes, and report on it all."""
    counts = {"repeats": repeats, "sample": sample, "concurrency": concurrency}
    for option, number in counts.items():
        if number is not None and number < 1:
            raise SuiteError(f"{option} must be 1 or more, not {number}")
    loaded = load_suite(suite)
    questions = _choose(loaded, kinds, sample, seed)
    files = _find_agents(agents or ("deep",), suite)
    documents = {name: loaded.documents[name] for q in questions for name in q.document}
    copies = find_copies(documents, suite.parent, corpus, researcher.workspace, on_event)
    plan = Plan(
        model=researcher.model_name,
        agents={name: sha256_of(file) if file else "" for name, file in files.items()},
        questions=[loaded.fingerprint(question) for question in questions],
        repeats=repeats,
    )
    folder = Folder(out) if out else Folder.choose(researcher.workspace, suite.stem, plan)
    folder.begin(plan)

    def attempt(trial: Trial) -> None:
        sources = [str(copies[name]) for name in trial.question.document]
        agent = str(files[trial.agent] or trial.agent)
        folder.save(trial, _converse(researcher, agent, trial.question, sources))

    trials = list(plan.trials(loaded))
    pending = [trial for trial in trials if not folder.outcome(trial)]
    held = len(trials) - len(pending)
    on_event(Event("note", f"{'Resuming' if held else 'Saving results'} in {folder.path}"))
    on_event(Event("progress", f"Evaluating {suite.stem}", held, len(trials)))
    with closing(_each(attempt, pending, concurrency if researcher.parallel else 1)) as finished:
        for done, _ in enumerate(finished, held + 1):
            on_event(Event("progress", f"Evaluating {suite.stem}", done, len(trials)))
    return folder.report(suite.stem, loaded, plan)


def rescore(suite: Path, out: Path) -> Report:
    """Score saved runs against the suite as it is now. No model or document is needed."""
    folder = Folder(out)
    return folder.report(suite.stem, load_suite(suite), folder.plan())


def _choose(suite: Suite, kinds: Sequence[str], sample: int | None, seed: int) -> list[Question]:
    present = sorted({question.kind for question in suite.questions})
    for kind in kinds:
        if kind not in present:
            raise SuiteError(f"no question is of kind {kind!r}; choose from {', '.join(present)}")
    questions = [question for question in suite.questions if not kinds or question.kind in kinds]
    # The head of one shuffle, so that a larger sample includes a smaller one.
    order = random.Random(seed).sample(range(len(questions)), len(questions))
    return [questions[index] for index in sorted(order[:sample])]


def _find_agents(agents: Sequence[str], suite: Path) -> dict[str, Path | None]:
    """Each agent's plain name, with the file that defines it if it is a peer."""
    files: dict[str, Path | None] = {}
    for agent in agents:
        name, file = Path(agent).name.removesuffix(".py"), _find_peer(agent, suite)
        if files.setdefault(name, file) != file:
            raise SuiteError(f"two agents would both be reported as {name}: rename one's file")
    return files


def _find_peer(agent: str, suite: Path) -> Path | None:
    if agent in AGENTS:
        return None
    places = [suite.parent / f"{agent}.py", Path("evals", f"{agent}.py")]
    places = [Path(agent)] if agent.endswith(".py") else list(dict.fromkeys(places))
    for place in places:
        if place.is_file():
            return place.resolve()
    looked = " or ".join(map(str, places))
    raise SuiteError(f"the agent {agent!r} is not deep or plain, and there is no {looked}")


def _converse(
    researcher: Researcher, agent: str, question: Question, sources: Sequence[str]
) -> Outcome:
    """The last turn's answer, or that of an earlier turn that failed."""
    thread = None
    try:
        for turn in (*question.earlier, question.question):
            answer = researcher.ask(turn, () if thread else sources, agent=agent, thread=thread)
            thread = answer.thread
            if answer.failed:
                break
    except ModelError, WorkspaceError:
        raise  # every other question would fail alike
    except Exception as error:
        return Outcome(error=f"{type(error).__name__}: {error}")
    return Outcome(answer=answer)


def _each(attempt: Callable[[Trial], None], trials: list[Trial], workers: int) -> Generator[None]:
    """Yields as each trial ends. A pool's threads would make Ctrl-C wait; daemon threads do not."""
    if workers == 1:
        yield from map(attempt, trials)
        return
    waiting: Iterator[Trial] = iter(trials)
    ended: SimpleQueue[BaseException | None] = SimpleQueue()
    stop = threading.Event()

    def work() -> None:
        try:
            while not stop.is_set() and (trial := next(waiting, None)):
                attempt(trial)
                ended.put(None)
        except BaseException as error:
            stop.set()
            ended.put(error)

    try:
        for _ in range(min(workers, len(trials))):
            threading.Thread(target=work, daemon=True).start()
        for _ in trials:
            if error := next_of(ended):
                raise error
            yield
    finally:
        stop.set()
