// What stands in for content that is coming, absent or out of reach.

import { h } from "../core/dom.js";
import { wording } from "../core/wording.js";
import { explanation, headline } from "./errors.js";
import { icon } from "./icons.js";

const say = wording({ loading: ["Loading…", "加载中…"], again: ["Try again", "重试"] });

export function loading(text = say("loading")) {
  return h("div.state.loading", { role: "status" }, h("span.spinner"), h("p", text));
}

export function empty(iconName, title, text, ...actions) {
  return h(
    "div.state",
    h("span.state-icon", icon(iconName)),
    h("h2", title),
    text && h("p", text),
    actions.length > 0 && h("div.row", actions),
  );
}

export function failure(error, retry) {
  // An error without a reason is the console's own fault, and its stack belongs in the log.
  if (!error.reason) reportError(error);
  const again = retry ? [h("button.button", { onclick: retry }, icon("retry"), say("again"))] : [];
  const state = empty("alert", headline(error), explanation(error), ...again);
  state.classList.add("failed");
  state.role = "alert";
  return state;
}

/** A line within a screen. `tone` is "info", "good", "warn" or "bad". */
export function notice(tone, ...content) {
  const sign = { info: "info", good: "check" }[tone] ?? "alert";
  const role = tone === "bad" && "alert";
  return h("div.notice", { class: tone, role }, icon(sign), h("div", content));
}

export function errorNotice(error) {
  return notice("bad", h("strong", headline(error)), " ", explanation(error));
}
