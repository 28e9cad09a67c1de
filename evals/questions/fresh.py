"""The held-out suite: documents and wordings that no other suite uses."""

from evals.questions.draft import Draft
from evals.questions.fresh_books import andersen, mansfield
from evals.questions.fresh_tables import emoji, planes, prices
from evals.questions.fresh_technical import asymptote, iis, openapi


def write(draft: Draft) -> None:
    for part in (mansfield, andersen, asymptote, openapi, iis, planes, prices, emoji):
        part(draft)
