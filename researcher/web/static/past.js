// The drawer of past runs.

import { badge } from "./answer.js";
import { call } from "./api.js";
import { fill, h, listed } from "./dom.js";

const STEP = 40;

export async function showPast(dialog, list, most = STEP) {
  const { runs, more } = await call("runs", { most });
  const entry = ({ run, question, status, agent, sources, created }) => {
    const when = new Date(created).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const about = [listed(sources.slice(0, 3)), agent !== "deep" && agent, when].filter(Boolean);
    return h(
      "a.run",
      { href: `#${new URLSearchParams({ run })}`, onclick: () => dialog.close() },
      h("span.asked", { dir: "auto" }, question),
      h("span.quiet", badge(status), " ", about.join(" · ")),
    );
  };
  const older = h("button", { onclick: () => showPast(dialog, list, most + STEP) }, "Show older");
  const seen = dialog.open ? list.querySelectorAll("a").length : 0;
  fill(list, runs.length ? runs.map(entry) : h("p.quiet", "Nothing was asked yet."), more && older);
  if (!dialog.open) dialog.showModal();
  list.querySelectorAll("a")[seen]?.focus();
}
