// The items of a review that stand behind one cell, each with the look of its card.

import { askTerm, termLook } from "../review/panels/deal-terms.js";
import { askFact, factLook } from "../review/panels/facts.js";
import { positionLook } from "../review/panels/positions.js";
import { findingLook } from "../review/panels/risks.js";
import { say } from "./words.js";

/** @import { Desk } from "../review/desk.js" */
/** @typedef {{ item: any, key: string, look: object }} Entry */

/** @type {Record<string, string>} */
const OTHER_SIDE = { a: "b", b: "a" };

/**
 * @param {Desk} desk
 * @param {string} column
 * @returns {Entry[]}
 */
export function entriesOf(desk, column) {
  const [group, name] = partsOf(column);
  const found = LISTS[group]?.(desk, name) ?? [];
  return found.map(([item, look], index) => ({ item, look, key: item.id || `${column} ${index}` }));
}

/**
 * What opens the form that gives an empty cell its value, if it takes one.
 * @param {Desk} desk
 * @param {string} column
 */
export function supplier(desk, column) {
  const [group, name] = partsOf(column);
  if (group === "term" && desk.analysis.type === "contract") return () => askTerm(desk, name);
  return group === "fact" && (() => askFact(desk, name));
}

/**
 * @param {string} column
 * @returns {[string, string]}
 */
function partsOf(column) {
  const dot = column.indexOf(".");
  return [column.slice(0, dot), column.slice(dot + 1)];
}

/**
 * @param {any[] | undefined} items
 * @param {(item: any) => boolean} isWanted
 * @param {(item: any) => object} look
 * @returns {[any, object][]}
 */
function listed(items, isWanted, look) {
  return (items ?? []).filter(isWanted).map((item) => [item, look(item)]);
}

/** @param {{ label?: string, title?: string, message?: string }} item */
function unclearLook({ label, title, message }) {
  return { title: label ?? title, summary: message, doubt: say("CELL_STATE_NOT_UNDERSTOOD") };
}

/**
 * @param {Desk} desk
 * @param {(finding: any) => boolean} isWanted
 */
function risks(desk, isWanted) {
  const { findings, side } = desk.analysis;
  return listed(
    findings,
    (each) => isWanted(each) && each.against !== OTHER_SIDE[side],
    (each) => findingLook(desk, each),
  );
}

/** @type {Record<string, (desk: Desk, name: string) => [any, object][]>} */
const LISTS = {
  document: (desk, name) =>
    risks(desk, (each) => each.severity === `SEVERITY_${name.toUpperCase()}`),
  fact: (desk, name) =>
    listed(
      desk.analysis.fields,
      (each) => each.name === name,
      (each) => factLook(desk, each),
    ),
  term(desk, name) {
    const { deal_terms, validation } = desk.analysis;
    const isNamed = (/** @type {any} */ each) => each.name === name;
    const answers = listed(deal_terms, isNamed, (each) => termLook(desk, each));
    return answers.length ? answers : listed(validation?.unclear_terms, isNamed, unclearLook);
  },
  position(desk, name) {
    const { positions, side } = desk.analysis;
    const raised = risks(desk, (each) => each.position === name);
    const isRaised = (/** @type {any} */ position) =>
      raised.some(([{ against }]) => [position.side, "both"].includes(against));
    const isWanted = (/** @type {any} */ each) =>
      each.id === name && each.side !== OTHER_SIDE[side] && !isRaised(each);
    // A position's id is no item's: only its risk takes a ruling.
    const rest = listed(positions, isWanted, positionLook);
    return [
      ...raised,
      ...rest.map(([{ evidence }, look]) => /** @type {[any, object]} */ ([{ evidence }, look])),
    ];
  },
  finding(desk, name) {
    const isOpen = (/** @type {any} */ check) =>
      check.rule === name && check.verdict === "VERDICT_CANNOT_TELL";
    return [
      ...risks(desk, (each) => each.rule === name && !each.position),
      ...listed(desk.analysis.validation?.checks, isOpen, unclearLook),
    ];
  },
};
