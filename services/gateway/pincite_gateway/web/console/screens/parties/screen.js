// The parties, or at "#/parties/ID" the page of one.

import { get, path } from "../../core/api.js";
import { fill, h, loadStyles } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { rememberQuery } from "../../core/router.js";
import { badge, pageHead } from "../../ui/controls.js";
import { empty, errorNotice, loading } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { partyPage } from "./party.js";
import { say } from "./words.js";

await loadStyles(import.meta.resolve("./parties.css"));

/** @typedef {import("./party.js").Party} Party */

const TYPING_MS = 250;

/**
 * @param {{ root: HTMLElement, params: string[], query: URLSearchParams, signal: AbortSignal }} screen
 */
export default async function show({ root, params: [id], query, signal }) {
  if (id) {
    fill(root, await partyPage(id, signal));
    return;
  }
  const list = h("div", loading());
  let timer = 0;
  function oninput() {
    clearTimeout(timer);
    timer = window.setTimeout(search, TYPING_MS);
  }
  const named = { "aria-label": say("find"), placeholder: say("find") };
  const box = h("input.party-search", { type: "search", value: query.get("q"), oninput, ...named });

  /** @param {Party[]} before */
  async function load(before = [], page_token = "") {
    const asked = box.value;
    const page = await get("/v1/parties", { query: asked, page_token }, signal);
    if (asked !== box.value) return;
    const [parties, next] = [[...before, ...page.parties], page.next_page_token];
    const more = h("button.button", { onclick: action(() => load(parties, next)) }, say("more"));
    fill(list, table(parties), next ? h("div.card-body", more) : null);
  }

  function search() {
    if (signal.aborted) return;
    rememberQuery({ q: box.value });
    load().catch((error) => signal.aborted || fill(list, errorNotice(error)));
  }
  const card = h("section.card", h("div.card-head", box), list);
  fill(root, h("div.page", pageHead(say("title"), say("subtitle")), card));
  search();
}

/** @param {Party[]} parties */
function table(parties) {
  if (!parties.length) return empty("folder", say("none"), say("noneText"));
  const head = h(
    "tr",
    h("th", say("name")),
    h("th", say("code")),
    h("th.number", say("contracts")),
  );
  const rows = parties.map(({ id, name, own, credit_code, contract_count }) =>
    h(
      "tr",
      h(
        "td",
        h("a", { href: path`#/parties/${id}` }, h("bdi", name)),
        " ",
        own && badge(say("own")),
      ),
      h("td", credit_code),
      h("td.number", number(contract_count)),
    ),
  );
  return h("div.scroll-x", h("table.table", h("thead", head), h("tbody", rows)));
}
