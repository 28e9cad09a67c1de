"""Which of a question's words a table explains by spelling, and which only the model can read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from researcher.agents.compact.question import Question
from researcher.agents.compact.spans import Term
from researcher.agents.compact.table.sheet import Cell, Sheet, stems
from researcher.agents.compact.wordings import shape, table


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
        return stems(" ".join(shape("record_noun").findall(self.question.text)))

    @cached_property
    def harmless(self) -> set[str]:
        """Those, and the stems of the words that compare."""
        return self.nouns | stems(" ".join(table("before").values()))

    @cached_property
    def strange(self) -> list[Term]:
        """The words that are no column, value, number, date or name for the rows."""
        known = stems(" ".join(self.names))
        return [
            word
            for word in self.question.unexplained
            if not (word.text[0].isdigit() or shape("month").fullmatch(word.text))
            if not all(
                any(akin(mark, stem) for mark in known) for stem in stems(word.text) - self.harmless
            )
        ]

    @cached_property
    def phrases(self) -> list[str]:
        """Each run of the question's own words that has a strange one, as "birth rate" may."""
        text, values = self.question.text, stems(" ".join(cell.words for cell in self.cells))
        runs: list[list[Term]] = []
        for word in self.question.unexplained:
            if word.text[0].isdigit() or stems(word.text) <= values:
                continue
            if runs and text[runs[-1][-1].end : word.start].strip() in ("", "of", "per"):
                runs[-1].append(word)
            else:
                runs.append([word])
        return [text[run[0].start : run[-1].end] for run in runs if {*run} & {*self.strange}]

    def is_spoken_of(self, column: str) -> bool:
        """The question names it or one of its values, or has a word of it in no strange phrase."""
        plain = self.question.text
        for phrase in self.phrases:
            plain = plain.replace(phrase, " ")
        return (
            column in self.sheet.named_columns(self.question)
            or any(cell.words and cell.column == column for cell in self.cells)
            or any(akin(mark, word) for mark in stems(column) for word in stems(plain))
        )


def akin(mark: str, word: str) -> bool:
    """As "fog" and "foggy", "paid" and "unpaid", or "mgr" and "managers"."""
    word = table("synonyms").get(word, word) if mark in table("synonyms").values() else word
    inside = min(len(mark), len(word)) > 2 and (mark[:5] in word or mark.startswith(word))
    return mark == word or inside or _abbreviates(mark, word)


def _abbreviates(short: str, word: str) -> bool:
    """As TX does Texas."""
    return len(short) > 1 and bool(re.match(".*".join(map(re.escape, short.lower())), word.lower()))
