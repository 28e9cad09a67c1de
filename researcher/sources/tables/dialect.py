"""CSV, TSV and their kin: whether a text is one, in which dialect, and its rows."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from researcher.sources.tables.header import SAMPLE, split_head, typed_columns
from researcher.sources.tables.table import CELL_CHARACTERS, NotATable, Record

SEPARATORS = "\t;,|"  # in a tie the rarer wins: 1,5;2,5 has decimal commas
_DECLARED = re.compile(r'(?i)"?sep=([^"\w])"?\s*$')
DECORATION = re.compile(r"```\w*|[-:| ]*--[-:|+ ]*")  # a code fence, or a rule under the header
_DECIMAL_COMMAS = re.compile(r"[^\d,;\t|\n][^,;\t|\n]*(?:\n+-?[\d.]+(?:,\d+)?)+\n*")  # one column
_STAMPED = re.compile(r"\d\d:\d\d:\d\d,\d{3}\]? ")  # a log's milliseconds

Line = tuple[int, str]  # with its number


@dataclass(frozen=True)
class Dialect:
    separator: str
    quote: str
    width: int = 0


def sniff(head: str, cut: bool, named: bool) -> Dialect | None:
    """Prose and logs have commas too. A name such as .csv settles what the content cannot."""
    lines = head.split("\n")
    first = head.lstrip().partition("\n")[0]
    declared = _DECLARED.match(first)
    fits = []
    for separator in declared[1] if declared else SEPARATORS:
        if separator not in head or first.startswith("<"):
            continue
        dialect = Dialect(separator, _quote(head, separator))
        rows = _sample(lines, dialect, cut)
        width, share = _regularity([cells for _, cells in rows])
        dialect = replace(dialect, width=width)
        sure = named or declared or (share >= 0.8 and _tabular(rows, lines, dialect))
        if sure and share >= 0.5:
            # A separator that only the cells hold, such as a decimal comma, is not in the header.
            fits.append(((round(share, 1), len(rows[0][1]) == width, separator in first), dialect))
    if fits and not (named and _DECIMAL_COMMAS.fullmatch(head[:2000].rpartition("\n")[0])):
        return max(fits, key=lambda fit: fit[0])[1]
    return Dialect(",", '"', 1) if named and 0 < len(first) < 100 and first[0] != "<" else None


def _quote(head: str, separator: str) -> str:
    edge = f"[{re.escape(separator)}\n]"
    single = len(re.findall(f"(?<={edge})'[^'\n]*'(?={edge})", head))
    return "'" if single > max(head.count('"'), head.count("\n") // 20) else '"'


def _sample(lines: list[str], dialect: Dialect, cut: bool) -> list[Record]:
    # Where the head ends inside a quoted cell, that cell is closed, and its row is not judged.
    ending = [dialect.quote] if cut else []
    numbered = enumerate((line + "\n" for line in chain(lines, ending)), 1)
    rows = rows_of(deque(numbered), iter(()), dialect)
    found = list(islice((row for row in rows if any(row[1])), SAMPLE + 1))
    return found[:-1] if cut and len(found) > 2 else found


def _regularity(rows: list[list[str]]) -> tuple[int, float]:
    """The usual number of cells, and the share of rows that have it, titles and a footer aside."""
    widths = [len(row) for row in rows]
    usual = Counter(width for width in reversed(widths) if width > 1).most_common(1)
    if not usual:
        return 1, 0
    width, regular = usual[0]
    body = widths[min(widths.index(width), 30, 2 * regular - 2) :]
    if body[-1] == 1 and regular > 2:
        body.pop()
    ragged = sum(1 < other != width for other in body)
    return width, (regular + ragged * 0.3) / len(body)


def _tabular(sample: list[Record], lines: list[str], dialect: Dialect) -> bool:
    """Whether regular rows are more than verse, indented text, a log or a table within prose."""
    rows = [row for row in sample if len(row[1]) == dialect.width]
    places, cells = [place for place, _ in rows], [row for _, row in rows]
    titles = sum(place < places[0] and not row[0].startswith("#") for place, row in sample)
    filled = sum(len(row) - row.count("") > 1 for row in cells)
    if len(rows) < 2 or filled < len(rows) * 0.6 or titles > (1 if dialect.separator == "|" else 8):
        return False
    if dialect.separator == "\t":
        return True
    text = "\n".join(lines[place - 1] for place in places if place <= len(lines))
    header, _ = split_head(cells, places)
    separators = len(re.findall(re.escape(dialect.separator) + ".", text))
    spaced = text.count(dialect.separator + " ") >= separators * 0.9
    if header is None:
        return not spaced and not _STAMPED.search(lines[places[0] - 1])
    names = list(filter(None, cells[header]))
    if any(re.search(r"\d:\d\d|[=;{}]|\w\([^)]*$", name) for name in names):
        return False
    if spaced and any(len(name.split()) > 3 or name.endswith((".", "!")) for name in names):
        return False
    return not spaced or len(names) > 2 or bool(typed_columns(cells))


def rows_of(ahead: deque[Line], beyond: Iterator[Line], dialect: Dialect) -> Iterator[Record]:
    """The rows that start on the lines `ahead`; a quoted cell may run on into those `beyond`.

    A stray quote is text: it never swallows the next rows.
    """
    csv.field_size_limit(CELL_CHARACTERS)

    def following(taken: list[Line]) -> Iterator[str]:
        yield taken[0][1]
        while line := ahead.popleft() if ahead else next(beyond, None):
            taken.append(line)
            yield line[1]

    while ahead:
        place, line = first = ahead.popleft()
        if len(line) >= CELL_CHARACTERS:
            raise NotATable(f"line {place:,} is over the limit of {CELL_CHARACTERS:,} characters")
        if DECORATION.fullmatch(line.strip()) or (place < 3 and _DECLARED.match(line)):
            continue
        cells = line.split(dialect.separator)
        for escape in (None, "\\") if dialect.quote in line else ():
            taken = [first]
            quoted = _quoted(following(taken), dialect, escape)
            if quoted and not _stray(quoted, [text for _, text in taken], dialect):
                cells = quoted
                break
            ahead.extendleft(reversed(taken[1:]))
        if dialect.width == 1 and len(cells) > 1:
            cells = [line]
        yield place, [cell.strip() for cell in cells]


def _quoted(lines: Iterator[str], dialect: Dialect, escape: str | None) -> list[str] | None:
    reader = csv.reader(
        lines,
        delimiter=dialect.separator,
        quotechar=dialect.quote,
        escapechar=escape,
        skipinitialspace=True,
        strict=True,
    )
    try:
        return next(reader)
    except csv.Error:
        return None


def _stray(quoted: list[str], lines: list[str], dialect: Dialect) -> bool:
    """Whether quotes joined lines that are each a whole row."""
    if len(lines) == 1:
        return False
    widths = {line.count(dialect.separator) + 1 for line in lines}
    if dialect.separator == "\t":
        return len(widths) == 1 and widths != {1}
    return widths == {dialect.width} and len(quoted) != dialect.width
