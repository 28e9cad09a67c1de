"""What a follow-up leaves unsaid and the last turn supplies: "the year after", "that line"."""

import re

from researcher.agents.compact.plan import Plan
from researcher.agents.compact.spans import bounds, numbers_in
from researcher.agents.compact.wordings import cue, shape
from researcher.queries.finding import Finding


def filled(text: str, earlier: Plan, found: Finding | None) -> str:
    def year(match: re.Match[str]) -> str:
        step = [*numbers_in(match.groupdict().get("years", "")), 1][0]
        return str(int(years[-1]) + (-step if cue("backwards").search(match[0]) else step))

    bound = re.search(r"(?:over|under|exactly)=(\d+)", earlier.written)
    if bound and (moved := shape("lone_number").match(text)) and not cue("a_place").search(text):
        asked = re.sub(r"(?<=\d),(?=\d)", "", earlier.question)
        if bound[1] in asked and not any(bounds(text, in_log=True)):  # "Make it 6000"
            return asked.replace(bound[1], moved[1])
    if tallied := re.match(r'(?:top|rarest)\("(.+?)"', earlier.written):
        text = shape("other_ones").sub(lambda _: tallied[1], text)
    if years := re.findall(r"\b[12]\d{3}\b", earlier.question):
        text = shape("years_on").sub(year, shape("beside_year").sub(year, text))
    if part := re.search(r'(?:within=|start\()"(.+?)"', earlier.written):
        for kind in cue("a_section").findall(part[1])[-1:]:
            text = shape("bare_ordinal").sub(rf"\1 {kind.lower()}", text)
            text = shape("bare_number").sub(rf"{kind.lower()} \1", text)
        if earlier.written.startswith(("total(", "start(")) and not cue("textual").search(text):
            text = shape("other_title").sub(r"section \1", text)
    if unit := re.fullmatch(r"total\((\w+), per_\w+\)", earlier.written):
        text = shape("unit_left_unsaid").sub(f" {unit[1]}", text)
    if unit := re.fullmatch(r"total\((pages|chapters|lines|paragraphs)\)", earlier.written):
        text = shape("of_them").sub(unit[1], text)
    if unit := re.fullmatch(r"count_(sections|pages)\(.*", earlier.written):
        text = shape("which_ones").sub(unit[1], text)
    if earlier.on_table and len(values := re.findall(r" = '([^']+)'", earlier.written)) == 1:
        text = shape("there").sub(lambda _: f"at {values[0]}", text)
    if found and found.query["kind"] == "locate" and len(found.rows) == 1:
        text = shape("that_line").sub(f"line {found.rows[0]['line']}", text)
    return text


def last_section(text: str, earlier: Plan, found: Finding) -> str:
    """The one that the last answer came to, for "and in that chapter?"."""
    if found.query["kind"] == "locate" and not cue("that_place").search(text):
        return ""  # "the next one" is the next mention
    if "by" in found.query and (row := earlier.ranked_row(found)):
        return found.rows[row - 1]["label"]
    if started := re.fullmatch(r'start\("(.+?)"\)', earlier.written):
        return started[1]
    return next((row.get("section", "") for row in found.rows), found.query.get("within")) or ""
