// Reviewing without a mouse.

import { h, isTyping } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { dialog } from "../../ui/dialogs.js";

const say = wording({
  title: ["Keyboard shortcuts", "键盘快捷键"],
  j: ["Next item", "下一项"],
  k: ["Previous item", "上一项"],
  e: ["The item's next quote", "本项的下一处原文"],
  a: ["Accept", "确认"],
  r: ["Reject", "驳回"],
  c: ["Correct", "更正"],
  m: ["Comment", "备注"],
  u: ["Undo", "撤销"],
});

const ACTION_KEYS = ["a", "r", "c", "m", "u"];

export function listenForShortcuts(side, signal) {
  function onKey(event) {
    if (isTyping(event)) return;
    const { key } = event;
    if (key === "j" || key === "k") side.step(key === "j" ? 1 : -1);
    else if (key === "e") side.nextQuote();
    else if (ACTION_KEYS.includes(key) && !event.repeat) side.press(key);
    else if (key === "?") showShortcuts();
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", onKey, { signal });
}

export function showShortcuts() {
  const rows = ["j", "k", "e", ...ACTION_KEYS].map((key) => [
    h("dt", h("kbd", key)),
    h("dd", say(key)),
  ]);
  dialog({ title: say("title"), body: h("dl.shortcuts", rows) });
}
