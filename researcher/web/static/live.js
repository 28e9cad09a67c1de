// A run under way: its plan, steps and progress, and the button that stops it.

import { call } from "./api.js";
import { digits, fill, h } from "./dom.js";

const TODO = { "[x]": "done", "[>]": "doing" };

/** Show a job in `element` until it ends, and give its last state; null if it was left. */
export async function watch(job, element) {
  const question = h("h2.question", { dir: "auto" });
  const [plans, bars, doing] = [h("div"), h("div"), h("span.working", { role: "status" })];
  const steps = h("ol.steps", { role: "log", "aria-label": "Steps" });
  const stop = h("button", { onclick: () => call("stop", { job }) }, "Stop");
  const parts = [question, plans, steps, bars, h("div.bar", doing, stop)];
  const panel = h("article.turn.running", { tabindex: -1 }, parts);
  fill(element, panel);
  for (let last = null; ; await new Promise((resume) => setTimeout(resume, 200))) {
    const state = await call("job", { job });
    if (!panel.isConnected) return null;
    if (state.run || state.error) return state;
    if (JSON.stringify(state) === JSON.stringify(last)) continue;
    question.textContent = state.question;
    doing.textContent = state.stopping ? "Stopping…" : "Working…";
    fill(plans, state.plans.map(planOf));
    if (JSON.stringify(state.steps) !== JSON.stringify(last?.steps)) {
      fill(steps, state.steps.map((step) => h(`li.${step.kind}`, who(step), step.text)));
      steps.scrollTop = steps.scrollHeight;
    }
    fill(bars, state.progress.map(progressOf));
    if (!last) panel.focus();
    last = state;
  }
}

const who = ({ agent }) => (agent ? h("span.quiet", `${agent} `) : null);

function planOf(plan) {
  const todo = (line) => {
    const state = TODO[line.slice(0, 3)] ?? "waiting";
    return h(`li.${state}`, h("span.tick", { role: "img", "aria-label": state }), line.slice(4));
  };
  return h("ul.plan", { "aria-label": "Plan" }, plan.split(/\n(?=\[.\] )/).map(todo));
}

function progressOf(event) {
  const { text, done, total } = event;
  const bar = h("progress", total ? { value: done, max: total } : {});
  const share = total ? `${Math.floor((100 * done) / total)}%` : digits(done);
  return h("label.progress", h("span", who(event), text), bar, share);
}
