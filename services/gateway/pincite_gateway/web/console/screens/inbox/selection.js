// The jobs that are ticked, across pages and filters, and what can be done with them.

import { download, get, may, path } from "../../core/api.js";
import { h, refill } from "../../core/dom.js";
import { compareLink } from "../../core/links.js";
import { language } from "../../core/wording.js";
import { confirmDeletion } from "../../jobs/actions.js";
import { hasAnalysis } from "../../jobs/states.js";
import { iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { menu } from "../../ui/menu.js";
import { action, toast } from "../../ui/toasts.js";
import { say } from "./words.js";

export class Selection extends EventTarget {
  #jobs = new Map();
  #listed = new Set();

  /** Oldest first. */
  get jobs() {
    const time = (job) => new Date(job.create_time);
    return [...this.#jobs.values()].sort((one, other) => time(one) - time(other));
  }

  has(job) {
    return this.#jobs.has(job.id);
  }

  set(jobs, chosen) {
    jobs.forEach((job) => (chosen ? this.#jobs.set(job.id, job) : this.#jobs.delete(job.id)));
    this.dispatchEvent(new Event("change"));
  }

  /** Takes the newer state of those that are ticked. */
  refresh(jobs) {
    const moved = (job) => this.has(job) && this.#jobs.get(job.id).state !== job.state;
    if (jobs.some(moved)) this.set(jobs.filter(moved), true);
    const before = this.#listed;
    this.#listed = new Set(jobs.map(({ id }) => id));
    this.dropDeleted(this.jobs.filter(({ id }) => before.has(id) && !this.#listed.has(id)));
  }

  /** Unticks those that somebody has deleted, and says so. Resolves to the ids that are left. */
  async dropDeleted(suspects = this.jobs) {
    const reasons = await Promise.all(
      suspects.map(({ id }) => get(path`/v1/jobs/${id}`).catch((error) => error)),
    );
    const gone = suspects.filter((job, at) => reasons[at].reason === "NOT_FOUND" && this.has(job));
    if (gone.length) {
      this.set(gone, false);
      toast(say("gone", { count: gone.length }));
    }
    return this.jobs.map(({ id }) => id);
  }
}

export function selectionBar(selection, onChanged) {
  const bar = h("div.selection-bar.row", { hidden: true });
  selection.addEventListener("change", () => {
    bar.hidden = !selection.jobs.length;
    refill(bar, controls(selection, onChanged));
  });
  return bar;
}

function controls(selection, onChanged) {
  const { jobs } = selection;
  const withIds = (work) => async () => {
    const ids = await selection.dropDeleted();
    if (ids.length) await work(ids);
  };
  const compare = withIds((ids) => location.assign(compareLink(ids)));
  const clear = () => selection.set(jobs, false);
  const comparable = jobs.length > 1 && jobs.every(hasAnalysis);
  const button = (name, iconName, work, disabled = false) =>
    h(
      "button.button",
      { onclick: action(work), disabled, "data-focus": name },
      icon(iconName),
      say(name),
    );
  const register = withIds((ids) =>
    download("/v1/register", { method: "POST", body: { ids, language: language() } }),
  );
  async function deleteAll() {
    // Unticked first, or the list would take them for a colleague's deletions.
    clear();
    if (!(await confirmDeletion(jobs))) selection.set(jobs, true);
    onChanged();
  }
  return [
    h("strong", { role: "status" }, say("selected", { count: jobs.length })),
    h(
      "span",
      { title: say("compareHint") },
      button("compare", "compare", compare, !comparable),
    ),
    button("register", "table", register),
    may("ROLE_REVIEW") && exportMenu(withIds),
    may("ROLE_ADMIN") && button("delete", "trash", deleteAll),
    iconButton("close", say("clearSelection"), { onclick: clear }),
  ];
}

function exportMenu(withIds) {
  const item = (format) => ({
    label: say(format),
    run: withIds((ids) => download("/v1/reviews/export", { query: { ids, format } })),
  });
  const button = h("button.button", { "data-focus": "export" }, icon("download"), say("export"));
  return menu(button, ["EXPORT_FORMAT_LABELLED", "EXPORT_FORMAT_JSONL"].map(item));
}
