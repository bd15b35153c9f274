import { wording } from "../../../core/wording.js";

export const say = wording({
  findings: ["What was found", "审阅结果"],
  risks: ["Risks", "风险"],
  facts: ["Facts", "要素"],
  provisions: ["Provisions", "主要条款"],
  outline: ["Outline", "目录"],
  ask: ["Ask", "提问"],
  history: ["History", "记录"],

  page: ["p. {page}", "第{page}页"],
  pages: ["pp. {first}–{last}", "第{first}–{last}页"],
  outsideBody: ["outside the body", "正文之外"],
  inText: ["in the text", "查看原文"],
  CLAUSE_ROLE_PREFACE: ["Opening", "首部"],
  CLAUSE_ROLE_CONTENTS: ["Contents", "目录"],
  CLAUSE_ROLE_ANNEX: ["Annex", "附件"],
  CLAUSE_ROLE_SIGNATURES: ["Signatures", "签署栏"],

  SEVERITY_HIGH: ["High", "高"],
  SEVERITY_MEDIUM: ["Medium", "中"],
  SEVERITY_LOW: ["Low", "低"],
  SEVERITY_INFO: ["Note", "提示"],
  RULING_ACCEPTED: ["Accepted", "已确认"],
  RULING_REJECTED: ["Rejected", "已驳回"],
  RULING_CORRECTED: ["Corrected", "已更正"],
  RULING_SUPPLIED: ["Added", "已补充"],
  original: ["Pincite had read: {value}", "原识别结果：{value}"],
  doubtful: ["Check this", "请核对"],
  unverified: ["Unverified", "未经核实"],
  comments: ["{count} comment|{count} comments", "{count} 条备注"],
  unmatched: ["Decisions that no longer apply", "不再适用的处理意见"],
  unmatchedText: [
    "The current analysis no longer has these. A decision applies again if its item comes back.",
    "当前分析中已没有这些项目。若其再次出现，处理意见将重新生效。",
  ],
});
