// A page of jobs that keeps itself current.

import { get } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { poll } from "../../core/polling.js";
import { hasEnded } from "../../jobs/states.js";
import { headline } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { empty, failure, loading, notice } from "../../ui/states.js";
import { JobTable } from "./table.js";
import { say } from "./words.js";

const PAGE_SIZE = 50;
const BUSY_SECONDS = 1;
// Colleagues and programs submit too.
const IDLE_SECONDS = 4;

export class JobList {
  #filter;
  #selection;
  #signal;
  #table;
  /** The tokens of the pages up to the one shown. Replaced, never changed, to spot stale answers. */
  #tokens = [""];
  #problem = h("div.list-problem");
  #content = h("div", loading());
  #pager = h("div.pager");
  #drawn = "";
  element = h("div", this.#problem, this.#content, this.#pager);

  constructor(filter, selection, signal) {
    this.#filter = filter;
    this.#selection = selection;
    this.#signal = signal;
    this.#table = new JobTable(selection, () => this.refresh());
    this.refresh = poll(() => this.#load(), IDLE_SECONDS, signal);
  }

  narrow(filter) {
    this.#filter = filter;
    this.#turnTo([""]);
  }

  #turnTo(tokens) {
    this.#tokens = tokens;
    this.refresh();
  }

  async #load() {
    const tokens = this.#tokens;
    const query = { ...this.#filter, page_size: PAGE_SIZE, page_token: tokens.at(-1) };
    try {
      const { jobs, next_page_token } = await get("/v1/jobs", query, this.#signal);
      if (tokens === this.#tokens) this.#show(jobs, next_page_token);
      return jobs.every(hasEnded) ? IDLE_SECONDS : BUSY_SECONDS;
    } catch (error) {
      if (!this.#signal.aborted) this.#showError(error);
    }
  }

  #show(jobs, nextToken) {
    fill(this.#problem);
    if (!jobs.length && this.#tokens.length > 1) return this.#turnTo(this.#tokens.slice(0, -1));
    this.#selection.refresh(jobs);
    this.#table.show(jobs);
    const drawn = JSON.stringify([jobs.length > 0, this.#filter, this.#tokens, nextToken]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    if (!jobs.length) fill(this.#content, nothing(this.#filter));
    else if (!this.#table.element.isConnected) fill(this.#content, this.#table.element);
    refill(this.#pager, this.#paging(nextToken));
  }

  #showError(error) {
    if (this.#drawn)
      fill(this.#problem, notice("warn", h("strong", headline(error)), " ", say("stale")));
    else fill(this.#content, failure(error, this.refresh));
  }

  #paging(nextToken) {
    const tokens = this.#tokens;
    if (!nextToken && tokens.length === 1) return null;
    const button = (name, to, disabled, ...content) => {
      const onclick = () => {
        this.#turnTo(to);
        this.element.parentElement.scrollIntoView();
      };
      return h("button.button.small", { onclick, disabled, "data-focus": name }, content);
    };
    return [
      button("newer", tokens.slice(0, -1), tokens.length === 1, icon("left"), say("newer")),
      h("span.muted", say("page", { page: tokens.length })),
      button("older", [...tokens, nextToken], !nextToken, say("older"), icon("right")),
    ];
  }
}

function nothing({ attention, ...others }) {
  if (Object.values(others).some(Boolean)) {
    return empty(
      "search",
      say("noMatch"),
      "",
      h("a.button", { href: "#/inbox" }, say("clearFilters")),
    );
  }
  return attention
    ? empty("check", say("allClear"))
    : empty("inbox", say("empty"), say("emptyText"));
}
