"""The reporting suite: documents and wordings that no other suite uses."""

from evals.questions.draft import Draft
from evals.questions.fresh_books import northanger, swann
from evals.questions.fresh_tables import diamonds, receipts, zip_codes
from evals.questions.fresh_technical import bro, gyp, standards


def write(draft: Draft) -> None:
    for part in (northanger, swann, standards, gyp, bro, diamonds, zip_codes, receipts):
        part(draft)
