"""Counts of what no pattern can match. A model labels each record, and code does the counting."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from researcher.errors import QueryError
from researcher.events import Event, Listener, ignore
from researcher.queries.common.fields import Within
from researcher.queries.common.wording import amount, listed
from researcher.queries.finding import Finding, Row
from researcher.queries.labelling.labels import UNLABELLED, Labels, Survey
from researcher.queries.labelling.records import Record, Records
from researcher.queries.labelling.sampling import draw, estimate, interval
from researcher.queries.query import Option, Query
from researcher.sources.source import Source

Labeller = Callable[["Classify", list[str]], list[str | None]]


class Classify(Query):
    """Have a model label each record from a closed set, and count the labels."""

    kind = "classify"
    brief = "Count records by asking a question of each. Slow."

    question: Annotated[
        str,
        Option("What to decide of each record.", positional=True),
    ]
    labels: Annotated[
        list[str],
        Field(description="all answers, the wanted one first"),
        Option("A possible answer; give two or more.", flags=("-l", "--label")),
    ]
    unit: Annotated[
        Literal["line", "paragraph", "section", "row"] | None,
        Option("What a record is. By default a table's row, or else a non-empty line."),
    ] = None
    column: Annotated[str | None, Option("The column that holds the text.")] = None
    by: Annotated[
        str | None,
        Option("Count for each value of a column, or each section, page or source."),
    ] = None
    within: Within = None
    saved: SkipJsonSchema[Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None] = None

    @field_validator("labels")
    @classmethod
    def _closed_set(cls, labels: list[str]) -> list[str]:
        labels = [label.strip() for label in labels]
        if len(labels) < 2:
            raise ValueError("give two or more, such as yes and no")
        if len({*map(str.casefold, labels)} - {"", UNLABELLED}) < len(labels):
            raise ValueError("each must be different, and none empty")
        return labels

    def label(
        self,
        sources: Sequence[Source],
        labeller: Labeller,
        *,
        most: int,
        seed: int = 0,
        on_event: Listener = ignore,
    ) -> Finding:
        """Label every record or, past `most`, a random sample; save the labels; count them."""
        records = self._records(sources)
        survey = Survey.of(records)
        if not survey.size:
            raise QueryError(f"there is no {records.unit} to label in {records.where()}")
        positions = draw(survey.size, max(most, 1), seed)
        if len(positions) < survey.size:
            sample = f"{len(positions):,} of {amount(survey.size, records.unit)}"
            on_event(Event("note", f"Labelling a random sample of {sample}, to stay within budget"))
        texts = [record.text for record in records.at(positions)]
        labels = self._ask(labeller, texts)
        if skipped := [at for at, label in enumerate(labels) if label is None]:
            on_event(Event("note", f"Asking again for {amount(len(skipped), 'label')}"))
            for at, label in zip(
                skipped, self._ask(labeller, [texts[at] for at in skipped]), strict=True
            ):
                labels[at] = label
        saved = Labels(self._request(), survey.digest, seed, positions, labels)
        return self.model_copy(update={"saved": saved.save(sources[0].workspace)}).run(sources)

    def lengths(self, sources: Sequence[Source]) -> float:
        """The records' mean length in characters, for working out how many a budget can pay for."""
        survey = Survey.of(self._records(sources))
        return survey.characters / max(survey.size, 1)

    def labelled(self, sources: Sequence[Source]) -> list[Row]:
        """Each record that was put to the model, with its label."""
        return [
            ({"source": record.source} if len(sources) > 1 else {})
            | record.place
            | ({"group": record.group} if self.by else {})
            | {"text": record.text, "label": label, "basis": "model-labelled"}
            for record, label in self._load(self._records(sources))[1]
        ]

    def measure(self, sources: Sequence[Source]) -> Finding:
        records = self._records(sources)
        survey, pairs = self._load(records)
        sampled = len(pairs) < survey.size
        totals = self._rows(Counter(label for _, label in pairs), survey.size, sampled)
        rows = totals
        if self.by:
            counts: dict[str, Counter[str | None]] = {group: Counter() for group in survey.groups}
            for record, label in pairs:
                counts[record.group][label] += 1
            rows = [
                {"group": group} | row
                for group, size in survey.groups.items()
                for row in self._rows(counts[group], size, sampled)
            ]
        empty = [f"left out as empty: {amount(survey.empty, 'row')}"] if survey.empty else []
        return self.found(
            basis="estimated",
            value=totals[0]["value"],
            interval=(totals[0]["low"], totals[0]["high"]) if sampled else None,
            rows=rows,
            says=self._says(totals, records, survey.size, [label for _, label in pairs]),
            notes=records.notes() + empty,
        )

    def _records(self, sources: Sequence[Source]) -> Records:
        readable = [source for source in sources if not source.problem]
        if not readable:
            self.run(sources)  # raises, naming what could not be read
        tabular = self.column or all(source.tables for source in readable if not self.unit)
        unit = self.unit or ("row" if tabular else "line")
        return Records(readable, unit, self.column, self.by, self.within)

    def _request(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude={"saved"}, exclude_defaults=True)

    def _ask(self, labeller: Labeller, texts: list[str]) -> list[str | None]:
        given = labeller(self, texts)
        if len(given) != len(texts):  # there is no telling which label is whose
            return [None] * len(texts)
        known = {label.casefold(): label for label in self.labels}
        return [known.get((label or "").strip().casefold()) for label in given]

    def _load(self, records: Records) -> tuple[Survey, list[tuple[Record, str | None]]]:
        if not self.saved:
            raise QueryError("classify needs a model to label the records")
        saved, survey = Labels.load(records.sources[0].workspace, self.saved), Survey.of(records)
        if saved.request != self._request():
            raise QueryError("the saved labels answer another question")
        if saved.records != survey.digest:
            raise QueryError("the records are not those that were labelled")
        return survey, list(zip(records.at(saved.positions), saved.labels, strict=True))

    def _rows(self, counts: Counter[str | None], size: int, sampled: bool) -> list[Row]:
        """A record with no label could have had any, so it widens every interval."""
        rows, seen = [], counts.total()
        for label in [*self.labels, *([None] if counts[None] else [])]:
            found = counts[label]
            row: Row = {"label": label or UNLABELLED, "value": found}
            if sampled:
                low, high = interval(found, seen, size, counts[None] if label else 0)
                value = min(max(estimate(found, seen, size), low), high) if seen else None
                row |= {"value": value, "low": low, "high": high}
            rows.append(row)
        return rows

    def _says(
        self, totals: list[Row], records: Records, size: int, labels: list[str | None]
    ) -> str:
        first, *others = totals[: len(self.labels)]
        says = f"{first['value']:,} of {amount(size, records.unit)} are “{first['label']}”"
        if len(labels) < size:
            says = f"About {says} (95% interval {first['low']:,} to {first['high']:,})"
        if len(others) <= 5:
            says += ", " + listed([f"{row['value']:,} “{row['label']}”" for row in others])
        says += f", for “{' '.join(self.question.split())}” ({records.where()}). "
        if len(labels) < size:
            says += (
                f"Model-labelled, from a random sample of {len(labels):,}: "
                "the interval covers sampling, not the model's mistakes"
            )
        else:
            says += "Model-labelled, with no sampling: the counts include the model's mistakes"
        if skipped := labels.count(None):
            says += f". The model gave no valid label for {amount(skipped, records.unit)}"
        return says
