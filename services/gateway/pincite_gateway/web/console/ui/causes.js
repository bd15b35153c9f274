// The server's English sentences, for a screen. `pincite/messages/causes.py` explains the tables.

import { language } from "../core/wording.js";

const SENTENCE_BREAK = /(?<=[.?]) (?=[A-Z`])/;

/** @type {Record<string, Record<string, string>>} */
const tables = await (await fetch("/console/causes.json")).json();

/**
 * Without commands and settings, and in the console's language.
 * @param {string} [english]
 */
export function cause(english = "") {
  const plain = english.split(SENTENCE_BREAK).map((each) => replaced(each, tables.plain));
  const text = [...new Set(plain)].filter(Boolean).join(" ");
  if (language() !== "zh") return text;
  const sentences = text.split(SENTENCE_BREAK).map((each) => replaced(each, tables.zh));
  return sentences.join(" ").replaceAll("。 ", "。");
}

/**
 * @param {string} sentence
 * @param {Record<string, string>} table
 */
function replaced(sentence, table) {
  const whole = (/** @type {string} */ text) => (Object.hasOwn(table, text) ? table[text] : text);
  if (Object.hasOwn(table, sentence)) return table[sentence];
  for (const [english, replacement] of Object.entries(table)) {
    const pieces = english.split("{}").map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
    const parts = new RegExp(`^${pieces.join("(.*?)")}$`).exec(sentence)?.slice(1);
    if (!parts) continue;
    let next = 0;
    return replacement.replace(/\{(\d?)\}/g, (_, at) => whole(parts[at ? Number(at) : next++]));
  }
  return sentence;
}
