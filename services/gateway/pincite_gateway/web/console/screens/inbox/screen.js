// The inbox: add files, and see where each stands.

import { get, may } from "../../core/api.js";
import { fill, h, loadStyles } from "../../core/dom.js";
import { lastInbox } from "../../core/links.js";
import { rememberQuery } from "../../core/router.js";
import { pageHead } from "../../ui/controls.js";
import { filterBar, filterOf } from "./filters.js";
import { intake } from "./intake.js";
import { JobList } from "./list.js";
import { Selection, selectionBar } from "./selection.js";
import { uploadEvents } from "./uploads.js";
import { say } from "./words.js";

await loadStyles(import.meta.resolve("./inbox.css"));

export default async function show({ root, query, signal }) {
  let filter = (lastInbox.filter = filterOf(query));
  const collections = collectionNames(signal);
  const selection = new Selection();
  const list = new JobList(filter, selection, signal);
  uploadEvents.addEventListener("accepted", list.refresh, { signal });

  function narrow(change) {
    if (signal.aborted) return;
    filter = lastInbox.filter = { ...filter, ...change };
    rememberQuery(filter);
    list.narrow(filter);
  }
  const page = h(
    "div.page",
    pageHead(say("title"), say("subtitle")),
    intake(collections, signal),
    h("section.card", filterBar(filter, collections, narrow), list.element),
    selectionBar(selection, list.refresh),
  );
  fill(root, page);
  // Fetched ahead, so that opening a document waits for nothing but the document. A failure
  // shows then.
  import("../review/screen.js").catch(() => {});
}

/** They are only suggestions, so the inbox works without them. */
async function collectionNames(signal) {
  if (!may("ROLE_REVIEW")) return [];
  const { collections = [] } = await get("/v1/collections", {}, signal).catch(() => ({}));
  return collections.map(({ name }) => name);
}
