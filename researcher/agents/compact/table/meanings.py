"""Which of a question's words a table explains by spelling, and which only the model can read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from researcher.agents.compact.question import Question
from researcher.agents.compact.spans import Term, numbers_in
from researcher.agents.compact.table import statements
from researcher.agents.compact.table.sheet import Cell, Sheet, marks_of, stems
from researcher.agents.compact.wordings import cue, shape, table, words


@dataclass
class Meanings:
    question: Question
    sheet: Sheet
    cells: Sequence[Cell]

    @cached_property
    def names(self) -> list[str]:
        """The columns, and the question's words for values."""
        return [*self.sheet.table.columns, *filter(None, (cell.words for cell in self.cells))]

    @cached_property
    def nouns(self) -> set[str]:
        """The stems of what the question calls a row."""
        found = shape("record_noun").findall(self.question.text)
        return stems(" ".join(word for pair in found for word in pair))

    @cached_property
    def harmless(self) -> set[str]:
        """Those, and the stems of the words that compare."""
        return self.nouns | stems(" ".join(table("before").values()))

    @cached_property
    def strange(self) -> list[Term]:
        """The words that are no column, value, number, date or name for the rows."""
        known = stems(" ".join(self.names)).union(*map(marks_of, self.sheet.table.columns))
        return [
            word
            for word in self.question.unexplained
            if not (re.search(r"^\W?\d", word.text) or shape("month").fullmatch(word.text))
            if not any(cue(name).fullmatch(word.text) for name in ("a_gap", "a_spread"))
            if not self._is_a_change(word)
            if not all(
                any(akin(mark, stem) for mark in known) for stem in stems(word.text) - self.harmless
            )
        ]

    @cached_property
    def likely(self) -> list[str]:
        """The columns that the question names, or that alone are spelled like a word of it."""
        named = self.sheet.named_columns(self.question)
        known = stems(" ".join([*named, *(cell.words for cell in self.cells)])) | self.nouns
        for word in self.question.unexplained:
            for root in stems(word.text) - known:
                alike = [
                    c for c in self.sheet.table.columns if any(_near(m, root) for m in marks_of(c))
                ]
                named += alike * (len(alike) == 1)
        return list(dict.fromkeys(named))

    @cached_property
    def counted(self) -> dict[str, int]:
        """As "two-door" is `doors = 2`."""
        return {
            column: number
            for numeral, noun in shape("so_many").findall(self.question.text)
            for column in self.sheet.numeric
            for number in numbers_in(numeral)
            if stems(column) == stems(noun)
        }

    def guess(self, sql: str, earlier: str) -> str:
        """Says so where only the model's reading of a strange word leads to this SQL."""
        sheet, question = self.sheet, self.question
        tested = stems(" ".join(value for _, _, value in statements.texts_tested(sql, sheet)))
        strange = [w for w in self.strange if not any(akin(v, w.text.lower()) for v in tested)]
        used = statements.columns_in(sql, sheet) - statements.columns_in(earlier, sheet)
        if question.says("which_one", "a_thing"):  # these only name the row
            names = {
                c for c in sheet.columns("VARCHAR") if "id" not in stems(c) or c == sheet.label
            }
            used -= names - statements.filtered_columns(sql, sheet)
        unspoken = sorted(column for column in used if not self._is_spoken_of(column, sql))
        tallied = any(f"DISTINCT {sheet.aliases[column]})" in sql for column in unspoken)
        if unspoken and (strange or tallied):
            return f"only the model says that the column {unspoken[0]} is the one that is meant"
        passed_over = {*self.likely} - {*sheet.named_columns(question)}
        passed_over &= {*sheet.numeric} - statements.columns_in(f"{sql} {earlier}", sheet)
        if passed_over:
            return f"the question may speak of the column {min(passed_over)}, which is not used"
        if events := tested & sheet.events:
            return f"“{min(events)}” was taken for a value, and may mean every row"
        unused = {*sheet.numeric} - statements.columns_in(sql, sheet)
        tallies = sorted(filter(cue("a_tally").fullmatch, unused))
        if tallies and re.search(r"count(?:\(\*|_if)", sql) and not question.says("records"):
            return f"rows were counted, and each may stand for as many as its “{tallies[0]}”"
        if word := next(self._in_values(sql), ""):
            return f"“{word}” is part of a value, for which nothing is tested"
        measured = (word for word in strange if self._names_a_measure(word))
        return next((f"the table has no column named like “{w.text}”" for w in measured), "")

    def _in_values(self, sql: str) -> Iterator[str]:
        """The question's words that tell some kinds of row from the rest, and are passed over."""
        used = stems(" ".join([sql, self.sheet.title, *self.names]))
        passed = [word.text for word in self.question.unexplained if not stems(word.text) & used]
        taken = statements.columns_in(sql, self.sheet)
        others = (column for column in self.sheet.columns("VARCHAR") if column not in taken)
        for column in filter(self.sheet.groups, others):
            kinds = [stems(value) for value in {*self.sheet.head[column]}]
            for word in passed:
                if 0 < 2 * sum(stems(word) <= kind for kind in kinds) <= len(kinds):
                    yield word

    def _is_a_change(self, word: Term) -> bool:
        return any(match.start() == word.start for match in self.question.found("change"))

    def _names_a_measure(self, word: Term) -> bool:
        """As "price" in "the price of oats", or what a value is tested for: "speak Danish"."""
        text = self.question.text
        if any(c.words and text[word.end + 1 :].startswith(c.words) for c in self.cells):
            return word.text.islower()
        after = stems(" ".join(text[word.end :].split()[:1]))
        known = stems(" ".join(self.names))
        qualifies = any(means(a, mark) for a in after for mark in known)  # "daily" in "daily rain"
        return bool(shape("measured").search(text[: word.start])) and not qualifies

    def _is_spoken_of(self, column: str, sql: str) -> bool:
        """The question has a telling word of its name or of a value that it is tested for."""
        values = [value for c, _, value in statements.texts_tested(sql, self.sheet) if c == column]
        marks = marks_of(column) | stems(" ".join(values))
        marks = marks - words("lists", "untelling") or marks
        return (
            column in (*self.sheet.columns("DATE|TIME"), *self.sheet.named_columns(self.question))
            or bool(cue("a_period").fullmatch(column))
            or any(cell.words and cell.column == column for cell in self.cells)
            or any(
                _spelled_alike(mark, word) for mark in marks for word in stems(self.question.text)
            )
        )


