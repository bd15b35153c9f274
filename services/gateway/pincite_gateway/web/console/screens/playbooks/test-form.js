// The part of a position's form that says what to check, and what the standard is.

import { h, refill } from "../../core/dom.js";
import { field, iconButton, select } from "../../ui/controls.js";
import { inputsFor } from "./inputs.js";
import { isEmpty, Keys, STANDARDS, SUBJECTS } from "./keys.js";
import { say, valuesOf } from "./words.js";

/** @import { Choices, Subject, Tree } from "./types.js" */
/** @typedef {[string, string][]} Options */

/** @param {Keys} keys @param {Choices} choices @returns {Subject | undefined} */
export function subjectOf(keys, choices) {
  const key = SUBJECTS.find((each) => !isEmpty(keys.get(each)));
  if (!key) return undefined;
  const found = [keys.get(key)].flat().map((name) => {
    const unlisted = { key, name, label: name, question: "", value_kind: "", answers: {} };
    return choices.subjects.find((each) => each.key === key && each.name === name) ?? unlisted;
  });
  return found[1] ? { ...found[0], label: found.map(({ label }) => label).join(" / ") } : found[0];
}

/** @param {Keys} keys @param {Choices} choices @param {() => void} redraw */
export function testForm(keys, choices, redraw) {
  const input = inputsFor(keys, choices.labels);
  const subject = subjectOf(keys, choices);
  const answers = answersOf(subject);
  /** @param {string} key */
  const has = (key) => !isEmpty(keys.get(key));
  const mayBound = !keys.get("forbidden") && !answers.length && subject?.key !== "provision";
  const isAction = subject?.key === "action";
  const bound = say("boundHint");
  return [
    subjectPicker(keys, choices, subject, redraw),
    wantedPicker(keys, choices, redraw),
    isAction && [input.several("by"), input.several("modality")],
    (!subject || isAction || has("says")) && wide(input.lines("says", say("linesHint"))),
    ["min", "max"].map((key) => (mayBound || has(key)) && input.value(key, bound)),
    (answers.length > 0 || has("one_of")) && input.several("one_of", answers),
    has("none_of") && input.several("none_of", answers),
    answers.length > 0
      ? input.one("limit", "", [["", "—"], ...answers])
      : (mayBound || has("limit")) && input.value("limit", bound),
    fallbacks(keys, choices, answers),
  ];
}

/** @param {HTMLElement} element */
function wide(element) {
  element.classList.add("playbook-wide");
  return element;
}

/** @param {Subject | undefined} subject @returns {Options} */
function answersOf(subject) {
  if (["forum_side", "forum_home"].includes(subject?.name ?? "")) return valuesOf("forums");
  if (subject?.value_kind === "side") return valuesOf("sides");
  return Object.entries(subject?.answers ?? {}).sort();
}

/**
 * @param {Keys} keys
 * @param {Choices} choices
 * @param {Subject | undefined} chosen
 * @param {() => void} redraw
 */
function subjectPicker(keys, choices, chosen, redraw) {
  const subjects = [...new Set([...choices.subjects, ...(chosen ? [chosen] : [])])];
  /** @param {{ target: HTMLSelectElement }} event */
  function oninput({ target }) {
    const next = target.value ? subjects[Number(target.value)] : undefined;
    if (next) keys.set(next.key, next.key === "action" ? [next.name] : next.name);
    for (const key of [...SUBJECTS, ...STANDARDS, "says", "modality", "on_condition"]) {
      if (key !== next?.key) delete keys.own[key];
    }
    if (!next && keys.builtin)
      keys.own[chosen?.key ?? "term"] = chosen?.key === "action" ? [] : null;
    if ([undefined, chosen?.label].includes(keys.get("title"))) keys.set("title", next?.label);
    redraw();
  }
  const groups = SUBJECTS.map((key) =>
    h(
      "optgroup",
      { label: choices.labels[key] },
      subjects.map((each, value) => each.key === key && h("option", { value }, each.label)),
    ),
  );
  const value = chosen ? subjects.indexOf(chosen) : "";
  const words = h("option", { value: "" }, say("words"));
  const picker = h("select", { value, oninput, "data-focus": "subject" }, words, groups);
  return field(say("subject"), picker, chosen?.question);
}

/** @param {Keys} keys @param {Choices} choices @param {() => void} redraw */
function wantedPicker(keys, { labels }, redraw) {
  const flags = ["required", "forbidden"];
  /** @param {{ target: HTMLSelectElement }} event */
  function oninput({ target }) {
    for (const flag of flags) keys.set(flag, target.value === flag);
    for (const key of target.value === "forbidden" ? ["min", "max", "limit"] : []) {
      keys.set(key, null);
    }
    if (target.value === "forbidden") keys.set("one_of", []);
    redraw();
  }
  const value = flags.find((flag) => keys.get(flag)) ?? "";
  const options = [["", say("bounded")], ...flags.map((flag) => [flag, labels[flag]])];
  return field(say("wanted"), select({ value, oninput, "data-focus": "wanted" }, options), null);
}

/** @param {Keys} keys @param {Choices} choices @param {Options} answers */
function fallbacks(keys, { labels }, answers) {
  /** @type {Tree[]} */
  const list = (keys.get("fallbacks") ?? []).map((/** @type {Tree | string} */ each) =>
    typeof each === "string" ? { value: each } : structuredClone(each),
  );
  const keep = () =>
    keys.set(
      "fallbacks",
      list.filter((each) => Object.keys(each).length),
    );
  const element = h("div.stack.playbook-wide", { oninput: keep });

  /** @param {Tree} fallback @param {number} at */
  function row(fallback, at) {
    const input = inputsFor(new Keys(fallback), labels);
    function onclick() {
      list.splice(at, 1);
      keep();
      draw();
    }
    const name = `${labels.fallback} ${at + 1}`;
    const remove = iconButton("trash", say("remove"), { onclick, class: "small" });
    return h(
      "div.playbook-grid.playbook-fallback",
      { role: "group", "aria-label": name },
      h("div.row.playbook-wide", h("strong.grow", name), remove),
      answers.length ? input.one("value", "", [["", "—"], ...answers]) : input.value("value"),
      input.lines("says"),
      input.text("wording"),
      input.text("note"),
    );
  }
  function add() {
    list.push({});
    draw();
  }
  function draw() {
    const button = { type: "button", onclick: add, "data-focus": "add-fallback" };
    refill(element, list.map(row), h("div", h("button.button.small", button, say("addFallback"))));
  }
  draw();
  return element;
}
