import { amount, digits, h } from "./dom.js";

const MOST_BARS = 30;

/** Rows of {label, value}. `pick` is given a row's number, from 1. */
export function barChart(rows, pick) {
  const most = Math.max(...rows.map((row) => row.value));
  if (rows.length > MOST_BARS) {
    const tell = (at) => `${rows[at].label}: ${digits(rows[at].value)}`;
    const ends = [rows[0].label, rows.at(-1).label];
    const values = rows.map((row) => row.value);
    const chart = columns("Bar chart", values, tell, (at) => pick(at + 1), ends);
    chart.prepend(h("h4", `Tallest: ${tell(values.indexOf(most))}`));
    return chart;
  }
  const bar = (row, at) => {
    const range = row.low == null ? "" : ` (${digits(row.low)}–${digits(row.high)})`;
    const length = h("span.length", { style: { "--share": row.value / (most || 1) } });
    return h(
      "button",
      { onclick: () => pick(at + 1), "aria-label": `${row.label}: ${digits(row.value)}${range}` },
      h("span.label", { title: row.label, dir: "auto" }, row.label),
      h("span.track", row.value > 0 && length, h("span.value", digits(row.value) + range)),
    );
  };
  return h("div.bars", { role: "group", "aria-label": "Bar chart" }, rows.map(bar));
}

/** Where in a source the matches lie. `pick` is given the index of a bin's first match. */
export function dispersion(plot, noun, pick) {
  const { first, last, width, bins, sections } = plot;
  const sum = (counts) => counts.reduce((a, b) => a + b, 0);
  const tell = (at) => {
    const [from, to] = [first + at * width, Math.min(last, first + (at + 1) * width - 1)];
    const section = sections.find(([, start, end]) => start <= from && from <= end);
    const lines = from === to ? `Line ${digits(from)}` : `Lines ${digits(from)}–${digits(to)}`;
    return `${lines}${section ? `, ${section[0]}` : ""}: ${amount(bins[at], noun)}`;
  };
  const index = (at) => plot.before + Math.min(sum(bins.slice(0, at)), sum(bins) - 1);
  const ends = [`line ${digits(first)}`, digits(last)];
  const chart = columns(`Dispersion in ${plot.name}`, bins, tell, (at) => pick(index(at)), ends);
  chart.classList.add("dispersion");
  const share = (line) => (line - first) / (width * bins.length);
  const inside = sections.filter(([, start]) => first < start && start <= last);
  for (const [, start] of inside.length <= 70 ? inside : []) {
    chart.firstChild.append(h("b.boundary", { style: { "--at": share(start) } }));
  }
  const here = chart.firstChild.appendChild(h("b.here", { hidden: "" }));
  chart.point = (line) => {
    here.hidden = !(first <= line && line <= last);
    here.style.setProperty("--at", share(line + 0.5));
  };
  return chart;
}

/** Many thin columns that are one stop for the keyboard: arrows move, Enter opens. */
function columns(label, values, tell, pick, ends) {
  const most = Math.max(...values) || 1;
  const marks = values.map((n) => h(n ? "i.some" : "i", { style: { "--share": n / most } }));
  const readout = h("span.readout");
  let chosen = 0;
  const choose = (at, shown = true) => {
    marks[chosen].classList.remove("chosen");
    chosen = Math.max(0, Math.min(values.length - 1, at));
    marks[chosen].classList.toggle("chosen", shown);
    readout.textContent = shown ? tell(chosen) : "";
    strip.setAttribute("aria-valuenow", chosen);
    strip.setAttribute("aria-valuetext", tell(chosen));
  };
  const under = (event) => {
    const box = strip.getBoundingClientRect();
    choose(Math.floor(((event.clientX - box.left) / box.width) * values.length));
  };
  const onkeydown = (event) => {
    const far = values.length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -far, End: far };
    if (event.key in steps) choose(chosen + steps[event.key]);
    else if (event.key === "Enter" || event.key === " ") pick(chosen);
    else return;
    event.preventDefault();
  };
  const strip = h(
    "div.strip",
    {
      role: "slider",
      tabindex: 0,
      "aria-label": label,
      "aria-valuemin": 0,
      "aria-valuemax": values.length - 1,
      onkeydown,
      onpointermove: under,
      onclick: (event) => (under(event), pick(chosen)),
      onfocus: () => choose(chosen),
      onblur: () => choose(chosen, false),
      onpointerleave: () => choose(chosen, false),
    },
    marks,
  );
  choose(0, false);
  return h("div.columns", strip, h("div.axis", h("span", ends[0]), readout, h("span", ends[1])));
}
