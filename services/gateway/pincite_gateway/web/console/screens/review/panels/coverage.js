// What the review looked at, and what it did not.

import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { notice } from "../../../ui/states.js";
import { section } from "./items.js";

/** @import { Analysis, Check } from "../types.js" */

const say = wording({
  nothingRaised: [
    "The checks listed below raised nothing. They cover only their own points, so read the document too.",
    "下列检查项均未提出问题。检查范围仅限于这些项目，仍请通读全文。",
  ],
  noChecks: [
    "Nothing that this document says was checked, so read it yourself.",
    "未对本文档的内容作任何检查，请自行通读。",
  ],
  scope: ["What was checked", "审查范围"],
  VERDICT_PASS: ["{count} check passed|{count} checks passed", "已通过 {count} 项检查"],
  VERDICT_CANNOT_TELL: [
    "{count} check could not tell|{count} checks could not tell",
    "{count} 项检查无法判断",
  ],
  VERDICT_NOT_APPLICABLE: [
    "{count} check found nothing on its subject|{count} checks found nothing on their subjects",
    "{count} 项检查未找到相关内容",
  ],
  positions: [
    "{count} position of the playbooks was tried. See Positions.|{count} positions of the playbooks were tried. See Positions.",
    "另对照了 {count} 项审查要点，详见“审查要点”页。",
  ],
  unchecked: [
    "Not checked: anything that these do not name, and any fact outside the document.",
    "未审查：上述项目之外的内容，以及文档之外的任何事实。",
  ],
});

/**
 * Stands in for the list of findings where there is none.
 * @param {Analysis} analysis
 * @param {{ checked?: number }} [digest] the job's, which a draft lacks
 */
export function nothingRaised({ type }, digest) {
  const wasChecked = digest?.checked ?? type !== "other";
  return notice("info", say(wasChecked ? "nothingRaised" : "noChecks"));
}

/** @param {Analysis} analysis */
export function coverage({ validation, positions }) {
  const checks = validation?.checks ?? [];
  if (!checks.length && !positions.length) return null;
  const verdicts = ["VERDICT_PASS", "VERDICT_CANNOT_TELL", "VERDICT_NOT_APPLICABLE"];
  return section(
    say("scope"),
    verdicts.map((verdict) => checkList(checks, verdict)),
    positions.length > 0 && h("p.hint", say("positions", { count: positions.length })),
    h("p.hint", say("unchecked")),
  );
}

/**
 * @param {Check[]} checks
 * @param {string} verdict
 */
function checkList(checks, verdict) {
  const items = checks
    .filter((check) => check.verdict === verdict)
    .map(({ title, rule }) => h("li", title || rule));
  const summary = h("summary", say(verdict, { count: items.length }));
  return items.length > 0 && h("details.passed", summary, h("ul", items));
}
