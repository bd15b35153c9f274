// What a job's analysis found, and what it leaves for a person. The server decides its standing.

import { h } from "../core/dom.js";
import { wording } from "../core/wording.js";
import { badge } from "../ui/controls.js";

const say = wording({
  high: ["{count} high", "高 {count}"],
  medium: ["{count} medium", "中 {count}"],
  low: ["{count} low", "低 {count}"],
  doubtful: ["{count} doubtful", "存疑 {count}"],
  missing: ["{count} fact missing|{count} facts missing", "缺少要素 {count}"],
  undecided: ["{count} undecided", "无法判断 {count}"],
  unchecked: ["Not checked", "未作检查"],
  reviewed: ["Reviewed", "已审阅"],
  markedBy: ["Marked as reviewed by {name}", "由 {name} 标为已审阅"],
  clear: ["No check failed", "检查项未提示问题"],
});

const TONES = {
  high: "bad",
  medium: "warn",
  low: "",
  doubtful: "bad outlined",
  missing: "bad outlined",
  undecided: "outlined",
};

/** @param {{ digest?: Record<string, any>, standing: string }} job */
export function verdict({ digest, standing }) {
  if (!digest) return null;
  const isReviewed = standing === "STANDING_REVIEWED";
  const title = digest.marked_by && say("markedBy", { name: digest.marked_by });
  const badges = [
    isReviewed && h("span.badge.good", { title: title || null }, say("reviewed")),
    digest.checked === 0 && !digest.exempt && badge(say("unchecked"), isReviewed ? "" : "warn"),
    ...Object.entries(TONES)
      .filter(([name]) => digest[name])
      .map(([name, tone]) => badge(say(name, { count: digest[name] }), isReviewed ? "" : tone)),
  ].filter(Boolean);
  if (badges.length) return h("div.job-findings", badges);
  return standing === "STANDING_CLEAR" ? h("span.muted", say("clear")) : null;
}
