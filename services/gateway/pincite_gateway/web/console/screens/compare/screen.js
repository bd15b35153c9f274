// Two versions side by side, or quotes as one table: "#/compare?job=A&job=B".

import { download, get, withQuery } from "../../core/api.js";
import { fill, h, loadStyles } from "../../core/dom.js";
import { compareLink } from "../../core/links.js";
import { language } from "../../core/wording.js";
import { pageHead } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { errorNotice, loading, notice } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { changeList } from "./changes.js";
import { picker } from "./picker.js";
import { quoteTable } from "./quotes.js";
import { roundNotice } from "./round.js";
import { settledNotice } from "./settling.js";
import { sideBySide } from "./sides.js";
import { say } from "./words.js";

await loadStyles(import.meta.resolve("./compare.css"));

export default async function show({ root, query, signal }) {
  const ids = query.getAll("job");
  async function choose(error) {
    const head = pageHead(say("title"), say("subtitle"));
    fill(root, h("div.page", head, error && errorNotice(error), await picker(ids, signal)));
  }
  if (ids.length < 2 || query.has("choose")) return choose();

  fill(root, loading(say("comparing")));
  const asked = { ids, settled: query.getAll("settled"), language: language() };
  try {
    fill(root, result(await get("/v1/comparison", { ...asked, rows: true }, signal), asked));
  } catch (error) {
    if (!["INVALID_REQUEST", "WRONG_STATE"].includes(error.reason)) throw error;
    await choose(error);
  }
}

function result(comparison, asked) {
  const { documents, has_versions, quotes } = comparison;
  const names = documents.map(({ file_name }) => file_name).join(has_versions ? " → " : " · ");
  const save = action(() => download("/v1/comparison/download", { query: asked }));
  const others = withQuery("#/compare", { job: asked.ids, choose: 1 });
  return h(
    "div.page.compare-page",
    { class: has_versions && !quotes && "compare-fitted" },
    pageHead(
      say("title"),
      names,
      has_versions && h("a.button", { href: compareLink(asked.ids.toReversed()) }, say("swap")),
      h("a.button", { href: others }, say("others")),
      h("button.button.primary", { onclick: save }, icon("download"), say("download")),
    ),
    unreadNotices(comparison),
    uncheckedNotice(comparison),
    roundNotice(comparison),
    settledNotice(asked),
    quotes && quoteTable(quotes, documents, asked),
    has_versions && versions(comparison),
  );
}

function unreadNotices({ not_compared, documents }) {
  return documents.map(({ file_name }, place) => {
    const unread = not_compared.filter(({ document }) => document === place);
    const pages = unread.flatMap(({ page }) => page || []).join(", ");
    const headline = h("strong", say(pages ? "unread" : "unreadPart", { name: file_name, pages }));
    const reasons = [...new Set(unread.map(({ reason }) => reason))].join(" ");
    return unread.length > 0 && notice("bad", headline, " ", reasons);
  });
}

function uncheckedNotice({ unchecked }) {
  const rest = unchecked.filter(({ kind }) => kind !== "unread");
  const total = rest.reduce((sum, { count }) => sum + count, 0);
  const kinds = rest.map(({ kind, count }) => `${say(`kind_${kind}`)} ${count}`).join(" · ");
  return total > 0 && notice("warn", h("strong", say("unchecked", { count: total })), " ", kinds);
}

function versions(comparison) {
  const sides = sideBySide(comparison, (key) => list.reveal(key));
  const list = changeList(comparison, (key) => sides.reveal(key));
  return h("div.compare-desk", list.element, sides.element);
}
