// Analysing the open document again: for another side, or because an earlier version read it.

import { ApiError, get, post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { hasEnded } from "../../jobs/states.js";
import { notice } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";

/** @import { Desk } from "./types.js" */

const PAUSE_MS = 400;

const say = wording({
  outdated: [
    "An earlier version of Pincite made this analysis. To correct its facts, analyse it again. Your decisions are kept.",
    "本次分析由旧版 Pincite 完成。如需更正要素，请重新分析，已有的处理意见将予保留。",
  ],
  again: ["Analyse again", "重新分析"],
});

/**
 * Retries the job, waits for it, and shows its new revision. A locked file asks for its password.
 * @param {Desk} desk
 * @param {{ side?: string }} changes
 */
export function analyseAgain(desk, changes = {}) {
  return desk.unlocking(async (/** @type {string} */ password) => {
    let job = await post(`${desk.path}/retry`, { ...changes, password }, desk.signal);
    while (!hasEnded(job)) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      job = await get(desk.path, {}, desk.signal);
    }
    if (job.error) throw new ApiError(job.error.reason, job.error.message);
    await desk.reload();
  });
}

/**
 * An element that offers a new analysis, once the server has said that this one is outdated.
 * @param {Desk} desk
 */
export function outdatedNotice(desk) {
  const element = h("div");
  const offer = h("button.link", { onclick: action(() => analyseAgain(desk)) }, say("again"));
  async function ask() {
    const { outdated } = await desk.choices();
    fill(element, outdated && notice("warn", say("outdated"), " ", offer));
  }
  // The review can be read without the answer, and a correction would give the same advice.
  if (desk.mayDecide) ask().catch(() => {});
  return element;
}
