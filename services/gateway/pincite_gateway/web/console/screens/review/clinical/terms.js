// The terms tab: spellings whose meaning a reviewer chooses, then the entries that are mentioned.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { field, select } from "../../../ui/controls.js";
import { quote } from "../panels/cites.js";
import { askCorrection } from "../panels/decisions.js";
import { card, cardSection, rulingOf, section } from "../panels/items.js";

const MOST_QUOTES = 50;

const say = wording({
  terms: ["Terms", "术语"],
  several: ["With several meanings", "一词多义"],
  severalText: [
    "Correct chooses the meaning, and Reject says that it is none of these.",
    "点“更正”选择含义；都不是则点“驳回”。",
  ],
  ambiguous: ["Ambiguous", "有歧义"],
  meaning: ["Meaning", "含义"],
  defined: ["The document defines it:", "文中已有定义："],
  other: ["Other terms", "其他术语"],
  times: ["{count} mention|{count} mentions", "出现 {count} 次"],
  from: ["Dictionaries", "词表"],
});

export function termsTab(side) {
  const { terminology } = side.desk.analysis;
  if (!terminology?.links.length) return null;
  const count = terminology.links.filter(awaitsChoice).length;
  return { name: "terms", label: say("terms"), count, draw: () => panel(side, terminology) };
}

function awaitsChoice(link) {
  return !link.entry && !rulingOf(link);
}

function panel(side, { links, entries, dictionaries }) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const doubtful = links.filter((link) => link.candidates.length);
  const settled = Map.groupBy(
    links.filter((link) => !link.candidates.length),
    (link) => link.entry,
  );
  const mentioned = [...settled].map(([id, spellings]) => ({ entry: byId.get(id), spellings }));
  const categories = Map.groupBy(mentioned, ({ entry }) => entry.category_label || say("other"));
  const drawChoice = (link, key) => choiceCard(side, link, key, byId);
  const drawEntry = (each, key) => entryCard(side, each, key);
  const sources = dictionaries.map(({ label, note }) => h("p.hint", h("strong", label), " ", note));
  return [
    cardSection(
      side,
      "choices",
      say("several"),
      doubtful,
      drawChoice,
      side.desk.mayDecide && say("severalText"),
    ),
    [...categories].map(([label, some], index) =>
      cardSection(side, `terms-${index}`, label, some, drawEntry),
    ),
    section(say("from"), sources),
  ];
}

function nameOf({ name, code }) {
  return code ? `${name} (${code})` : name;
}

function choiceCard(side, link, key, byId) {
  const { desk } = side;
  const options = link.candidates.map((id) => [id, nameOf(byId.get(id))]);
  const chosen = options.filter(([id]) => !link.entry || id === link.entry);
  const control = () =>
    field(say("meaning"), select({ name: "value", value: chosen[0][0] }, options));
  return card(side, { ...link, evidence: link.evidence.slice(0, MOST_QUOTES) }, key, {
    title: link.text,
    summary: chosen.map(([, name]) => name).join(" / "),
    doubt: awaitsChoice(link) && say("ambiguous"),
    details: link.definition && h("div", h("p.hint", say("defined")), quote(desk, link.definition)),
    correct: () => askCorrection(desk, link, link.text, control()),
  });
}

function entryCard(side, { entry, spellings }, key) {
  const evidence = spellings.flatMap((link) => link.evidence).sort((a, b) => a.start - b.start);
  const written = spellings.map(({ text }) => text).filter((text) => text !== entry.name);
  return card(side, { evidence: evidence.slice(0, MOST_QUOTES) }, key, {
    title: nameOf(entry),
    summary: h("span.hint", [...written, say("times", { count: evidence.length })].join(" · ")),
    details: h("p.hint", [...entry.abbreviations, ...entry.synonyms].join(" · ")),
  });
}
