// The reader's text: numbered rows, fetched as they scroll into view and dropped far behind.

import { fill, h } from "./dom.js";

const MOST_WINDOWS = 6;

export class Sheet {
  element = h("div.sheet", { tabindex: 0, role: "document", "aria-label": "Text of the source" });
  #windows = [];
  #fetching = false;

  constructor(fail) {
    this.element.onscroll = () => this.#extend().catch(fail);
  }

  clear() {
    this.#windows = [];
    fill(this.element);
  }

  /** Show a window at its place. `beside({before} | {after})` fetches its neighbours, if any. */
  show(window, beside) {
    this.clear();
    this.place = window;
    this.beside = beside;
    this.element.style.setProperty("--digits", String(window.lines).length);
    this.element.append(this.#draw(window));
    this.#windows = [window];
    const current = this.element.querySelector("mark.current") ?? this.element.querySelector(".at");
    const top = (element) => element.getBoundingClientRect().top;
    const above = this.element.clientHeight / 3;
    if (current) this.element.scrollTop += top(current) - top(this.element) - above;
  }

  #draw({ rows }) {
    const { index, offset, line: at } = this.place;
    const piece = ([text, mark]) => {
      if (mark == null) return text;
      return h(index != null && mark === offset ? "mark.current" : "mark", text);
    };
    const row = ({ line, pieces, counted, resumes, continues }, n) => {
      const gap = n > 0 && line > rows[n - 1].line + 1;
      const flags = Object.entries({ counted, resumes, continues, gap, at: line === at });
      return h(
        ["div.row", ...flags.filter(([, holds]) => holds).map(([name]) => name)].join("."),
        { "data-line": line },
        h("span.text", { dir: "auto" }, pieces.map(piece)),
      );
    };
    return h("div", rows.map(row));
  }

  async #extend() {
    const { element, place } = this;
    const windows = this.#windows;
    if (this.#fetching || !this.beside || !windows.length) return;
    const below = element.scrollHeight - element.scrollTop - element.clientHeight;
    const later = below < 400 && windows.at(-1).end < place.size;
    if (!later && !(element.scrollTop < 400 && windows[0].start > 0)) return;
    this.#fetching = true;
    const where = later ? { after: windows.at(-1).end } : { before: windows[0].start };
    const window = await this.beside(where).finally(() => (this.#fetching = false));
    if (windows === this.#windows) this.#add(window, later);
    await this.#extend();
  }

  #add(window, later) {
    const { element } = this;
    const anchor = later ? element.lastChild : element.firstChild;
    const before = anchor.getBoundingClientRect().top;
    element[later ? "append" : "prepend"](this.#draw(window));
    if (this.#windows[later ? "push" : "unshift"](window) > MOST_WINDOWS) {
      this.#windows[later ? "shift" : "pop"]();
      (later ? element.firstChild : element.lastChild).remove();
    }
    element.scrollTop += anchor.getBoundingClientRect().top - before;
  }
}
