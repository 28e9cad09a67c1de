// The form: documents, a question, and which agent is asked.

import { upload } from "./api.js";
import { amount, h } from "./dom.js";

const field = (id) => document.getElementById(id);

export class Composer {
  element = field("composer");
  #files = new Map(); // each name, to the promise of its upload's key

  /** `ask(request)` starts the run; `complain(message)` shows a problem. */
  constructor(ask, complain) {
    this.complain = complain;
    this.element.onsubmit = async (event) => {
      event.preventDefault();
      if (field("ask").disabled) return;
      field("ask").disabled = true;
      complain("");
      await this.#request().then(ask).catch((error) => complain(error.message));
      field("ask").disabled = false;
    };
    field("question").onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.element.requestSubmit();
    };
    field("choose").onclick = () => field("files").click();
    field("files").onchange = ({ target }) => {
      for (const file of target.files) this.#add(file);
      target.value = "";
    };
    this.#acceptDrops();
  }

  /** A follow-up keeps its thread's documents and agents. */
  show(followUp) {
    this.element.hidden = false;
    field("agents").hidden = followUp;
    field("question").placeholder = followUp
      ? "Ask a follow-up"
      : "How many lines contain “Daisy” in each chapter?";
    field("address").placeholder = followUp
      ? "Another address or file"
      : "An address, or drop a file";
  }

  clear() {
    field("question").value = field("address").value = "";
    field("added").replaceChildren();
    this.#files.clear();
  }

  focus() {
    field("question").focus({ preventScroll: true });
  }

  async #request() {
    return {
      uploads: await Promise.all(this.#files.values()),
      question: field("question").value,
      addresses: field("address").value.trim().split(/\s+(?=https?:\/\/)/i).filter(Boolean),
      agent: this.element.elements.agent.value,
    };
  }

  #add(file) {
    // A thread takes a second upload of one name for a newer copy of the first.
    let name = file.name;
    for (let n = 2; this.#files.has(name); n++) name = file.name.replace(/(\.\w+)?$/, ` (${n})$1`);
    const state = h("span.quiet", "saving…");
    const remove = () => (this.#files.delete(name), chip.remove());
    const removing = { type: "button", onclick: remove, "aria-label": `Remove ${name}` };
    const chip = field("added").appendChild(h("li", name, state, h("button", removing, "×")));
    const saved = upload(file, name).then(({ key, files, lines }) => {
      state.textContent = files > 1 ? amount(files, "file") : amount(lines, "line");
      return key;
    });
    saved.catch((error) => (remove(), this.complain(error.message)));
    this.#files.set(name, saved);
    this.complain("");
    this.focus();
  }

  #acceptDrops() {
    const over = (event) => {
      const files = event.dataTransfer.types.includes("Files");
      if (files) event.preventDefault();
      this.element.classList.toggle("dropping", files && event.type === "dragover");
    };
    for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, over);
    addEventListener("drop", ({ dataTransfer }) => {
      for (const item of dataTransfer.items) {
        const folder = item.webkitGetAsEntry()?.isDirectory;
        if (folder) this.complain("A folder cannot be dropped: drop its files, or a zip of it.");
        else if (item.kind === "file") this.#add(item.getAsFile());
      }
    });
  }
}
