// The table of jobs. It redraws only rows that changed, so the focus and an open menu survive.

import { h, refill } from "../../core/dom.js";
import { dateTime, shortTime, size } from "../../core/format.js";
import { reviewLink } from "../../core/links.js";
import {
  cancel,
  isWorthRetrying,
  jobMenuItems,
  mark,
  mayMark,
  retry,
  retryLabel,
  say as sayAction,
} from "../../jobs/actions.js";
import { formatAndPages, hasEnded, status } from "../../jobs/states.js";
import { typeName } from "../../jobs/types.js";
import { verdict } from "../../jobs/verdict.js";
import { badge, iconButton } from "../../ui/controls.js";
import { menu } from "../../ui/menu.js";
import { action } from "../../ui/toasts.js";
import { say } from "./words.js";

export class JobTable {
  #rows = new Map();
  #jobs = [];
  #body = h("tbody");
  #selection;
  #onChanged;
  #all = h("input", {
    type: "checkbox",
    "aria-label": say("selectAll"),
    onchange: ({ target }) => this.#selection.set(this.#jobs, target.checked),
  });

  constructor(selection, onChanged) {
    this.#selection = selection;
    this.#onChanged = onChanged;
    const heads = ["document", "state", "findings", "added"].map((name) => h("th", say(name)));
    const last = h("th", h("span.screen-reader-only", say("actions")));
    const head = h("thead", h("tr", h("th", this.#all), heads, last));
    this.element = h("table.table.job-table", head, this.#body);
    selection.addEventListener("change", () => this.#showSelection());
  }

  show(jobs) {
    this.#jobs = jobs;
    const rows = new Map(jobs.map((job) => [job.id, this.#row(job)]));
    this.#rows.forEach(({ element }, id) => rows.has(id) || element.remove());
    [...rows.values()].forEach(({ element }, index) => {
      const there = this.#body.children[index] ?? null;
      if (there !== element) this.#body.insertBefore(element, there);
    });
    this.#rows = rows;
    this.#showSelection();
  }

  #row(job) {
    const row = this.#rows.get(job.id) ?? { element: h("tr") };
    const drawn = JSON.stringify(job);
    if (row.drawn === drawn || row.element.querySelector(":popover-open")) return row;
    return { element: refill(row.element, this.#cells(job)), drawn };
  }

  #cells(job) {
    const name = job.file_name;
    const onchange = ({ target }) => this.#selection.set([job], target.checked);
    const label = say("select", { name });
    const added = { datetime: job.create_time, title: dateTime(job.create_time) };
    return [
      h(
        "td",
        h("input", { type: "checkbox", "aria-label": label, "data-focus": "select", onchange }),
      ),
      h("td.job-name", documentCell(job)),
      h("td", status(job)),
      h("td", verdict(job)),
      h("td.muted", h("time", added, shortTime(job.create_time))),
      h("td", this.#actions(job)),
    ];
  }

  #actions(job) {
    const button = (label, work) => {
      const onclick = action(() => work(job).then(this.#onChanged));
      return h("button.button.small", { onclick, "data-focus": "next" }, label);
    };
    const onDeleted = () => {
      this.#selection.set([job], false);
      this.#onChanged();
    };
    const label = say("actionsFor", { name: job.file_name });
    const more = iconButton("more", label, { class: "small", "data-focus": "menu" });
    return h(
      "div.job-actions",
      !hasEnded(job) && button(sayAction("cancel"), cancel),
      hasEnded(job) && isWorthRetrying(job) && button(retryLabel(job), retry),
      mayMark(job) && !job.digest.unruled && button(sayAction("mark"), mark),
      menu(more, jobMenuItems(job, { onChanged: this.#onChanged, onDeleted })),
    );
  }

  #showSelection() {
    const chosen = this.#jobs.filter((job) => this.#selection.has(job)).length;
    this.#all.checked = chosen > 0 && chosen === this.#jobs.length;
    this.#all.indeterminate = chosen > 0 && chosen < this.#jobs.length;
    for (const job of this.#jobs) {
      this.#rows.get(job.id).element.querySelector("input").checked = this.#selection.has(job);
    }
  }
}

function documentCell(job) {
  const { digest, filing } = job;
  const about = [
    digest && typeName(digest),
    filing?.title || digest?.title,
    formatAndPages(job) || size(job.size_bytes),
    job.member_count > 0 && say("members", { count: job.member_count }),
    filing?.collection !== "default" && filing?.collection,
  ].filter(Boolean);
  const link = { href: reviewLink(job.id), title: job.file_name, "data-focus": "open" };
  return [
    h("div", h("a.truncate", link, job.file_name), job.urgent && badge(say("urgent"), "info")),
    h("p.hint.truncate", about.join(" · ")),
  ];
}
