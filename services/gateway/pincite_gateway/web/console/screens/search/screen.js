// Search, and questions, across everything read.

import { fill, h, loadStyles } from "../../core/dom.js";
import { rememberQuery } from "../../core/router.js";
import { pageHead } from "../../ui/controls.js";
import { empty, errorNotice, loading } from "../../ui/states.js";
import { allCollections } from "../collections/all.js";
import { answerCard } from "./answer.js";
import { knownTerms } from "./deal-terms.js";
import { searchForm } from "./form.js";
import { hitList } from "./hits.js";
import { say } from "./words.js";

await loadStyles(import.meta.resolve("./search.css"));

export default async function show({ root, query, signal }) {
  const answer = h("div.search-answer");
  const results = h("div.stack");
  let latest = new AbortController();

  async function search(parameters, asking) {
    latest.abort();
    latest = new AbortController();
    const wanted = AbortSignal.any([signal, latest.signal]);
    rememberQuery(parameters);
    fill(answer, asking && answerCard(parameters, wanted));
    if (Object.keys(parameters).every((name) => name === "collection")) {
      fill(results, h("div.card", empty("search", say("start"), say("startText"))));
      return;
    }
    fill(results, loading());
    try {
      fill(results, await hitList(parameters, wanted));
    } catch (error) {
      if (!wanted.aborted) fill(results, errorNotice(error));
    }
  }

  const [collections, terms] = await Promise.all([allCollections(signal), knownTerms(signal)]);
  const form = searchForm(query, collections, terms, search);
  fill(root, h("div.page", pageHead(say("title"), say("subtitle")), form, answer, results));
  form.elements.query.focus();
  form.requestSubmit();
}
