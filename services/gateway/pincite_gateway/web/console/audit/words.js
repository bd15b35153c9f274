// What the audit log's constants are called.

import { wording } from "../core/wording.js";

export const say = wording({
  older: ["Show older", "显示更早记录"],
  everything: ["Show views and stages", "显示查看与处理阶段"],
  times: ["×{count}", "×{count}"],
  replay: ["Replay", "重放"],
  replayHint: [
    "Runs the file again with the rules of the time, and compares.",
    "按当时的规则包重新处理，并比对结果。",
  ],
  replaying: ["Replaying…", "正在重放…"],
  replayingPage: ["Reading page {page} of {count}…", "正在识别第 {page} 页，共 {count} 页…"],
  identical: ["The replay came out the same", "重放结果一致"],
  different: ["The replay does not match", "重放结果不一致"],
  differences: ["{count} difference|{count} differences", "{count} 处差异"],

  log: ["Audit log", "审计日志"],
  logHint: [
    "Keep a head outside this server. Checked against it, a log that was cut or rewritten shows.",
    "请将链头保存在本服务器之外。与之核对，可发现日志被截断或整体改写。",
  ],
  verify: ["Verify", "校验"],
  verifyAgainst: ["Verify against a head…", "对照链头校验…"],
  notHeads: ["That file does not hold heads.", "该文件不是链头文件。"],
  saveHead: ["Save the head", "保存链头"],
  saveLog: ["Export the log", "导出日志"],
  intact: [
    "{tenant}: {count} entry, intact|{tenant}: {count} entries, intact",
    "{tenant}：{count} 条记录，完好",
  ],
  broken: ["{tenant}: {count} fault|{tenant}: {count} faults", "{tenant}：发现 {count} 处问题"],
});

export const actionName = wording({
  submitted: ["Submitted", "提交"],
  stage: ["Stage", "处理阶段"],
  analysed: ["Analysed", "完成分析"],
  failed: ["Failed", "处理失败"],
  cancelled: ["Cancelled", "取消"],
  retried: ["Retried", "重新处理"],
  marked: ["Marked as reviewed", "标为已审阅"],
  unmarked: ["Took off the mark", "取消已审阅标记"],
  viewed: ["Viewed", "查看"],
  downloaded: ["Downloaded", "下载"],
  asked: ["Asked", "提问"],
  searched: ["Found by a search", "检索命中"],
  compared: ["Compared", "比对"],
  replayed: ["Replayed", "重放"],
  accepted: ["Accepted", "确认"],
  rejected: ["Rejected", "驳回"],
  corrected: ["Corrected", "更正"],
  commented: ["Commented", "批注"],
  linked: ["Changed its main contract", "更改所属合同"],
  withdrawn: ["Withdrew a decision", "撤回决定"],
});

/** The facts worth a reviewer's eye, in the order shown. The API has them all. */
export const FACTS = {
  what: ["{value}", "{value}"],
  format: ["{value}", "{value}"],
  stage: ["{value}", "{value}"],
  result: ["{value}", "{value}"],
  reason: ["{value}", "{value}"],
  revision: ["revision {value}", "第 {value} 版"],
  engine: ["Pincite {value}", "Pincite {value}"],
  packs: ["packs {value}", "规则包 {value}"],
  ocr: ["OCR {value}", "OCR {value}"],
  model: ["model {value}", "模型 {value}"],
};
export const factPhrase = wording(FACTS);

export const factValue = wording({
  analysis: ["analysis", "分析结果"],
  review: ["review", "审阅页"],
  pages: ["pages", "页面"],
  text: ["text", "正文"],
  export: ["labels", "标注数据"],
  chunks: ["chunks", "分块"],
  comparison: ["comparison", "比对结果"],
  original: ["original", "原件"],
  report: ["report", "报告"],
  dates: ["key dates", "关键日期"],
  calendar: ["calendar", "日历"],
  party: ["a party's page", "相对方页面"],
  register: ["register", "台账"],
  triage: ["triage", "分流"],
  parse: ["parsing", "解析"],
  ocr: ["OCR", "文字识别"],
  structure: ["review by the rules", "规则审查"],
  summary: ["summary", "摘要"],
  index: ["indexing", "建立索引"],
  DONE: ["done", "完成"],
  REUSED: ["reused", "复用"],
  identical: ["the same", "一致"],
  different: ["different", "不一致"],
});

/** The server's sentence is the fuller one, so English readers get that. */
export const REMARKS_IN_CHINESE = {
  ENGINE_VERSION: "原结果由另一版本的 Pincite 生成。",
  OCR_ENGINE: "OCR 引擎已与当时不同。",
  DEGRADED_OCR: "部分页面当时为降级识别，本次同样按降级方式识别。",
  UNREAD_PAGES: "部分页面当时未能读取，本次仍未读取。",
  SIGNATURES: "电子签名按今天的日期和受信根证书校验。",
  MODEL_WORDS: "摘要由模型撰写，措辞无法复现，未作比对。",
  SUMMARY: "当时或现在配置了模型，摘要未作比对。",
  PASSWORD_REQUIRED: "密码已被清除，未重新读取文件，仅重新审查了已存页面。",
  OCR_UNAVAILABLE: "OCR 当前不可用，未重新读取文件，仅重新审查了已存页面。",
  SOURCE_ALTERED: "所存文件与提交时不符，未执行重放。",
  ANALYSIS_ALTERED: "所存分析结果与日志记录不符。",
  NOT_RECORDED: "日志中没有此版本的记录，未执行重放。",
};
