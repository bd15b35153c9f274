// What is being edited. It outlasts a change of screen or of language, until the page is closed.

import { get, path, post, session } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { dialog } from "../../ui/dialogs.js";
import { say } from "./words.js";

/** @import { Draft, Fault, Playbook, Tree } from "./types.js" */

/** @type {Map<string, Draft>} */
const drafts = new Map();

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some(isChanged)) event.preventDefault();
});

/** @param {string} name Empty for a playbook that is not stored yet. */
function keyOf(name) {
  return `${/** @type {any} */ (session.current).tenant}/${name}`;
}

/** @param {Draft} draft */
export function isChanged(draft) {
  return JSON.stringify(draft.tree) !== draft.saved;
}

/** @param {string} name */
export function unsaved(name) {
  const draft = drafts.get(keyOf(name));
  return draft && isChanged(draft) ? draft : undefined;
}

/** @param {string} name */
export function forget(name) {
  drafts.delete(keyOf(name));
}

/** @param {Tree} tree @param {string} [name] @returns {Draft} */
export function beginNew(tree, name = "") {
  const draft = { name, version: 0, tree: { positions: {}, ...tree }, saved: "" };
  drafts.set(keyOf(""), draft);
  return draft;
}

/** The unsaved draft, or else a fresh one. @param {string} name @param {AbortSignal} signal */
export async function draftOf(name, signal) {
  const kept = unsaved(name);
  if (kept || !name) return kept ?? beginNew({});
  /** @type {Playbook} */
  const { version, json } = await get(path`/v1/playbooks/${name}`, {}, signal);
  const tree = { positions: {}, ...JSON.parse(json) };
  const draft = { name, version, tree, saved: JSON.stringify(tree) };
  drafts.set(keyOf(name), draft);
  return draft;
}

/** @param {Draft} draft */
export function sourceOf(draft) {
  return { json: JSON.stringify(draft.tree) };
}

/** A button that asks for a YAML or XLSX file. @param {Node[]} label @param {(work: Promise<Read>) => void} onFile */
export function fileButton(label, onFile) {
  const chooser = h("input", { type: "file", accept: ".xlsx,.yaml,.yml", hidden: true });
  chooser.addEventListener("change", () => {
    if (chooser.files[0]) onFile(read(chooser.files[0]));
    chooser.value = "";
  });
  return [h("button.button", { type: "button", onclick: () => chooser.click() }, label), chooser];
}

/** @typedef {{ name: string, tree: Tree } | undefined} Read */

/** Faults that the form can mend are left for it. @param {File} file @returns {Promise<Read>} */
async function read(file) {
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    Object.assign(reader, { onload, onerror }).readAsDataURL(file),
  );
  const source = { file: String(reader.result).split(",")[1] ?? "" };
  const { playbook, faults } = await post("/v1/playbook-check", { source });
  if (playbook) return { name: file.name.replace(/\.\w+$/, ""), tree: JSON.parse(playbook.json) };
  const items = faults.map((/** @type {Fault} */ { place, position, key, message }) =>
    h("li", [place, position, key].filter(Boolean).join(" · "), ": ", message),
  );
  await ask(say("notImported"), h("ul", items));
  return undefined;
}

/**
 * Shows a dialog, and resolves to whether it was confirmed.
 * @param {string} title
 * @param {unknown} body
 * @param {string} [submit]
 * @param {(values: Record<string, string>) => unknown} [onSubmit]
 */
export function ask(title, body, submit, onSubmit) {
  return dialog({ title, body, submit, onSubmit });
}
