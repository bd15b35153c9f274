// Both texts, row against row. Unchanged stretches are folded until they are wanted.

import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { badge, segments } from "../../ui/controls.js";
import { keyOf, paragraphs } from "./redline.js";
import { say } from "./words.js";

// A document of more rows opens folded.
const MOST_OPEN = 300;
// Rows that stay open on either side of a change.
const CONTEXT = 1;
const QUIET = ["REDLINE_MARK_KEPT", "REDLINE_MARK_SET_ASIDE"];

/** `onPick` gets the key of a mark that is clicked. `reveal` scrolls to a key's marks. */
export function sideBySide({ rows, documents }, onPick) {
  const runsOf = rows.map(({ before, after }) => [...before, ...after]);
  const changed = runsOf.map((runs) => runs.some(({ mark }) => !QUIET.includes(mark)));
  const text = h("div.compare-text", { tabindex: 0, onclick: pick });
  let unfolders = [];

  function pick({ target }) {
    const key = target.closest("[data-key]")?.dataset.key;
    if (!key) return;
    light(key);
    onPick(key);
  }

  function drawRow(place) {
    const cells = [rows[place].before, rows[place].after].map((runs) =>
      h("div", { class: !runs.length && "compare-gap" }, paragraphs(runs)),
    );
    return h("div.compare-row", { class: changed[place] && "compare-changed" }, cells);
  }

  function fold(places) {
    const label = say("folded", { count: places.length });
    const button = h("button.compare-fold", { onclick: open }, label);
    function open() {
      button.replaceWith(fill(new DocumentFragment(), places.map(drawRow)));
    }
    places.forEach((place) => (unfolders[place] = open));
    return button;
  }

  function draw(view) {
    unfolders = [];
    const stretches = [];
    rows.forEach((_, place) => {
      const around = changed.slice(Math.max(place - CONTEXT, 0), place + CONTEXT + 1);
      const shown = view === "whole" || around.includes(true);
      if (stretches.at(-1)?.shown !== shown) stretches.push({ shown, places: [] });
      stretches.at(-1).places.push(place);
    });
    fill(
      text,
      stretches.map(({ shown, places }) => (shown ? places.map(drawRow) : fold(places))),
    );
  }

  function light(key) {
    text.querySelectorAll(".compare-lit").forEach((mark) => mark.classList.remove("compare-lit"));
    const marks = [...text.querySelectorAll(`[data-key="${key}"]`)];
    marks.forEach((mark) => mark.classList.add("compare-lit"));
    return marks;
  }

  function reveal(key) {
    unfolders[runsOf.findIndex((runs) => runs.some((run) => keyOf(run) === key))]?.();
    light(key).at(-1)?.scrollIntoView({ block: "center" });
  }

  const view = rows.length > MOST_OPEN ? "near" : "whole";
  const views = ["near", "whole"].map((name) => [name, say(name)]);
  const names = documents.map(({ job_id, file_name, scanned }, side) =>
    h(
      "div.row",
      h("a.truncate", { href: reviewLink(job_id), title: file_name }, file_name),
      scanned && badge(say("scan")),
      side === 1 && segments(say("view"), views, view, draw),
    ),
  );
  draw(view);
  return { element: h("section.card.compare-sides", h("div.compare-names", names), text), reveal };
}
