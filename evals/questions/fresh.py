"""The held-out suite: documents and wordings that no other suite uses."""

from evals.questions.draft import Draft
from evals.questions.fresh_books import father_brown, thursday
from evals.questions.fresh_tables import barley, elements, titanic
from evals.questions.fresh_technical import dockerfile, maxima, rsyncd


def write(draft: Draft) -> None:
    for part in (thursday, father_brown, maxima, dockerfile, rsyncd, titanic, elements, barley):
        part(draft)
