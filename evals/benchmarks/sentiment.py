"""Count positive sentences through `classify`, and by asking the same model for the count outright.

    python -m evals.benchmarks.sentiment CORPUS/imdb-sentiment.txt [--samples 3] [-m MODEL]

The sentences and their labels are from Kotzias et al. 2015 (UCI Sentiment Labelled Sentences).
"""

import argparse
import random
import tempfile
from pathlib import Path
from statistics import fmean

from researcher import Researcher
from researcher.answers.figures import figures_in
from researcher.events import ignore
from researcher.models.choose import ModelSettings, load_model

SIZE = 200
OUTRIGHT = "{}\n\nOf the {} sentences above, how many are positive? Reply with the number alone."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--samples", type=int, default=3)
    parser.add_argument("-m", "--model", default="local")
    given = parser.parse_args()
    rows = [line.rsplit("\t", 1) for line in given.file.read_text("utf-8").split("\n") if line]
    pools = [[text.strip() for text, label in rows if label == wanted] for wanted in "10"]
    model = load_model(ModelSettings(given.model), ignore)
    print(
        "| Seed | Positive | Through classify | Labels right | Asked outright |\n"
        + "|--:" * 5
        + "|"
    )
    errors = []
    for seed in range(given.samples):
        chance = random.Random(seed)
        true = chance.randint(40, 160)  # were it always half, "100" would be a perfect guess
        positive = chance.sample(pools[0], true)
        sentences = chance.sample(positive + chance.sample(pools[1], SIZE - true), SIZE)
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "sentences.txt")).write_text("\n".join(sentences), "utf-8")
            researcher = Researcher(model, workspace=Path(folder, "workspace"))
            question = "Is the text positive or negative?"
            answer = researcher.classify(question, ["positive", "negative"], path)
            labels = researcher.labels(answer)
        right = fmean(
            (r["label"] == "positive") == (sentences[r["line"] - 1] in positive) for r in labels
        )
        reply = model.invoke(OUTRIGHT.format("\n".join(sentences), SIZE), stop=["\n"]).text
        outright = next((int(min(figure.values)) for figure in figures_in(reply)), 0)
        counted = answer.findings[0].value
        errors.append((abs(counted - true), abs(outright - true)))
        print(
            f"| {seed} | {true} | {counted} | {right:.0%} of {len(labels)} | {outright} |",
            flush=True,
        )
    through, asked = map(fmean, zip(*errors, strict=True))
    print(f"\nMean error: {through:.1f} through classify, {asked:.1f} asked outright.")


if __name__ == "__main__":
    main()
