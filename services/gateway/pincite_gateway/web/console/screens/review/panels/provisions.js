// Passages that deal with a known subject.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { field, select } from "../../../ui/controls.js";
import { askCorrection } from "./decisions.js";
import { card, cardSection, countStanding, unmatchedSection } from "./items.js";
import { say as sayPanel } from "./words.js";

// Below this confidence a provision's kind is a guess, as in the reports.
const SURE = 0.8;

const say = wording({
  kind: ["Kind of provision", "条款类别"],
  binds: ["Binds: {parties}", "约束：{parties}"],
});

export function provisionsTab(side) {
  const { provisions } = side.desk.analysis;
  if (!provisions.length && !side.desk.review.unmatched?.provisions.length) return null;
  const describe = (provision) => provisionLook(side.desk, provision);
  const draw = () => [
    cardSection(side, "provisions", null, provisions, (one, key) => card(side, one, key, describe(one))),
    unmatchedSection(side, "provisions", describe),
  ];
  return { name: "provisions", label: sayPanel("provisions"), count: countStanding(provisions), draw };
}

function provisionLook(desk, provision) {
  const { kind, label, binds, evidence, confidence } = provision;
  const title = label || kind;
  async function correct() {
    const kinds = (await desk.choices()).provisions.map((one) => [one.kind, one.label || one.kind]);
    const control = field(say("kind"), select({ name: "value", value: kind }, kinds));
    await askCorrection(desk, provision, title, control, { citable: true });
  }
  return {
    title,
    tone: "provision",
    summary: evidence[0]?.quote,
    details: binds.length > 0 && h("p.hint", say("binds", { parties: binds.join(", ") })),
    doubt: confidence < SURE && sayPanel("doubtful"),
    correct,
  };
}
