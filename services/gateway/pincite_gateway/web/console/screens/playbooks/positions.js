// A playbook's positions, and the faults that the server finds in them.

import { post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/states.js";
import { sourceOf } from "./drafts.js";
import { Keys } from "./keys.js";
import { positionCard } from "./position.js";
import { inLanguage, say } from "./words.js";

/** @import { Choices, Draft, Fault, Tree } from "./types.js" */

/** @param {Draft} draft @param {Choices} choices */
export function positionList(draft, choices) {
  const { positions } = draft.tree;
  const builtin = new Map(
    choices.playbooks.flatMap(({ json }) => Object.entries(JSON.parse(json).positions ?? {})),
  );
  /** @type {Map<string, HTMLDetailsElement>} */
  const cards = new Map();
  const list = h("div");
  const faults = h("div");

  /** @param {string} id @returns {Keys} */
  function keysOf(id) {
    const first = id.includes(".") ? keysOf(id.split(".")[0]) : undefined;
    return new Keys(positions[id] ?? {}, /** @type {Tree} */ (builtin.get(id)), first);
  }
  /** @param {string} id */
  const titleOf = (id) => inLanguage(keysOf(id).get("title")) || say("newPosition");
  /** @param {string} id */
  function draw(id) {
    function remove() {
      delete positions[id];
      card.remove();
    }
    const card = positionCard(keysOf(id), choices, () => titleOf(id), remove);
    cards.set(id, card);
    list.append(card);
  }
  /** @param {string} id */
  function open(id) {
    const card = cards.get(id);
    if (card) card.open = true;
    card?.querySelector("summary")?.focus();
    card?.scrollIntoView({ block: "start" });
  }
  function add() {
    // A job may use two playbooks, and an id that they share would be one position.
    const id = `own_${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
    positions[id] = {};
    draw(id);
    open(id);
  }

  /** @param {Fault} fault */
  function faultItem({ position, key, message }) {
    const link = { type: "button", onclick: () => open(position) };
    const label = choices.labels[key.split(".")[0]] ?? key;
    const title = position && h("button.link", link, h("bdi", titleOf(position)));
    return h("li", title, position && key && " · ", label, ": ", message);
  }
  /** Shows the faults, and resolves to whether there are none. */
  async function check() {
    const { faults: found } = await post("/v1/playbook-check", { source: sourceOf(draft) });
    const items = h("ul", found.map(faultItem));
    fill(faults, found.length > 0 && notice("bad", h("strong", say("faults")), items));
    if (found.length) faults.scrollIntoView({ block: "center" });
    return !found.length;
  }

  for (const id of Object.keys(positions)) draw(id);
  const adding = h("button.button", { type: "button", onclick: add }, icon("plus"), say("add"));
  const element = h(
    "section.card",
    h("header.card-head", h("h2", say("positions")), h("span.hint", say("noPositions"))),
    list,
    h("div.card-body", adding),
  );
  return { element, faults, check, titleOf };
}
