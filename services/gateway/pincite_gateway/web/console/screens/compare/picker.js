// Chooses what to compare: documents that were read already, or new files.

import { cause } from "../../ui/causes.js";
import { ApiError, get, path, post } from "../../core/api.js";
import { h, refill } from "../../core/dom.js";
import { shortTime } from "../../core/format.js";
import { compareLink } from "../../core/links.js";
import { poll } from "../../core/polling.js";
import { checkbox, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toastError } from "../../ui/toasts.js";
import { say } from "./words.js";

const LISTED = 30;
const POLL_SECONDS = 0.5;

export async function picker(ids, signal) {
  /** Jobs, in order. One that is still being read has `waiting`. */
  let chosen = await Promise.all(ids.map((id) => get(path`/v1/jobs/${id}`, {}, signal)));
  let listed = [];
  let latest = new AbortController();
  const order = h("ol.compare-chosen");
  const list = h("ul.plain-list.compare-jobs");
  const start = h("button.button.primary", { onclick: begin }, icon("compare"), say("start"));
  const files = h("input", { type: "file", multiple: true, hidden: true, onchange: addFiles });

  function begin() {
    location.hash = compareLink(chosen.map(({ id }) => id));
  }

  function choose(job, wanted) {
    chosen = chosen.filter((other) => other !== job && (!job.id || other.id !== job.id));
    if (wanted) chosen.push(job);
    draw();
  }

  function draw() {
    start.disabled = chosen.length < 2 || chosen.some(({ waiting }) => waiting);
    refill(order, chosen.map(chosenEntry));
    refill(list, listed.length ? listed.map(listEntry) : h("li.muted", say("noDocuments")));
  }

  function chosenEntry(job) {
    const name = job.file_name;
    const drop = iconButton("close", say("drop", { name }), { onclick: () => choose(job, false) });
    const label = job.waiting ? say("reading", { name }) : name;
    const spinner = job.waiting && h("span.spinner");
    return h("li", h("div.row", h("span.grow.truncate", label), spinner, drop));
  }

  function listEntry(job) {
    const box = checkbox(job.file_name, {
      checked: chosen.some(({ id }) => id === job.id),
      "data-focus": job.id,
      onchange: ({ target }) => choose(job, target.checked),
    });
    return h("li", box, h("span.hint", shortTime(job.create_time)));
  }

  async function find(name) {
    latest.abort();
    latest = new AbortController();
    const wanted = AbortSignal.any([signal, latest.signal]);
    const { jobs } = await get("/v1/jobs", { name, page_size: LISTED }, wanted);
    listed = jobs.filter(({ revision }) => revision > 0);
    draw();
  }

  function addFiles() {
    for (const file of files.files) {
      const job = { file_name: file.name, waiting: true };
      choose(job, true);
      read(file, signal).then(
        (ended) => {
          Object.assign(job, ended, { waiting: false });
          draw();
        },
        (error) => {
          choose(job, false);
          toastError(error);
        },
      );
    }
    files.value = "";
  }

  await find("");
  const oninput = ({ target }) => find(target.value).catch(toastError);
  const label = say("find");
  const search = h("input", { type: "search", placeholder: label, "aria-label": label, oninput });
  const add = h("button.button", { onclick: () => files.click() }, icon("upload"), say("addFiles"));
  return h(
    "div.compare-picker",
    h("section.card", h("div.card-head", h("h2", say("documents")), search), list),
    h(
      "section.card",
      h("div.card-head", h("h2", say("chosen")), add, files),
      h("div.card-body.stack", h("p.muted", say("chooseHint")), order, start),
    ),
  );
}

/** Sends a file, and gives its job once it has an analysis. */
async function read(file, signal) {
  const form = new FormData();
  form.append("file", file, file.name);
  const { id } = await post("/v1/jobs", form, signal);
  const done = new AbortController();
  const job = await new Promise((resolve, reject) => {
    async function look() {
      const now = await get(path`/v1/jobs/${id}`, {}, signal).catch(reject);
      if (now?.end_time) resolve(now);
    }
    poll(look, POLL_SECONDS, AbortSignal.any([signal, done.signal]));
  }).finally(() => done.abort());
  if (job.revision > 0) return job;
  throw new ApiError(job.error?.reason ?? "CANCELLED", `${file.name}: ${cause(job.error?.message)}`);
}
