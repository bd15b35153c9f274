// The collections, or at "#/collections/NAME" the documents of one.

import { download, may, post, withQuery } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { poll } from "../../core/polling.js";
import { pageHead } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { empty, errorNotice, loading } from "../../ui/states.js";
import { action, toast } from "../../ui/toasts.js";
import { allCollections } from "./all.js";
import { documentTable } from "./documents.js";
import { collectionLink, importDocuments } from "./importing.js";
import { say } from "./words.js";

const REFRESH_SECONDS = 2;
const COUNTS = ["documents", "indexed", "queued", "parsing", "ocr_required", "failed"];

export default async function show({ root, params: [collection], query, signal }) {
  const card = h("section.card", loading());
  const exportChunks = action(() => download("/v1/chunks", { query: { collection } }));
  const head = pageHead(
    collection ?? say("title"),
    !collection && say("subtitle"),
    collection &&
      h("a.button", { href: withQuery("#/search", { collection }) }, icon("search"), say("search")),
    collection &&
      h("a.button", { href: withQuery("#/grid", { collection }) }, icon("table"), say("grid")),
    !collection &&
      may("ROLE_ADMIN") &&
      h("button.button", { onclick: rebuild }, icon("retry"), say("rebuild")),
    h("button.button", { onclick: exportChunks }, icon("download"), say("export")),
    h(
      "button.button.primary",
      { onclick: () => importDocuments(collection) },
      icon("upload"),
      say("import"),
    ),
  );
  fill(root, h("div.page", head, card));

  async function refresh() {
    const drawing = collection ? documentTable(collection, query, signal) : collectionTable(signal);
    const next = h("div", await drawing.catch(errorNotice));
    // Drawing the same again would lose a selection.
    if (!signal.aborted && !next.isEqualNode(card.firstChild)) refill(card, next);
  }
  poll(refresh, REFRESH_SECONDS, signal);
}

async function collectionTable(signal) {
  const collections = await allCollections(signal);
  if (!collections.length) return empty("folder", say("none"), say("noneText"));
  const head = h(
    "tr",
    h("th", say("name")),
    COUNTS.map((name) => h("th.number", say(name))),
  );
  const rows = collections.map(({ name, ...counts }) =>
    h(
      "tr",
      h("td", h("a", { href: collectionLink(name), "data-focus": name }, h("bdi", name))),
      COUNTS.map((key) => h("td.number", { class: !counts[key] && "muted" }, number(counts[key]))),
    ),
  );
  return h("div.scroll-x", h("table.table", h("thead", head), h("tbody", rows)));
}

function rebuild() {
  async function onSubmit() {
    const { documents: count } = await post("/v1/index/rebuild");
    toast(say("rebuilding", { count }));
  }
  return dialog({
    title: say("rebuild"),
    body: h("p", say("rebuildText")),
    submit: say("rebuild"),
    onSubmit,
  });
}
