// The form of one playbook, with its trial and its versions.

import { download, get, may, path, post, remove } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { language } from "../../core/wording.js";
import { badge, field, pageHead } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { menu } from "../../ui/menu.js";
import { action, toast, toastError } from "../../ui/toasts.js";
import { ask, fileButton, forget, isChanged, sourceOf } from "./drafts.js";
import { inputsFor } from "./inputs.js";
import { Keys } from "./keys.js";
import { positionList } from "./positions.js";
import { trialCard } from "./trial.js";
import { versionsCard } from "./versions.js";
import { say, valuesOf } from "./words.js";

/** @import { Choices, Draft } from "./types.js" */

/** @param {Draft} draft @param {Choices} choices @param {AbortSignal} signal @param {() => Promise<void>} reload */
export function editor(draft, choices, signal, reload) {
  const stored = draft.version ? draft.name : "";
  const positions = positionList(draft, choices);
  const trial = trialCard(draft, positions, signal);
  const state = h("span");
  function onChange() {
    fill(state, isChanged(draft) && badge(say("unsaved"), "warn"));
    trial.noteChange();
  }
  function afresh() {
    forget(stored);
    return reload();
  }
  const onsubmit = action(async () => {
    if (!(await positions.check()) || !(await save(draft))) return;
    toast(say("saved"));
    if (stored) return afresh();
    forget("");
    location.replace(path`#/playbooks/edit/${draft.name}`);
  });
  const head = pageHead(
    h("bdi", stored || say("new")),
    stored && say("versionN", draft),
    state,
    fileButton([icon("upload"), say("importOver")], (reading) =>
      reading.then((file) => file && load(file.tree), toastError),
    ),
    menu(
      h(
        "button.button",
        { type: "button" },
        say(stored ? "exportAndMore" : "actions"),
        icon("down"),
      ),
      [
        ...(stored ? exports(draft) : []),
        { label: say("discard"), icon: "undo", run: discard },
        stored &&
          may("ROLE_ADMIN") && { label: say("delete"), icon: "trash", danger: true, run: drop },
      ],
    ),
    h("button.button.primary", { form: "playbook" }, say("save")),
  );

  /** @param {Draft["tree"]} tree */
  async function load(tree) {
    if (isChanged(draft) && !(await confirm("importOver", "discardText"))) return;
    draft.tree = { positions: {}, ...tree };
    await reload();
  }
  async function discard() {
    if (await confirm("discard", "discardText")) leave();
  }
  async function drop() {
    const onSubmit = () => remove(path`/v1/playbooks/${stored}`);
    if (await confirm("delete", "deleteText", onSubmit)) leave();
  }
  function leave() {
    forget(stored);
    location.hash = "#/playbooks";
  }

  const listeners = { onsubmit, oninput: onChange, onclick: onChange };
  const main = h(
    "form.stack",
    { id: "playbook", autocomplete: "off", ...listeners },
    positions.faults,
    scope(draft, choices),
    positions.element,
  );
  const aside = h("div.stack", trial.element, stored && versionsCard(draft, signal, afresh));
  onChange();
  return h("div.page.playbook-editor", head, h("div.playbook-columns", main, aside));
}

/** @param {string} title @param {string} text @param {() => unknown} [onSubmit] */
function confirm(title, text, onSubmit) {
  return ask(say(title), h("p", say(text)), say(title), onSubmit);
}

/** @param {Draft} draft */
function exports({ name, version }) {
  return Object.entries({ xlsx: "Excel (XLSX)", yaml: "YAML" }).map(([format, label]) => {
    const options = { method: "GET", query: { format, version, language: language() } };
    const run = () => download(path`/v1/playbooks/${name}/export`, options);
    return { label, hint: say("exportHint"), icon: "download", run };
  });
}

/** @param {Draft} draft @param {Choices} choices */
function scope(draft, { labels }) {
  const input = inputsFor(new Keys(draft.tree), labels);
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => Object.assign(draft, { name: target.value.trim() });
  const pattern = String.raw`[\p{L}\p{N}_ \-]+`;
  const name = h("input", { value: draft.name, required: true, maxlength: 64, pattern, oninput });
  return h(
    "section.card.card-body.playbook-grid",
    !draft.version && field(say("name"), name, say("nameHint")),
    input.text("title"),
    input.several("kinds", valuesOf("kinds"), say("anyKind")),
    draft.tree.except_kinds && input.several("except_kinds", valuesOf("kinds")),
    input.one("protects", "us"),
    input.one("law", "any"),
    h("div.playbook-wide", input.flag("standalone", false)),
  );
}

/** Resolves to whether it was saved. @param {Draft} draft @returns {Promise<boolean>} */
async function save(draft) {
  const address = path`/v1/playbooks/${draft.name}`;
  /** @param {number} base_version */
  const send = (base_version) => post(address, { base_version, source: sourceOf(draft) });
  try {
    return Boolean(await send(draft.version));
  } catch (error) {
    if (/** @type {any} */ (error).reason !== "CONFLICT" || !draft.version) throw error;
    const theirs = await get(address, {}, undefined);
    const text = h("p", say("conflictText", theirs));
    return ask(say("conflict"), text, say("saveAnyway"), () => send(theirs.version));
  }
}
