"""The table that a question is about, as the model is told of it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, zip_longest

from researcher.agents.compact.question import Question, stem
from researcher.agents.compact.wordings import cue, shape, table, words
from researcher.errors import QueryError
from researcher.queries.finding import Row
from researcher.queries.sql import Sql, table_names
from researcher.sources.source import Source
from researcher.sources.tables import Table
from researcher.sources.tables.table import unique

SHOWN_COLUMNS = 30
SEARCHED_COLUMNS = SEARCHED_TABLES = 100
LONGEST_CELL = 5  # words
FEW = 6  # a column with no more values than this is shown with them
# A spelling that the model could not guess.
_CODED = re.compile(r"[A-Z]{2,3}|[a-z]+[^\s\w]\S{1,12}")


@dataclass(frozen=True)
class Cell:
    column: str
    value: str
    words: str = ""  # the question's, where it names this value


@dataclass
class Sheet:
    name: str  # in SQL
    table: Table
    sources: Sequence[Source]
    _results: dict[str, list[Row] | QueryError] = field(default_factory=dict)

    @cached_property
    def aliases(self) -> dict[str, str]:
        """Each column's name as the model writes it: short in tokens, and with no quotes."""
        taken = {"t"}
        plain = (re.sub(r"^(?=\d|$)", "c", "_".join(words_of(c))) for c in self.table.columns)
        return dict(zip(self.table.columns, (unique(p, taken) for p in plain), strict=True))

    @property
    def title(self) -> str:
        return re.sub(r"\..*", "", self.table.name or self.sources[0].name)[:40]

    def columns(self, types: str) -> list[str]:
        """Those whose type matches a regex."""
        return [column for column, kind in self.table.columns.items() if re.search(types, kind)]

    @cached_property
    def numeric(self) -> list[str]:
        return self.columns("INT|DECIMAL|DOUBLE")

    @cached_property
    def events(self) -> set[str]:
        """Words for what each row is, as "visit" in a table with a `visit_date`."""
        return stems(" ".join(self.columns("DATE|TIME"))) - {"day"}

    def is_flag(self, column: str) -> bool:
        return column in self.numeric and {*self.head[column]} == {"0", "1"}

    def groups(self, column: str) -> bool:
        """Its values have several rows each, as those of a category have."""
        return 3 * len({*self.head[column]}) < 2 * len(self.head[column])

    def wordy(self, column: str) -> bool:
        """It holds what people wrote, rather than names or codes."""
        cells = list(filter(None, self.head[column]))
        return sum(cell.count(" ") for cell in cells) >= 3 * len(cells) > 0

    def repeats(self, column: str) -> bool:
        return len({*self.head[column]}) < len(self.head[column])

    @cached_property
    def head(self) -> dict[str, tuple[str, ...]]:
        """Each column's cells in the first rows."""
        rows = (cells for _, cells in islice(self.table.rows(), 200))
        columns = zip_longest(*rows, fillvalue="")
        return dict(zip_longest(self.table.columns, columns, fillvalue=("",)))  # type: ignore[arg-type]

    @cached_property
    def label(self) -> str | None:
        """The column of text that tells the rows apart: a name, or else the first."""
        texts = [column for column in self.columns("VARCHAR") if not self.wordy(column)]
        named = [c for c in texts if stems(c) & {"name", "title"} and not self.groups(c)]
        return next(iter(named or [c for c in texts if not self.repeats(c)]), None)

    def rows(self, statement: str) -> list[Row]:
        if statement not in self._results:
            try:
                self._results[statement] = Sql(statement=statement).run(self.sources).rows
            except QueryError as error:  # mending and the check both ask
                self._results[statement] = error
        if isinstance(result := self._results[statement], QueryError):
            raise result
        return result

    def spelling(self, column: str, operator: str, value: str) -> str | None:
        """A cell that a test is true of; if none is, one that differs only in letter case."""
        cell, like = f"{name(column)}::VARCHAR", "LIKE" if "LIKE" in operator else "="
        found = self.rows(
            f"SELECT {cell} AS cell FROM {name(self.name)} "
            f"WHERE lower({cell}) {like} lower({text(value)}) "
            f"ORDER BY {cell} {like} {text(value)} DESC, 1 LIMIT 1"
        )
        return found[0]["cell"] if found else None

    def has_word(self, column: str, word: str) -> bool:
        """As "12-Old Town" has "old town", and "Romeo" has no "Rome"."""
        cell = self.spelling(column, "LIKE", f"%{word}%") or ""
        return bool(re.search(rf"(?i)(?<![^\W_]){re.escape(word)}(?![^\W_])", cell))

    def named_columns(self, question: Question) -> list[str]:
        """Those whose whole name is in the question."""
        spoken = _roots(re.sub(r"(?i)^name (?=the )", "", question.text))
        whole = [column for column in self.table.columns if _roots(column) in spoken]
        # Of `door` and `doors`, the one that is spelled as the question has it.
        said = words_of(shape("so_many").sub(r"\2s", question.text))
        exact = [column for column in whole if column.lower() in said]
        whole = [c for c in whole if c in exact or stems(c) not in map(stems, exact)]
        # "total sulfur dioxide" does not also name "sulfur dioxide".
        return [c for c in whole if not any(stems(c) < stems(other) for other in whole)]

    def cells(self, question: Question, earlier: str = "") -> list[Cell]:
        """The values that the question names, and all those of a column that has few."""
        forms, texts = self._forms(question), self.columns("VARCHAR")[:SEARCHED_COLUMNS]
        selects = (
            f"(SELECT {text(column)} AS col, {name(column)} AS cell, count(*) OVER () AS kinds, "
            "count(*) AS n "
            f"FROM {name(self.name)} WHERE cell IS NOT NULL GROUP BY {name(column)} "
            f"QUALIFY kinds <= {FEW} OR lower(cell) IN (FROM said))"
            for column in texts
        )
        head = f"WITH said AS (SELECT unnest([{', '.join(map(text, ['', *forms]))}]))"
        rows = self.rows(f"{head} {' UNION ALL '.join(selects)} ORDER BY 1, 2") if texts else []
        own = {stem(term.text) for term in (*question.own_words, *question.quoted)}
        found = {
            Cell(row["col"], row["cell"], said): row["n"]
            for row in rows
            # Among thousands of names, one is sure to be spelled like "many".
            if (said := forms.get(row["cell"].lower()))
            and (said in own or " " in said or row["kinds"] <= 3 * FEW)
        }
        # "atomic" in "atomic number" is no value.
        spoken = {c for column in self.named_columns(question) for c in stems(column)}
        spoken |= self.events
        found = {
            cell: n
            for cell, n in found.items()
            if not stems(cell.words) <= spoken - stems(cell.column)
            and (cell.words in own or cell.words != question.text.split()[0])
        }
        named, said_before = {cell.words for cell in found}, (question.text, earlier)
        inside = {short for short in named if _only_inside(short, named, question.text)}
        few = [Cell(row["col"], row["cell"]) for row in rows if 1 < row["kinds"] <= FEW]
        meant = [c for c in found if c.words not in inside and _is_meant(c, found, said_before)]
        meant += self._by_surname(question, named)
        return few + sorted(meant, key=lambda cell: question.text.find(cell.words))

    def _by_surname(self, question: Question, known: set[str]) -> list[Cell]:
        """The lone names that are no cell, and end some in one column alone."""
        found = []
        for match in shape("surname").finditer(question.text):
            said = match[1]
            named = any(name.start == match.start(1) for name in question.names)
            if named and not any(stems(said) <= stems(k) for k in (*known, *self.table.columns)):
                holding = self._ending_in(said)
                found += [Cell(column, said, said) for column in holding if len(holding) == 1]
        return found

    def _ending_in(self, word: str) -> list[str]:
        """The columns with such a cell, in one statement: each statement starts a process."""
        selects = [
            f"SELECT {text(column)} AS col, count(*) AS n FROM {name(self.name)} "
            f"WHERE {name(column)} LIKE {text(f'% {word}')}"
            for column in self.columns("VARCHAR")[:SHOWN_COLUMNS]
        ]
        rows = self.rows(" UNION ALL ".join(selects)) if selects else []
        return [row["col"] for row in rows if row["n"]]

    def describe(self, question: Question, cells: Sequence[Cell]) -> str:
        said = stems(question.text)
        touched = {cell.column for cell in cells if cell.words}
        touched |= {column for column in self.table.columns if stems(column) & said}
        shown = sorted(self.table.columns, key=lambda c: c not in touched)[:SHOWN_COLUMNS]
        columns = []
        for column, kind in self.table.columns.items():
            few = [text(c.value[:24]) for c in cells if c.column == column and not c.words]
            few += ["0", "1"] * self.is_flag(column)
            first = self.head[column][0]
            code = f"e.g. {text(first)}" * bool(_CODED.fullmatch(first))
            detail = (
                "|".join(few) or code or "".join(re.findall("DATE|TIMESTAMP|BOOL", kind)).lower()
            )
            columns += [f"{self.aliases[column]} {detail}".strip()] * (column in shown)
        return ", ".join(columns)

    def _forms(self, question: Question) -> dict[str, str]:
        """The ways in which a cell may spell words of the question."""
        tokens = re.findall(r"[^\s?!\"“”()]+", question.text)
        quoted = {term.text for term in question.quoted}
        runs = {
            stem(" ".join(tokens[at : at + size]).strip("'‘’.,:"))
            for at in range(len(tokens))
            for size in range(1, LONGEST_CELL + 1)
        } | quoted
        own = {stem(term.text) for term in (*question.own_words, *question.quoted)}
        headers = [stems(column) for column in self.table.columns]
        codes = (entry.replace("_", " ").split("=") for entry in words("lists", "states"))
        coded = any("state" in header for header in headers)
        states = {code.lower(): state for state, code in codes if coded and state in runs}
        others = {word: run for run in runs if (word := table("synonyms").get(run.lower()))}
        if any(header & {"sex", "gender"} for header in headers):
            others |= {w[0]: others.get(w, w) for w in ("male", "female") if w in {*others, *runs}}
        spelled = {
            form: run
            for run in sorted(runs, reverse=True)
            if not (
                re.fullmatch(r"\d{1,4}", run) or stems(run) in headers or question.is_the_file(run)
            )
            if not (run.islower() and cue("a_gap").fullmatch(run)) or run in quoted
            if run in own or run not in words("lists", "function") | {"I", "How", "What", "In"}
            for form in (*_homelands(run), *_spellings(run.lower()))
        }
        return others | spelled | states


