"""Putting the same questions to each of many documents.

inputs -> cells -> running -> threads, or cluster -> worker -> table
"""

from researcher.batch.running import Batch
from researcher.batch.table import TableFile

__all__ = ["Batch", "TableFile"]
