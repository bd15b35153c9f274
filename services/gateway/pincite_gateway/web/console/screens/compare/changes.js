// The list of changes, gravest first, and of what was set aside.

import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { badge, segments } from "../../ui/controls.js";
import { gradually } from "../../ui/gradually.js";
import { empty } from "../../ui/states.js";
import { marked } from "./redline.js";
import { editEntry, editsByOutcome } from "./round.js";
import { say } from "./words.js";

// Entries drawn past one that is looked for.
const SHOWN_BEYOND = 100;
const TONES = {
  bad: ["hidden", "amount", "date", "party"],
  warn: ["rate", "period", "number", "negation", "reference"],
  info: ["removed", "added", "picture", "wording"],
};

/** `onPick` gets the key of the entry that is chosen. `reveal` shows a key's entry. */
export function changeList(comparison, onPick) {
  const head = h("div.card-head");
  const list = h("div.compare-list", { onkeydown: step });
  const keyed = (name) => comparison[name].map((change, place) => [change, `${name}:${place}`]);
  const lists = {
    changes: keyed("changes"),
    unchecked: keyed("set_aside").filter(([change]) => change.unchecked),
    set_aside: keyed("set_aside").filter(([change]) => !change.unchecked),
  };
  const toCheck = lists.unchecked.length;

  function draw(which, shown) {
    const edits = editsByOutcome(comparison);
    const tabs = [
      ...(edits.length ? [["proposed_edits", say("ourEdits", { count: edits.length })]] : []),
      ["changes", say("changes", { count: comparison.changes.length })],
      ...(toCheck ? [["unchecked", say("toCheck", { count: toCheck })]] : []),
      ["set_aside", say("setAside", { count: lists.set_aside.length })],
    ];
    const entries = lists[which];
    // The tabs redraw the list alone, so that they keep the focus.
    if (shown)
      fill(
        head,
        segments(say("which"), tabs, which, (other) => draw(other)),
      );
    if (which === "proposed_edits") {
      const editOf = (edit) => editEntry(edit, comparison, onPick);
      return fill(list, gradually(edits, editOf));
    }
    const hint = which !== "changes" && h("p.hint", say(`hint_${which}`));
    const preface = hint || (!entries.length && unchanged(comparison));
    fill(list, preface, gradually(entries, entry, shown));
  }

  function entry([change, key]) {
    function onclick() {
      mark(key);
      onPick(key);
    }
    const button = h("button", { onclick }, summary(change));
    const pages = links(change, comparison.documents);
    return h("article.compare-change", { "data-key": key }, button, pages);
  }

  function mark(key) {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const chosen = list.querySelector(`article[data-key="${key}"]`);
    chosen?.setAttribute("aria-current", "true");
    return chosen;
  }

  function reveal(key) {
    const [which, place] = key.split(":");
    const tab = comparison[which][place].unchecked ? "unchecked" : which;
    if (!mark(key)) draw(tab, { count: Number(place) + SHOWN_BEYOND });
    mark(key).scrollIntoView({ block: "nearest" });
  }

  draw(comparison.proposed_edits.length ? "proposed_edits" : "changes", {});
  return { element: h("section.card.compare-changes", head, list), reveal };
}

/** The arrow keys go from change to change. */
function step(event) {
  const towards = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  const button = towards && event.target.closest("article")?.[towards]?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  button.focus();
  button.click();
}

function unchanged({ verdict, unchecked }) {
  const count = unchecked.reduce((sum, each) => sum + each.count, 0);
  return verdict === "same"
    ? empty("check", say("same"), say("sameText"))
    : empty("alert", say("incomplete"), say("incompleteText", { count }));
}

function summary(change) {
  const { kind, before, after, before_place, after_place, values, redline, doubtful } = change;
  const tone = Object.keys(TONES).find((name) => TONES[name].includes(kind));
  const place = ((after.quote || !before.quote) && after_place) || before_place;
  const changed = before.quote && after.quote ? values : [];
  const stated = (text) => text || say("nothing");
  return [
    h(
      "span.row",
      badge(say(`kind_${kind}`), tone),
      doubtful && badge(say("look"), "bad"),
      change.corrected && badge(say("corrected"), "info"),
      "start" in before && change.part && badge(say(`part_${change.part}`), "bad"),
      change.untracked && badge(say("untracked"), "bad"),
      h("span.hint.grow", kind === "moved" ? `${before_place} → ${after_place}` : place),
    ),
    changed.map((value) => h("strong", `${stated(value.before)} → ${stated(value.after)}`)),
    h(
      "span.compare-redline",
      redline.map((run) => marked(run)),
    ),
  ];
}

/** To each side's page: the edits themselves, or else the words around their place. */
function links(change, documents) {
  const sides = [
    ["before", say("seeBefore")],
    ["after", say("seeAfter")],
  ];
  const anchors = sides.map(([side, label], place) => {
    const edits = change.edits.map((edit) => edit[side]).filter(({ quote }) => quote);
    const boxes = edits.flatMap((edit) => edit.boxes);
    const evidence = edits.length ? { ...edits[0], end: edits.at(-1).end, boxes } : change[side];
    const isThere = evidence.quote || (change.kind === "picture" && change[`${side}_place`]);
    return isThere && h("a", { href: reviewLink(documents[place].job_id, evidence) }, label);
  });
  return h("div.row.compare-links", anchors);
}
