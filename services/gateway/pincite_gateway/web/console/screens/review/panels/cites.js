// Pin cites: buttons that name the page and clause of a quote, and go there.

import { h } from "../../../core/dom.js";
import { icon } from "../../../ui/icons.js";
import { say } from "./words.js";

/** Such as "p. 2 · 第三条 价款 › 3.1". */
function placeOf(evidence, document) {
  const clause = evidence.end
    ? clauseName(clausePath(document.clauses, evidence))
    : say("outsideBody");
  return [pagesOf(evidence), clause].filter(Boolean).join(" · ") || say("inText");
}

export function pagesOf({ boxes }) {
  if (!boxes.length) return "";
  const [first, last] = [boxes[0].page, boxes.at(-1).page];
  return first === last ? say("page", { page: first }) : say("pages", { first, last });
}

/** The top clause that a stretch starts in, then each subclause that holds all of it. */
function clausePath(clauses, { start, end }) {
  const path = [];
  let clause = clauses.find((top) => top.start <= start && start < top.end);
  while (clause) {
    path.push(clause);
    clause = clause.children.find((child) => child.start <= start && end <= child.end);
  }
  return path;
}

function clauseName([top, ...below]) {
  if (!top) return "";
  // "3.1.2" says "3.1" already.
  const numbers = below
    .map(({ number }) => number)
    .filter((number, index, all) => !all[index + 1]?.startsWith(number));
  return [headingOf(top), ...numbers].filter(Boolean).join(" › ");
}

export function headingOf({ number, title, role }) {
  return `${number} ${title}`.trim() || (say.has(role) ? say(role) : "");
}

export function cite(desk, evidence) {
  const onclick = () => desk.reveal(evidence);
  return h(
    "button.cite",
    { onclick },
    icon("pin"),
    h("span.truncate", placeOf(evidence, desk.document)),
  );
}

export function quote(desk, evidence, related = []) {
  function onclick({ currentTarget }) {
    for (const other of currentTarget.parentNode.children) other.ariaCurrent = null;
    currentTarget.ariaCurrent = "true";
    desk.reveal(evidence, related);
  }
  return h(
    "button.quote",
    { onclick },
    h("span.quote-words", { lang: desk.locale }, evidence.quote),
    h("span.cite", icon("pin"), h("span.truncate", placeOf(evidence, desk.document))),
  );
}

export function quotes(desk, evidence) {
  return (
    evidence.length > 0 &&
    h(
      "div.quotes",
      evidence.map((one) => quote(desk, one, evidence)),
    )
  );
}
