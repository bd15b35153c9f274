// What the list and a crawl's own page share.

import { h } from "../../core/dom.js";
import { badge } from "../../ui/controls.js";
import { action } from "../../ui/toasts.js";
import { say } from "./words.js";

export const POLL_SECONDS = 2;

const TONES = {
  CRAWL_STATE_RUNNING: "info",
  CRAWL_STATE_FINISHED: "good",
  CRAWL_STATE_FAILED: "bad",
};

export function stateBadge(crawl) {
  return badge(say(crawl.state), TONES[crawl.state]);
}

export function moreButton(work) {
  const attributes = { onclick: action(work), "data-focus": "more" };
  return h("div.card-body", h("button.button", attributes, say("more")));
}

/** Calls `draw` only when the value differs, so that a refresh keeps what a person has selected. */
export function whenChanged(draw) {
  let drawn;
  return (value) => {
    if (drawn !== (drawn = JSON.stringify(value))) draw(value);
  };
}