def _spellings(said: str) -> tuple[str, ...]:
    singular = re.sub(r"(?<=[sxh])es$", "", said)
    return singular, said.removesuffix("s"), said.replace(" ", "_"), said


def _homelands(said: str) -> list[str]:
    """What "Japanese", "Italian" or "European" may come from."""
    root = re.fullmatch(r"([A-Z][a-z]{3,}?)(?:ese|i?an)", said)
    return [root[1].lower() + end for end in ("", "a", "e", "o", "y", "ia", "any")] if root else []


def _only_inside(short: str, named: set[str], said: str) -> bool:
    """As "York" is in "New York", unless York is named as well."""
    longer = [other for other in named - {short} if f" {short} " in f" {other} "]
    return bool(longer) and said.count(short) <= sum(map(said.count, longer))


def _is_meant(cell: Cell, found: dict[Cell, int], texts: Sequence[str]) -> bool:
    """Of the columns that have a value, those that are spoken of, or else have it often."""
    rivals = [other for other in found if other.words == cell.words]
    if cell.words.isupper() and cell.words in (other.value for other in rivals):  # a code
        rivals = [other for other in rivals if other.value == cell.words]
        if cell not in rivals:
            return False
    shared = set.intersection(*(stems(other.column) for other in rivals))
    if cell.value.upper() in ("NA", "N/A"):  # any column may have its gaps
        return bool(stems(cell.column) & stems(texts[0]))
    # In "Ohio's counties", Ohio is no county.
    many = stems(" ".join(word for word in words_of(texts[0]) if stems(word) != {word}))
    if others := [other for other in rivals if not {*words_of(other.column)} <= many]:
        if cell not in others:
            return False
        rivals = others
    if ends := _at_that_end(rivals, texts[0]):
        return cell in ends
    for said in map(stems, texts):
        if spoken := [
            other
            for other in rivals
            if (stems(other.column) - shared - words("lists", "untelling")) & said
        ]:
            return cell in spoken
    return 4 * found[cell] >= max(found[other] for other in rivals)


