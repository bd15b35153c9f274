// One position: a line that sums it up, and its form.

import { fill, h, refill } from "../../core/dom.js";
import { badge } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { inputsFor } from "./inputs.js";
import { subjectOf, testForm } from "./test-form.js";
import { inLanguage, say, valuesOf } from "./words.js";

/** @import { Keys } from "./keys.js" */
/** @import { Choices } from "./types.js" */

// `say` fills in what stands in braces, and this hint is about the braces themselves.
const PLACEHOLDERS = { us: "{us}", them: "{them}", standard: "{standard}" };

/**
 * @param {Keys} keys
 * @param {Choices} choices
 * @param {() => string} title
 * @param {() => void} onRemove
 * @returns {HTMLDetailsElement}
 */
export function positionCard(keys, choices, title, onRemove) {
  const summary = h("summary");
  const body = h("div.card-body.stack");
  const sumUp = () => fill(summary, h("strong", h("bdi", title())), " ", gist(keys, choices));
  const draw = () => refill(body, form(keys, choices, draw, onRemove));
  // A built-in playbook has dozens of positions, so a form is drawn only when it is opened.
  const ontoggle = () => body.hasChildNodes() || draw();
  sumUp();
  return h("details.playbook-position", { ontoggle, oninput: sumUp }, summary, body);
}

/** @param {Keys} keys @param {Choices} choices */
function gist(keys, choices) {
  if (keys.get("enabled") === false) return badge(say("off"), "warn");
  const { labels } = choices;
  const subject = subjectOf(keys, choices)?.label;
  const parts = [
    keys.first && say("furtherCase"),
    subject !== inLanguage(keys.get("title")) && subject,
    ...["required", "forbidden"].map((key) => keys.get(key) && labels[key]),
    ...["min", "max"].map((key) => keys.get(key) && `${labels[key]} ${keys.get(key)}`),
  ];
  return h("span.muted", parts.filter(Boolean).join(" · "));
}

/** @param {Keys} keys @param {Choices} choices @param {() => void} redraw @param {() => void} onclick */
function form(keys, choices, redraw, onclick) {
  const input = inputsFor(keys, choices.labels);
  /** @type {[string, string]} */
  const usual = ["", say("usual")];
  /** @type {[string, string][]} */
  const provisions = choices.subjects
    .filter(({ key }) => key === "provision")
    .map(({ name, label }) => [name, label]);
  /** @param {...unknown} controls */
  const grid = (...controls) => h("div.playbook-grid", controls);
  const [every, any] = [say("linesHint"), say("anyLineHint")];
  return [
    keys.builtin && h("p.hint", say("overBuiltin")),
    grid(input.text("title", say("oneLanguage"))),
    h("h3", say("test")),
    grid(testForm(keys, choices, redraw)),
    h("h3", say("finding")),
    grid(input.one("severity", "medium"), input.text("reason"), input.text("note")),
    h("h3", say("cure")),
    grid(
      input.one("edit", "comment"),
      input.text("wording", say("wordingHint", PLACEHOLDERS)),
      input.text("comment"),
    ),
    h(
      "details.playbook-more",
      h("summary", say("more")),
      grid(
        input.value("price_over", say("boundHint")),
        input.one("protects", "", [usual, ...valuesOf("protects")]),
        input.one("law", "any"),
        input.several("kinds", valuesOf("kinds"), say("anyKind")),
        [input.lines("when", every), input.lines("unless", any), input.lines("topic", every)],
        [input.lines("without", any), input.lines("without_nearby", any)],
        [
          input.one("within", "sentence"),
          input.one("negated", "", [usual, ...valuesOf("negated")]),
        ],
        subjectOf(keys, choices)?.key === "action"
          ? input.lines("on_condition", every)
          : input.several("by"),
        ["problem", "cure", "statute", "basis", "heading"].map((key) => input.text(key)),
        input.several("near", provisions),
      ),
    ),
    h(
      "div.row",
      h("div.grow", input.flag("enabled", true)),
      h("button.button.small", { type: "button", onclick }, icon("trash"), say("remove")),
    ),
  ];
}
