// The passages that a search found, a page at a time.

import { get } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { badge } from "../../ui/controls.js";
import { empty } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { say } from "./words.js";

const PAGE_SIZE = 20;

export async function hitList(parameters, signal) {
  const list = h("ol.plain-list.search-hits");
  const more = h("div.search-more");
  async function add(page_token) {
    const found = await get(
      "/v1/search",
      { ...parameters, page_size: PAGE_SIZE, page_token },
      signal,
    );
    list.append(...found.hits.map(hitCard));
    const onclick = action(() => add(found.next_page_token));
    fill(more, found.next_page_token && h("button.button", { onclick }, say("more")));
    return found;
  }
  const { hits, total_documents: count, by_meaning } = await add("");
  if (!hits.length) return h("div.card", empty("search", say("nothing"), say("nothingText")));
  const how = count ? say("documents", { count }) : say(by_meaning ? "byMeaning" : "byWords");
  return [h("p.muted", { role: "status" }, how), list, more];
}

function hitCard(hit) {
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
        { href: reviewLink(hit.job_id, hit.evidence) },
        h("bdi", hit.title || hit.file_name),
      ),
      hit.reference && badge(hit.reference, "info"),
      badge(hit.collection),
    ),
    h("p.muted", place.filter(Boolean).join(" · ")),
    h("blockquote", hit.table_header && h("span.muted", hit.table_header.quote, "\n"), marked(hit)),
    hit.duplicates.length > 0 && h("p.hint.row", say("alike"), hit.duplicates.map(duplicateLink)),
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
  for (const { start, end } of matches.filter((match) => match.start >= evidence.start)) {
    if (start < done) continue;
    parts.push(between(done, start), h("mark", between(start, end)));
    done = end;
  }
  return [parts, between(done, evidence.end)];
}
