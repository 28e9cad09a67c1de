// The page's entry point. The address says what is shown: #run=ID, #job=ID, or a new question.

import { turnOf } from "./answer.js";
import { archive, call, takeToken } from "./api.js";
import { Composer } from "./composer.js";
import { capital, fill } from "./dom.js";
import { watch } from "./live.js";
import { showPast } from "./past.js";
import { Reader } from "./reader.js";

const part = (id) => document.getElementById(id);
const reader = new Reader(archive);
const composer = new Composer(ask, complain);
const verify = (run) => call("verify", { run });
let earlier = null; // the run that a follow-up follows

function complain(message) {
  fill(part("problem"), message && /^[a-z]+ /.test(message) ? capital(message) : message || null);
}

async function ask(request) {
  const { job } = await call("ask", { ...request, earlier });
  history.pushState(null, "", `#job=${job}`);
  follow(job).catch(recover);
}

/** Show the conversation that a run belongs to, or with none, the welcome. */
async function showConversation(run) {
  const address = location.href;
  const { turns, continues } = run ? await call("conversation", { run }) : { turns: [] };
  if (address !== location.href) return;
  const drawn = new Map([...part("turns").children].map((turn) => [turn.dataset.run, turn]));
  fill(part("turns"), turns.map((view) => drawn.get(view.run) ?? turnOf(view, reader, verify)));
  fill(part("live"));
  earlier = continues ? turns.at(-1).run : null;
  part("welcome").hidden = turns.length > 0;
  document.title = turns.length ? `${turns[0].question.slice(0, 80)} · researcher` : "researcher";
  composer.show(Boolean(earlier));
  const turn = [...part("turns").children].find((each) => each.dataset.run === run);
  if (!turn) return composer.focus();
  turn.focus({ preventScroll: true });
  turn.scrollIntoView();
}

async function follow(job) {
  part("welcome").hidden = composer.element.hidden = true;
  const state = await watch(job, part("live"));
  if (!state) return;
  // A run that could not start keeps its question and files in the form.
  if (state.run) composer.clear();
  const run = state.run ?? state.earlier;
  history.replaceState(null, "", run ? `#run=${run}` : "/");
  await showConversation(run);
  if (state.error) recover(new Error(state.error));
}

function recover(error) {
  fill(part("live"));
  composer.show(Boolean(earlier));
  complain(error.message);
  part("problem").scrollIntoView({ block: "center" });
}

async function route() {
  takeToken();
  reader.close();
  complain("");
  fill(part("live"));
  const wanted = new URLSearchParams(location.hash.slice(1));
  const job = wanted.get("job");
  await showConversation(job ? (await call("job", { job })).earlier : wanted.get("run"));
  part("model").textContent = (await call("about")).model;
  if (job) await follow(job);
}

part("past").onclick = () =>
  showPast(part("history"), part("runs")).catch((e) => complain(e.message));
addEventListener("hashchange", () => route().catch(recover));
route().catch(recover);
