// One document under review: its pages beside what was found in them.

import { get, path } from "../../core/api.js";
import { fill, h, loadStyles } from "../../core/dom.js";
import { linkedEvidence } from "../../core/links.js";
import { poll } from "../../core/polling.js";
import { setTitle, stopScreen } from "../../core/router.js";
import { wording } from "../../core/wording.js";
import { hasAnalysis, hasEnded } from "../../jobs/states.js";
import { failure, loading, notice } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { Desk, fetchReview } from "./desk.js";
import { Header } from "./header.js";
import { Side } from "./panels/side.js";
import { listenForShortcuts } from "./shortcuts.js";
import { unreadState } from "./unread.js";
import { Viewer } from "./viewer/viewer.js";

const SHEETS = ["./review.css", "./viewer/viewer.css", "./panels/panels.css", "./panels/lists.css"];
await Promise.all(SHEETS.map((sheet) => loadStyles(import.meta.resolve(sheet))));

const BUSY_SECONDS = 1;
// A better OCR pass, or a colleague's retry, may yet bring a new revision.
const IDLE_SECONDS = 15;

const say = wording({
  newer: ["There is a newer analysis of this document.", "本文档已有更新的分析结果。"],
  showNewer: ["Show it", "查看"],
});

export default async function show({ root, params: [id = ""], query, signal }) {
  const fetchJob = () => get(path`/v1/jobs/${id}`, {}, signal);
  let job = await fetchJob();
  let desk = null;
  let sitting = new AbortController();
  const header = new Header(() => checkNow());
  const banner = h("div.review-banner");
  const body = h("div.review-body");

  function open(review, evidence) {
    sitting.abort();
    sitting = new AbortController();
    desk = new Desk(job, review, AbortSignal.any([signal, sitting.signal]));
    desk.addEventListener("revised", ({ detail }) => open(detail));
    desk.viewer = new Viewer(desk);
    const side = new Side(desk);
    fill(banner);
    fill(body, desk.viewer.element, side.element);
    header.show(job, desk);
    listenForShortcuts(side, desk.signal);
    if (evidence) desk.reveal(evidence);
  }

  async function follow() {
    header.show(job, desk);
    if (!hasAnalysis(job)) {
      if (header.changed)
        fill(
          body,
          unreadState(job, () => checkNow()),
        );
    } else if (!desk) {
      open(await fetchReview(id, signal), linkedEvidence(query));
    } else if (!desk.review.revision) {
      if (!job.draft_ready) await desk.reload();
    } else if (job.revision > desk.review.revision && !banner.firstChild) {
      const onclick = action(() => desk.reload());
      fill(
        banner,
        notice("info", say("newer"), " ", h("button.link", { onclick }, say("showNewer"))),
      );
    }
  }

  async function check() {
    try {
      job = await fetchJob();
      await follow();
    } catch (error) {
      // The document stays readable through an outage, but not once it is deleted.
      if (error.reason === "NOT_FOUND") {
        stopScreen();
        fill(root, failure(error));
      }
    }
    return pause();
  }

  const pause = () => (hasEnded(job) ? IDLE_SECONDS : BUSY_SECONDS);
  setTitle(job.file_name);
  fill(root, h("div.review", header.element, banner, body));
  fill(body, loading());
  await follow();
  const checkNow = poll(check, pause(), signal, { now: false });
}
