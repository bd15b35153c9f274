// Passages that deal with a known subject.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { field, select } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";
import { askCorrection } from "./decisions.js";
import { restOf, card, countStanding, unmatchedSection } from "./items.js";
import { say as sayPanel } from "./words.js";

// Below this confidence a provision's kind is a guess, as in the reports.
const SURE = 0.8;

const say = wording({
  kind: ["Kind of provision", "条款类别"],
  others: ["{count} more passage|{count} more passages", "另有 {count} 处"],
  binds: ["Binds: {parties}", "约束：{parties}"],
});

export function provisionsTab(side) {
  const { provisions } = side.desk.analysis;
  if (!provisions.length && !side.desk.review.unmatched?.provisions.length) return null;
  const describe = (provision) => provisionLook(side.desk, provision);
  const kinds = [...Map.groupBy(provisions, ({ kind }) => kind).values()];
  const draw = () => [
    h(
      "div.cards",
      kinds.map((passages) => kindCards(side, passages)),
    ),
    unmatchedSection(side, "provisions", describe),
  ];
  const count = kinds.filter(countStanding).length;
  return { name: "provisions", label: sayPanel("provisions"), count, draw };
}

/** The best passage of a kind, and the others on request. */
function kindCards(side, [best, ...others]) {
  const state = side.remembered(`kind ${best.kind}`);
  const draw = (one, index) =>
    card(side, one, one.id || `${one.kind} ${index}`, provisionLook(side.desk, one));
  function onclick() {
    state.unfolded = !state.unfolded;
    if (others.some(({ id }) => id === side.openItem)) side.openItem = null;
    side.draw();
  }
  // A correction may have moved the open one here.
  state.unfolded ||= others.some(({ id }) => id === side.openItem);
  const attributes = {
    onclick,
    "aria-expanded": state.unfolded,
    "data-focus": `more ${best.kind}`,
  };
  const rest = restOf(side.desk, "provisions", [best, ...others]);
  const label = say("others", { count: rest ? `${others.length}+` : others.length });
  return [
    draw(best, "best"),
    others.length > 0 && h("button.fold", attributes, icon("right"), label),
    state.unfolded && h("div.cards.nested", others.map(draw), rest),
  ];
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
