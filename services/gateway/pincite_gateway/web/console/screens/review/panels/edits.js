// What a risk puts into the redline: its edits, its fallbacks and its comment for the other side.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { badge, field, select } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialogs.js";
import { action, toastError } from "../../../ui/toasts.js";

/** @import { Desk, Edit, Finding } from "../types.js" */

const LONGEST_WORDING = 5000;
// The code points that the server quotes on either side of an edit, where its paragraph goes on.
const CONTEXT_LENGTH = 40;

/** @type {Record<string, string>} */
const TONES = { RULING_ACCEPTED: "good", RULING_CORRECTED: "info" };

const say = wording({
  proposed: ["For the redline", "修订建议"],
  ACCEPT: ["Keep", "采纳"],
  REWRITE: ["Rewrite", "改写"],
  DROP: ["Drop", "放弃"],
  RULING_ACCEPTED: ["Kept", "已采纳"],
  RULING_CORRECTED: ["Rewritten", "已改写"],
  RULING_REJECTED: ["Dropped", "已放弃"],
  show: ["Show in the document", "在原文中查看"],
  option: ["Wording", "方案"],
  standard: ["Standard", "标准方案"],
  fallback: ["Fallback: {label}", "备选方案：{label}"],
  note: ["Internal note: {note}", "内部提示：{note}"],
  rewriting: ["Rewrite the edit", "改写修订内容"],
  replaces: ["In place of: {words}", "替换原文：{words}"],
  newWords: ["New words", "修改后的文字"],
  comment: ["Comment for the other side", "对方可见的批注"],
  noComment: ["No comment.", "无批注。"],
  neutral: ["A neutral request to discuss the wording.", "仅提请对方协商该处表述。"],
  reword: ["Reword", "修改"],
  stale: [
    "Check that this still fits the edits as you changed them.",
    "请确认该批注与调整后的修订内容一致。",
  ],
  save: ["Save", "保存"],
});

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
export function proposals(desk, finding) {
  const { edits, fallbacks } = finding;
  const note = fallbacks.find(({ label }) => label === finding.fallback)?.note;
  return h(
    "section.proposals",
    h("h3", say("proposed")),
    fallbacks.length > 0 && fallbackPicker(desk, finding),
    note ? h("p.hint", say("note", { note })) : null,
    edits.map((edit, index) => editView(desk, finding, edit, index)),
    commentView(desk, finding),
  );
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
function fallbackPicker(desk, finding) {
  const options = finding.fallbacks.map(({ label }) => [label, say("fallback", { label })]);
  async function onchange() {
    try {
      await desk.decideEdit(finding, "FALLBACK", { value: control.value });
    } catch (error) {
      control.value = finding.fallback;
      toastError(error);
    }
  }
  const attributes = {
    value: finding.fallback,
    disabled: !desk.mayDecide,
    onchange,
    "aria-label": say("option"),
    "data-focus": `${finding.id} fallback`,
  };
  const control = select(attributes, [["", say("standard")], ...options]);
  return control;
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 * @param {Edit} edit
 * @param {number} index
 */
function editView(desk, finding, edit, index) {
  const ruling = edit.decision?.ruling;
  const words = h(
    "button.edit-words",
    { lang: desk.locale, title: say("show"), onclick: () => desk.reveal(placeOf(edit)) },
    isCut(edit.before) ? `…${edit.before.replace(/^[a-z]*[\p{P}\s]*/iu, "")}` : edit.before,
    edit.replaced && h("del", edit.replaced),
    edit.text && h("ins", edit.text),
    isCut(edit.after) ? `${edit.after.replace(/[a-z]*$/i, "")}…` : edit.after,
  );
  /**
   * @param {string} name
   * @param {() => unknown} work
   */
  const button = (name, work = () => desk.decideEdit(finding, name, { index })) => {
    const attributes = { onclick: action(work), "data-focus": `${finding.id} ${index} ${name}` };
    return h("button.button.small", attributes, say(name));
  };
  function rewrite() {
    const hint = edit.replaced && say("replaces", { words: edit.replaced });
    const body = field(say("newWords"), textArea(desk, edit.text), hint);
    return askWords(desk, finding, "REWRITE", { title: say("rewriting"), body, index });
  }
  const isDropped = ruling === "RULING_REJECTED";
  const buttons = [
    (!ruling || isDropped) && button("ACCEPT"),
    button("REWRITE", rewrite),
    !isDropped && button("DROP"),
  ];
  return h(
    "div.edit",
    { class: isDropped && "dropped" },
    words,
    h("div.row", desk.mayDecide && buttons, ruling && badge(say(ruling), TONES[ruling])),
  );
}

/** @param {string} words */
function isCut(words) {
  return [...words].length >= CONTEXT_LENGTH;
}

/**
 * The words to replace or, for an insertion, those beside its place.
 * @param {Edit} edit
 */
function placeOf({ start, end, before, after, boxes }) {
  if (start < end) return { start, end, boxes };
  const [back, on] = [[...before].length, before ? 0 : [...after].length];
  return { start: start - back, end: end + on, boxes };
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
function commentView(desk, finding) {
  const isChanged = finding.edits.some(
    ({ decision }) => decision && decision.ruling !== "RULING_ACCEPTED",
  );
  function reword() {
    const body = field(say("comment"), textArea(desk, finding.comment));
    return askWords(desk, finding, "COMMENT", { title: say("comment"), body, index: 0 });
  }
  return h(
    "div.outward",
    h(
      "p.hint",
      say("comment"),
      " ",
      desk.mayDecide && h("button.link", { onclick: action(reword) }, say("reword")),
    ),
    finding.comment
      ? h("p", { lang: desk.locale }, finding.comment)
      : h("p.hint", say(finding.edits.length ? "noComment" : "neutral")),
    finding.comment && isChanged && h("p.hint", say("stale")),
  );
}

/**
 * @param {Desk} desk
 * @param {string} value
 */
function textArea(desk, value) {
  const limits = { rows: 8, maxlength: LONGEST_WORDING };
  return h("textarea", { name: "value", value, lang: desk.locale, ...limits });
}

/**
 * After a colleague's decision the dialog keeps what was typed. A second submission goes through
 * unless they picked another wording, whose edits are not the ones that were being rewritten.
 * @param {Desk} desk
 * @param {Finding} finding
 * @param {string} name
 * @param {{ title: string, body: Node, index: number }} form
 */
function askWords(desk, finding, name, { title, body, index }) {
  let seen = finding;
  /** @param {{ value: string }} values */
  async function onSubmit({ value }) {
    try {
      await desk.decideEdit(seen, name, { index, value });
    } catch (error) {
      const now = desk.item(finding.id);
      if (now?.fallback === finding.fallback) seen = now;
      throw error;
    }
  }
  return dialog({ title, body, submit: say("save"), onSubmit });
}
