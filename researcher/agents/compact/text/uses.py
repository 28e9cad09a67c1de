"""The tool calls for the model's calls, with what it leaves to the question or the document."""

import re
from collections.abc import Sequence
from dataclasses import replace

from researcher.agents.compact.log.fields import field_regex, guessed_regex
from researcher.agents.compact.log.numbers import statement
from researcher.agents.compact.plan import Plan, ToolUse
from researcher.agents.compact.question import Question
from researcher.agents.compact.spans import numbers_in
from researcher.agents.compact.text import pieces
from researcher.agents.compact.text.bounded import bounded
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    BOUNDS,
    NARROWING,
    PAIRING,
    SPREADS,
    SUMMARIES,
    Call,
    as_spread,
    flat,
    texts_of,
    tool_use,
)
from researcher.agents.compact.text.forms import as_the_text_has_it, of_form
from researcher.agents.compact.wordings import cue, shape
from researcher.agents.run import Run
from researcher.agents.tools.files import select
from researcher.errors import QueryError
from researcher.queries.common.scope import read_lines, spans
from researcher.queries.common.sections import main_sections, subsections
from researcher.queries.locate import Locate
from researcher.sources.source import Section, Source

SKIMMED = 2400  # characters: reading is what takes the time
_ONE_LINE = re.compile(r"lines (\d+)-\1")


def add(made: Plan, call: Call, question: Question, run: Run) -> int:
    """Returns the number that the call's finding will have."""
    if call.name == "unknown":
        return 0
    call = _spelled_out(call, question)
    if call.name in ARITHMETIC:
        ordered = _in_order(call, question)
        operands = [
            f"#{add(made, value, question, run)}" if isinstance(value, Call) else str(value)
            for value in ordered
        ]
        sign, form = ARITHMETIC[call.name]
        expression = form.format(f" {sign} ".join(operands)) + scale(call.name, question)
        if call.name == "ratio" and question.says("rounded_up", "rounded_down"):
            expression = f"{'ceil' if question.says('rounded_up') else 'floor'}({expression})"
        use: ToolUse = "calculate", {"expression": expression}
    else:
        use = _use(made, call, question, run)
    for new in (use, *_chapter_of(use, question)):
        if new not in made.uses:
            made.uses.append(new)
    return len(run.thread.findings) + made.uses.index(use) + 1


def scale(name: str, question: Question) -> str:
    """For a rate per 1,000 words, minutes that are wanted in hours, and cents in dollars."""
    per = next(iter(question.found("per_unit")), None)
    if name == "ratio" and per and per[1]:
        return f" * {numbers_in(per[1])[0]}"
    if name == "ratio" and question.says("in_hours"):
        return " / 60"
    return " / 100" * (name == "product" and question.says("in_whole_money"))


def _spelled_out(call: Call, question: Question) -> Call:
    """What no one query measures: chapters with two words or without one, and their mean size."""
    if call.name in SPREADS and call.options.keys() & {*PAIRING}:
        call = _of_two(call)
    if call.name in ("count_sections", "count_pages") and "negated" in call.options:
        having = replace(call, options={k: v for k, v in call.options.items() if k != "negated"})
        unit = Call("pages" if call.name == "count_pages" else "chapters")
        within = {name: call.options[name] for name in NARROWING if name in call.options}
        return Call("difference", [Call("total", [unit], within), having])
    if call.name == "percent" and (held := _holding(*call.values)):
        return replace(call, values=[held, call.values[1]])
    if call.name == "ratio" and call.values[1] == Call("total", [Call("chapters")]):
        chapters = main_sections(question.sources[0].outline().sections)
        options = _between(chapters) | call.values[0].options
        return replace(call, values=[replace(call.values[0], options=options), call.values[1]])
    return call


def _holding(part: Call, whole: Call | int) -> Call | None:
    """A share of the pages is of those that hold a word, and not of its occurrences on each."""
    for split, unit in (("per_page", "pages"), ("per_section", "chapters")):
        if part.name == "count" and split in part.options and whole == Call("total", [Call(unit)]):
            return as_spread(part, split)
    return None


