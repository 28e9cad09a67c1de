"""The table that a question is about, and the columns and cells that its words name."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from researcher.agents.compact.question import Question
from researcher.agents.compact.wordings import shape, words
from researcher.queries.sql import Sql, table_names
from researcher.sources.source import Source
from researcher.sources.tables import Table

SEARCHED_COLUMNS = 100
LONGEST_CELL = 5  # words

Cells = dict[str, tuple[str, str]]


@dataclass
class Sheet:
    name: str  # in SQL
    table: Table
    sources: Sequence[Source]

    def columns(self, types: str, among: Sequence[str] | None = None) -> list[str]:
        """Those whose type matches a regex."""
        known = self.table.columns
        return [
            name for name in (known if among is None else among) if re.search(types, known[name])
        ]

    def sample(self, column: str) -> list[str]:
        at = list(self.table.columns).index(column)
        return [cells[at] for _, cells in islice(self.table.rows(), 200)]

    def wordy(self, column: str) -> bool:
        """It holds what people wrote, rather than names or codes."""
        cells = [cell for cell in self.sample(column) if cell]
        return sum(cell.count(" ") for cell in cells) >= 2 * len(cells) > 0

    def named_columns(self, question: Question) -> tuple[list[str], set[str]]:
        """The columns that the question names, and the stems of the words that name them."""
        said = stems(question.text)
        own = {column: stems(column) for column in self.table.columns}
        spoken = f" {' '.join(_stemmed(question.text))} "
        whole = [c for c in own if own[c] and f" {' '.join(_stemmed(c))} " in spoken]
        # "total sulfur dioxide" does not also name "sulfur dioxide".
        named = [c for c in whole if not any(own[c] < own[other] for other in whole)]
        used = stems(" ".join(named))
        for word in sorted(stems(" ".join(term.text for term in question.terms)) - used):
            groups = (stems(group) for group in words("lists", "alike"))
            alike = next((group for group in groups if word in group), set())
            fitting = [c for c in own if word in own[c]] or [c for c in own if alike & own[c]]
            # "product" is product_name rather than product_code; "orders" is no order_id.
            close = [c for c in fitting if c in named or own[c] - alike - {word} <= said | {"name"}]
            noun = word in question_nouns(question) or any(own[c] == {word, "id"} for c in own)
            fitting = close or ([] if noun else fitting)
            # Where one word fits two columns, neither is a safe guess.
            if len(fitting) == 1:
                named += [c for c in fitting if c not in named]
                used.add(word)
        return named, used

    def named_cells(self, question: Question) -> Cells:
        """Words of the question that are whole cells, each with its column and spelling there."""
        tokens = re.findall(r"[^\s?!\"“”()]+", question.text)
        spans = {
            " ".join(tokens[at : at + size]).strip("'‘’.,")
            for at in range(len(tokens))
            for size in range(1, LONGEST_CELL + 1)
        } | {term.text for term in question.quoted}
        own = stems(" ".join(term.text for term in question.terms))
        headers = [stems(column) for column in self.table.columns]
        spans = {s for s in spans if not s.isdigit() and stems(s) not in headers}
        spans = {s for s in spans if stems(s) & own or " " in s}
        forms = {
            form: s
            for s in sorted(spans)
            for form in (s.lower().removesuffix("s"), s.lower().replace(" ", "_"), s.lower())
        }
        texts = self.columns("VARCHAR")[:SEARCHED_COLUMNS]
        if not (forms and texts):
            return {}
        selects = (
            f"SELECT DISTINCT {text(column)} AS col, {name(column)} AS cell FROM {name(self.name)} "
            f"WHERE lower({name(column)}) IN (FROM said)"
            for column in texts
        )
        said = f"WITH said AS (SELECT unnest([{', '.join(map(text, forms))}]))"
        rows = Sql(statement=f"{said} {' UNION ALL '.join(selects)}").run(self.sources).rows
        rows.sort(key=lambda row: bool(stems(row["col"]) & stems(question.text)))
        found = {forms.get(row["cell"].lower(), ""): (row["col"], row["cell"]) for row in rows}
        return {s: at for s, at in found.items() if s and not any(s in o and s != o for o in found)}


def choose_sheet(said: str, sources: Sequence[Source]) -> Sheet | None:
    """The table whose name and columns these words fit best."""
    given = stems(said)

    def fit(entry: tuple[str, Table]) -> tuple[int, bool]:
        title, table = entry
        columns = sum(bool(stems(column)) and stems(column) <= given for column in table.columns)
        return columns + 2 * bool(stems(f"{table.name} {title}") & given - {"t"}), table.main

    tables = table_names(sources)
    return Sheet(*max(tables.items(), key=fit), sources) if tables else None


def question_nouns(question: Question) -> set[str]:
    """What the question calls a record, as in "how many wines"."""
    return stems(" ".join(shape("record_noun").findall(question.text)))


def stems(phrase: str) -> set[str]:
    return set(_stemmed(phrase))


def _stemmed(phrase: str) -> list[str]:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", phrase))
    found = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", bare).lower())
    return [re.sub(r"(?<=us)es$|(?<=[^su])s$", "", re.sub("ies$", "y", word)) for word in found]


def name(identifier: str) -> str:
    return identifier if identifier == "t" else '"' + identifier.replace('"', '""') + '"'


def text(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"
