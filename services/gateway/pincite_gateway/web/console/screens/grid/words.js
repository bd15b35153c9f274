import { wording } from "../../core/wording.js";

export const say = wording({
  title: ["Grid", "汇总表"],
  file: ["Document", "文档"],
  collection: ["Collection", "文档集"],
  everything: ["All documents", "全部文档"],
  count: ["{number} document|{number} documents", "{number} 份文档"],
  progress: ["{done} of {number} ready", "已完成 {done}/{number}"],
  failed: ["{count} failed", "{count} 份失败"],
  none: ["No documents to show", "没有可显示的文档"],
  noneText: [
    "Add files in the inbox, or remove a filter.",
    "请在收件箱添加文件，或取消部分筛选条件。",
  ],
  more: ["Show more", "显示更多"],
  export: ["Export", "导出"],
  asAmended: ["As amended", "按变更后条款"],
  setBy: ["Set by {file}", "依据 {file}"],
  copy: ["Second copy", "重复件"],
  search: ["Search", "检索"],
  chosen: ["Chosen documents", "所选文档"],
  remove: ["Remove: {name}", "取消：{name}"],
  comma: [", ", "、"],
  labelled: ["{label}: {text}", "{label}：{text}"],

  CELL_STATE_ANSWERED: ["Answered", "有内容"],
  CELL_STATE_DOUBTFUL: ["Check this", "请核对"],
  CELL_STATE_SILENT: ["Silent", "未见约定"],
  notFound: ["Not found", "未发现"],
  CELL_STATE_NOT_UNDERSTOOD: ["Not understood", "未能判断"],
  CELL_STATE_NOT_ASKED: ["Not asked", "不涉及"],
  CELL_STATE_UNREAD: ["Not read", "尚未读取"],
  reviewed: ["Reviewed", "已复核"],
  unreviewed: ["Not reviewed", "未复核"],
  JOB_STATE_QUEUED: ["Queued", "排队中"],
  JOB_STATE_RUNNING: ["Running", "处理中"],
  JOB_STATE_PARTIAL: ["Partial", "部分完成"],
  JOB_STATE_FAILED: ["Failed", "失败"],
  JOB_STATE_CANCELLED: ["Cancelled", "已取消"],

  columns: ["Columns", "选择列"],
  findColumn: ["Find a column", "查找列"],
  tooMany: ["Choose from 1 to {count} columns.", "请选择 1 至 {count} 列。"],
  document: ["The document", "文档信息"],
  fact: ["Facts", "要素"],
  term: ["Deal terms", "交易条件"],
  position: ["Positions", "审查要点"],
  finding: ["Findings", "风险"],
  apply: ["Apply", "应用"],

  filter: ["Filter and count: {name}", "筛选与统计：{name}"],
  commonest: ["Only the commonest values are listed.", "仅列出最常见的取值。"],
  at_least: ["From", "不低于"],
  at_most: ["Up to", "不高于"],
  over: ["Over", "高于"],
  under: ["Under", "低于"],
  contains: ["Contains", "包含"],
  review: ["Review", "复核情况"],
  any: ["Any", "不限"],
  amountExample: ["1,500,000", "150万"],
  numberExample: ["1", "1"],
  dateExample: ["2026-03", "2026-03"],
  periodExample: ["60 days", "60日"],
  percentExample: ["10%", "10%"],

  views: ["Saved views", "已存视图"],
  saveView: ["Save view", "保存视图"],
  viewName: ["Name", "名称"],
  viewHint: ["All your reviewers can open it.", "本单位所有审阅人均可打开。"],
  save: ["Save", "保存"],
  saved: ["Saved as “{name}”.", "已保存为“{name}”。"],
  taken: [
    "A view has this name. Save again to replace it.",
    "已有同名视图，再次保存将覆盖该视图。",
  ],
  deleteView: ["Delete view", "删除视图"],
  deleteText: [
    "“{name}” goes for everyone. Its documents stay.",
    "“{name}”将对所有人删除，文档不受影响。",
  ],

  run: ["Run a playbook", "按清单重审"],
  runText: [
    "The contracts in this view are reviewed again, and keep this playbook. Their files are not read again, and decisions are kept.",
    "当前视图中的合同将按所选清单重新审查，此后沿用该清单。文件无需重新读取，已有的复核意见予以保留。",
  ],
  playbook: ["Playbook", "审查清单"],
  usual: ["The default", "默认清单"],
  side: ["Acting for", "审查立场"],
  ownSide: ["As each is now", "保持不变"],
  a: ["Party A", "甲方"],
  b: ["Party B", "乙方"],
  start: ["Run", "开始"],
  started: ["Queued: {queued}. Left alone: {skipped}.", "已排队 {queued} 份，跳过 {skipped} 份。"],

  pane: ["The cell and its page", "单元格及其原文"],
  close: ["Close", "关闭"],
  openReview: ["Open the whole review", "打开完整审阅"],
  supply: ["Add the value", "补充内容"],
  keys: [
    "Arrows move · a accept · r reject · c correct · m comment · u undo · e next quote",
    "方向键移动 · a 确认 · r 驳回 · c 更正 · m 备注 · u 撤销 · e 下一处",
  ],
});

/**
 * @param {string} state
 * @param {string} column
 * @returns {string}
 */
export function stateInWords(state, column) {
  return say(state === "CELL_STATE_SILENT" && !column.startsWith("term.") ? "notFound" : state);
}