def _of_two(call: Call) -> Call:
    """The sections with both words, or with one alone, from those with each and with either."""
    [way, *more] = [name for name in PAIRING if name in call.options]
    texts = call.values[0], call.options[way]
    narrowed = way != "either" and call.options.keys() & {"negated", *BOUNDS}
    # "Either" is a regex, which would miss a phrase that wraps.
    if more or narrowed or any(" " in text for text in texts):
        raise QueryError("no measurement takes in all of these conditions")
    if way == "either":
        return call
    options = {name: value for name, value in call.options.items() if name != way}
    one, other = (Call(call.name, [text], options) for text in texts)
    alone = Call("difference", [replace(one, options=options | {"either": texts[1]}), other])
    return Call("difference", [one, alone]) if way == "also" else alone


def _between(sections: Sequence[Section]) -> dict[str, str]:
    if not sections:
        return {}
    return {"within": f"lines {sections[0].start}-{max(section.end for section in sections)}"}


def _past_the_contents(question: Question, pattern: str) -> dict[str, str]:
    """Asked for its chapter, a word that the title or the contents list has is sought after."""
    source, asked = question.sources[0], " ".join(m[0] for m in question.found("where"))
    if (
        len(question.sources) > 1
        or question.says("a_line")
        or not cue("a_section").search(asked or question.plain)
    ):
        return {}
    sections = source.outline().sections
    before = read_lines(source, 1, sections[0].start - 1) if sections else []
    return _between(sections) if pattern.lower() in " ".join(before).lower() else {}


def _chapter_of(use: ToolUse, question: Question) -> list[ToolUse]:
    """Its chapter's heading, where that is asked for and a place would name only a subsection."""
    (name, fields), [source, *others] = use, question.sources
    single = name == "locate" and (fields.get("nth") or fields["which"] != "all")
    if others or not (single and question.says("which_chapter")) or "source" in fields:
        return []
    sections = source.outline().sections
    if not subsections(sections, 0, 0):  # no chapter has any, so the place names its chapter
        return []
    chapters = main_sections(sections)
    for row in Locate(**fields).run([source]).rows:
        for chapter in chapters:
            if chapter.start <= row["line"] <= chapter.end and chapter.label != row["section"]:
                return [("quote", {"lines": _heading(source, chapter.label)})]
    return []


def _use(made: Plan, call: Call, question: Question, run: Run) -> ToolUse:
    if call.name == "start":
        source = select(run.thread.sources, call.options.get("source", ""))[0]
        return "quote", {"lines": _heading(source, call.values[0]), "source": source.name}
    if pieces.needs_sql(call, question):
        [source, *others] = select(run.thread.sources, call.options.get("source", ""))
        if others:
            raise QueryError("this is measured in one document at a time")
        return "sql", {"statement": pieces.statement(call, question, source), "source": source.name}
    if call.name in SUMMARIES or "timed" in call.options:
        chosen = {name: call.options[name] for name in ("source",) if name in call.options}
        return "sql", {"statement": statement(call, question)} | chosen
    name, fields = tool_use(as_the_text_has_it(call, question, made.after))
    if name == "outline" and "per_section" in call.options and question.says("greatest", "fewest"):
        raise QueryError("no measurement counts the sections inside each section")
    inner = "within" in fields and question.says("subsections")
    if name == "outline" and (inner or question.says("outermost")):
        fields["of"] = "chapters"
    if fields.get("by") == "section" and _by_division(question):
        fields["by"] = "part"
    elif fields.get("by") == "section" and _by_subsection(question, fields.get("within", "")):
        fields["by"] = "subsection"
    if name == "search":
        fields["text"] = _open_part(question)
    elif name == "skim":
        fields["characters"] = SKIMMED
    elif name == "top" and isinstance(thing := call.values[0], str):
        fields["regex"] = _field(made, thing, call.options.get("also", ""), question, run)
    elif name == "top":
        fields |= of_form(call, question)
    elif fields.get("unit") == "characters" and question.says("no_spaces", "no_breaks"):
        del fields["unit"]
        counted = r"\S" if question.says("no_spaces") else "."
        name, fields = "count", {"pattern": counted, "regex": True} | fields
    elif fields.get("unit") == "characters" and _ONE_LINE.fullmatch(fields.get("within", "")):
        fields["unit"] = "width"  # nobody counts the line break
    if call.name == "top" and (ranks := question.numbers("rank")):
        fields["n"] = max(ranks[0], fields.get("n", 10))
    if call.name == "first":
        fields = _past_the_contents(question, call.values[0]) | fields
    if call.options.keys() & {*BOUNDS}:
        return bounded(name, fields, question.bounds[0].text)
    return name, fields


