"""SQL on a text's lines, for the longest, shortest or median line or paragraph."""

from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import Call
from researcher.agents.compact.wordings import shape
from researcher.errors import QueryError
from researcher.queries.common.scope import spans
from researcher.sources.source import Source

_WORDS = r"len(regexp_extract_all(text, '[^\s\pZ]+'))"
_BLANK = r"regexp_full_match(text, '[\s\pZ]*')"
_SIZES = {"words": _WORDS, "characters": "length(text)", "lines": "1"}


def units_for(question: Question) -> list[str]:
    """Such as `longest_paragraph`: the units of `total` that the question has words for."""
    return [_name(match[0].lower()) for match in question.found("extreme_piece")]


def _name(words: str) -> str:
    least = words.startswith(("short", "small", "brief", "min"))
    which = "median" if "median" in words else "shortest" if least else "longest"
    return f"{which}_{'paragraph' if 'paragraph' in words else 'line'}"


def _clause(call: Call, question: Question) -> Question:
    """The part of the question that asks for this: another part may name another unit."""
    found = question.found("extreme_piece")
    at = next((m.start() for m in found if _name(m[0].lower()) == call.values[0].name), 0)
    clauses = question.clauses(shape("clause_end").pattern + r"|,? and(?= the \w+est\b)")
    return next(Question(question.text[a:b]) for a, b in clauses if a <= at < b)


def needs_sql(call: Call, question: Question) -> bool:
    """`size` has the longest line's width, but neither its words nor its place."""
    unit = call.values[0].name if call.name == "total" else ""
    if unit == "longest_line":
        return _clause(call, question).says("piece_placed", "in_words")
    return unit.endswith(("_line", "_paragraph"))


def statement(call: Call, question: Question, source: Source) -> str:
    """Blank lines do not compete. Each of several that tie gets a row."""
    which, piece = call.values[0].name.split("_")
    if call.options.keys() - {"within", "source"} or not question.in_english:
        raise QueryError("no measurement takes in all of these conditions")
    question = _clause(call, question)
    unit = _unit(question, piece)
    table = "lines"
    if "within" in call.options:
        [span] = spans(source, call.options["within"])
        table = f"(FROM lines WHERE line BETWEEN {span.first} AND {span.last})"
    sizes = f"SELECT line, {_SIZES[unit]} AS {unit} FROM {table} WHERE NOT {_BLANK}"
    if piece == "paragraph":
        numbered = f"SELECT *, line - row_number() OVER (ORDER BY line) AS run FROM ({sizes})"
        total = f"sum({unit})" + " + count(*) - 1" * (unit == "characters")
        sizes = f"SELECT min(line) AS line, {total} AS {unit} FROM ({numbered}) GROUP BY run"
    if which == "median":
        return f"SELECT median({unit}) FROM ({sizes})"
    end = f"{'max' if which == 'longest' else 'min'}({unit})"
    if not question.says("piece_placed"):
        return f"SELECT {end} FROM ({sizes})"
    return f"SELECT line, {unit} FROM ({sizes}) QUALIFY {unit} = {end} OVER () ORDER BY line"


def _unit(question: Question, piece: str) -> str:
    if question.says("in_words"):
        return "words"
    if piece == "line" or question.says("many_characters"):
        return "characters"
    return "lines" if question.says("many_lines") else "words"