def _spelled_alike(mark: str, word: str) -> bool:
    """Closer than akin: as "pop" and "population", "mgr" and "manager", or "avgsalary"."""
    if means(word, mark):
        return True
    shared = min(len(mark), len(word), 4)
    shortened = mark[-1] == word[-1] and _abbreviates(mark, word)
    return shared > 2 and (mark[:shared] == word[:shared] or shortened or word in mark[3:])


def _near(mark: str, word: str) -> bool:
    begun = len(mark) > 3 < len(word) and (mark[:4] == word[:4] or word in mark)
    shortened = len(word) > 7 and word[:3] == mark
    return begun or shortened or (mark != word and means(word, mark))


def akin(mark: str, word: str) -> bool:
    """As "fog" and "foggy", "paid" and "unpaid", or "mgr" and "managers"."""
    inside = min(len(mark), len(word)) > 2 and (mark[:5] in word or mark.startswith(word))
    return means(word, mark) or inside or _abbreviates(mark, word)


def means(word: str, mark: str) -> bool:
    others = table("measures").get(mark, "").split()
    return word in others or mark in (word, table("synonyms").get(word))


def _abbreviates(short: str, word: str) -> bool:
    """As TX does Texas."""
    return len(short) > 1 and bool(re.match(".*".join(map(re.escape, short.lower())), word.lower()))
