import { amount, capital, fill, folded, h, listed } from "./dom.js";
import { findingCard } from "./finding.js";

const STATUSES = {
  verified: "Every figure and quotation is backed by its finding.",
  estimated: "A figure rests on the model’s labels.",
  partial: "Some of the question could not be answered.",
  unanswered: "Nothing could be verified.",
  unchecked: "This is the model’s word. Nothing backs its figures.",
};

/** A question with its answer or answers. `reader` opens sources; `verify` may be absent. */
export function turnOf(view, reader, verify) {
  const compared = view.kind === "comparison";
  const { sources } = compared ? view.deep : view;
  return h(
    `article.turn.${view.kind}`,
    { "data-run": view.run, tabindex: -1 },
    h("h2.question", { dir: "auto" }, view.question),
    sources.length > 0 && h("p.quiet", listed(sources)),
    compared ? sidesOf(view, reader, verify) : answerOf(view, reader, verify),
  );
}

export const badge = (word) => h("span.badge", { "data-word": word }, capital(word));

export function answerOf(answer, reader, verify) {
  const element = h("div.result");
  const open = ({ finding: id, ...to }) => {
    const finding = answer.findings.find((each) => each.id === id);
    if (finding.opens) reader.open(answer.run, finding, to);
    else element.querySelector(`[data-finding="${id}"]`).focus();
  };
  const texts = answer.lines.map((line) => line.pieces?.map((piece) => piece.text).join("") ?? "");
  const card = (finding) =>
    findingCard(
      finding,
      texts.some((text) => text.startsWith(finding.says)),
      (to) => open({ finding: finding.id, ...to }),
      () => reader.overview(answer.run, finding),
    );
  const ending = answer.failed ? "p.problem" : "p.note";
  return fill(
    element,
    h("div.lines", answer.lines.map((line) => lineOf(line, open))),
    answer.stopped && h(ending, `${answer.failed ? "Failed" : "Stopped"}: ${answer.stopped}`),
    h("p.status", badge(answer.status), h("span.quiet", STATUSES[answer.status])),
    answer.findings.map(card),
    footerOf(answer, verify),
  );
}

function sidesOf({ deep, plain, disagreements }, reader, verify) {
  const side = (title, how, answer) =>
    h("section", h("h3", title, " ", h("span.quiet", how)), answerOf(answer, reader, verify));
  return [
    disagreements.map((text) => h("p.disagreement", h("strong", "They disagree. "), capital(text))),
    h("div.sides", side("Deep agent", "measures", deep), side("Plain agent", "reads", plain)),
  ];
}

function lineOf({ kind, pieces, label, reason }, open) {
  if (kind === "null") {
    return h("p.null", h("code", "null"), h("span", h("strong", label), ` — ${reason}`));
  }
  // A browser may break a line on either side of a button, so its brackets are tied to it.
  const opening = (at) => (pieces[at]?.to && pieces[at - 1]?.text.match(/\($/)?.[0]) || "";
  const closing = (at) => (pieces[at]?.to && pieces[at + 1]?.text.match(/^[).,;:%]+/)?.[0]) || "";
  const piece = ({ text, to, citation, place }, at) => {
    if (place) return h("span.quiet", text);
    if (!to) return text.slice(closing(at - 1).length, text.length - opening(at + 1).length);
    const name = citation && `Finding ${to.finding}${to.row ? `, row ${to.row}` : ""}`;
    const attributes = { onclick: () => open(to), "aria-label": name };
    const button = h(citation ? "button.citation" : "button.figure", attributes, text);
    return h("span.tied", opening(at), button, closing(at));
  };
  const line = h(`p.${kind}`, { dir: "auto" }, pieces.map(piece));
  const worded = kind === "prose" || kind === "unchecked";
  return worded ? h("div.wording", h("h4", "The model’s wording"), line) : line;
}

function footerOf({ run, model, usage, steps, errors, status }, verify) {
  const spent = [
    model,
    amount(usage.model_calls, "model call"),
    amount(usage.input_tokens + usage.output_tokens, "token"),
    `${usage.seconds.toFixed(1)} s`,
    usage.cost != null && `$${usage.cost.toFixed(4)}`,
  ];
  const log = () => [
    h("ol.steps", steps.map((step) => h("li.call", step)), errors.map((e) => h("li.error", e))),
    h("p", `Run ${run}`),
  ];
  return h(
    "footer",
    folded(`${amount(steps.length, "step")} · ${spent.filter(Boolean).join(" · ")}`, log),
    verify && status !== "unchecked" && replayOf(() => verify(run)),
  );
}

function replayOf(verify) {
  const outcome = h("span", { role: "status" });
  const onclick = async () => {
    fill(outcome, "Replaying…");
    const { differences, replayed } = await verify().catch((e) => ({ differences: [e.message] }));
    const faults = differences.map((text) => h("span.problem", capital(text)));
    const fine = `${amount(replayed, "finding")} replayed, no difference.`;
    fill(outcome, faults.length ? faults : fine);
  };
  return h("p", h("button.link", { onclick }, "Verify again"), " ", outcome);
}
