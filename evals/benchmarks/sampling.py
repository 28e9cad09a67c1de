"""How often a sampled `classify` interval holds the true count, on Banking77.

    python evals/benchmarks/sampling.py banking77-test.csv [--trials 500] [--sample 200]

The labeller looks up the data set's own labels (Casanueva et al., 2020, PolyAI; CC BY 4.0), so
this measures the sampling and the counting, and says nothing of any model.
"""

import argparse
import csv
import tempfile
from collections import Counter
from pathlib import Path

from researcher.queries.classify import Classify
from researcher.sources.store import Store
from researcher.workspace import Workspace

COMMON = "any card topic"


def known_labels(banking: Path) -> list[tuple[str, str]]:
    """The topics with "card" in their name are merged: one common label, and many rare ones."""
    with banking.open(encoding="utf-8", newline="") as stream:
        return [
            (row["text"].strip(), COMMON if "card" in row["category"] else row["category"])
            for row in csv.DictReader(stream)
        ]


def coverage(banking: Path, store: Store, trials: int, sample: int) -> dict[str, float]:
    """For each label, the share of the seeded trials whose interval holds its true count."""
    known = known_labels(banking)
    truth, counts = dict(known), Counter(label for _, label in known)
    query = Classify(question="What is it about?", labels=list(counts), column="text")
    sources = store.add(str(banking))
    held: Counter[str] = Counter()
    for seed in range(trials):
        finding = query.label(
            sources, lambda _, texts: [truth[text] for text in texts], most=sample, seed=seed
        )
        held.update(r["label"] for r in finding.rows if r["low"] <= counts[r["label"]] <= r["high"])
    return {label: held[label] / trials for label in counts}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("banking", type=Path)
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--sample", type=int, default=200)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        shares = coverage(given.banking, Store(Workspace(folder)), given.trials, given.sample)
    counts = Counter(label for _, label in known_labels(given.banking))
    common, rare = shares.pop(COMMON), list(shares.values())
    print(f"{given.trials} samples of {given.sample} from {counts.total():,} records.\n")
    print("| Label | Records | The interval holds the true count |\n|---|---|---|")
    print(f"| {COMMON} | {counts.pop(COMMON):,} | {common:.1%} |")
    mean, worst = sum(rare) / len(rare), min(shares, key=shares.__getitem__)
    print(f"| {len(rare)} rare labels, mean | {counts.total() / len(rare):g} each | {mean:.1%} |")
    print(f"| the worst rare label | {counts[worst]} | {shares[worst]:.1%} |")


if __name__ == "__main__":
    main()
