import { barChart, dispersion } from "./charts.js";
import { amount, digits, fill, folded, h, listed, table } from "./dom.js";

const BASES = { estimated: "estimated from the model’s labels", reported: "reported by a tool" };
const PASSAGES_SHOWN = 5;

/** `stated`: the answer has its words. `open({row} | {reading} | {index})` shows its source. */
export function findingCard(finding, stated, open, overview) {
  const about = [finding.kind, listed(finding.sources), BASES[finding.basis]].filter(Boolean);
  const rows = finding.rows.length > 0 && rowsOf(finding, (row) => open({ row }));
  const bare = !(rows || finding.check || finding.matches);
  return h(
    "section.finding",
    { "data-finding": finding.id, tabindex: -1, "aria-label": `Finding ${finding.id}` },
    h(
      "header",
      h("span.id", finding.id),
      h("span.quiet", about.join(" · ")),
      finding.opens && h("button.link", { onclick: () => open({}) }, "Open the source"),
    ),
    (!stated || bare) && h("p.says", { dir: "auto" }, finding.says),
    finding.reported && folded("What it returned", () => h("pre", finding.reported)),
    !stated && finding.notes.map((note) => h("p.note", `Note: ${note}`)),
    rows,
    finding.left_out > 0 && h("p.quiet", `${digits(finding.left_out)} more are not listed.`),
    finding.matches && plotsOf(overview, (index) => open({ index })),
    h("dl", readingsOf(finding, (reading) => open({ reading })), checkOf(finding.check)),
  );
}

function rowsOf({ rows, kind }, pick) {
  if (["locate", "quote", "search", "skim", "outline"].includes(kind)) {
    return passagesOf(rows, kind, pick);
  }
  const names = [...new Set(rows.flatMap(Object.keys))];
  const isNumber = (at) => rows.every((row) => typeof (row[names[at]] ?? 0) === "number");
  const cell = (value) => (value instanceof Object ? JSON.stringify(value) : String(value ?? ""));
  const asTable = () => table(names, rows.map((row) => names.map((n) => cell(row[n]))), isNumber);
  const counts = (row) => "label" in row && typeof row.value === "number" && row.value >= 0;
  if (kind === "sql" && rows.length === 1 && names.length === 1) return null; // `says` gives it
  if (kind === "sql" || !rows.every(counts)) return asTable();
  const label = (row) => (row.group == null ? row.label : `${row.group}: ${row.label}`);
  const chart = barChart(rows.map((row) => ({ ...row, label: label(row) })), pick);
  if (chart.matches(".bars")) return chart;
  return [chart, folded(`All ${digits(rows.length)} as a table`, asTable)];
}

function passagesOf(rows, kind, pick) {
  const passage = (row, at) => {
    const place = [row.source, row.section, row.page && `page ${row.page}`].filter(Boolean);
    const text = [...(row.before ?? []), row.text, ...(row.after ?? [])].join(" ");
    return h(
      "li",
      h("button.link", { onclick: () => pick(at + 1) }, `line ${digits(row.line)}`),
      h("div", h("span.words", { dir: "auto" }, text), " ", h("span.quiet", place.join(", "))),
    );
  };
  const list = (from, to) =>
    h("ol.passages", rows.slice(from, to).map((row, at) => passage(row, from + at)));
  // What was merely read stays folded: the answer cites what matters of it.
  const noun = { search: "passage", skim: "passage", quote: "line" }[kind];
  if (noun) return folded(`${amount(rows.length, noun)} read`, () => list(0));
  const more = rows.length - PASSAGES_SHOWN;
  if (more <= PASSAGES_SHOWN) return list(0);
  return [list(0, PASSAGES_SHOWN), folded(`${digits(more)} more`, () => list(PASSAGES_SHOWN))];
}

function plotsOf(overview, pick) {
  const figure = h("div.plots");
  const draw = ({ plots, noun }) => {
    const drawn = plots.filter((plot) => plot.bins.length > 1);
    const one = (plot) => [h("h4", `Where in ${plot.name}`), dispersion(plot, noun, pick)];
    const others = drawn[0]?.others;
    const rest = others > 0 && h("p.quiet", `And in ${amount(others, "other file")}.`);
    fill(figure, drawn.map(one), rest);
  };
  overview().then(draw, (error) => fill(figure, h("p.note", error.message)));
  return figure;
}

function readingsOf({ readings, matches }, pick) {
  const reading = (says, at) =>
    h("li", matches ? h("button.link", { onclick: () => pick(at + 1) }, says) : says);
  if (!readings.length) return null;
  return [h("dt", "Other readings"), h("dd", h("ul", readings.map(reading)))];
}

function checkOf(command) {
  if (!command) return null;
  // A saved source's folder is its hash, which is drawn short but is all there to be copied.
  const parts = command.split(/([0-9a-f]{64})/);
  const code = h("code", parts.map((part, at) => (at % 2 ? h("span.hash", part) : part)));
  const copy = h("button.link", { "aria-live": "polite" }, "Copy");
  copy.onclick = async () => {
    getSelection().selectAllChildren(code);
    await navigator.clipboard.writeText(command);
    copy.textContent = "Copied";
  };
  return [h("dt", "Check"), h("dd.check", code, copy)];
}
