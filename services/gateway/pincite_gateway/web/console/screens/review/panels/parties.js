// The contract's two sides: their names, which one the review is for, and findings by side.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { select } from "../../../ui/controls.js";
import { toastError } from "../../../ui/toasts.js";
import { analyseAgain } from "../reanalysis.js";

/** @import { Analysis, Desk, Finding } from "../types.js" */

const say = wording({
  a: ["Party A", "甲方"],
  b: ["Party B", "乙方"],
  both: ["Both", "双方"],
  actingFor: ["Acting for", "我方"],
  neither: ["Neither side", "未指定"],
  working: ["Reviewing again…", "正在重新审查…"],
  unmatched: [
    "No party is called “{side}”, so the review is for neither side.",
    "未找到名为“{side}”的当事人，本次审查未区分立场。",
  ],
  against: ["Against {side}", "对{side}不利"],
  general: ["For both sides", "涉及双方"],
  ours: ["Points to raise for {side}", "{side}应提出的问题"],
  favouring: ["In favour of {side}", "对{side}有利"],
});

/**
 * "a" or "b" as the contract calls that party.
 * @param {Analysis} analysis
 * @param {string} side
 * @returns {string}
 */
export function sideName({ sides }, side) {
  const party = sides.find((each) => each.side === side);
  return party?.label || party?.name || say(side);
}

/**
 * Whether a finding hurts only the side that the reviewer does not act for.
 * @param {Analysis} analysis
 * @param {Finding} finding
 */
export function favoursUs({ side }, { against }) {
  return Boolean(side) && ["a", "b"].includes(against) && against !== side;
}

/**
 * Findings in titled groups. With no side, the group with the first finding leads.
 * @param {Analysis} analysis
 * @returns {{ name: string, title: string | null, findings: Finding[] }[]}
 */
export function groupsOf(analysis) {
  const { findings } = analysis;
  if (!findings.some(({ against }) => against)) {
    return findings.length ? [{ name: "all", title: null, findings }] : [];
  }
  if (analysis.side) {
    const side = sideName(analysis, analysis.side);
    const groups = Map.groupBy(findings, (one) =>
      favoursUs(analysis, one) ? "favouring" : "ours",
    );
    return /** @type {const} */ (["ours", "favouring"])
      .map((name) => ({ name, title: say(name, { side }), findings: groups.get(name) ?? [] }))
      .filter((group) => group.findings.length);
  }
  return [...Map.groupBy(findings, ({ against }) => against || "both")].map(([name, own]) => ({
    name,
    title: name === "both" ? say("general") : say("against", { side: sideName(analysis, name) }),
    findings: own,
  }));
}

/**
 * Offers the parties that were found. Choosing one analyses the document again.
 * @param {Desk} desk
 */
export function sidePicker(desk) {
  /** @type {Analysis} */
  const analysis = desk.analysis;
  if (!analysis.sides.length || !desk.review.revision) return null;
  const parties = analysis.sides.map(({ side, label, name }) => [
    side,
    [...new Set([label || say(side), name])].filter(Boolean).join(" · "),
  ]);
  const asked = desk.job.options?.side;
  const isUnmatched = asked && !analysis.side && desk.job.revision === desk.review.revision;
  const status = h(
    "span.hint",
    { role: "status" },
    isUnmatched ? say("unmatched", { side: asked }) : "",
  );
  const attributes = { value: analysis.side, onchange, "data-focus": "side" };
  const control = select(attributes, [["", say("neither")], ...parties]);
  async function onchange() {
    control.disabled = true;
    status.textContent = say("working");
    await analyseAgain(desk, { side: control.value }).catch(toastError);
    // After success the screen has been drawn anew, and this control is gone.
    Object.assign(control, { disabled: false, value: analysis.side });
    status.textContent = "";
  }
  return h("div.side-picker", h("label", h("span.label", say("actingFor")), control), status);
}
