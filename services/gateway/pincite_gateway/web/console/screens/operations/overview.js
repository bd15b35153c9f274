// Lanes and health, which keep themselves current, above the packs, the audit log and recent jobs.

import { cause } from "../../ui/causes.js";
import { auditCard } from "../../audit/log.js";
import { may, session } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { duration, number, shortTime } from "../../core/format.js";
import { traceLink } from "../../core/links.js";
import { wording } from "../../core/wording.js";
import { say as sayJob, status } from "../../jobs/states.js";
import { badge, pageHead } from "../../ui/controls.js";
import { empty, notice } from "../../ui/states.js";
import { card, live } from "./cards.js";
import { packsCard } from "./packs.js";

const RECENT_JOBS = 10;

const say = wording({
  title: ["Operations", "运行状况"],
  subtitle: [
    "Queues, services, rules, and the way that each job took.",
    "队列、服务、规则及每个任务的处理过程。",
  ],
  operatorOnly: [
    "Lanes, health and rule packs are shown to the operator, an administrator of the tenant “default”.",
    "通道、健康状况与规则包仅对运维人员（default 租户的管理员）显示。",
  ],
  triage: ["Triage", "分流"],
  fast: ["Fast lane", "快速通道"],
  priority: ["Priority lane", "优先通道"],
  bulk: ["Bulk lane", "批量通道"],
  summary: ["Summaries", "摘要"],
  waiting: ["waiting", "排队"],
  running: ["running", "处理中"],
  open: ["Breaker open: quick OCR", "已熔断：降级 OCR"],
  closed: ["Breaker closed", "未熔断"],
  health: ["Health", "健康状况"],
  version: ["Pincite {version}", "Pincite {version}"],
  healthy: ["Healthy", "正常"],
  down: ["Down", "异常"],
  database: ["Database", "数据库"],
  "object store": ["Object store", "对象存储"],
  parser: ["Parser", "文件解析"],
  ocr: ["OCR", "OCR"],
  structurer: ["Structurer", "结构与规则"],
  inference: ["Language model", "语言模型"],
  knowledge: ["Search index", "检索索引"],
  collector: ["Collector", "采集器"],
  recent: ["Recent jobs", "最近的任务"],
  recentHint: ["Open one for its trace", "点击查看处理过程"],
  noJobs: ["No jobs yet", "还没有任务"],
  document: ["Document", "文档"],
  state: ["Status", "状态"],
  lane: ["Lane", "通道"],
  added: ["Added", "添加时间"],
  took: ["Took", "用时"],
});

export function showOverview(root, signal) {
  const { operator } = session.current;
  const lanes = h("div.lanes");
  const health = () =>
    live("/v1/status", {}, signal, (state) => {
      fill(lanes, state.queues.map(lane));
      return components(state);
    });
  const recent = live("/v1/jobs", { page_size: RECENT_JOBS }, signal, recentJobs);
  const controls = h("div.stack", operator && packsCard(signal), may("ROLE_ADMIN") && auditCard());
  const page = h(
    "div.page",
    pageHead(say("title"), say("subtitle")),
    operator ? lanes : notice("info", say("operatorOnly")),
    may("ROLE_ADMIN") &&
      h("div.operations-columns", operator && card(say("health"), null, health()), controls),
    card(say("recent"), h("span.hint", say("recentHint")), recent),
  );
  fill(root, page);
}

function lane({ name, waiting, running, degraded }) {
  const figure = (count, label) => h("div", h("dt.hint", say(label)), h("dd", number(count)));
  const hasBreaker = sayJob.has(`LANE_${name.toUpperCase()}`);
  return h(
    "section.card.lane",
    h("h2", say(name)),
    h("dl", figure(waiting, "waiting"), figure(running, "running")),
    hasBreaker && (degraded ? badge(say("open"), "warn") : badge(say("closed"))),
  );
}

function components({ components, problems, version }) {
  const row = ({ name, healthy, detail }) =>
    h(
      "tr",
      h("th", { scope: "row" }, say(name)),
      h("td.muted", healthy ? cause(detail) : detail),
      h("td.number", healthy ? badge(say("healthy"), "good") : badge(say("down"), "bad")),
    );
  const unsaid = problems.filter((problem) => !components.some(({ detail }) => detail === problem));
  return [
    unsaid.length > 0 &&
      h(
        "div.card-body.stack",
        unsaid.map((problem) => notice("bad", problem)),
      ),
    h("table.table.health", h("tbody", components.map(row))),
    h("p.hint.card-foot", say("version", { version })),
  ];
}

function recentJobs({ jobs }) {
  if (!jobs.length) return empty("pulse", say("noJobs"));
  const heads = ["document", "state", "lane", "added"].map((name) => h("th", say(name)));
  const row = (job) =>
    h(
      "tr",
      h("td.recent-name", h("a", { href: traceLink(job.id), "data-focus": job.id }, job.file_name)),
      h("td", status(job)),
      h("td", job.route && sayJob(job.route.lane)),
      h("td.muted", shortTime(job.create_time)),
      h(
        "td.number",
        job.end_time && duration((new Date(job.end_time) - new Date(job.create_time)) / 1000),
      ),
    );
  const head = h("thead", h("tr", heads, h("th.number", say("took"))));
  return h("div.scroll-x", h("table.table", head, h("tbody", jobs.map(row))));
}
