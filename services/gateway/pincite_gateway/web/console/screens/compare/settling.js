// Lets the buyer say what a quote does not. It is kept in the address, as "settled=2:tax=excluded".

import { withQuery } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { checkbox, field, select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { notice } from "../../ui/states.js";
import { say } from "./words.js";

/** @typedef {{ ids: string[], settled: string[] }} Asked */
/** @typedef {{ tax_basis: string, tax_rate: string, currency: string }} Supplier */
/** @typedef {{ line: number, name: string, spec: string, unit: string, obstacles: string[] }} Offer */

const OF_LINE = ["unit", "price", "spec"];

/**
 * Asks about a supplier's terms or, with `about`, for what keeps one offer from being ranked.
 * @param {Asked} asked
 * @param {{ place: number, name: string, supplier: Supplier }} quote
 * @param {{ offer: Offer, item: { name: string, spec: string, unit: string } }} [about]
 */
export function settle(asked, { place, name, supplier }, about) {
  const topics = about?.offer.obstacles.map((each) => each.split("_")[0]) ?? ["tax", "currency"];
  const known = {
    tax: supplier.tax_basis,
    rate: supplier.tax_rate.replace("%", ""),
    currency: supplier.currency,
  };
  const bases = ["", "included", "excluded"].map((basis) => [basis, say(basis || "unstated")]);
  const rate = { name: "rate", type: "number", min: 0, max: 99, step: 0.001, value: known.rate };
  const currency = { name: "currency", pattern: "[A-Za-z]{3}", value: known.currency };
  const body = [
    h("p.hint", say("settleHint")),
    topics.includes("tax") && [
      field(say("askTax"), select({ name: "tax", value: known.tax }, bases)),
      field(say("askRate"), h("input", rate)),
    ],
    topics.includes("currency") && field(say("currency"), h("input", currency), say("codeHint")),
    about && lineFields(about.offer, about.item, topics),
  ];

  /** @param {Record<string, string>} values */
  function onSubmit(values) {
    const before = new Map(Object.entries(known));
    const said = Object.entries(values)
      .filter(([what, value]) => value.trim() && value !== before.get(what))
      .map(([what, value]) => {
        const line = OF_LINE.includes(what) ? `.${about?.offer.line}` : "";
        return `${place + 1}${line}:${what}=${value.trim()}${what === "rate" ? "%" : ""}`;
      });
    const settled = new Map([...asked.settled, ...said].map((each) => [each.split("=")[0], each]));
    location.hash = withQuery("#/compare", { job: asked.ids, settled: [...settled.values()] });
  }

  return dialog({
    title: [name, about?.offer.name].filter(Boolean).join(" · "),
    body,
    submit: say("rankAgain"),
    onSubmit,
  });
}

/**
 * @param {Offer} offer
 * @param {{ name: string, spec: string, unit: string }} item
 * @param {string[]} topics
 */
function lineFields(offer, item, topics) {
  const [ours, theirs] = [offer, item].map(({ name, spec }) => `${name} ${spec}`.trim());
  const unitHint = say("unitHint", { unit: item.unit || say("someUnit") });
  const price = { name: "price", type: "number", min: 0.0001, step: 0.0001 };
  return [
    topics.includes("unit") &&
      field(say("askUnit"), h("input", { name: "unit", maxlength: 24 }), unitHint),
    topics.includes("price") && field(say("askPrice"), h("input", price)),
    topics.includes("spec") &&
      checkbox(say("askSpec", { ours, theirs }), { name: "spec", value: "same" }),
  ];
}

/**
 * Says that the ranking rests on the buyer's word, and offers to take it back.
 * @param {Asked} asked
 */
export function settledNotice({ ids, settled }) {
  const undo = h("a", { href: withQuery("#/compare", { job: ids }) }, say("unsettle"));
  const count = settled.length;
  return count > 0 && notice("info", say("settledCount", { count }), " ", undo);
}
