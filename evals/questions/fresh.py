"""The held-out suite: documents and wordings that no other suite uses."""

from evals.questions.draft import Draft
from evals.questions.fresh_books import ball_and_cross, buster_bear
from evals.questions.fresh_tables import cars, census, riots
from evals.questions.fresh_technical import coding_style, gnuplot, sftp


def write(draft: Draft) -> None:
    for part in (ball_and_cross, buster_bear, gnuplot, coding_style, sftp, cars, riots, census):
        part(draft)
