// "#/crawls" lists the crawls, and "#/crawls/ID" shows one.

import { loadStyles } from "../../core/dom.js";
import { showCrawl } from "./crawl.js";
import { showList } from "./list.js";

await loadStyles(import.meta.resolve("./crawls.css"));

export default function show({ root, params: [id], query, signal }) {
  return id ? showCrawl(root, id, query, signal) : showList(root, signal);
}
