"""Model calls and request bytes through Gemini's real client, for us and for the stock recipe.

    python -m evals.benchmarks.cost REPORT.json... --corpus DIR

A script plays the model, so this measures the harness and no model. Our path for a question is the
queries of a right answer in an evaluation's report. Stock's is its shortest: fetch, one grep where
the text was put in a file, and the answer, whether or not a grep could give it.
"""

import argparse
import json
import re
import tempfile
from pathlib import Path
from statistics import fmean

from researcher import Answer, Researcher
from researcher.evaluation import Report
from tests.provider import GEMINI, Provider
from tests.scripted import call

STOCK = str(Path(__file__).parents[1] / "stock.py")


def our_path(answer: Answer) -> list:
    cited = {number for part in answer.parts for number in part.findings}
    findings = [finding for finding in answer.findings if finding.id in cited]
    numbers = {f"#{finding.id}": f"#{at}" for at, finding in enumerate(findings, 1)}
    calls = []
    for finding in findings:
        fields = {k: v for k, v in finding.query.items() if k not in ("kind", "operands")}
        if "expression" in fields:
            fields["expression"] = re.sub(r"#\d+", lambda m: numbers[m[0]], fields["expression"])
        calls.append(call(finding.query["kind"], **fields, final=True))
    # The second step is reached only after an empty result.
    return [calls, "\n".join(f"[{at}]" for at in range(1, len(calls) + 1))]


def stock_path(answer: Answer) -> list:
    def grep(request: dict) -> object:
        saved = re.search(r"/large_tool_results/[\w-]+", json.dumps(request["contents"]))
        return call("grep", pattern="a", path=saved[0], output_mode="count") if saved else "1"

    return [call("fetch", url=answer.sources[0].name), grep, "1"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=Path)
    parser.add_argument("--corpus", type=Path, required=True)
    given = parser.parse_args()
    results = [
        r for path in given.reports for r in Report.model_validate_json(path.read_bytes()).results
    ]
    exact = [result for result in results if result.exact and result.agent == "deep"]
    known = [r.answer for r in exact if r.verdict == "right" and r.answer]
    print(f"{len(known)} of {len(exact)} exact questions have a known right path.\n")
    print("| Agent | Mean calls | Mean bytes | Largest first request |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as workspace, Provider(None) as provider:
        researcher = Researcher(GEMINI, base_url=provider.url, workspace=workspace)
        for agent, path in (("deep", our_path), (STOCK, stock_path)):
            sizes = []
            for answer in known:
                provider.script.steps, provider.sizes = path(answer), []
                sources = [given.corpus / source.name for source in answer.sources]
                again = researcher.ask(answer.question, sources, agent=agent)
                if again.stopped or again.errors:
                    raise SystemExit(f"{answer.question}: {again.stopped or again.errors}")
                sizes.append(provider.sizes)
            calls, sent, first = (
                fmean(map(len, sizes)),
                fmean(map(sum, sizes)),
                max(s[0] for s in sizes),
            )
            print(f"| {Path(agent).stem} | {calls:.2f} | {sent:,.0f} | {first:,} |")


if __name__ == "__main__":
    main()
