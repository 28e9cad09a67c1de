"""Build a suite from XQuAD: a seeded sample of its questions, on its paragraphs as one document.

XQuAD and SQuAD are CC BY-SA 4.0, so the suite is built where it is wanted and is not kept here.
"""

import argparse
import hashlib
import json
import random
from collections.abc import Sequence
from pathlib import Path

import yaml

from evals.questions.draft import MissingDocument, find_document


def write_suite(corpus: Sequence[Path], out: Path, sample: int, seed: int) -> Path:
    original, _ = find_document("xquad-en.json", corpus)
    articles = json.loads(original.read_bytes())["data"]
    paragraphs = [paragraph for article in articles for paragraph in article["paragraphs"]]
    text = "\n\n".join(paragraph["context"] for paragraph in paragraphs).encode() + b"\n"
    # A few questions are asked twice, and a suite holds each once.
    asked = list({q["question"].strip(): q for p in paragraphs for q in p["qas"]}.values())
    questions = [
        {
            "id": question["id"],
            "kind": "meaning",
            "question": question["question"].strip(),
            "answer": question["answers"][0]["text"],
        }
        for question in random.Random(seed).sample(asked, min(sample, len(asked)))
    ]
    document = {"path": "xquad.txt", "sha256": hashlib.sha256(text).hexdigest()}
    suite = {"documents": {"xquad": document}, "questions": questions}
    out.mkdir(parents=True, exist_ok=True)
    (out / "xquad.txt").write_bytes(text)
    path = out / "xquad.yaml"
    path.write_text(yaml.safe_dump(suite, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder outside the repository")
    parser.add_argument("--corpus", type=Path, action="append", required=True, metavar="DIR")
    parser.add_argument("--sample", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    try:
        print(write_suite(options.corpus, options.out, options.sample, options.seed))
    except MissingDocument as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
