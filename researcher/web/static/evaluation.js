import { answerOf, badge } from "./answer.js";
import { amount, digits, folded, h, table } from "./dom.js";

const percent = (share) => `${Math.round(100 * share)}%`;
const rounded = (figure, places) => (figure == null ? "–" : digits(+figure.toFixed(places)));
const TALLY = {
  Questions: (t) => t.kind,
  Agent: (t) => t.agent,
  Right: (t) => `${t.right}/${t.asked} (${percent(t.right / t.asked)})`,
  Interval: (t) => `${Math.round(100 * t.interval[0])}–${percent(t.interval[1])}`,
  Wrong: (t) => t.wrong,
  Declined: (t) => t.declined,
  Crashed: (t) => t.crashed,
  "Wrong yet verified": (t) => t.wrong_yet_verified,
  Seconds: (t) => rounded(t.median_seconds, 1),
  "Model calls": (t) => rounded(t.model_calls, 1),
  Tokens: (t) => rounded(t.tokens, 0),
};

export function evaluationOf({ suite, model, missing, overall, by_kind, results }, reader) {
  const cells = (tally) => Object.values(TALLY).map((cell) => cell(tally));
  const tallies = (rows) => table(Object.keys(TALLY), rows.map(cells), (at) => at > 1);
  const group = (title, some) =>
    some.length > 0 && [h("h3", title), h("div.trials", some.map((r) => trialOf(r, reader)))];
  return h(
    "article.turn.evaluation",
    h("h2.question", `${suite} on ${model}`),
    h("p.quiet", "Intervals are 95% (Wilson). Seconds are medians; calls and tokens are means."),
    missing > 0 && h("p.note", `Unfinished: no result for ${amount(missing, "planned run")}.`),
    [h("h3", "Overall"), tallies(overall), h("h3", "By kind"), tallies(by_kind)],
    group("Failures", results.filter((result) => result.verdict !== "right")),
    group("Right", results.filter((result) => result.verdict === "right")),
  );
}

function trialOf(result, reader) {
  const verdict = result.wrong_yet_verified ? "wrong yet verified" : result.verdict;
  const question = [...result.earlier, result.question].join(" → ");
  const which = h("span.quiet", `${result.agent}, ${result.id}`);
  return folded([badge(verdict), " ", question, " ", which], () => [
    h("p", h("strong", "Expected: "), expectedOf(result.expected)),
    result.answer ? answerOf(result.answer, reader) : h("p.problem", result.error),
  ]);
}

function expectedOf(expected) {
  if (Array.isArray(expected)) return expected.join(" or ");
  if (!(expected instanceof Object)) return String(expected);
  return Object.entries(expected).map(([cue, part]) => `${cue}: ${expectedOf(part)}`).join("; ");
}
