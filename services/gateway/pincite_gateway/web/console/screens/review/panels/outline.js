// The clause tree. A branch is drawn when it is unfolded.

import { fill, h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { iconButton } from "../../../ui/controls.js";
import { gradually } from "../../../ui/gradually.js";
import { headingOf } from "./cites.js";
import { rulingOf } from "./items.js";
import { say as sayPanel } from "./words.js";

// In code points.
const OPENING_LENGTH = 100;
const LONGEST_FETCH = 50_000;

const say = wording({
  subclauses: ["Subclauses of {name}", "{name} 的下级条款"],
  untitled: ["Untitled", "无标题"],
  risks: ["{count} risk|{count} risks", "{count} 项风险"],
});

export function outlineTab(side) {
  const { clauses } = side.desk.document;
  if (!clauses.length) return null;
  return {
    name: "outline",
    label: sayPanel("outline"),
    draw: () => h("div.item.outline", branch(side, clauses)),
  };
}

function branch(side, clauses) {
  const state = side.remembered(clauses);
  const draw = (clause) => node(side, clause, () => (state.text ??= textOf(side.desk, clauses)));
  return gradually(clauses, draw, state);
}

/** As much of a branch's text as one call gives. Without it, the numbers stand alone. */
async function textOf(desk, clauses) {
  const [{ start }] = clauses;
  const size = Math.min(clauses.at(-1).start - start + OPENING_LENGTH, LONGEST_FETCH);
  const range = await desk.text(start, size).catch(() => ({ start, text: "" }));
  return { start: range.start, points: Array.from(range.text) };
}

/** An untitled clause is known by its first words. */
function opening(clause, fetchText) {
  const element = h("span.hint.grow.truncate");
  fetchText().then(({ start, points }) => {
    const from = clause.start - start;
    const words = points.slice(from, Math.min(from + OPENING_LENGTH, clause.end - start)).join("");
    fill(element, words.replace(clause.number, ""));
  });
  return element;
}

function node(side, clause, fetchText) {
  const { desk } = side;
  const state = side.remembered(clause);
  const name = headingOf(clause) || say("untitled");
  const below = h("div.subclauses");
  const fold = iconButton("right", say("subclauses", { name }), {
    class: "small",
    onclick: () => unfold(!state.unfolded),
  });
  function unfold(unfolded) {
    state.unfolded = fold.ariaExpanded = unfolded;
    fill(below, unfolded && branch(side, clause.children));
  }
  function onclick({ currentTarget }) {
    side.element.querySelector(".clause[aria-current]")?.removeAttribute("aria-current");
    currentTarget.ariaCurrent = "true";
    if (!state.unfolded) unfold(true);
    desk.reveal({ start: clause.start, end: clause.end, boxes: [] });
  }
  unfold(Boolean(state.unfolded));
  const count = risksIn(desk.analysis.findings, clause);
  const link = h(
    "button.clause",
    { onclick },
    clause.title ? h("span.grow", name) : [h("span", name), opening(clause, fetchText)],
    count > 0 && h("span.badge.warn", say("risks", { count })),
  );
  return h("div", h("div.clause-row", clause.children.length ? fold : h("span"), link), below);
}

function risksIn(findings, { start, end }) {
  const within = (evidence) => evidence.end && evidence.start >= start && evidence.start < end;
  return findings.filter((one) => rulingOf(one) !== "RULING_REJECTED" && one.evidence.some(within))
    .length;
}
