"""Objections to the model's SQL: what it leaves out of the question, and what it makes up."""

import calendar
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from researcher.agents.compact.question import stem
from researcher.agents.compact.table import statements
from researcher.agents.compact.table.meanings import Meanings, akin, means
from researcher.agents.compact.table.numbers import OTHER_SIGN, number_objections
from researcher.agents.compact.table.sheet import stems, text
from researcher.agents.compact.wordings import cue, shape
from researcher.errors import QueryError

NO_COLUMN, NO_ROW = "there is no column", "no row has"
NO_NAME = "“which” needs the name of a row, not a figure"
_EXTREME = re.compile(r"SELECT (?:(\w+) FROM t .*ORDER BY \1 .*|m(?:ax|in)\(\w+\) FROM t.*)", re.I)
_COUNT = re.compile(r"SELECT (?:count|avg|sum)\([\w*]+\) F.*")
# What a statement must have, where the question has the cue.
MARKS = {
    "average": (r"avg\(|/", "avg"),
    "median": (r"median\(|quantile|percentile", "median"),
    "distinct": (r"DISTINCT|GROUP BY", "count(DISTINCT …)"),
    "percent": (r"100|pct|perc|^SELECT [\w, ]+ FROM", "100.0 * part / whole"),
    "ratio": (r"/", "a division"),
    "difference": (r" - ", "a subtraction"),
    "growth": (r" - ", "100.0 * (new / old - 1)"),
    "over_years": (r" - ", "a subtraction"),
    "not": (r"<>|!=|NOT|NULL|false|'(n|no|un\w+)'|= 0", "a negation"),
    "highest": (r"DESC|max\(|>|_max|max_|rank\w* <", "the greatest"),
    "least": (r"min\(|<|ORDER BY (?!.*DESC)", "the least"),
    "newest": (r"ORDER BY|max\(\w*(date|year|time|day|_at|_on)", "ORDER BY the date DESC LIMIT 1"),
    "commonest": (r"GROUP BY|mode\(|count_if", "GROUP BY … ORDER BY count(*)"),
    "many_columns": (r"DESCRIBE", "(DESCRIBE t)"),
    "how_many": (
        r"count|/|(sum|avg|max|min|median)\(|LIMIT|SELECT [\w +,-]+ FROM t WHERE",
        "count(*)",
    ),
}
_CONTRADICTIONS = (
    r"(\w+) = ('[^']*') AND \1 = (?!\2)'",
    r"count_if\((\w+) = ('[^']*')\) FROM t WHERE \1 = (?!\2)'[^']*'$",
)


class Objection(NamedTuple):
    """`broken`: it cannot be an answer. `made up`: it has what the question or the table has not.
    `wording`: it seems to leave something out, though the model may have read better than code."""

    kind: Literal["broken", "made up", "wording"]
    says: str
    directs: bool = False  # it says just what to write


