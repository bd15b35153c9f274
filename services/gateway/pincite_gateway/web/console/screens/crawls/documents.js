import { listed } from "../../core/api.js";
import { cause } from "../../ui/causes.js";
import { h, refill } from "../../core/dom.js";
import { size } from "../../core/format.js";
import { reviewLink } from "../../core/links.js";
import { rememberQuery } from "../../core/router.js";
import { badge, segments } from "../../ui/controls.js";
import { empty } from "../../ui/states.js";
import { toastError } from "../../ui/toasts.js";
import { moreButton, whenChanged } from "./parts.js";
import { say, sayReason } from "./words.js";

const FILTERS = ["", "saved", "gated", "skipped", "failed"];
const GATES = ["login", "email", "captcha"];
const TONES = { saved: "good", failed: "bad", gated: "warn" };

export function documentsCard(address, outcome, signal) {
  const body = h("div");
  let pages = 1;
  const draw = whenChanged(({ items, more }) =>
    refill(
      body,
      items.length ? table(items) : empty("file", say("noDocuments")),
      more && moreButton(() => refresh(++pages)),
    ),
  );
  async function refresh() {
    const asked = outcome;
    const found = await listed(`${address}/documents`, "documents", { outcome }, pages, signal);
    if (asked === outcome) draw(found);
  }
  function choose(chosen) {
    [outcome, pages] = [chosen, 1];
    rememberQuery({ outcome });
    refresh().catch(toastError);
  }
  const choices = FILTERS.map((name) => [name, say(name || "all")]);
  const filter = segments(say("outcome"), choices, outcome, choose);
  const element = h("section.card", h("div.card-head", h("h2", say("documents")), filter), body);
  return { element, refresh };
}

function table(documents) {
  const heads = [h("th", say("document")), h("th", say("outcome")), h("th.number", say("size"))];
  const rows = documents.map(row);
  return h("div.scroll-x", h("table.table", h("thead", h("tr", heads)), h("tbody", rows)));
}

function row(found) {
  const standing = GATES.includes(found.reason) ? "gated" : found.outcome;
  const name = found.file_name || found.title;
  const review = { href: reviewLink(found.job_id), "data-focus": found.job_id };
  return h(
    "tr",
    h("td.crawl-address", h("div", found.job_id ? h("a", review, name) : name), source(found.url)),
    h(
      "td.crawl-outcome",
      h("div.row", badge(say(standing), TONES[standing]), sayReason(found.reason)),
      h("div.hint", cause(found.detail)),
    ),
    h("td.number", found.size_bytes > 0 && size(found.size_bytes)),
  );
}

/** An imported crawl's addresses are a caller's, and could be of any scheme. */
function source(url) {
  const outward = { href: url, target: "_blank", rel: "noopener noreferrer", "data-focus": url };
  return /^https?:\/\//.test(url) ? h("a.hint", outward, url) : h("span.hint", url);
}
