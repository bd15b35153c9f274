// The next round: what became of each edit that the first version proposed.

import { h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { badge } from "../../ui/controls.js";
import { notice } from "../../ui/states.js";
import { marked } from "./redline.js";
import { say } from "./words.js";

/**
 * @typedef {{ quote: string, start: number, end: number }} Evidence
 * @typedef {{ after: Evidence, untracked: boolean }} Change
 * @typedef {{ outcome: string, author: string, place: string, proposed: Evidence,
 *   redline: { mark: string, change?: number, text: string }[], changes: number[] }} ProposedEdit
 * @typedef {{ proposed_edits: ProposedEdit[], changes: Change[],
 *   documents: { job_id: string }[] }} Comparison
 */

/** @type {Record<string, string>} In the order of the list: what needs an answer comes first. */
const TONES = { changed: "warn", refused: "bad", unknown: "bad", taken: "good" };
const OUTCOMES = Object.keys(TONES);

/**
 * The count of each outcome, and of the changes that were not tracked.
 * @param {Comparison} comparison
 */
export function roundNotice({ proposed_edits, changes }) {
  const untracked = changes.filter((change) => change.untracked).length;
  if (!proposed_edits.length && !untracked) return null;
  const counts = OUTCOMES.flatMap((name) => {
    const count = proposed_edits.filter(({ outcome }) => outcome === name).length;
    return count ? `${say(`outcome_${name}`)} ${count}` : [];
  });
  return notice(
    untracked ? "warn" : "info",
    counts.length > 0 && say("round", { outcomes: counts.join(" · ") }),
    " ",
    untracked > 0 && h("strong", say("untrackedCount", { count: untracked })),
  );
}

/** @param {Comparison} comparison */
export function editsByOutcome({ proposed_edits }) {
  return OUTCOMES.flatMap((name) => proposed_edits.filter(({ outcome }) => outcome === name));
}

/**
 * An entry of the list. One that was answered leads to the answer in the text.
 * @param {ProposedEdit} edit
 * @param {Comparison} comparison
 * @param {(key: string) => void} onPick
 */
export function editEntry(edit, { changes, documents }, onPick) {
  const { outcome, place, author, redline, proposed } = edit;
  const answers = outcome === "changed" ? edit.changes.map((at) => changes[at].after.quote) : [];
  function onclick() {
    entry.parentElement?.querySelector("[aria-current]")?.removeAttribute("aria-current");
    entry.setAttribute("aria-current", "true");
    if (edit.changes.length) onPick(`changes:${edit.changes[0]}`);
  }
  const head = h(
    "span.row",
    badge(say(`outcome_${outcome}`), TONES[outcome]),
    h("span.hint.grow", place),
    h("bdi.hint", author),
  );
  const words = h(
    "span.compare-redline",
    redline.map((run) => marked({ ...run, change: undefined })),
  );
  const theirs = answers
    .filter(Boolean)
    .map((quote) => h("span.compare-redline", h("strong", say("nowReads")), quote));
  const link = h("a", { href: reviewLink(documents[0].job_id, proposed) }, say("seeBefore"));
  const entry = h(
    "article.compare-change",
    h("button", { onclick }, head, words, theirs),
    h("div.row.compare-links", proposed.quote && link),
  );
  return entry;
}
