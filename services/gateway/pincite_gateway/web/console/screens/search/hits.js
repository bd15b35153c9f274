// The passages that a search found, a page at a time.

import { get } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { reviewLink } from "../../core/links.js";
import { badge } from "../../ui/controls.js";
import { empty, notice } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { say } from "./words.js";

const PAGE_SIZE = 20;
const BY_FACT = /^(collection|filter\.(types|parties|date|amount))/;

/** Starts with `pages` pages. The list's `data-pages` says how many it has by now. */
export async function hitList(parameters, signal, pages = 1) {
  const list = h("ol.plain-list.search-hits", { "data-pages": 0 });
  const more = h("div.search-more");
  async function add(page_token) {
    const found = await get(
      "/v1/search",
      { ...parameters, page_size: PAGE_SIZE, page_token },
      signal,
    );
    list.append(...found.hits.map((hit) => hitCard(hit, parameters)));
    list.dataset.pages++;
    const onclick = action(() => add(found.next_page_token));
    fill(more, found.next_page_token && h("button.button", { onclick }, say("more")));
    return found;
  }
  const first = await add("");
  const { hits, total_documents: count, by_meaning } = first;
  for (let token = first.next_page_token; token && list.dataset.pages < pages; ) {
    token = (await add(token)).next_page_token;
  }
  const left = ["waiting", "failed"]
    .filter((name) => first[`${name}_documents`])
    .map((name) => say(name, { count: first[`${name}_documents`] }))
    .join(" ");
  if (!hits.length && first.waiting_documents) {
    const again = h("button.button", { form: "search-form" }, say("again"));
    return h("div.card", empty("clock", say("notYet"), left, again));
  }
  const gap = left && notice("warn", left);
  if (!hits.length) return [gap, h("div.card", empty("search", say("nothing"), say("nothingText")))];
  const how = count ? say("documents", { count }) : say(by_meaning ? "byMeaning" : "byWords");
  return [gap || null, h("p.muted", { role: "status" }, how), list, more];
}

function hitCard(hit, parameters) {
  // Where a fact is the only reason for the hit, its words are the place to open.
  const isByFact = Object.keys(parameters).every((name) => BY_FACT.test(name));
  const evidence = (isByFact && hit.facts[0]?.evidence) || hit.evidence;
  const pages = [...new Set([hit.pages[0], hit.pages.at(-1)])].join("–");
  const place = [
    hit.title && hit.file_name,
    pages && say("page", { pages }),
    hit.heading_path.join(" › "),
  ];
  return h(
    "li.card.search-hit",
    h(
      "div.row",
      h(
        "a.grow",
        { href: reviewLink(hit.job_id, evidence) },
        h("bdi", hit.title || hit.file_name),
      ),
      hit.reference && badge(hit.reference, "info"),
      hit.collection !== "default" && badge(hit.collection),
    ),
    h("p.muted", place.filter(Boolean).join(" · ")),
    hit.facts.map((fact) => factLine(hit, fact)),
    h("blockquote", hit.table_header && h("span.muted", hit.table_header.quote, "\n"), marked(hit)),
    hit.duplicates.length > 0 && h("p.hint.row", say("alike"), hit.duplicates.map(duplicateLink)),
  );
}

function factLine(hit, { kind, value, evidence, corrected }) {
  const shown = kind === "amount" ? number(value, 2) : value;
  return h(
    "p.row.search-fact",
    h("span.muted", say(kind)),
    h("a", { href: reviewLink(hit.job_id, evidence) }, h("mark", shown)),
    corrected && badge(say("corrected"), "info"),
  );
}

function duplicateLink(duplicate) {
  return h("a", { href: reviewLink(duplicate.job_id, duplicate) }, h("bdi", duplicate.file_name));
}

/** Offsets count code points, and so does spreading a string. */
function marked({ evidence, matches }) {
  const characters = [...evidence.quote];
  const between = (from, to) =>
    characters.slice(from - evidence.start, to - evidence.start).join("");
  const parts = [];
  let done = evidence.start;
  for (const { start: from, end } of matches) {
    const start = Math.max(from, done);
    if (end <= start) continue;
    parts.push(between(done, start), h("mark", between(start, end)));
    done = end;
  }
  return [parts, between(done, evidence.end)];
}
