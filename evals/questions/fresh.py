"""The reporting suite: documents and wordings that no other suite uses."""

from evals.questions.draft import Draft
from evals.questions.fresh_books import opticks, persuasion
from evals.questions.fresh_tables import campaigns, films, populations
from evals.questions.fresh_technical import abi, reference, suricata


def write(draft: Draft) -> None:
    for part in (persuasion, opticks, reference, abi, suricata, films, populations, campaigns):
        part(draft)
