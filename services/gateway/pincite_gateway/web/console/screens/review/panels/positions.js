// How the contract stands against each position of its playbooks.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { badge } from "../../../ui/controls.js";
import { card, cardSection } from "./items.js";
import { sideName } from "./parties.js";

/** @import { Analysis, Panel, Position } from "../types.js" */

/** In the order that they are listed in, each with its tone. */
const OUTCOMES = new Map([
  ["POSITION_OUTCOME_OFF", "bad"],
  ["POSITION_OUTCOME_MISSING", "warn"],
  ["POSITION_OUTCOME_NOT_UNDERSTOOD", "warn"],
  ["POSITION_OUTCOME_FALLBACK", "info"],
  ["POSITION_OUTCOME_STANDARD", "good"],
]);

const say = wording({
  positions: ["Positions", "审查要点"],
  playbooks: ["Reviewed against: {titles}", "所用审查清单：{titles}"],
  comma: [", ", "、"],
  protecting: ["For {side}", "{side}的要点"],
  shared: ["For both sides", "双方共同的要点"],
  POSITION_OUTCOME_OFF: ["Off", "不符合"],
  POSITION_OUTCOME_MISSING: ["Missing", "未约定"],
  POSITION_OUTCOME_NOT_UNDERSTOOD: ["Not understood", "未能判断"],
  POSITION_OUTCOME_FALLBACK: ["Fallback", "可让步"],
  POSITION_OUTCOME_STANDARD: ["Standard", "符合"],
  silent: ["No such wording was found.", "未发现此类表述。"],
  pastLimit: ["Past the limit", "超出底线"],
  value: ["Contract", "合同约定"],
  standard: ["Standard", "我方标准"],
});

/** @param {Panel} panel */
export function positionsTab(panel) {
  if (!panel.desk.analysis.positions.length) return null;
  return { name: "positions", label: say("positions"), draw: () => contents(panel) };
}

/** @param {Panel} panel */
function contents(panel) {
  /** @type {Analysis} */
  const analysis = panel.desk.analysis;
  const titles = analysis.playbooks.map(({ name, title }) => title || name).join(say("comma"));
  const sides = new Set([analysis.side || "a", "both", "a", "b"]);
  /**
   * @param {Position} position
   * @param {string} key
   */
  function draw(position, key) {
    const { id, side, evidence } = position;
    // It shows the ruling on its risk, and takes none of its own.
    const risk = analysis.findings.find((each) => each.position === id && each.against === side);
    const item = { evidence, decision: risk?.decision };
    return card(panel, item, `${side} ${key}`, positionLook(position));
  }
  return [
    h("p.hint", say("playbooks", { titles })),
    [...sides].map((side) => {
      const title =
        side === "both" ? say("shared") : say("protecting", { side: sideName(analysis, side) });
      const own = [...OUTCOMES.keys()].flatMap((outcome) =>
        analysis.positions.filter((each) => each.side === side && each.outcome === outcome),
      );
      return cardSection(panel, `positions-${side}`, title, own, draw);
    }),
  ];
}

/** @param {Position} position */
export function positionLook(position) {
  const { title, outcome, message, past_limit } = position;
  const isSilent = outcome === "POSITION_OUTCOME_STANDARD" && !position.evidence.length;
  const notes = /** @type {const} */ (["value", "standard"]).filter((name) => position[name]);
  return {
    lead: badge(say(past_limit ? "pastLimit" : outcome), OUTCOMES.get(outcome)),
    title,
    summary: message || position.value || (isSilent ? say("silent") : null),
    details: h(
      "dl.notes",
      notes.map((name) => [h("dt", say(name)), h("dd", position[name])]),
    ),
  };
}
