// Small controls that every screen uses.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/** A control under its label. */
export function field(label, control, hint) {
  return h("label.field", h("span.label", label), control, hint && h("span.hint", hint));
}

/** `options` are [value, label] pairs. */
export function select(attributes, options) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value }, label)),
  );
}

export function checkbox(label, attributes) {
  return h("label.check", h("input", { type: "checkbox", ...attributes }), label);
}

export function iconButton(iconName, label, attributes) {
  const named = { type: "button", title: label, "aria-label": label, ...attributes };
  return h("button.button.quiet.square", named, icon(iconName));
}

/** `tone` is "info", "good", "warn", "bad" or nothing. */
export function badge(text, tone) {
  return h("span.badge", { class: tone }, text);
}

/** Buttons of which one is pressed. `options` are [value, label] pairs. */
export function segments(label, options, chosen, onChoose) {
  const buttons = options.map(([value, text]) => {
    function onclick({ currentTarget }) {
      buttons.forEach((button) => (button.ariaPressed = button === currentTarget));
      onChoose(value);
    }
    return h("button", { type: "button", "aria-pressed": value === chosen, onclick }, text);
  });
  return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

/** A screen's heading, with its actions at the far end. */
export function pageHead(title, text, ...actions) {
  return h(
    "header.page-head",
    h("div", h("h1", title), text && h("p", text)),
    h("div.row", actions),
  );
}
