// Search, and questions, across everything read.

import { get, withQuery } from "../../core/api.js";
import { fill, h, loadStyles } from "../../core/dom.js";
import { rememberQuery } from "../../core/router.js";
import { language } from "../../core/wording.js";
import { pageHead } from "../../ui/controls.js";
import { empty, errorNotice, loading } from "../../ui/states.js";
import { allCollections } from "../collections/all.js";
import { answerCard } from "./answer.js";
import { knownTerms } from "./deal-terms.js";
import { searchForm } from "./form.js";
import { hitList } from "./hits.js";
import { interpreted, interpretedNotice } from "./interpretation.js";
import { say } from "./words.js";

await loadStyles(import.meta.resolve("./search.css"));

export default async function show({ root, query, signal }) {
  const formSlot = h("div.stack");
  const answer = h("div.search-answer");
  const results = h("div.stack");
  const note = h("div.search-note");
  let latest = new AbortController();
  // Words from the address, or that the user chose to keep, are not interpreted again.
  let literal = "";
  let left = history.state;

  async function search(parameters, asking) {
    latest.abort();
    latest = new AbortController();
    const wanted = AbortSignal.any([signal, latest.signal]);
    const { pages, top } = left ?? {};
    left = null;
    fill(note);
    fill(answer, asking && answerCard(parameters, wanted));
    fill(results, loading());
    try {
      const isTyped = !asking && parameters.query && parameters.query !== literal;
      const filtered = isTyped && (await interpreted(parameters, wanted));
      if (filtered) {
        searchBy(queryOf(filtered));
        fill(note, interpretedNotice(parameters.query, () => searchBy(queryOf(parameters))));
        return;
      }
      rememberQuery(parameters);
      const isBlank = Object.keys(parameters).every((name) => name === "collection");
      fill(results, isBlank ? start(parameters) : await hitList(parameters, wanted, pages));
      const grid = h("a", { href: withQuery("#/grid", parameters) }, say("inGrid"));
      if (!isBlank) results.prepend(h("p", grid));
      if (top) root.scrollTop = top;
    } catch (error) {
      if (!wanted.aborted) fill(results, errorNotice(error));
    }
  }

  function searchBy(given) {
    literal = given.get("query");
    const form = searchForm(given, { collections, terms, labels }, search);
    fill(formSlot, form);
    form.elements.query.focus({ preventScroll: true });
    form.requestSubmit();
  }

  function start({ collection }) {
    const isMissing = collection && !collections.some(({ name }) => name === collection);
    if (isMissing) return errorNotice({ reason: "NOT_FOUND", message: say("noCollection") });
    return h("div.card", empty("search", say("start"), say("startText")));
  }

  const [collections, terms, labels] = await Promise.all([
    allCollections(signal),
    knownTerms(signal),
    get("/v1/labels", { language: language() }, signal).catch(() => ({ rules: {} })),
  ]);
  // Back finds the place in this entry of the history.
  results.addEventListener("click", () => {
    const pages = Number(results.querySelector("[data-pages]")?.dataset.pages);
    history.replaceState({ pages: pages || 1, top: root.scrollTop }, "");
  });
  const head = pageHead(say("title"), say("subtitle"));
  fill(root, h("div.page", head, formSlot, note, answer, results));
  searchBy(query);
}

function queryOf(parameters) {
  return new URLSearchParams(withQuery("", parameters));
}
