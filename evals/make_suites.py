"""Compute the known answers and write the suites: python -m evals.make_suites --corpus DIR"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from evals.questions import everyday, fresh, gatsby, indirect, report, tune, varied
from evals.questions.draft import Draft, MissingDocument

SUITES = {
    "gatsby": gatsby.write,
    "tune": tune.write,
    "report": report.write,
    "indirect": indirect.write,
    "varied": varied.write,
    "everyday": everyday.write,
    "fresh": fresh.write,
}


def suite_text(name: str, corpus: Sequence[Path]) -> str:
    draft = Draft(corpus)
    SUITES[name](draft)
    return (
        f"# Written by evals/make_suites.py from evals/questions/{name}.py: edit that file.\n"
        f"# The questions are model-written.\n{draft.yaml()}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, action="append", required=True, metavar="DIR")
    parser.add_argument("--suite", choices=SUITES, action="append", help="default: all of them")
    options = parser.parse_args()
    for name in options.suite or SUITES:
        try:
            text = suite_text(name, options.corpus)
        except MissingDocument as error:
            parser.exit(2, f"{name}.yaml: {error}\n")
        Path(__file__).with_name(f"{name}.yaml").write_text(text, encoding="utf-8")
        print(f"wrote {name}.yaml")


if __name__ == "__main__":
    main()
