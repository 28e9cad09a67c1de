// The source, opened at a figure's places. Its `archive` is the server, or a report's own data:
// overview(figure) gives the places in all, and text(figure, target, direction) a window of text.

import { dispersion } from "./charts.js";
import { amount, capital, digits, fill, h } from "./dom.js";
import { Sheet } from "./sheet.js";

const NARROW = matchMedia("(max-width: 62rem)");

export class Reader {
  #title = h("h2");
  #about = h("div.about");
  #plot = h("div");
  #position = h("span.position", { role: "status" });
  #holding = h("div.quiet");
  #problem = h("p.note", { role: "alert" });
  #sheet = new Sheet((error) => fill(this.#problem, error.message));
  #previous = h("button", { onclick: () => this.#step(-1), title: "Previous (P)" }, "Previous");
  #next = h("button", { onclick: () => this.#step(1), title: "Next (N)" }, "Next");
  #line = h("input", {
    inputmode: "numeric",
    placeholder: "Go to line",
    "aria-label": "Go to line",
  });
  #turn = 0; // only the latest request is shown

  constructor(archive) {
    this.archive = archive;
    const jump = h("form", { onsubmit: (event) => this.#jump(event) }, this.#line);
    this.dialog = h(
      "dialog.reader",
      { "aria-label": "Source", onkeydown: (event) => this.#key(event) },
      h("div.bar", this.#title, h("button", { onclick: () => this.close() }, "Close")),
      [this.#about, this.#plot],
      h("div.bar.moves", this.#previous, this.#next, this.#position, archive.whole && jump),
      [this.#holding, this.#problem, this.#sheet.element],
    );
    this.dialog.classList.toggle("whole", archive.whole);
    document.body.append(this.dialog);
  }

  overview(run, finding) {
    return this.archive.overview({ run, finding: finding.id, facet: {} });
  }

  /** Open at a finding's value, or at one of its rows, other readings or places. */
  async open(run, finding, { row, reading, index }) {
    const facet = finding.kind === "top" ? { word: row } : { reading };
    const figure = { run, finding: finding.id, facet };
    this.#reveal();
    await this.#latest(this.archive.overview(figure), async (overview) => {
      Object.assign(this, { figure, places: overview });
      const { label, value } = (!facet.word && finding.rows[row - 1]) || {};
      const named = label != null && value != null;
      const picked = named && h("p", h("strong", `${label}: ${digits(value)}`));
      const note = overview.note && h("p.quiet", overview.note);
      fill(this.#about, h("p", { dir: "auto" }, overview.says), picked, note || null);
      this.dialog.dataset.noun = overview.noun;
      const ofRow = facet.word ? null : overview.rows[row - 1];
      await this.#go(index == null ? (ofRow ?? overview.opening) : { index });
    });
  }

  close() {
    this.#turn++;
    this.dialog.close();
    this.opener?.focus();
  }

  #reveal() {
    this.opener = document.activeElement;
    this.places = this.shown = this.index = this.chart = null;
    for (const part of [this.#about, this.#plot, this.#position, this.#holding]) fill(part);
    this.#previous.disabled = this.#next.disabled = true;
    fill(this.#title, "Opening…");
    this.#sheet.clear();
    if (!this.dialog.open) this.dialog[NARROW.matches ? "showModal" : "show"]();
    this.#sheet.element.focus();
    this.opener.scrollIntoView({ block: "nearest" }); // the answer has just become narrower
  }

  async #latest(request, then) {
    const turn = ++this.#turn;
    fill(this.#problem);
    try {
      const reply = await request;
      if (turn === this.#turn) await then(reply);
    } catch (error) {
      if (!this.shown) fill(this.#title, "Source");
      fill(this.#problem, capital(error.message));
    }
  }

  #go(target, by = 0) {
    this.index = target.index ?? this.index;
    const request = this.archive.text(this.figure, target, by);
    return this.#latest(request, (window) => this.#show(window));
  }

  #show(window) {
    const { figure, places } = this;
    if (window.source !== this.shown?.source) {
      const plot = places.plots.find((each) => each.name === window.name && each.bins.length > 1);
      this.chart = plot && dispersion(plot, places.noun, (index) => this.#go({ index }));
      fill(this.#plot, this.chart);
    }
    this.shown = window;
    this.index = window.index ?? this.index;
    this.chart?.point(window.line);
    const length = amount(window.lines, "line") + (window.extracted ? " of extracted text" : "");
    fill(this.#title, window.name, " ", h("span.quiet", length));
    const count = window.index != null && `${digits(window.index + 1)} of ${digits(places.total)}`;
    fill(this.#position, count && [h("strong", count), " · "], window.where);
    fill(this.#holding, window.note);
    this.#previous.disabled = this.#next.disabled = places.total === 0;
    const beside = (where) => this.archive.text(figure, { source: window.source, ...where });
    this.#sheet.show(window, this.archive.whole && beside);
  }

  /** After the last place comes the first. */
  #step(by) {
    const total = this.places?.total;
    const from = this.index ?? (by > 0 ? -1 : 0);
    if (total) this.#go({ index: (from + by + total) % total }, by);
  }

  #jump(event) {
    event.preventDefault();
    const typed = this.#line.value.replace(/[,\s]/g, "");
    if (!/^\d{1,15}$/.test(typed)) fill(this.#problem, "Give a line number, such as 181.");
    else if (this.shown) this.#go({ source: this.shown.source, line: Number(typed) });
  }

  #key(event) {
    if (event.key === "Escape") return this.close();
    if (event.target === this.#line || event.ctrlKey || event.metaKey || event.altKey) return;
    const by = { n: 1, p: -1 }[event.key.toLowerCase()];
    if (by) this.#step(by);
  }
}
