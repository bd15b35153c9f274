// One collection's documents, and how far each is on its way into the index.

import { cause } from "../../ui/causes.js";
import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { isWorthRetrying, retry, retryLabel } from "../../jobs/actions.js";
import { hasEnded } from "../../jobs/states.js";
import { badge } from "../../ui/controls.js";
import { headline } from "../../ui/errors.js";
import { empty } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { collectionLink } from "./importing.js";
import { say } from "./words.js";

const TONES = { parsing: "info", ocr_required: "warn", indexed: "good", failed: "bad" };
const COLUMNS = ["document", "reference", "batch", "state"];

export async function documentTable(collection, query, signal) {
  const [batch, page_token] = [query.get("batch"), query.get("page")];
  const { jobs, next_page_token: page } = await get(
    "/v1/jobs",
    { collection, batch, page_token },
    signal,
  );
  const link = (label, to) =>
    h("a.button.small", { href: collectionLink(collection, to), "data-focus": label }, say(label));
  const links = [
    batch && link("allBatches"),
    page_token && link("newest", { batch }),
    page && link("older", { batch, page }),
  ];
  const head = h(
    "tr",
    COLUMNS.map((name) => h("th", say(name))),
    h("th", h("span.screen-reader-only", say("actions"))),
  );
  return [
    jobs.length
      ? h("div.scroll-x", h("table.table", h("thead", head), h("tbody", jobs.map(row))))
      : empty("folder", say("noDocuments")),
    links.some(Boolean) && h("div.card-body.row", links.filter(Boolean)),
  ];
}

function row(job) {
  const { collection, title, reference, batch } = job.filing;
  const state = job.indexing?.state.replace("IMPORT_STATE_", "").toLowerCase();
  const name = h("bdi", title || job.file_name);
  const again = { onclick: action(() => retry(job)), "data-focus": `retry-${job.id}` };
  const stuck =
    hasEnded(job) &&
    (job.error ? isWorthRetrying(job) : ["failed", "ocr_required"].includes(state));
  return h(
    "tr",
    h(
      "td",
      job.revision ? h("a", { href: reviewLink(job.id), "data-focus": job.id }, name) : name,
      title && h("p.hint", h("bdi", job.file_name)),
    ),
    h("td", reference),
    h(
      "td",
      batch &&
        h(
          "a",
          { href: collectionLink(collection, { batch }), "data-focus": `batch-${job.id}` },
          batch,
        ),
    ),
    h(
      "td",
      state && badge(say(state), TONES[state]),
      h("p.hint", job.error ? headline(job.error) : cause(job.indexing?.reason)),
    ),
    h("td.number", stuck && h("button.button.small", again, retryLabel(job))),
  );
}
