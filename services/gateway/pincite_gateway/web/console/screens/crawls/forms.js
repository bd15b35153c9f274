// The dialogs that start and resume a crawl.

import { path, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { field } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { say } from "./words.js";

const MEGABYTE = 1e6;
const MINUTE = 60;

export function startDialog() {
  const site = { name: "url", required: true, placeholder: "https://www.example.com/" };
  const body = [
    field(say("site"), h("input", site)),
    field(say("collection"), h("input", { name: "collection" }), say("collectionHint")),
    field(say("topics"), h("input", { name: "topics" }), say("topicsHint")),
    budgetFields(),
  ];
  async function onSubmit({ url, collection, topics, ...budgets }) {
    const words = topics.split(/[,，、]/).map((word) => word.trim());
    const options = { ...optionsOf(budgets), topics: words.filter(Boolean) };
    const crawl = await post("/v1/crawls", { url, collection, options });
    location.hash = path`#/crawls/${crawl.id}`;
  }
  return dialog({ title: say("start"), body, submit: say("begin"), onSubmit });
}

export function resumeDialog(crawl) {
  const body = [h("p.muted", say("resumeText")), budgetFields(crawl.options)];
  const onSubmit = (budgets) =>
    post(path`/v1/crawls/${crawl.id}/resume`, { options: optionsOf(budgets) });
  return dialog({ title: say("resume"), body, submit: say("resume"), onSubmit });
}

/** A field left empty keeps the server's default, or what the crawl had. */
function budgetFields(options) {
  const amount = (name, value, step = "any") =>
    field(say(name), h("input", { name, type: "number", min: 0, step, value }));
  return h(
    "div.crawl-budgets",
    amount("delay", options?.delay_seconds ?? 1),
    amount("maxPages", options?.max_pages, 1),
    amount("maxMegabytes", options && options.max_bytes / MEGABYTE),
    amount("maxMinutes", options && options.max_seconds / MINUTE),
  );
}

function optionsOf({ delay, maxPages, maxMegabytes, maxMinutes }) {
  return {
    delay_seconds: delay === "" ? undefined : Number(delay),
    max_pages: Number(maxPages),
    max_bytes: String(Math.round(maxMegabytes * MEGABYTE)),
    max_seconds: maxMinutes * MINUTE,
  };
}
