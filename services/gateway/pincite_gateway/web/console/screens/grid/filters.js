// A column's counts by value, the filter that is chosen from them, and the filters in force.

import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { language } from "../../core/wording.js";
import { checkbox, field, select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { say, stateInWords } from "./words.js";

/** @import { ChangeView, Column, Condition, Counts, ValueCount, View } from "./types.js" */

const ORDERED = ["amount", "number", "date", "period", "percent"];
const LIMITS = ["at_least", "at_most", "over", "under"];
const DOUBTFUL = "CELL_STATE_DOUBTFUL";

/**
 * @param {View} view
 * @param {Column} column
 * @param {ChangeView} change
 */
export async function askFilter(view, column, change) {
  const { name, label } = column;
  const others = (view.conditions ?? []).filter((each) => each.column !== name);
  const now = view.conditions?.find((each) => each.column === name) ?? { column: name };
  const asked = { view: { ...view, conditions: others }, column: name, language: language() };
  /** @type {Counts} */
  const counts = await post("/v1/grid/counts", asked, undefined);
  const reviews = [
    ["", say("any")],
    ["true", say("reviewed")],
    ["false", say("unreviewed")],
  ];
  const review = select({ name: "reviewed", value: `${now.reviewed ?? ""}` }, reviews);
  const doubts = { name: "doubtful", checked: Boolean(now.states?.includes(DOUBTFUL)) };

  /** @param {Record<string, string>} typed */
  async function onSubmit(typed) {
    const condition = conditionOf(name, counts.values, typed);
    const conditions = [...others, ...(wordsFor(condition, column).length ? [condition] : [])];
    // A limit that cannot be read is refused here, where it was typed.
    await post("/v1/grid/counts", { view: { ...view, conditions } }, undefined);
    change({ conditions });
  }
  const body = [
    h("div.grid-list", valueBoxes(counts, now), checkbox(say(DOUBTFUL), doubts)),
    counts.has_more && h("p.hint", say("commonest")),
    limitFields(column, now),
    field(say("review"), review, null),
  ];
  await dialog({ title: label, body, submit: say("apply"), onSubmit });
}

/**
 * @param {Counts} counts
 * @param {Condition} now
 */
function valueBoxes({ values, documents: all }, now) {
  return values.map(({ value, text, state, documents }, index) => {
    const checked = Boolean(value ? now.values?.includes(value) : now.states?.includes(state));
    const label = [
      h("span.grow.truncate", { class: !value && "muted" }, text),
      h("meter", { value: documents / all, "aria-hidden": true }),
      h("span.grid-count", number(documents)),
    ];
    return checkbox(label, { name: `value ${index}`, checked });
  });
}

/**
 * @param {Column} column
 * @param {Condition} now
 */
function limitFields({ value_kind }, now) {
  if (value_kind === "text")
    return field(say("contains"), h("input", { name: "contains", value: now.contains }), null);
  const placeholder = say(`${value_kind}Example`);
  const fields = LIMITS.filter((name, index) => index < 2 || now.bounds?.[name]).map((name) =>
    field(say(name), h("input", { name, value: now.bounds?.[name], placeholder }), null),
  );
  return ORDERED.includes(value_kind) && h("div.grid-limits", fields);
}

/**
 * @param {string} column
 * @param {ValueCount[]} counted
 * @param {Record<string, string>} typed
 * @returns {Condition}
 */
function conditionOf(column, counted, typed) {
  const ticked = counted.filter((_, index) => typed[`value ${index}`]);
  const states = ticked.filter(({ value }) => !value).map(({ state }) => state);
  const limits = LIMITS.map((name) => [name, typed[name]?.trim()]).filter(([, text]) => text);
  return {
    column,
    values: ticked.map(({ value }) => value).filter(Boolean),
    states: typed.doubtful ? [...states, DOUBTFUL] : states,
    bounds: Object.fromEntries(limits),
    contains: typed.contains?.trim() ?? "",
    ...(typed.reviewed && { reviewed: typed.reviewed === "true" }),
  };
}

/**
 * @param {Condition} condition
 * @param {Column} [column]
 * @returns {string[]}
 */
function wordsFor(
  { values = [], states = [], bounds = {}, contains, reviewed, column: name },
  column,
) {
  const limits = Object.entries(bounds).filter(([, text]) => text);
  return [
    ...values.map((value) => column?.answers.find((each) => each.value === value)?.label ?? value),
    ...states.map((state) => stateInWords(state, name)),
    ...limits.map(([side, text]) => `${say(side)} ${text}`),
    ...(contains ? [`${say("contains")} ${contains}`] : []),
    ...(reviewed === undefined ? [] : [say(reviewed ? "reviewed" : "unreviewed")]),
  ];
}

/**
 * A button for each thing that narrows the view, which removes it.
 * @param {View} view
 * @param {Column[]} columns
 * @param {ChangeView} change
 */
export function filterChips(view, columns, change) {
  const { conditions = [], query, filter, batch, job_ids } = view;
  /**
   * @param {string} name
   * @param {View} without
   */
  function chip(name, without) {
    const attributes = { onclick: () => change(without), "aria-label": say("remove", { name }) };
    return h("button.button.small.grid-chip", attributes, h("span.truncate", name), icon("close"));
  }
  const searched = [query, ...leavesOf(filter)].filter(Boolean).join(say("comma"));
  return [
    searched &&
      chip(say("labelled", { label: say("search"), text: searched }), { query: "", filter: {} }),
    (batch || job_ids?.length) && chip(say("chosen"), { batch: "", job_ids: [] }),
    ...conditions.map((condition) => {
      const column = columns.find(({ name }) => name === condition.column);
      const text = wordsFor(condition, column).join(say("comma"));
      const name = say("labelled", { label: column?.label ?? condition.column, text });
      return chip(name, { conditions: conditions.filter((each) => each !== condition) });
    }),
  ].filter(Boolean);
}

/**
 * @param {any} value
 * @returns {string[]}
 */
function leavesOf(value) {
  if (typeof value === "string") return value.endsWith("_UNSPECIFIED") ? [] : [value];
  return Object.values(value ?? {}).flatMap(leavesOf);
}