class Check:
    def __init__(self, meanings: Meanings, earlier: str = "") -> None:
        """`earlier` is the last question's SQL, where this one varies it."""
        self.meanings, self.earlier = meanings, earlier
        self.question, self.sheet, self.cells = meanings.question, meanings.sheet, meanings.cells

    def objection(self, written: Sequence[str], strict: bool = False) -> Objection | None:
        """The gravest. With `strict`, each of the question's own words must show in the SQL."""
        return next(self._objections(written, strict), None)

    def can_stand(self, written: Sequence[str]) -> bool:
        """It runs and makes sense, whatever words it has or lacks."""
        found = self._objections(written, strict=False)
        return not any(o.kind == "broken" or o.says.startswith((NO_COLUMN, NO_ROW)) for o in found)

    def _objections(self, written: Sequence[str], strict: bool) -> Iterator[Objection]:
        sql = "\n".join(written)
        for says in chain(self._values(sql), self._results(written), self._nonsense(sql)):
            lacking = says.startswith((NO_COLUMN, NO_ROW))
            yield Objection("made up" if lacking else "broken", says, directs=says == NO_NAME)
        for alias in self.unasked(sql):
            yield Objection("made up", f"the question says nothing of {alias}")
        numbers = number_objections(self.question, sql, self.meanings.names, self.earlier)
        columns = chain(self._columns(sql), self._idle(sql))
        for says in chain(self._left_out(sql), self._months(sql), numbers, columns):
            yield Objection("wording", says, directs=says.startswith(OTHER_SIGN))
        for says in chain(self._marks(sql), self._kept(sql)):
            yield Objection("wording", says, directs=True)
        for says in self._words(sql, strict):
            yield Objection("made up" if strict else "broken", says)

    def _results(self, written: Sequence[str]) -> Iterator[str]:
        for statement in written:
            try:
                rows = self.sheet.rows(statements.runnable(statement, self.sheet))
            except QueryError as error:
                cause = str(error).partition(". The table")[0].partition("\n")[0]
                missing = re.search(r'column "(\w+)" (?:was )?not found', cause)
                yield f"{NO_COLUMN} {missing[1]}" if missing else cause[:160]
                continue
            says = self.question.says
            narrowed = re.search("WHERE|GROUP BY|DISTINCT|LIMIT", statement)
            each = says("each") and "GROUP BY" in statement
            listing = says("listing", "which_one", "amount", "distinct") or each
            if len(rows) > 1 and not (listing and (narrowed or says("a_list"))):
                wanted = "avg()" if says("average") else "sum()" * says("total")
                yield f"it needs {wanted}" if wanted else "it gives many rows for a figure"
            elif all(cell is None for row in rows for cell in row.values()):
                yield "it gives no value"

    def _values(self, sql: str) -> Iterator[str]:
        tested = list(statements.texts_tested(sql, self.sheet))
        known = {(cell.column, cell.value) for cell in self.cells}
        for column, operator, value in tested:
            if (column, value) not in known and not self._has(column, operator, value):
                yield f"{NO_ROW} {self.sheet.aliases[column]} {operator} {text(value)}"
        quoted = [
            term.text for term in self.question.quoted if not self.question.says("nothing_else")
        ]
        for _, operator, value in tested:
            if operator == "=" and value in quoted and self.question.says("partly", "in_column"):
                yield f"use LIKE {text(f'%{value}%')}"

    def _left_out(self, sql: str) -> Iterator[str]:
        tested = list(statements.texts_tested(sql, self.sheet))
        recalled = self.question.says("among") and not self.earlier  # by "they"
        named = [c for c in self.cells if c.words and (recalled or self._is_asked(c.words))]
        again = tested and tested == list(statements.texts_tested(self.earlier, self.sheet))
        if again or sql.endswith("LIMIT 1"):  # the row that the last answer came to is found again
            named = [cell for cell in named if cell.words in self.question.text]
        own = self._stems_of(sql)  # "rain" may be a value, and here mean `precipitation`
        for cell in named:
            same = {other.value.lower() for other in named if other.words == cell.words}
            used = any(value.lower().strip("%") in same for _, _, value in tested)
            if not (used or all(any(means(w, mark) for mark in own) for w in stems(cell.words))):
                yield f"it leaves out {self.sheet.aliases[cell.column]} = {text(cell.value)}"

    def _months(self, sql: str) -> Iterator[str]:
        dated = self.sheet.columns("DATE|TIME") and not re.search(r"(?i)month|\d-\d\d|LIKE", sql)
        for word in self.question.names if dated else ():
            asked = word.text in calendar.month_name and self.question.asks_of(word)
            if asked and word.text.lower() not in sql.lower():
                yield f"it leaves out the month {word.text}"

    def _has(self, column: str, operator: str, value: str) -> bool:
        """A text that was asked for as a piece of a cell may rightly be in none."""
        piece = value.strip("%").lower()
        if "LIKE" in operator and self.question.says("partly"):
            return piece in self.question.text.lower() + self.earlier.lower()
        return self.sheet.spelling(column, operator, value) is not None

    def asks(self, name: str) -> bool:
        """The cue is there, and is more than a word of a column's name or of a value."""
        named = stems(" ".join(self.meanings.names))
        found = (m for m in self.question.found(name) if m[0] == "%" or not stems(m[0]) <= named)
        return any(self.question.is_asked(match.start()) for match in found)

    def _marks(self, sql: str) -> Iterator[str]:
        for name, (mark, wanted) in MARKS.items():
            if self.asks(name) and not re.search(mark, sql, re.IGNORECASE | re.MULTILINE):
                yield f"“{self.question.found(name)[0][0]}” needs {wanted}"

    def _nonsense(self, sql: str) -> Iterator[str]:
        if any(re.search(pattern, sql) for pattern in _CONTRADICTIONS):
            yield "no row can have both values"
        if re.search(rf"WHERE (\w+) = {statements.STRING} GROUP BY \1 ORDER", sql):
            yield "it ranks one value alone"
        if re.search(r"(?m)^SELECT count\(\*\) (?:(?!GROUP BY).)* ORDER BY count", sql):
            yield "a ranking needs a name to show, and GROUP BY"
        if twice := re.search(r"\w+ = ('(?!yes'|no'|.')[^']*') AND \w+ = \1", sql, re.I):
            yield f"it tests both columns for {twice[1]}"
        if re.search(r"count(_if)?\([^/\n]*/ (sum|avg)\(", sql) and self.asks("percent"):
            yield "it divides a count by a sum"
        if re.search(r"(\w*\(.+\)) [-/] \1(?= FROM|\)?$)", sql):
            yield "both sides are the same"
        for column in self.sheet.columns("VARCHAR"):
            alias, worded = self.sheet.aliases[column], self.sheet.head[column][0][-1:].isalpha()
            if worded and re.search(rf"max\({alias}\)|ORDER BY {alias} DESC", sql):
                yield f"{alias} is a text, which has no greatest"
        dated = statements.columns_in(sql, self.sheet) & set(self.sheet.columns("DATE|TIME"))
        figure = (_EXTREME.fullmatch(sql) and not dated) or _COUNT.fullmatch(sql)
        if figure and self.question.says("which_one") and not self.question.says("many"):
            yield NO_NAME

    def _columns(self, sql: str) -> Iterator[str]:
        used = statements.columns_in(sql, self.sheet)
        # A column may be named only to say what a record is: "how many questions are there".
        searched = "LIKE" in sql and self.question.says("partly")
        nouns = set() if searched else self.meanings.nouns
        said = stems(" ".join(word.text for word in self.question.own_words))
        for column in self.sheet.named_columns(self.question):
            own = stems(column) <= self._stems_of(sql) | nouns or not stems(column) & said
            own |= bool(cue("a_period").fullmatch(column))  # "in a month"
            if (
                column not in {*used, self.sheet.label}
                and not own
                and self._is_asked(column.replace("_", " "))
            ):
                yield f"it leaves out {self.sheet.aliases[column]}"
            if (
                sql == "SELECT count(*) FROM t"
                and stems(column) <= nouns
                and not self.question.says("records")
                and self.sheet.repeats(column)
                and not self.sheet.wordy(column)
            ):
                yield f"“{column}” needs count(DISTINCT {self.sheet.aliases[column]})"

    def _idle(self, sql: str) -> Iterator[str]:
        """Rows are counted by a figure that all of them have: the figure was wanted."""
        select = statements.plain_select(sql)
        if not select or select.shown != "count(*)" or re.search(r"\b0\b|zero", self.question.text):
            return
        for test in (test for test in select.tests if test.endswith(" > 0")):
            rest = str(select._replace(tests=[other for other in select.tests if other != test]))
            if statements.cells_of(sql, self.sheet) == statements.cells_of(rest, self.sheet):
                yield f"it needs sum({test.removesuffix(' > 0')})"

    def unasked(self, sql: str) -> Iterator[str]:
        """The texts and flags with a condition that nothing in the question speaks of."""
        said = re.findall(r"[^\W_]+", f"{self.question.text} {self.earlier}".lower())
        filtered = statements.filtered_columns(sql, self.sheet)
        flags = filtered & set(self.sheet.columns("VARCHAR|BOOL"))
        # A strange word may mean one: "died" for `survived = 0`.
        if not (self.meanings.strange or {"0", "1"} & {*said}):
            flags |= set(filter(self.sheet.is_flag, filtered))
        tested = list(statements.texts_tested(sql, self.sheet))
        for column in sorted(flags) if self.question.in_english else ():
            values = [value.strip("%") for own, _, value in tested if own == column]
            marks = re.findall(r"[^\W_]+", " ".join([self.sheet.aliases[column], *values]).lower())
            piece = any(value and value in self.question.text for value in values)
            piece |= any(cell.words and cell.column == column for cell in self.cells)
            # "L" may be "large"; that only the model says so is a doubt of its own.
            piece |= any(word.text[0].upper() in values for word in self.meanings.strange)
            if not (piece or any(akin(mark, word) for mark in marks for word in said)):
                yield self.sheet.aliases[column]

    def _kept(self, sql: str) -> Iterator[str]:
        """A follow-up keeps the conditions on columns that it says nothing new of."""
        changed = {column for column, _, _ in statements.texts_tested(sql, self.sheet)}
        fresh = self.question.says("whole_again") or (
            self.question.parts and not self.question.says("among", "elliptic")
        )
        measure = re.match(r"SELECT ((?:avg|sum|median|max|min)\()", self.earlier)
        if (
            measure
            and not self.question.parts
            and measure[1] not in sql
            and "LIMIT" not in sql
            and not self.question.says("listing", "highest", "lowest", "average", "median", "total")
            and not self.question.says("a_thing")
        ):
            yield f"keep {measure[1]})"
        for column, operator, value in statements.texts_tested(self.earlier, self.sheet):
            if not (fresh or column in changed or text(value) in sql):
                yield f"keep {self.sheet.aliases[column]} {operator} {text(value)}"

    def _words(self, sql: str, strict: bool) -> Iterator[str]:
        """A name that is no value and no column may be what the table knows nothing of."""
        known = stems(f"{sql} {' '.join(cell.words for cell in self.cells)}")
        known |= stems(re.sub(r"\d", " ", " ".join(s.name for s in self.question.sources[:50])))
        short = [value.lower() for _, _, value in statements.texts_tested(sql, self.sheet)]
        if strict:
            known, short = known | self.meanings.harmless, [*short, *self._stems_of(sql)]
        for word in self.question.unexplained:
            a_column = any(stems(stem(word.text)) == stems(c) for c in self.sheet.table.columns)
            needed = strict or (word in self.question.names and not a_column)
            shown = stems(stem(word.text).replace("&", "")) <= known or any(
                akin(s, word.text.lower()) for s in short
            )
            shown |= any(word.text.lower() in mark for mark in self._stems_of(sql))  # "realgdp"
            first = word.text.lower().partition("-")[0]  # "PG-rated"
            shown |= "-" in word.text and any(value.startswith(first) for value in short)
            if needed and not (shown or shape("month").fullmatch(word.text)):
                yield f"it leaves out {word.text}"

    def _stems_of(self, sql: str) -> set[str]:
        return stems(" ".join(statements.columns_in(sql, self.sheet)))

    def _is_asked(self, words: str) -> bool:
        found = re.finditer(re.escape(words), self.question.text.replace("_", " "), re.IGNORECASE)
        return all(self.question.is_asked(match.start()) for match in found)
