// A job's history from the audit log, and its replay.

import { get, lines, path, request } from "../core/api.js";
import { fill, h, loadStyles } from "../core/dom.js";
import { dateTime } from "../core/format.js";
import { language } from "../core/wording.js";
import { badge, checkbox } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { failure, loading, notice } from "../ui/states.js";
import { action } from "../ui/toasts.js";
import { FACTS, REMARKS_IN_CHINESE, actionName, factPhrase, factValue, say } from "./words.js";

await loadStyles(import.meta.resolve("./audit.css"));

const PAGE_SIZE = 500;
const SHORT_HASH = 12;
const SHOWN_DETAILS = ["file_name", "question", "comment", "message"];
const ROUTINE = new Set(["viewed", "stage"]);

/** An element that loads itself. It needs the review role. */
export function historyPanel(jobId) {
  const list = h("div", loading());
  const outcome = h("div.stack", { role: "status" });
  let entries = [];
  let token = "";
  let everything = false;

  async function load(page_token = "") {
    const query = { job_id: jobId, page_size: PAGE_SIZE, page_token };
    const page = await get("/v1/audit/entries", query);
    entries = page_token ? [...entries, ...page.entries] : page.entries;
    token = page.next_page_token;
    draw();
  }

  function draw() {
    const shown = entries.filter((entry) => everything || !ROUTINE.has(entry.action));
    const older = h("button.button.small", { onclick: action(() => load(token)) }, say("older"));
    fill(list, h("ol.history.plain-list", runsOf(shown).map(runItem)), token && older);
  }

  function start() {
    load().catch((error) => fill(list, failure(error, start)));
  }

  function onchange({ target }) {
    everything = target.checked;
    draw();
  }

  const onclick = action(async () => {
    await replay(jobId, outcome);
    await load();
  });
  start();
  return h(
    "div.stack",
    h(
      "div.row",
      h("div.grow", checkbox(say("everything"), { onchange })),
      h("button.button.small", { onclick, title: say("replayHint") }, icon("retry"), say("replay")),
    ),
    outcome,
    list,
  );
}

/** Neighbours that would read alike, such as a scan's pages, become one line with a count. */
function runsOf(entries) {
  const runs = [];
  for (const entry of entries) {
    const run = { entry, facts: factsOf(entry), count: 1 };
    const last = runs.at(-1);
    const alike = ["action", "actor"].every((name) => last?.entry[name] === entry[name]);
    if (alike && last.facts === run.facts && !entry.content) last.count += 1;
    else runs.push(run);
  }
  return runs;
}

function factsOf({ facts }) {
  const short = (value) => (/^[0-9a-f]{64}$/.test(value) ? value.slice(0, SHORT_HASH) : value);
  return Object.keys(FACTS)
    .filter((name) => facts[name])
    .map((name) => factPhrase(name, { value: factValue(short(facts[name])) }))
    .join(" · ");
}

function runItem({ entry, facts, count }) {
  const { details = {}, differences = [] } = entry.content ?? {};
  // A difference names its own item.
  const item = differences.length === 0 && details.item;
  const words = [item, ...SHOWN_DETAILS.map((name) => details[name])].filter(Boolean);
  const who = entry.actor.startsWith("system:") ? "Pincite" : entry.actor_name || entry.actor;
  return h(
    "li",
    { class: ROUTINE.has(entry.action) && "routine" },
    h(
      "div.row",
      h("strong", actionName(entry.action)),
      count > 1 && badge(say("times", { count })),
      h("span.grow.truncate", { title: entry.actor }, who),
      h("time.hint", { datetime: entry.time }, dateTime(entry.time)),
    ),
    words.length > 0 && h("p", words.join(" · ")),
    differences.map(redline),
    facts && h("p.hint", facts),
  );
}

/** The old text and the new apart, since an amount with both in it reads as a third. */
function redline({ name, edits }) {
  const side = (tag, part) =>
    edits.flatMap((edit) => [edit.kept, edit[part] && h(tag, edit[part])]).filter(Boolean);
  const [before, after] = [side("del", "removed"), side("ins", "added")];
  const arrow = before.length > 0 && after.length > 0 && " → ";
  return h("p.audit-redline", h("span.hint", name), " ", before, arrow, after);
}

async function replay(jobId, outcome) {
  const response = await request("POST", path`/v1/jobs/${jobId}/replay`, { body: {} });
  let result = null;
  try {
    for await (const { progress, replay } of lines(response)) {
      result = replay;
      if (progress) fill(outcome, notice("info", doing(progress)));
    }
  } finally {
    fill(outcome, result && replayResult(result));
  }
}

function doing({ pages_done, pages_total: count }) {
  return count ? say("replayingPage", { page: pages_done + 1, count }) : say("replaying");
}

function replayResult({ identical, differences, difference_count: count, faults, caveats }) {
  const remark = ({ reason, message }) =>
    h("p", (language() === "zh" && REMARKS_IN_CHINESE[reason]) || message);
  return [
    notice(
      identical ? "good" : "bad",
      h("strong", say(identical ? "identical" : "different")),
      count > 0 && h("p", say("differences", { count })),
      faults.map(remark),
    ),
    caveats.length > 0 && notice("warn", caveats.map(remark)),
    differences.map(redline),
  ];
}
