// The cards of the overview.

import { get } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { poll } from "../../core/polling.js";
import { errorNotice, loading } from "../../ui/states.js";

const REFRESH_SECONDS = 3;

export function card(title, aside, ...content) {
  return h("section.card", h("div.card-head", h("h2", title), aside), content);
}

/** An element that shows `draw(answer)`, and again whenever the answer changes. */
export function live(address, query, signal, draw) {
  const element = h("div", loading());
  let drawn = "";
  async function step() {
    try {
      const answer = await get(address, query, signal);
      if (drawn !== (drawn = JSON.stringify(answer))) refill(element, draw(answer));
    } catch (error) {
      drawn = "";
      if (!signal.aborted) fill(element, h("div.card-body", errorNotice(error)));
    }
  }
  poll(step, REFRESH_SECONDS, signal);
  return element;
}
