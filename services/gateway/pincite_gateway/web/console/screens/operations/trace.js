// A job's trace as a timeline: a row for each stage, and a bar for each try or page.

import { cause } from "../../ui/causes.js";
import { get, path } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { dateTime, duration, size } from "../../core/format.js";
import { reviewLink } from "../../core/links.js";
import { poll } from "../../core/polling.js";
import { setTitle } from "../../core/router.js";
import { wording } from "../../core/wording.js";
import { formatAndPages, hasEnded, say as sayJob, status } from "../../jobs/states.js";
import { badge, pageHead } from "../../ui/controls.js";
import { gradually } from "../../ui/gradually.js";
import { empty, errorNotice } from "../../ui/states.js";
import { card } from "./cards.js";

const BUSY_SECONDS = 2;
const IDLE_SECONDS = 10;
const TICKS = [0, 0.25, 0.5, 0.75, 1];
// A longer rest, as before a retry on another day, starts a timeline of its own.
const LONGEST_REST_SECONDS = 5;

const say = wording({
  open: ["Open the review", "打开审阅"],
  state: ["Status", "状态"],
  lane: ["Lane", "通道"],
  added: ["Added", "添加时间"],
  file: ["File", "文件"],
  timeline: ["Timeline", "时间线"],
  none: ["No step has ended yet", "尚无已完成的步骤"],
  wait: ["Waited", "排队"],
  work: ["Worked", "处理"],
  fallback: ["Fallback", "降级"],
  failure: ["Failed", "失败"],
  steps: ["Steps", "步骤"],
  stage: ["Stage", "阶段"],
  memory: ["Peak memory", "内存峰值"],
  result: ["Result", "结果"],
  page: ["page {page}", "第 {page} 页"],
  DONE: ["Done", "完成"],
  REUSED: ["Reused", "复用已有结果"],
  WORKER_LOST: ["Worker lost", "工作进程丢失"],
  degraded_ocr: ["Quick OCR", "降级 OCR"],
  page_unread: ["Page unread", "页面未读取"],
  no_summary: ["No summary", "未生成摘要"],
  index_later: ["Indexed later", "稍后索引"],
});

export async function showTrace(root, jobId, signal) {
  const page = h("div.page");
  const shown = {};
  let drawn = "";
  async function load() {
    const addresses = [path`/v1/jobs/${jobId}`, path`/v1/jobs/${jobId}/trace`];
    const [job, { steps }] = await Promise.all(
      addresses.map((address) => get(address, {}, signal)),
    );
    setTitle(job.file_name);
    if (drawn !== (drawn = JSON.stringify([job, steps])))
      refill(page, content(job, steps.map(timed), shown));
    return hasEnded(job) ? IDLE_SECONDS : BUSY_SECONDS;
  }
  const seconds = await load();
  fill(root, page);
  // What is shown stays true of the past, whatever goes wrong.
  poll(() => load().catch(() => IDLE_SECONDS), seconds, signal, { now: false });
}

/** A step with its times in seconds. */
function timed(step) {
  const start = new Date(step.start_time) / 1000;
  const [wait, took] = [step.wait, step.duration].map((time) => parseFloat(time) || 0);
  return { ...step, queued: start - wait, start, end: start + took, wait, took };
}

function content(job, steps, shown) {
  const open = h("a.button", { href: reviewLink(job.id), "data-focus": "open" }, say("open"));
  const figure = (name, ...value) => h("div", h("dt", say(name)), h("dd", value));
  const legend = ["wait", "work", "fallback", "failure"].map((kind) =>
    h("span.hint", { class: kind }, say(kind)),
  );
  return [
    pageHead(job.file_name, h("code", job.id), open),
    job.error && errorNotice(job.error),
    h(
      "dl.card.card-body.figures",
      figure("state", status(job)),
      job.route && figure("lane", sayJob(job.route.lane), h("p.hint", cause(job.route.reason))),
      figure("file", [formatAndPages(job), size(job.size_bytes)].filter(Boolean).join(" · ")),
      figure("added", dateTime(job.create_time)),
    ),
    card(
      say("timeline"),
      h("div.legend", legend),
      steps.length ? runsOf(steps).map(timeline) : empty("clock", say("none")),
    ),
    steps.length > 0 && card(say("steps"), null, stepTable(steps, shown)),
  ];
}

function runsOf(steps) {
  const runs = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run && step.queued - run.end <= LONGEST_REST_SECONDS) {
      run.steps.push(step);
      run.end = Math.max(run.end, step.end);
    } else {
      runs.push({ steps: [step], start: step.queued, end: step.end });
    }
  }
  return runs;
}

function kindOf({ result, fallback }) {
  return fallback ? "fallback" : ["DONE", "REUSED"].includes(result) ? "work" : "failure";
}

function nameOf({ stage, page }) {
  return page ? `${sayJob(stage)} · ${say("page", { page })}` : sayJob(stage);
}

function timeline({ steps, start, end }) {
  const percent = (seconds) => `${(100 * seconds) / (end - start || 1)}%`;
  const bar = (kind, from, seconds, name) => {
    const style = { left: percent(from - start), width: percent(seconds) };
    return h("span.bar", { class: kind, style, title: `${name} · ${duration(seconds)}` });
  };
  const bars = (step) => [
    step.wait > 0 && bar("wait", step.queued, step.wait, say("wait")),
    bar(kindOf(step), step.start, step.took, nameOf(step)),
  ];
  const rows = [...Map.groupBy(steps, (step) => step.stage)].map(([stage, tries]) => [
    h("span", sayJob(stage)),
    h("div.track", tries.map(bars)),
    h("span.muted", duration(tries.reduce((sum, { took }) => sum + took, 0))),
  ]);
  const ticks = TICKS.map((share) => h("span", share ? duration(share * (end - start)) : "0"));
  return h(
    "div.timeline",
    h("span.hint", dateTime(start * 1000)),
    h("div.ticks.hint", ticks),
    h("span"),
    rows,
  );
}

function stepTable(steps, shown) {
  const tones = { work: "good", fallback: "warn", failure: "bad" };
  const row = (step) =>
    h(
      "tr",
      h("td", nameOf(step)),
      h("td.number", step.wait ? duration(step.wait) : "–"),
      h("td.number", duration(step.took)),
      h("td.number", Number(step.peak_memory_bytes) ? size(step.peak_memory_bytes) : "–"),
      h(
        "td",
        badge(
          [step.result, step.fallback]
            .filter(Boolean)
            .map((word) => say(word))
            .join(" · "),
          tones[kindOf(step)],
        ),
      ),
    );
  const figures = ["wait", "work", "memory"].map((name) => h("th.number", say(name)));
  const head = h("thead", h("tr", h("th", say("stage")), figures, h("th", say("result"))));
  return h("div.scroll-x", h("table.table", head, h("tbody", gradually(steps, row, shown))));
}
