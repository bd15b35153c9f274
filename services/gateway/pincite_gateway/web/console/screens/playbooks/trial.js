// Tries what is in the form against stored contracts.

import { get, path, post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { language } from "../../core/wording.js";
import { badge, checkbox, field } from "../../ui/controls.js";
import { errorNotice, notice } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { sourceOf } from "./drafts.js";
import { say } from "./words.js";

/** @import { Draft, Job } from "./types.js" */
/** @import { Party, Position } from "../review/types.js" */
/** @typedef {{ check: () => Promise<boolean>, titleOf: (id: string) => string }} Positions */

const JOBS_SEARCHED = 100;
/** In the order that they are listed in, each with its tone. */
const TONES = new Map([
  ["POSITION_OUTCOME_OFF", "bad"],
  ["POSITION_OUTCOME_MISSING", "warn"],
  ["POSITION_OUTCOME_NOT_UNDERSTOOD", "warn"],
  ["POSITION_OUTCOME_FALLBACK", "info"],
  ["POSITION_OUTCOME_STANDARD", "good"],
]);

/** The newest contracts with this in their name. @param {string} name @param {AbortSignal} signal @returns {Promise<Job[]>} */
export async function contracts(name, signal) {
  const { jobs } = await get("/v1/jobs", { name, page_size: JOBS_SEARCHED }, signal);
  return jobs.filter((/** @type {any} */ job) => job.digest?.type === "contract");
}

/** @param {Draft} draft @param {Positions} positions @param {AbortSignal} signal */
export function trialCard(draft, positions, signal) {
  /** @type {Map<string, Job>} */
  const ticked = new Map();
  const [list, stale, results] = [h("div.playbook-contracts"), h("div"), h("div.stack")];
  const search = h("input", { type: "search", oninput: find });
  const side = h("input", { placeholder: say("sideHint"), maxlength: 255 });
  let tried = "";

  async function find() {
    const name = search.value;
    try {
      const found = (await contracts(name, signal)).filter(({ id }) => !ticked.has(id));
      const boxes = [...ticked.values(), ...found].map(tick);
      if (name === search.value) fill(list, boxes.length ? boxes : h("p.hint", say("noContracts")));
    } catch (error) {
      if (!signal.aborted) fill(list, errorNotice(error));
    }
  }
  /** @param {Job} job */
  function tick(job) {
    const oninput = () => ticked.delete(job.id) || ticked.set(job.id, job);
    return checkbox(h("bdi", job.file_name), { checked: ticked.has(job.id), oninput });
  }
  const onclick = action(async () => {
    fill(results, !ticked.size && notice("info", say("pickOne")));
    if (!ticked.size || !(await positions.check())) return;
    const body = { source: sourceOf(draft), side: side.value, language: language() };
    const ids = Object.keys(draft.tree.positions);
    tried = body.source.json;
    noteChange();
    for (const job of [...ticked.values()]) {
      const outcome = await post(path`/v1/jobs/${job.id}/playbook-trial`, body, signal).then(
        (trial) => outcomes(job, trial, ids, positions.titleOf),
        errorNotice,
      );
      results.append(h("div.playbook-result", h("h3", h("bdi", job.file_name)), outcome));
    }
  });
  function noteChange() {
    fill(stale, Boolean(tried) && tried !== sourceOf(draft).json && notice("warn", say("stale")));
  }

  find();
  const element = h(
    "section.card",
    h("header.card-head", h("h2", say("trial"))),
    h(
      "div.card-body.stack",
      h("p.hint", say("trialText")),
      field(say("findContract"), search, null),
      list,
      field(say("side"), side, null),
      h("button.button", { onclick }, say("run")),
      stale,
      results,
    ),
  );
  return { element, noteChange };
}

/**
 * @param {Job} job
 * @param {{ positions: Position[], side: string, sides: Party[] }} trial
 * @param {string[]} ids
 * @param {Positions["titleOf"]} titleOf
 */
function outcomes(job, { positions, side, sides }, ids, titleOf) {
  /** @param {string} which */
  function nameOf(which) {
    const party = sides.find((each) => each.side === which);
    return { side: party?.name || party?.label || which.toUpperCase() };
  }
  /** @param {Position} position */
  function item({ title, outcome, message, evidence, side: protects }) {
    const isOthers = ![side, "both"].includes(protects);
    return h(
      "li",
      h("div.row", badge(say(outcome), TONES.get(outcome)), h("strong", h("bdi", title))),
      isOthers && h("p.hint", say("protecting", nameOf(protects))),
      message && h("p", message),
      evidence.map((each) =>
        h("blockquote", h("a", { href: reviewLink(job.id, each) }, each.quote)),
      ),
    );
  }
  const sorted = [...TONES.keys()].flatMap((key) => positions.filter((p) => p.outcome === key));
  const idle = ids.filter((id) => !positions.some((each) => each.id === id));
  return [
    h("p.hint", side ? say("actingFor", nameOf(side)) : say("noSide")),
    h("ul.plain-list", sorted.map(item)),
    idle.length > 0 &&
      h(
        "details",
        h("summary", say("notApplied", { count: idle.length })),
        h("p.hint", say("notAppliedText")),
        idle.map((id) => h("p", h("bdi", titleOf(id)))),
      ),
  ];
}
