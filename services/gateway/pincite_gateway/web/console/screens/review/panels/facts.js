// Facts, rows of facts, and adding one that was missed.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { badge, field, select } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialogs.js";
import { gradually } from "../../../ui/gradually.js";
import { icon } from "../../../ui/icons.js";
import { empty, notice } from "../../../ui/states.js";
import { action } from "../../../ui/toasts.js";
import { askCorrection, rechecking, remarks } from "./decisions.js";
import {
  restOf,
  card,
  cardSection,
  countStanding,
  rulingOf,
  section,
  unmatchedSection,
} from "./items.js";
import { qualifiers, shownValue } from "./values.js";
import { say as sayPanel } from "./words.js";

const say = wording({
  none: ["No facts were found", "未提取到要素"],
  missing: ["Not found:", "未找到："],
  add: ["Add a fact", "补充要素"],
  save: ["Add", "补充"],
  name: ["Fact", "要素"],
  value: ["Value", "内容"],
  valueHint: [
    "Write it as you would, such as 12,800.00 or 5 March 2026. The document's own words stay as they are.",
    "按习惯写法填写即可，如“12.8万元”“2026年3月5日”。文档原文不会因此改变。",
  ],
  nothingToAdd: ["This kind of document has no other facts.", "此类文档没有其他可补充的要素。"],
});

export function factsTab(side) {
  const { analysis } = side.desk;
  const count = countStanding(analysis.fields);
  const doubts = analysis.fields.filter((fact) => isDoubtful(analysis, fact)).length;
  return { name: "facts", label: sayPanel("facts"), count, doubts, draw: () => panel(side) };
}

function panel(side) {
  const { desk } = side;
  const { fields, records } = desk.analysis;
  const kinds = Map.groupBy(records, (record) => record.label || record.kind);
  const add = h("button.button.small.more", {
    onclick: action(() => askFact(desk)),
    "data-focus": "add",
  });
  add.append(icon("plus"), say("add"));
  return [
    missing(desk),
    cardSection(side, "facts", null, fields, (fact, key) => factCard(side, fact, key)),
    !fields.length && !records.length && empty("file", say("none")),
    desk.mayDecide && add,
    [...kinds].map(([label, rows]) => recordSection(side, label, rows)),
    unmatchedSection(side, "fields", (fact) => factLook(desk, fact)),
  ];
}

/** `doubtful_fields` names no fact of a record, so those go by what OCR doubted. */
function isDoubtful({ fields, validation, document }, fact) {
  if (rulingOf(fact)) return false;
  if (fields.includes(fact)) return Boolean(validation?.doubtful_fields.includes(fact.name));
  const misread = ({ start, end }) =>
    document?.doubtful.some((one) => one.start < end && start < one.end);
  return fact.evidence.some(misread);
}

export function factLook(desk, fact) {
  const title = fact.label || fact.name;
  const value = shownValue(fact, desk.analysis.language);
  const control = () => field(say("value"), valueInput(value), say("valueHint"));
  return {
    title,
    tone: "fact",
    summary: [h("span.value", value), " ", h("span.hint", qualifiers(fact))],
    doubt: isDoubtful(desk.analysis, fact) && sayPanel("doubtful"),
    correct: () => askCorrection(desk, fact, title, control(), { citable: true, isFact: true }),
  };
}

function factCard(side, fact, key) {
  return card(side, fact, key, factLook(side.desk, fact));
}

function valueInput(value) {
  const onfocus = ({ target }) => target.select();
  return h("input", { name: "value", value, required: true, autocomplete: "off", onfocus });
}

function recordSection(side, label, records) {
  const { analysis } = side.desk;
  const unfolded = side.remembered("records", () => new Set());

  function row([index, { fields }]) {
    const key = `${label} ${index}`;
    const open = unfolded.has(key);
    function onclick() {
      if (!unfolded.delete(key)) unfolded.add(key);
      side.draw();
      const evidence = fields.flatMap((fact) => fact.evidence);
      if (!open && evidence.length) side.desk.reveal(evidence[0], evidence);
    }
    const doubtful = fields.some((fact) => isDoubtful(analysis, fact));
    const head = h(
      "button.record-head",
      { onclick, "aria-expanded": open, "data-focus": key },
      icon("right"),
      h(
        "span.grow.truncate",
        fields.map((fact) => shownValue(fact, analysis.language)).join(" · "),
      ),
      doubtful && badge(sayPanel("doubtful"), "bad"),
    );
    const draw = (fact) => factCard(side, fact, fact.id || `${key} ${fact.name}`);
    return h("div.record", head, open && fields.map(draw));
  }
  const rows = gradually([...records.entries()], row, side.remembered(`rows ${label}`));
  const rest = restOf(side.desk, "records", records);
  const title = [label, " ", h("span.count", records.length, rest && "+")];
  return section(title, h("div.cards.facts", rows), rest);
}

function missing(desk) {
  const { missing_fields: names = [], missing_labels: labels } = desk.analysis.validation ?? {};
  if (!names.length) return null;
  const entries = names.map((name, index) => {
    const label = labels[index] ?? name;
    const onclick = action(() => askFact(desk, name));
    return desk.mayDecide
      ? h("button.button.small", { onclick }, icon("plus"), label)
      : badge(label);
  });
  return notice("warn", h("div.row", say("missing"), entries));
}

export async function askFact(desk, wanted) {
  // Before the wait, during which a click may drop the selection.
  const { body, request } = remarks(desk, true, { evidence: [] });
  const has = new Set(desk.analysis.fields.map(({ name }) => name));
  const options = (await desk.choices()).facts
    .filter(({ name, repeated, in_records }) => !in_records && (repeated || !has.has(name)))
    .map(({ name, label }) => [name, label || name]);
  if (!options.length) return dialog({ title: say("add"), body: h("p", say("nothingToAdd")) });
  return dialog({
    title: say("add"),
    body: [
      field(say("name"), select({ name: "name", value: wanted, required: true }, options)),
      field(say("value"), valueInput(""), say("valueHint")),
      body,
    ],
    submit: say("save"),
    onSubmit: (values) => rechecking(desk, () => desk.supply(request(values))),
  });
}
