"""Which of the figures or rows that its calls will give a question singles out."""

from collections.abc import Sequence

from researcher.agents.compact.plan import Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import Call, are_split, flat


def order_and_rank(
    question: Question, calls: Sequence[Call], follows: Plan | None, tallied: bool
) -> tuple[int, int]:
    """As a Plan has them. With `tallied`, the last answer's own row is asked about."""
    order = _order(question, calls)
    rank = _rank(question, calls, order) or int(bool(skipped(calls)))
    if follows and are_split(calls) and not (order or rank):  # "And by lines?"
        return follows.order, follows.rank
    if follows and tallied:
        return order, follows.rank or 1
    if follows and question.says("next") and [call.name for call in calls] == ["top"]:
        return order, rank or max(follows.rank, 1) + 1
    return order, rank


def skipped(calls: Sequence[Call]) -> list[str]:
    return [w for call in calls for w in call.options.get("skip", "").lower().split(", ") if w]


def _order(question: Question, calls: Sequence[Call]) -> int:
    """A choice is of the greatest, in whatever words, unless it is plainly of the least."""
    says = question.says
    of_two = says("either") and len(flat(calls)) > 1 and not says("many", "times")
    of_all = says("where") and are_split(calls) and not says("every", "each_apart", "negated")
    return 1 if says("fewest") else -(says("greatest") or of_two or of_all)


def _rank(question: Question, calls: Sequence[Call], order: int) -> int:
    """The row to single out: "the third commonest", "and second?", "the longest chapter"."""
    split = are_split(calls)
    tally = any(call.name == "top" for call in calls)
    loose = (split or tally) and not question.says("field", "nth")
    if ranks := question.numbers("rank") or question.numbers("an_ordinal") * loose:
        return ranks[0]
    one_end = bool(order) and not (question.says("greatest") and question.says("fewest"))
    return int(one_end and (split or (tally and question.says("many"))))
