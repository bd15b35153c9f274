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
import { membersNotice } from "./members.js";
import { Side } from "./panels/side.js";
import { outdatedNotice } from "./reanalysis.js";
import { listenForShortcuts } from "./shortcuts.js";
import { unreadState } from "./unread.js";
import { Viewer } from "./viewer/viewer.js";

const SHEETS = [
  "./review.css",
  "./viewer/viewer.css",
  "./panels/panels.css",
  "./panels/lists.css",
  "./panels/proposals.css",
];
await Promise.all(SHEETS.map((sheet) => loadStyles(import.meta.resolve(sheet))));

const BUSY_SECONDS = 1;
// Colleagues may decide, and a better OCR pass or a retry may bring a new revision.
const IDLE_SECONDS = 5;

const say = wording({
  newer: ["There is a newer analysis of this document.", "本文档已有更新的分析结果。"],
  showNewer: ["Show it", "查看"],
});

export default async function show({ root, params: [id = ""], query, signal }) {
  const job = await get(path`/v1/jobs/${id}`, {}, signal);
  setTitle(job.file_name);
  await new ReviewScreen(root, linkedEvidence(query), signal).start(job);
}

/** Follows a job: its progress until there is an analysis, then a desk for each revision. */
class ReviewScreen {
  #root;
  #linked;
  #signal;
  #job;
  #desk = null;
  #sitting = new AbortController();
  #checkNow = () => {};
  #header = new Header(() => this.#checkNow());
  #banner = h("div");
  #outdated = h("div");
  #members = h("div");
  #body = h("div.review-body", loading());

  constructor(root, linked, signal) {
    this.#root = root;
    this.#linked = linked;
    this.#signal = signal;
  }

  async start(job) {
    const banners = h("div.review-banner", this.#banner, this.#outdated, this.#members);
    fill(this.#root, h("div.review", this.#header.element, banners, this.#body));
    await this.#follow(job);
    this.#checkNow = poll(() => this.#check(), this.#pause(), this.#signal, { now: false });
  }

  #pause() {
    return hasEnded(this.#job) ? IDLE_SECONDS : BUSY_SECONDS;
  }

  async #check() {
    try {
      await this.#follow(await get(path`/v1/jobs/${this.#job.id}`, {}, this.#signal));
    } catch (error) {
      // The document stays readable through an outage, but not once it is deleted.
      if (error.reason === "NOT_FOUND") {
        stopScreen();
        fill(this.#root, failure(error));
      }
    }
    return this.#pause();
  }

  async #follow(job) {
    const desk = this.#desk;
    const changed = JSON.stringify(job) !== JSON.stringify(this.#job);
    if (job.member_count !== this.#job?.member_count) {
      fill(this.#members, membersNotice(job, this.#signal));
    }
    this.#job = job;
    this.#header.show(job, desk);
    if (!hasAnalysis(job)) {
      const state = unreadState(job, () => this.#checkNow());
      if (changed) fill(this.#body, state);
    } else if (!desk) {
      this.#open(await fetchReview(job.id, this.#signal));
      if (this.#linked) this.#desk.reveal(this.#linked);
    } else if (!desk.review.revision) {
      if (!job.draft_ready) await desk.reload();
    } else if (job.revision > desk.review.revision && !this.#banner.firstChild) {
      // Not at once, since the reviewer would lose their place.
      const load = h("button.link", { onclick: action(() => desk.reload()) }, say("showNewer"));
      fill(this.#banner, notice("info", say("newer"), " ", load));
    } else {
      await desk.catchUp();
    }
  }

  #open(review) {
    this.#sitting.abort();
    this.#sitting = new AbortController();
    const desk = new Desk(this.#job, review, AbortSignal.any([this.#signal, this.#sitting.signal]));
    desk.addEventListener("revised", ({ detail }) => {
      this.#open(detail);
      this.#checkNow();
    });
    desk.viewer = new Viewer(desk);
    const side = new Side(desk);
    this.#desk = desk;
    fill(this.#banner);
    fill(this.#outdated, outdatedNotice(desk));
    fill(this.#body, desk.viewer.element, side.element);
    this.#header.show(this.#job, desk);
    listenForShortcuts(side, desk.signal);
  }
}
