// Accepting, rejecting, correcting and commenting.

import { ApiError } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { checkbox, field } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { action, toast } from "../../../ui/toasts.js";
import { askStep } from "./undo.js";
import { say as sayPanel } from "./words.js";

const LONGEST_COMMENT = 2000;

const say = wording({
  accept: ["Accept", "确认"],
  reject: ["Reject", "驳回"],
  correct: ["Correct", "更正"],
  comment: ["Comment", "备注"],
  undo: ["Undo", "撤销"],
  save: ["Save", "保存"],
  correcting: ["Correct: {name}", "更正：{name}"],
  commenting: ["Comment: {name}", "备注：{name}"],
  why: ["Comment (optional)", "备注（可选）"],
  pointThere: ["Cite the selected words", "以所选文字为出处"],
  howToPoint: [
    "To cite other words, select them in the text view first.",
    "如需指定出处，请先在文本视图中选中相应文字。",
  ],
  misread: ["OCR misread these words: the page says this", "OCR 识别有误：页面上写的就是此内容"],
  misreadHint: [
    "Tick this only after looking at the page. Otherwise a fault in its words stays listed.",
    "请核对页面后再勾选。不勾选时，原文自身的问题仍会保留。",
  ],
  theirs: ["{ruling} by {reviewer}: {value}.", "{reviewer} {ruling}：{value}。"],
  notSaved: [
    "Yours was not saved. Look at theirs, and repeat yours if it should stand.",
    "您的操作未保存。请查看最新状态，如仍需修改请再次提交。",
  ],
  rechecked: [
    "Saved. The checks ran again: {gone} withdrawn, {raised} new.",
    "已保存并重新检查：撤回 {gone} 项风险，新增 {raised} 项。",
  ],
});

export function decisionButtons(desk, item, { title, correct, unmatched }) {
  const ruling = item.decision?.ruling;
  const button = (name, key, iconName, work, pressed) => {
    const attributes = {
      onclick: action(work),
      title: `${say(name)} (${key})`,
      "aria-keyshortcuts": key,
      "aria-pressed": pressed,
      "data-focus": `${item.id} ${name}`,
    };
    return h("button.button.small", attributes, icon(iconName), say(name));
  };
  const rule = (name, key, iconName, as) => {
    const isNews = ruling !== as || item.decision.ruled_on;
    const work = () => isNews && decide(desk, item, `ITEM_ACTION_${name.toUpperCase()}`);
    return button(name, key, iconName, work, ruling === as);
  };
  const takeBack = (step) => decide(desk, item, "ITEM_ACTION_UNDO", { step });
  const undo = item.decision && button("undo", "u", "undo", () => askStep(item.decision, takeBack));
  if (unmatched) return h("div.item-actions", undo);
  const read = ruling !== "RULING_SUPPLIED";
  return h(
    "div.item-actions",
    read && rule("accept", "a", "check", "RULING_ACCEPTED"),
    read && rule("reject", "r", "close", "RULING_REJECTED"),
    correct && button("correct", "c", "edit", correct),
    button("comment", "m", "comment", () => askComment(desk, item, title)),
    undo,
  );
}

/** Does `change`, and says so if that raised or withdrew risks. */
export async function rechecking(desk, change) {
  const risks = () => desk.analysis.findings.map(({ id }) => id);
  const before = risks();
  await change();
  const after = risks();
  const lacking = (these, those) => these.filter((id) => !those.includes(id)).length;
  const [gone, raised] = [lacking(before, after), lacking(after, before)];
  if (gone || raised) toast(say("rechecked", { gone, raised }));
}

async function decide(desk, item, action, more) {
  try {
    await rechecking(desk, () => desk.decide(item, action, more));
  } catch (error) {
    throw error.reason === "CONFLICT" ? conflict(desk.item(item.id)) : error;
  }
}

function conflict(now) {
  const { ruling, reviewer } = now?.decision ?? {};
  const value = now?.value ?? now?.message ?? now?.label;
  const theirs = reviewer ? say("theirs", { ruling: sayPanel(ruling), reviewer, value }) : "";
  return new ApiError("CONFLICT", `${theirs} ${say("notSaved")}`);
}

/**
 * A dialog that decides on the item as it was when the dialog opened. After a conflict it keeps
 * what was typed and shows the other ruling, so that a second submission is an informed one.
 */
async function decideInDialog(desk, item, action, { title, body, request }) {
  let seen = item;
  async function onSubmit(values) {
    try {
      await decide(desk, seen, action, request(values));
    } catch (error) {
      if (error.reason === "CONFLICT") seen = desk.item(item.id) ?? seen;
      throw error;
    }
  }
  await dialog({ title, body, submit: say("save"), onSubmit });
  // The button that opened the dialog has been drawn anew.
  document.querySelector(".item.open .item-title")?.focus();
}

function askComment(desk, item, name) {
  const attributes = { name: "comment", rows: 4, required: true, maxlength: LONGEST_COMMENT };
  return decideInDialog(desk, item, "ITEM_ACTION_COMMENT", {
    title: say("commenting", { name }),
    body: field(say("comment"), h("textarea", attributes)),
    request: (values) => values,
  });
}

/** `controls` are named as in `DecideItemRequest`. With `citable`, a passage can be named too. */
export function askCorrection(desk, item, name, controls, { citable = false, isFact } = {}) {
  const { body, request } = remarks(desk, citable, isFact && item);
  const title = say("correcting", { name });
  return decideInDialog(desk, item, "ITEM_ACTION_CORRECT", {
    title,
    body: [controls, body],
    request,
  });
}

/**
 * The end of a form, for a comment and a passage, and what turns its values into a request.
 * The words of a `fact` can be marked as misread, if OCR read them.
 */
export function remarks(desk, citable, fact) {
  const selected = citable && desk.viewer.selection();
  const passage = selected
    ? h(
        "div.field",
        checkbox(say("pointThere"), { name: "cited", checked: true }),
        h("p.quote", h("span.quote-words", selected.quote)),
      )
    : citable && h("p.hint", say("howToPoint"));
  const comment = field(
    say("why"),
    h("textarea", { name: "comment", rows: 2, maxlength: LONGEST_COMMENT }),
  );
  const words = fact && (selected || fact.evidence[0]);
  const misreading =
    words &&
    desk.isReadByOcr(words) &&
    h(
      "div.field",
      checkbox(say("misread"), { name: "misread", checked: Boolean(fact.decision?.misread) }),
      h("span.hint", say("misreadHint")),
    );
  const request = ({ cited, misread, ...values }) => ({
    ...values,
    ...(misread && { misread: true }),
    ...(cited && { passage: { start: selected.start, end: selected.end } }),
  });
  return { body: [misreading, comment, passage], request };
}
