// A report's entry point. The places that it holds stand in for the server.

import { turnOf } from "./answer.js";
import { digits, fill, plural } from "./dom.js";
import { evaluationOf } from "./evaluation.js";
import { Reader } from "./reader.js";

const { view, kept } = JSON.parse(document.getElementById("data").textContent);

function keptFor({ run, finding, facet }) {
  const found = kept[`${run}/${finding}/${facet.reading ?? 0}/${facet.word ?? 0}`];
  if (!found || found.error) {
    throw new Error(found?.error ?? "The lines behind this figure were left out of this report.");
  }
  return found;
}

/** The place that was asked for, or the next that is held in that direction. */
function nearest(windows, { index, source, line }, by) {
  if (index == null) {
    const holder = windows.find((w) => w.source === source && w.rows.some((r) => r.line === line));
    return holder && { ...holder, line };
  }
  if (by < 0) return windows.findLast((window) => window.index <= index) ?? windows.at(-1);
  return windows.find((window) => window.index >= index) ?? windows.at(by ? 0 : -1);
}

const embedded = {
  whole: false,
  overview: async (figure) => keptFor(figure).overview,
  async text(figure, target, by) {
    const { overview, windows } = keptFor(figure);
    const found = nearest(windows, target, by);
    if (!found) throw new Error("A report holds only lines that were counted, and here are none.");
    const all = windows.filter((window) => window.source === found.source).flatMap((w) => w.rows);
    const rows = [...new Map(all.map((row) => [row.start, row])).values()];
    const [held, left] = [windows.length, overview.total - windows.length].map(digits);
    const note =
      windows.length < overview.total
        ? `This report holds ${held} of the ${digits(overview.total)} ${plural(overview.noun)}; ` +
          `the other ${left} were left out.`
        : "This report holds these lines alone, and shortens long ones.";
    return { ...found, rows: rows.sort((a, b) => a.start - b.start), note };
  },
};

const drawView = view.kind === "evaluation" ? evaluationOf : turnOf;
fill(document.getElementById("turns"), drawView(view, new Reader(embedded)));
