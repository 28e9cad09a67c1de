"""Running agents on suites of questions with known answers, and scoring what they say."""

from researcher.evaluation.report import Report, Result
from researcher.evaluation.running import evaluate, rescore
from researcher.evaluation.suite import SuiteError

__all__ = ["Report", "Result", "SuiteError", "evaluate", "rescore"]
