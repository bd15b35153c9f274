// The card of a fact, risk or provision. Opening it shows its evidence on the page.

import { h } from "../../../core/dom.js";
import { dateTime, shortTime } from "../../../core/format.js";
import { badge } from "../../../ui/controls.js";
import { gradually } from "../../../ui/gradually.js";
import { icon } from "../../../ui/icons.js";
import { action } from "../../../ui/toasts.js";
import { pagesOf, quotes } from "./cites.js";
import { decisionButtons } from "./decisions.js";
import { say } from "./words.js";

const RULING_TONES = { RULING_ACCEPTED: "good", RULING_CORRECTED: "info", RULING_SUPPLIED: "info" };

export function rulingOf(item) {
  const ruling = item.decision?.ruling;
  return say.has(ruling) ? ruling : null;
}

/** How many of the items no reviewer has rejected. */
export function countStanding(items) {
  return items.filter((item) => rulingOf(item) !== "RULING_REJECTED").length;
}

export function section(title, ...content) {
  return h("section.panel-section", title && h("h2", title), content);
}

/** Offers the rest of a list, if it was cut short. */
export function restOf(desk, name, list) {
  const all = h("button.link", { onclick: action(() => desk.showAll()) }, say("showAll"));
  return desk.mayHaveMore(name, list) && h("p.hint", say("abridged"), " ", all);
}

/** A section of cards, or nothing if there are no items. `draw(item, key)` makes one. */
export function cardSection(side, name, title, items, draw, intro) {
  if (!items.length) return null;
  const entries = [...items.entries()];
  const drawEntry = ([index, item]) => draw(item, item.id || `${name} ${index}`);
  const cards = gradually(entries, drawEntry, side.remembered(name));
  return section(title, intro && h("p.hint", intro), h("div.cards", { class: name }, cards));
}

/** Decided items of one kind that the analysis has lost. They can only be undone. */
export function unmatchedSection(side, kind, describe) {
  const items = side.desk.review.unmatched?.[kind] ?? [];
  const draw = (item, key) => {
    const look = { ...describe(item), correct: null, unmatched: true, tone: "faded" };
    // Its offsets are those of another revision.
    return card(side, { ...item, evidence: [] }, key, look);
  };
  return cardSection(side, `lost-${kind}`, say("unmatched"), items, draw, say("unmatchedText"));
}

/**
 * `look` has the `title`; a `lead` before it and a `summary` under it; `details`, shown when open;
 * a `tone`; `doubt`, a word shown in red until someone rules; and `correct()` if it can be.
 */
export function card(side, item, key, look) {
  const { desk } = side;
  const open = side.openItem === key;
  const ruling = rulingOf(item);
  const doubt = item.decision?.ruled_on ? say("lookAgain") : !ruling && look.doubt;
  const comments = item.decision?.comments ?? [];
  const [first] = item.evidence;

  function onclick({ target }) {
    // A click that ends a selection of the card's words is for copying them.
    if (target.closest(".item-details") || (open && !target.closest(".item-title"))) return;
    side.open(key);
    if (first) desk.reveal(first, item.evidence);
  }
  const title = h("button.item-title", { "aria-expanded": open, "data-focus": key }, look.title);
  const marks = h(
    "span.item-marks",
    doubt && badge(doubt, "bad"),
    ruling && badge(say(ruling), RULING_TONES[ruling]),
    comments.length > 0 && commentCount(comments.length),
    first && h("span.hint", pagesOf(first)),
  );
  const details = () =>
    h(
      "div.item-details",
      quotes(desk, item.evidence),
      restOf(desk, "evidence", item.evidence),
      look.details,
      ruling && rulingNote(item.decision),
      comments.map(commentNote),
      item.id && desk.mayDecide && decisionButtons(desk, item, look),
    );
  const classes = [
    look.tone,
    doubt && "doubtful",
    ruling === "RULING_REJECTED" && "rejected",
    open && "open",
  ];
  return h(
    "article.item.openable",
    { class: classes, "data-item": key, onclick },
    h("div.item-head", look.lead, title, marks),
    look.summary && h("p.item-summary", look.summary),
    open && details(),
  );
}

function commentCount(count) {
  const label = say("comments", { count });
  return h(
    "span.badge",
    { title: label, role: "img", "aria-label": label },
    icon("comment"),
    count,
  );
}

function byline(who, when) {
  return h(
    "p.hint",
    who,
    " · ",
    h("time", { datetime: when, title: dateTime(when) }, shortTime(when)),
  );
}

function rulingNote({ ruling, original, reviewer, decide_time, misread, ruled_on }) {
  return h(
    "div",
    original && h("p.hint", say("original", { value: original })),
    misread && h("p.hint", say("misread")),
    ruled_on && h("p.hint", say("ruledOn", { message: ruled_on })),
    byline(`${say(ruling)} · ${reviewer}`, decide_time),
  );
}

function commentNote({ text, reviewer, create_time }) {
  return h("div.comment", h("p", text), byline(reviewer, create_time));
}
