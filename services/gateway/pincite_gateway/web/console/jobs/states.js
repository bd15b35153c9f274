// Where a job stands, in words.

import { h } from "../core/dom.js";
import { wording } from "../core/wording.js";
import { explanation, headline } from "../ui/errors.js";
import { icon } from "../ui/icons.js";

export const say = wording({
  JOB_STATE_QUEUED: ["Queued", "排队中"],
  JOB_STATE_RUNNING: ["Being read", "处理中"],
  JOB_STATE_SUCCEEDED: ["Ready", "已完成"],
  JOB_STATE_PARTIAL: ["Partial", "部分完成"],
  JOB_STATE_FAILED: ["Failed", "失败"],
  JOB_STATE_CANCELLED: ["Cancelled", "已取消"],
  LANE_FAST: ["Fast lane", "快速通道"],
  LANE_PRIORITY: ["Priority lane", "优先通道"],
  LANE_BULK: ["Bulk lane", "批量通道"],
  STAGE_TRIAGE: ["Triage", "分流"],
  STAGE_PARSE: ["Parsing", "解析文件"],
  STAGE_OCR: ["OCR", "OCR 识别"],
  STAGE_STRUCTURE: ["Clauses, facts and risks", "条款、要素与风险"],
  STAGE_SUMMARY: ["Summary", "生成摘要"],
  STAGE_INDEX: ["Indexing", "建立索引"],
  noLane: ["No lane chosen yet", "尚未分配通道"],
  waitingForOcr: ["Waiting for OCR", "等待 OCR"],
  ocrPage: ["OCR: page {page} of {total}", "OCR：第 {page} 页，共 {total} 页"],
  ocrDone: ["{done} of {total} pages read", "已识别 {done}/{total} 页"],
  draft: ["Readable now", "已可审阅"],
  summaryToCome: ["The summary is still to come", "摘要仍在生成"],
  degraded: ["Degraded", "降级识别"],
  degradedPages: [
    "{count} page read by the quick OCR|{count} pages read by the quick OCR",
    "{count} 页经快速 OCR 识别",
  ],
  unreadPages: ["{count} page unread|{count} pages unread", "{count} 页未能读取"],
  unreadParts: ["{count} part unread|{count} parts unread", "{count} 项内容未能读取"],
  noSummary: ["The summary is missing", "摘要未能生成"],
  TEXT: ["Text", "文本"],
  pages: ["{count} page|{count} pages", "{count} 页"],
});

export function hasEnded(job) {
  return !["JOB_STATE_QUEUED", "JOB_STATE_RUNNING"].includes(job.state);
}

export function hasAnalysis(job) {
  return job.revision > 0 || job.draft_ready;
}

/** `{ label, detail, tone, sign, share }`, where `share` is how much of the OCR is done. */
export function standing(job) {
  return hasEnded(job) ? ending(job) : progress(job);
}

function ending({ state, error, digest, unread_pages: unread, degraded_pages: degraded }) {
  const label = say(state);
  const degradedNote = degraded.length ? say("degradedPages", { count: degraded.length }) : "";
  switch (state) {
    case "JOB_STATE_FAILED":
      return { label, detail: headline(error), tone: "bad", sign: "alert" };
    case "JOB_STATE_CANCELLED":
      return { label, sign: "close" };
    case "JOB_STATE_PARTIAL": {
      const pages = unread.length && say("unreadPages", { count: unread.length });
      const parts = digest?.unread_parts && say("unreadParts", { count: digest.unread_parts });
      const lacks = pages || parts ? [pages, parts] : [say("noSummary")];
      const detail = [...lacks, degradedNote].filter(Boolean).join(" · ");
      return { label, detail, tone: "warn", sign: "alert" };
    }
    default:
      return degradedNote
        ? { label: say("degraded"), detail: degradedNote, tone: "warn", sign: "clock" }
        : { label, tone: "good", sign: "check" };
  }
}

function progress({ route, draft_ready, progress: { stage, waiting, pages_done, pages_total } }) {
  const lane = say(route?.lane ?? "noLane");
  const busy = waiting ? { sign: "clock" } : { tone: "info" };
  if (draft_ready) return { ...busy, label: say("draft"), detail: say("summaryToCome") };
  if (stage === "STAGE_OCR" && pages_total) {
    const [done, total] = [pages_done, pages_total];
    const page = Math.min(done + 1, total);
    const label = waiting ? say("waitingForOcr") : say("ocrPage", { page, total });
    const detail = waiting ? `${lane} · ${say("ocrDone", { done, total })}` : lane;
    return { ...busy, label, detail, share: done / total };
  }
  // Pages are counted once the OCR service has answered.
  if (stage === "STAGE_OCR") return { sign: "clock", label: say("waitingForOcr"), detail: lane };
  return { ...busy, label: say(waiting ? "JOB_STATE_QUEUED" : stage), detail: lane };
}

export function status(job) {
  const { label, detail, tone, sign, share } = standing(job);
  return h(
    "div.status",
    { class: tone },
    sign ? icon(sign) : h("span.spinner"),
    h("span.status-label", label),
    share !== undefined && h("progress", { value: share, "aria-label": label }),
    detail && h("span.hint", { title: job.error && explanation(job.error) }, detail),
  );
}

/** Such as "PDF · 12 pages". A flowing format's pages are only an estimate, and are left out. */
export function formatAndPages({ route }) {
  if (!route || route.format === "FORMAT_UNSPECIFIED") return "";
  const format = route.format.replace("FORMAT_", "");
  const pages = say("pages", { count: route.page_count });
  if (format === "IMAGE") return pages;
  return ["PDF", "OFD"].includes(format) ? `${format} · ${pages}` : say(format);
}
