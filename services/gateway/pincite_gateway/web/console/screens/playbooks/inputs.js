// Controls that each edit one key.

import { h } from "../../core/dom.js";
import { checkbox, field, select } from "../../ui/controls.js";
import { valuesOf } from "./words.js";

/** @import { Keys } from "./keys.js" */
/** @typedef {{ target: HTMLInputElement }} Typed */

/**
 * @param {Keys} keys
 * @param {Record<string, string>} labels
 */
export function inputsFor(keys, labels) {
  /** @param {string} key @param {string} [hint] */
  function value(key, hint) {
    /** @param {Typed} event */
    const oninput = ({ target }) => keys.set(key, target.value.trim() || null);
    return field(labels[key], h("input", { value: keys.get(key) ?? "", oninput }), hint);
  }

  /** @param {string} key @param {string} [hint] */
  function lines(key, hint) {
    /** @param {Typed} event */
    function oninput({ target }) {
      const typed = target.value.split("\n").map((line) => line.trim());
      keys.set(key, typed.filter(Boolean));
    }
    const text = (keys.get(key) ?? []).join("\n");
    return field(labels[key], h("textarea", { rows: 1, value: text, oninput }), hint);
  }

  /** A text in both languages. @param {string} key @param {string} [hint] */
  function text(key, hint) {
    const given = keys.get(key) ?? "";
    const only = /\p{Script=Han}/u.test(given) ? "zh" : "en";
    const both = typeof given === "object" ? { ...given } : { zh: "", en: "", [only]: given };
    const boxes = Object.entries({ zh: "中文", en: "English" }).map(([lang, placeholder]) => {
      /** @param {Typed} event */
      function oninput({ target }) {
        both[lang] = target.value.trim();
        keys.set(key, both.zh && both.en ? { ...both } : both.zh || both.en);
      }
      const named = { placeholder, "aria-label": `${labels[key]} (${placeholder})` };
      return h("textarea", { rows: 1, lang, value: both[lang], oninput, ...named });
    });
    return group(labels[key], h("div.playbook-pair", boxes), hint);
  }

  /**
   * @param {string} key
   * @param {string} usual The value that holds when the key is not given.
   * @param {[string, string][]} options
   */
  function one(key, usual, options = valuesOf(key)) {
    const chosen = keys.get(key) ?? usual;
    /** @param {Typed} event */
    const oninput = ({ target }) => keys.set(key, target.value || null);
    return field(labels[key], select({ value: chosen, oninput }, including(options, [chosen])));
  }

  /** @param {string} key @param {[string, string][]} options @param {string} [hint] */
  function several(key, options = valuesOf(key), hint = undefined) {
    const ticked = new Set(keys.get(key));
    const boxes = including(options, [...ticked]).map(([each, words]) => {
      /** @param {Typed} event */
      function oninput({ target }) {
        ticked[target.checked ? "add" : "delete"](each);
        keys.set(key, [...ticked]);
      }
      return checkbox(words, { checked: ticked.has(each), oninput });
    });
    return group(labels[key], h("div.playbook-ticks", boxes), hint);
  }

  /** @param {string} key @param {boolean} usual */
  function flag(key, usual) {
    /** @param {Typed} event */
    const oninput = ({ target }) => Object.assign(keys.own, { [key]: target.checked });
    return checkbox(labels[key], { checked: keys.get(key) ?? usual, oninput });
  }

  return { value, lines, text, one, several, flag };
}

/**
 * The options, with any given value that they lack, as from an imported file.
 * @param {[string, string][]} options
 * @param {string[]} values
 */
export function including(options, values) {
  const others = values.filter((value) => !options.some(([known]) => known === value));
  return [...options, ...others.map((value) => [value, value])];
}

/** @param {string} label @param {Node} controls @param {string} [hint] */
function group(label, controls, hint) {
  const named = { role: "group", "aria-label": label };
  const parts = [h("span.label", label), controls, hint && h("span.hint", hint)];
  return h("div.field.playbook-wide", named, parts);
}
