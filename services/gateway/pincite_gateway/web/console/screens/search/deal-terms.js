// The search form's conditions on deal terms. Each row gives one `filter.deal_terms` parameter.

import { get } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { language, wording } from "../../core/wording.js";
import { iconButton, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";

/** @import { DealTermChoice } from "../review/types.js" */

export const PARAMETER = "filter.deal_terms";
const CONDITION = /^([^<>=]*)([<>]=?|=)?(.*)$/s;

const say = wording({
  add: ["Add a deal term", "添加交易条件"],
  remove: ["Remove this condition", "删除此条件"],
  term: ["Deal term", "交易条件"],
  answer: ["Answer", "内容"],
  comparison: ["Comparison", "比较方式"],
  any: ["Any answer", "有约定即可"],
  ">": ["over", "大于"],
  ">=": ["at least", "不小于"],
  "=": ["exactly", "等于"],
  "<=": ["at most", "不大于"],
  "<": ["under", "小于"],
  period: ["60 days", "如 60日"],
  percent: ["30%", "如 30%"],
});

/**
 * The deal terms that can be searched by. Without them the other filters still work.
 * @param {AbortSignal} signal
 * @returns {Promise<DealTermChoice[]>}
 */
export function knownTerms(signal) {
  return get("/v1/deal-terms", { language: language() }, signal).then(
    (listing) => listing.deal_terms,
    () => [],
  );
}

export class TermConditions {
  #terms;
  #rows = h("div.term-rows");
  /** @type {Map<Element, () => string>} */
  #readers = new Map();

  /**
   * @param {DealTermChoice[]} terms
   * @param {string[]} given the conditions of the address
   */
  constructor(terms, given) {
    this.#terms = terms;
    const onclick = () => this.#add(terms[0].name).querySelector("select").focus();
    const add = h("button.button.small", { type: "button", onclick }, icon("plus"), say("add"));
    this.element = h("div.term-conditions", this.#rows, terms.length > 0 && add);
    for (const condition of given) this.#add(condition);
  }

  get values() {
    return [...this.#readers.values()].map((read) => read());
  }

  clear() {
    this.#readers.clear();
    fill(this.#rows);
  }

  /** @param {string} condition */
  #add(condition) {
    const [, name = "", sign = "", value = ""] = CONDITION.exec(condition) ?? [];
    // An address may name a term in words, or one that the packs lack. The server says which.
    const labels = new Map(this.#terms.map((term) => [term.name, term.label]));
    labels.set(name, labels.get(name) ?? name);
    const termOf = () => this.#terms.find((term) => term.name === names.value);
    function onchange() {
      answer = answerControls(termOf(), "", "");
      fill(slot, answer.controls);
    }
    const names = select({ value: name, onchange, "aria-label": say("term") }, [...labels]);
    let answer = answerControls(termOf(), sign, value);
    const slot = h("div.row", answer.controls);
    const onclick = () => {
      this.#readers.delete(row);
      row.remove();
    };
    const row = h("div.row", names, slot, iconButton("close", say("remove"), { onclick }));
    this.#readers.set(row, () => names.value + answer.read());
    this.#rows.append(row);
    return row;
  }
}

/**
 * The controls for a term's answer, and what reads them as the end of a condition.
 * @param {DealTermChoice | undefined} term
 * @param {string} sign
 * @param {string} value
 */
function answerControls(term, sign, value) {
  const attributes = { value, "aria-label": say("answer") };
  if (term?.answers.length) {
    const labels = new Map([["", say("any")]]);
    for (const answer of term.answers) labels.set(answer.value, answer.label);
    labels.set(value, labels.get(value) ?? value);
    const answers = select(attributes, [...labels]);
    return { controls: [answers], read: () => answers.value && `=${answers.value}` };
  }
  const signs = select(
    { value: sign || ">", "aria-label": say("comparison") },
    [">", ">=", "=", "<=", "<"].map((each) => [each, say(each)]),
  );
  const input = h("input", { ...attributes, placeholder: term && say(term.value_kind) });
  return { controls: [signs, input], read: () => input.value.trim() && signs.value + input.value };
}
