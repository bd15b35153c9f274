// A view in the address: whole, or as the parameters of a collection or a search.

import { rememberQuery } from "../../core/router.js";

/** @import { View } from "./types.js" */

const REPEATED = new Set(["types", "parties", "findings", "deal_terms", "job_ids"]);

/**
 * @param {URLSearchParams} query
 * @returns {View}
 */
export function viewIn(query) {
  if (query.has("view")) return JSON.parse(query.get("view") ?? "{}");
  /** @type {Record<string, any>} */
  const view = {};
  for (const name of query.keys()) {
    if (!/^(collection|batch|query|job_ids|filter(\.[a-z][a-z_]*){1,2})$/.test(name)) continue;
    const parents = name.split(".");
    const last = parents.pop() ?? "";
    let branch = view;
    for (const parent of parents) {
      if (!Object.hasOwn(branch, parent)) branch[parent] = {};
      branch = branch[parent];
    }
    branch[last] = REPEATED.has(last) ? query.getAll(name) : query.get(name);
  }
  return view;
}

/**
 * @param {View} view
 * @param {string} saved the name of the saved view that it started from
 */
export function rememberView(view, saved) {
  rememberQuery({ view: JSON.stringify(view), saved });
}
