// The clause tree. A branch is drawn when it is unfolded.

import { fill, h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { iconButton } from "../../../ui/controls.js";
import { gradually } from "../../../ui/gradually.js";
import { headingOf } from "./cites.js";
import { rulingOf } from "./items.js";
import { say as sayPanel } from "./words.js";

const say = wording({
  subclauses: ["Subclauses of {name}", "{name} 的下级条款"],
  untitled: ["Untitled", "无标题"],
  risks: ["{count} risk|{count} risks", "{count} 项风险"],
});

export function outlineTab(side) {
  const { clauses } = side.desk.document;
  if (!clauses.length) return null;
  return { name: "outline", label: sayPanel("outline"), draw: () => h("div.item.outline", branch(side, clauses)) };
}

function branch(side, clauses) {
  return gradually(clauses, (clause) => node(side, clause), side.remembered(clauses));
}

function node(side, clause) {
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
    h("span.grow", name),
    count > 0 && h("span.badge.warn", say("risks", { count })),
  );
  return h("div", h("div.clause-row", clause.children.length ? fold : h("span"), link), below);
}

function risksIn(findings, { start, end }) {
  const within = (evidence) => evidence.end && evidence.start >= start && evidence.start < end;
  return findings.filter((one) => rulingOf(one) !== "RULING_REJECTED" && one.evidence.some(within)).length;
}
