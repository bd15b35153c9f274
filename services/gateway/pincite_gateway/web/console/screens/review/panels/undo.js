// Chooses what an undo takes back, and asks first if the last step is a colleague's.

import { session } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { dialog } from "../../../ui/dialogs.js";
import { say as sayPanel } from "./words.js";

/** @typedef {{ number: number, reviewer: string, ruling: string, comment: string }} Step */

const say = wording({
  title: ["Undo what?", "撤销哪一步？"],
  warning: [
    "The last step here was made by {reviewer}. Undoing it removes it for everyone.",
    "最近一步由 {reviewer} 作出，撤销后所有人都将看不到。",
  ],
  mine: ["Mine: {what}", "我的：{what}"],
  theirs: ["{reviewer}: {what}", "{reviewer}：{what}"],
  quoted: ["“{comment}”", "“{comment}”"],
  edit: ["A decision on the redline", "对修订的处理"],
  undo: ["Undo", "撤销"],
});

/**
 * Calls `takeBack` with the number of the step to undo.
 * @param {{ steps: Step[] }} decision
 * @param {(step: number) => Promise<void>} takeBack
 */
export async function askStep({ steps }, takeBack) {
  const me = /** @type {any} */ (session.current).reviewer;
  const [last] = steps.slice(-1);
  const mine = steps.findLast(({ reviewer }) => reviewer === me);
  if (!last) return;
  if (last === mine) return takeBack(last.number);
  const { reviewer } = last;
  const options = [
    mine && option(mine, say("mine", { what: described(mine) }), true),
    option(last, say("theirs", { reviewer, what: described(last) }), !mine),
  ];
  await dialog({
    title: say("title"),
    body: [h("p", say("warning", { reviewer })), options],
    submit: say("undo"),
    onSubmit: (/** @type {any} */ { step }) => takeBack(Number(step)),
  });
}

/**
 * @param {Step} step
 * @param {string} label
 * @param {boolean} checked
 */
function option({ number }, label, checked) {
  const radio = h("input", { type: "radio", name: "step", value: number, checked });
  return h("label.check", radio, label);
}

/** @param {Step} step */
function described({ ruling, comment }) {
  const parts = [sayPanel.has(ruling) && sayPanel(ruling), comment && say("quoted", { comment })];
  return parts.filter(Boolean).join(" ") || say("edit");
}
