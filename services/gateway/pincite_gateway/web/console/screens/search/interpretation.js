// Has the server turn limits typed in the box into filters, and says that it did.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { notice } from "../../ui/states.js";
import { PARAMETER } from "./deal-terms.js";

/** @typedef {Record<string, any>} Parameters */

const say = wording({
  read: ["“{query}” was read as the filters above.", "已将“{query}”转为上方的筛选条件。"],
  literally: ["Search for these words instead", "改为按原文字检索"],
});

/**
 * The parameters with their query's limits as filters, or null if it states none.
 * @param {Parameters} parameters
 * @param {AbortSignal} signal
 */
export async function interpreted(parameters, signal) {
  const asked = { query: parameters.query };
  const { query, filter } = await get("/v1/search/interpretation", asked, signal);
  if (!filter) return null;
  const typed = flattened("filter", filter);
  // A limit that is typed replaces those that were set on the same thing.
  const subjects = new Set(typed.map(([name]) => subjectOf(name)));
  const terms = new Set(filter.deal_terms.map(termOf));
  const earlier = [parameters[PARAMETER] ?? []].flat().filter((each) => !terms.has(termOf(each)));
  const kept = Object.entries(parameters).filter(([name]) => !subjects.has(subjectOf(name)));
  const conditions = [PARAMETER, [...earlier, ...filter.deal_terms]];
  const all = [...kept, ...typed, conditions, ["query", query]];
  return Object.fromEntries(Object.entries(Object.fromEntries(all)).filter(isSet));
}

/**
 * @param {string} query
 * @param {() => void} onclick searches for the words as they were typed
 */
export function interpretedNotice(query, onclick) {
  const undo = h("button.link", { onclick }, say("literally"));
  return notice("info", say("read", { query }), " ", undo);
}

/**
 * A message's fields that are set, under their REST names.
 * @param {string} name
 * @param {any} value
 * @returns {[string, any][]}
 */
function flattened(name, value) {
  if (value?.constructor !== Object) {
    return isSet([name, value]) && value !== "SEVERITY_UNSPECIFIED" ? [[name, value]] : [];
  }
  return Object.entries(value).flatMap(([key, part]) => flattened(`${name}.${key}`, part));
}

/** @param {[string, any]} parameter */
function isSet([, value]) {
  return value.length > 0;
}

/** @param {string} name */
function subjectOf(name) {
  return name.split(".")[1]?.split("_")[0] ?? name;
}

/** @param {string} condition */
function termOf(condition) {
  return condition.split(/[<>=]/)[0];
}
