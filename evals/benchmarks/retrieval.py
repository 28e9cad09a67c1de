"""How often `search` finds the passage that answers a question, on XQuAD.

    python evals/benchmarks/retrieval.py xquad-en.json

XQuAD (Artetxe, Ruder and Yogatama, 2020; CC BY-SA 4.0) marks each answer in its paragraph. The
paragraphs are joined into one document, and a passage is right only if it holds that very spot.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

from researcher.queries.search import Search
from researcher.sources.store import Store
from researcher.workspace import Workspace


def ranks(xquad: Path, store: Store, n: int = 5) -> list[int | None]:
    """For each question, the rank of the right passage, or None if it is not among the first n."""
    articles = json.loads(xquad.read_text(encoding="utf-8"))["data"]
    document, questions = "", []
    for paragraph in (paragraph for article in articles for paragraph in article["paragraphs"]):
        for asked in paragraph["qas"]:
            questions.append(
                (asked["question"], len(document) + asked["answers"][0]["answer_start"])
            )
        document += paragraph["context"] + "\n\n"
    sources = store.add_bytes(document.encode(), "xquad.txt")
    found = []
    for question, spot in questions:
        texts = [row["text"] for row in Search(text=question, n=n).run(sources).rows]
        right = [0 <= spot - document.index(text) < len(text) for text in texts]
        found.append(right.index(True) + 1 if any(right) else None)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("xquad", type=Path)
    xquad = parser.parse_args().xquad
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        found = ranks(xquad, Store(Workspace(folder)))
        seconds = time.perf_counter() - start
    print("| The right passage is | Questions | Share |\n|---|---|---|")
    for most, words in ((1, "first"), (3, "in the first three"), (5, "in the first five")):
        right = sum(rank is not None and rank <= most for rank in found)
        print(f"| {words} | {right:,} of {len(found):,} | {right / len(found):.1%} |")
    print(f"\n{1000 * seconds / len(found):.1f} ms a question, building the index included.")


if __name__ == "__main__":
    main()