def _field(made: Plan, name: str, held: str, question: Question, run: Run) -> str:
    idle = held.islower() and not question.holds(held)  # as "noisiest" is
    held = "" if idle or held in name or name[:-1] in held else held
    if regex := field_regex(question, name, held):
        return regex
    if regex := guessed_regex(run, question, name, held):
        made.doubt(f"only the model says that this part of a line is the “{name}”")
        return regex
    raise QueryError("no part of each line was found to hold this")


def _in_order(call: Call, question: Question) -> list[Call]:
    """For a percentage, the part before the whole, and for a ratio as the question has them."""

    def words(operand: Call) -> set[str]:
        return {word for c in flat([operand]) for word in (*c.texts, c.name.removesuffix("s"))}

    def position(operand: Call) -> int:
        own = words(operand) - (words(call.values[0]) & words(call.values[1]))
        return min((question.text.index(w) for w in own if w in question.text), default=0)

    def narrowness(operand: Call) -> tuple[int, int]:
        own = [text for c in flat([operand]) for text in c.texts]
        return len(own), sum(other in text for text in own for other in texts_of(call.values))

    if not all(isinstance(value, Call) for value in call.values):
        return call.values
    if call.name == "percent":
        # The narrower has more conditions, or else a longer pattern that holds the other's.
        return sorted(call.values, key=narrowness, reverse=True)
    if call.name == "ratio" and question.says("fitting"):
        return sorted(call.values, key=position, reverse=True)
    if call.name == "ratio" and "total" not in (call.values[0].name, call.values[1].name):
        turned = shape("turned").match(question.text)
        return sorted(call.values, key=position, reverse=bool(turned))
    return call.values


def _by_division(question: Question) -> bool:
    """ "Which book…", of a work that is divided into books."""
    asked = " ".join(match[0] for match in question.found("per_section"))
    kinds = {word.lower().removesuffix("s") for word in cue("division").findall(asked)}
    return any(section.kind in kinds for section in question.sources[0].outline().sections)


def _by_subsection(question: Question, within: str) -> bool:
    """ "Which subsection…", or "Which section of chapter 6…"."""
    asked = " ".join(
        m[0] for name in ("per_section", "many_sections") for m in question.found(name)
    )
    if cue("subsections").search(asked):
        return True
    if not within:
        return False
    [span] = spans(question.sources[0], within)
    chapters = main_sections(question.sources[0].outline().sections)
    return "section" in asked and any(span.label == chapter.label for chapter in chapters)


def _heading(source: Source, within: str) -> str:
    """The lines of a section's heading, whose title may stand under its number."""
    first = spans(source, within)[0].first
    title = next((s.title for s in source.outline().sections if s.start == first), "")
    lines = read_lines(source, first, first + 4)
    ending = "".join(title.casefold().split()[-1:])
    below = next((at for at, line in enumerate(lines) if ending in line.casefold()), 0)
    return f"{first}-{first + below}"


def _open_part(question: Question) -> str:
    """The question, without the clauses that other calls answer."""
    clauses = [question.text[a:b] for a, b in question.clauses(r"[?;]|,? and (?=wh|how)")]
    rest = [c for c in clauses if not Question(c).says("many", "times", "first", "last", "top")]
    return re.sub(r",? and$", "", " ".join(" ".join(rest or clauses).split()))