def _at_that_end(rivals: Sequence[Cell], said: str) -> list[Cell]:
    """Those in a column of origins, if something comes from the value; or of destinations."""
    before, _, after = said.partition(rivals[0].words)
    ways = {"going_from": "origin", "going_to": "destination"}
    found = [(match.end(), ways[way]) for way in ways for match in cue(way).finditer(before)]
    end = "origin" if after.startswith(" to ") else max(found, default=(0, ""))[1]
    return [cell for cell in rivals if end and cue(end).search(" ".join(words_of(cell.column)))]


def choose_sheet(said: str, sources: Sequence[Source]) -> Sheet | None:
    """The table whose name and columns, or else whose first cells, these words fit best."""
    given, tables = stems(said), table_names(sources)
    several = 1 < len(tables) <= SEARCHED_TABLES

    def fit(entry: tuple[str, Table]) -> tuple[int, int, bool]:
        title, table = entry
        columns = sum(bool(stems(column)) and stems(column) <= given for column in table.columns)
        cells = {cell.lower() for _, row in islice(table.rows(), 200 * several) for cell in row}
        named = bool(stems(f"{table.name} {title}") & given - {"t"})
        return columns + 2 * named, len(set(filter(str.isalpha, cells & given))), table.main

    return Sheet(*max(tables.items(), key=fit), sources) if tables else None


def stems(phrase: str) -> set[str]:
    return set(_stemmed(phrase))


def marks_of(column: str) -> set[str]:
    """Its stems, and the initials of a name such as "miles per gallon"."""
    initials = "".join(word[0] for word in words_of(column))
    return stems(column) | ({initials} if "per" in words_of(column)[1:-1] else set())


def name(identifier: str) -> str:
    return identifier if identifier == "t" else '"' + identifier.replace('"', '""') + '"'


def text(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"


def words_of(phrase: str) -> list[str]:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", phrase))
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", bare).lower())


def _roots(phrase: str) -> str:
    """Alike for "invest", "invested" and "investment"."""
    roots = (re.sub(r"(?<=\w{5})(?:ed|ment|able)$", "", word) for word in _stemmed(phrase))
    return f" {' '.join(roots)} "


def _stemmed(phrase: str) -> list[str]:
    singular = (re.sub("ies$", "y", word) for word in words_of(phrase))
    return [re.sub(r"(?<=us)es$|(?<=[^su])s$", "", word) for word in singular]
