// Deal terms: the contract's answers to a lawyer's questions, and adding one that was missed.

import { fill, h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { field, select } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { empty } from "../../../ui/states.js";
import { action } from "../../../ui/toasts.js";
import { askCorrection, rechecking, remarks } from "./decisions.js";
import { card, cardSection, countStanding, rulingOf, unmatchedSection } from "./items.js";
import { sideName } from "./parties.js";
import { shownValue } from "./values.js";
import { say as sayPanel } from "./words.js";

/** @import { Analysis, DealTermChoice, Desk, Field, Panel } from "../types.js" */

// Confidences are calibrated, so below this about one answer in three is wrong.
const SURE = 0.7;

const say = wording({
  terms: ["Deal terms", "交易条件"],
  none: ["No deal term was found", "未识别到交易条件"],
  confidence: ["{percent}% sure", "置信度 {percent}%"],
  others: [
    "A term that is not listed was not found. The contract may still have it.",
    "未列出的交易条件表示未能识别，不代表合同中一定没有约定。",
  ],
  add: ["Add a term", "补充交易条件"],
  save: ["Add", "补充"],
  name: ["Deal term", "交易条件"],
  answer: ["Answer", "内容"],
  period: ["Such as 30 days or 10 working days.", "如“30日”“10个工作日”。"],
  percent: ["Such as 30% or 0.05% per day.", "如“30%”“每日万分之五”。"],
  nothingToAdd: ["Every deal term has its answer.", "所有交易条件均已有内容。"],
});

/** @param {Panel} panel */
export function dealTermsTab(panel) {
  const { analysis, review } = panel.desk;
  /** @type {Field[]} */
  const terms = analysis.deal_terms;
  if (!terms.length && !analysis.contract_kinds.length && !review.unmatched?.deal_terms.length)
    return null;
  const [count, doubts] = [countStanding(terms), terms.filter(isDoubtful).length];
  return { name: "terms", label: say("terms"), count, doubts, draw: () => contents(panel, terms) };
}

/**
 * @param {Panel} panel
 * @param {Field[]} terms
 */
function contents(panel, terms) {
  const { desk } = panel;
  const describe = (/** @type {Field} */ term) => termLook(desk, term);
  const draw = (/** @type {Field} */ term, /** @type {string} */ key) =>
    card(panel, withOriginalInWords(desk.analysis, term), key, describe(term));
  const attributes = { onclick: action(() => askTerm(desk)), "data-focus": "add" };
  return [
    cardSection(panel, "facts terms", null, terms, draw) ?? empty("file", say("none")),
    h("p.hint", say("others")),
    desk.mayDecide && h("button.button.small.more", attributes, icon("plus"), say("add")),
    unmatchedSection(panel, "deal_terms", describe),
  ];
}

/** @param {Field} term */
function isDoubtful(term) {
  return !rulingOf(term) && term.confidence < SURE;
}

/**
 * @param {Analysis} analysis
 * @param {Field} term
 * @returns {string}
 */
function inWords(analysis, term) {
  const isOneSide = term.value_kind === "side" && term.value !== "both";
  if (isOneSide) return sideName(analysis, term.value);
  return term.attributes.answer || shownValue(term, analysis.language);
}

/**
 * @param {Analysis} analysis
 * @param {Field} term
 */
function withOriginalInWords(analysis, term) {
  const { decision, attributes } = term;
  if (!decision?.original) return term;
  const answer = attributes.original_answer;
  const original = inWords(analysis, { ...term, value: decision.original, attributes: { answer } });
  return { ...term, decision: { ...decision, original } };
}

/**
 * @param {Desk} desk
 * @param {Field} term
 */
export function termLook(desk, term) {
  const percent = Math.round(term.confidence * 100);
  async function correct() {
    /** @type {DealTermChoice[]} */
    const choices = (await desk.choices()).deal_terms;
    const choice = choices.find(({ name }) => name === term.name);
    const control = answerField(
      desk.analysis,
      choice ?? { ...term, question: "", answers: [] },
      term,
    );
    await askCorrection(desk, term, term.label, control, { citable: true });
  }
  return {
    title: term.label,
    tone: "fact",
    summary: [
      h("span.value", inWords(desk.analysis, term)),
      " ",
      !rulingOf(term) && h("span.hint.confidence", say("confidence", { percent })),
    ],
    details: h("p.hint", term.attributes.question),
    doubt: isDoubtful(term) && sayPanel("doubtful"),
    correct,
  };
}

/**
 * @param {Analysis} analysis
 * @param {DealTermChoice} choice
 * @param {Field} [term] the answer as it stands
 */
function answerField(analysis, { question, value_kind, answers }, term) {
  if (!answers.length) {
    const value = term ? shownValue(term, analysis.language) : "";
    const input = h("input", { name: "value", value, required: true, autocomplete: "off" });
    return field(say("answer"), input, `${question} ${say(value_kind)}`);
  }
  const options = answers.map(({ value, label }) => [
    value,
    value_kind === "side" && value !== "both" ? sideName(analysis, value) : label,
  ]);
  return field(say("answer"), select({ name: "value", value: term?.value }, options), question);
}

/**
 * @param {Desk} desk
 * @param {string} [wanted] the only term to offer
 */
export async function askTerm(desk, wanted) {
  // Before the wait, during which a click may drop the selection.
  const { body, request } = remarks(desk, true);
  /** @type {Analysis} */
  const analysis = desk.analysis;
  /** @type {DealTermChoice[]} */
  const all = (await desk.choices()).deal_terms;
  const offered = all.filter(({ name }) => name === (wanted ?? name));
  const open = offered.filter(
    ({ name }) => !analysis.deal_terms.some((term) => term.name === name),
  );
  const answer = h("div", open.length > 0 && answerField(analysis, open[0]));
  const onchange = () => fill(answer, answerField(analysis, open[names.selectedIndex]));
  const names = select(
    { name: "name", onchange },
    open.map(({ name, label }) => [name, label]),
  );
  return dialog({
    title: say("add"),
    body: open.length ? [field(say("name"), names), answer, body] : h("p", say("nothingToAdd")),
    submit: open.length > 0 && say("save"),
    onSubmit: (/** @type {any} */ values) => rechecking(desk, () => desk.supply(request(values))),
  });
}
