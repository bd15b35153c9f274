// The playbook screens' words. The server names the keys and the subjects.

import { language, wording } from "../../core/wording.js";

/** @import { Playbook } from "./types.js" */

export const say = wording({
  title: ["Playbooks", "审查清单"],
  subtitle: [
    "Your own positions, which contracts are reviewed against beside the built-in ones.",
    "本单位的审查立场。合同将同时按这些要点和内置要点审查。",
  ],
  none: ["No playbook yet", "还没有审查清单"],
  noneText: [
    "Start from nothing, from a built-in playbook, or from your own standard contract.",
    "可以从空白开始，也可以从内置清单或本单位的标准合同开始。",
  ],
  new: ["New playbook", "新建清单"],
  startFrom: ["Start from", "起点"],
  nothing: ["Nothing", "空白清单"],
  builtin: ["A built-in playbook", "内置清单"],
  template: ["Your standard contract, from the inbox", "收件箱中的本单位标准合同"],
  start: ["Start", "开始"],
  import: ["Import", "导入"],
  importOver: ["Load a file", "载入文件"],
  notImported: ["The file cannot be imported", "无法导入此文件"],
  exportAndMore: ["Export and more", "导出及更多"],
  actions: ["More", "更多"],
  exportHint: ["The saved version", "已保存的版本"],
  name: ["Name", "简称"],
  nameHint: ["What a job calls it. It cannot be changed.", "提交任务时使用，保存后不能更改。"],
  playbookTitle: ["Title", "名称"],
  positions: ["Positions", "审查要点"],
  version: ["Version", "版本"],
  versionN: ["Version {version}", "第 {version} 版"],
  savedAt: ["Saved", "保存时间"],
  default: ["Default", "默认"],
  settings: ["For every job", "适用于所有任务"],
  defaultPlaybook: ["Default playbook", "默认清单"],
  defaultHint: ["For jobs that name none.", "任务未指定清单时使用。"],
  noDefault: ["Only the built-in ones", "只用内置清单"],
  companies: ["Our companies", "我方公司"],
  companiesHint: [
    "One full name a line. The one that is a party tells which side you act for.",
    "每行一个全称。合同当事人中出现的那一家即为我方。",
  ],
  adminOnly: ["An admin's key can change these.", "管理员密钥可以修改这些设置。"],
  saveSettings: ["Save settings", "保存设置"],
  saved: ["Saved", "已保存"],
  save: ["Save", "保存"],
  unsaved: ["Not saved", "尚未保存"],
  discard: ["Discard changes", "放弃修改"],
  discardText: ["What you have not saved will be lost.", "尚未保存的内容将会丢失。"],
  delete: ["Delete", "删除"],
  deleteText: ["New jobs will no longer be able to use it.", "新任务将不能再使用此清单。"],
  faults: ["Mend these first", "请先修正以下问题"],
  conflict: ["Someone else saved first", "他人已先行保存"],
  conflictText: [
    "{author} saved version {version} while you were editing. If you save, yours replaces it, and theirs stays among the versions.",
    "在你编辑期间，{author} 保存了第 {version} 版。继续保存将以你的内容为准，对方的版本仍保留在版本记录中。",
  ],
  saveAnyway: ["Save mine", "仍然保存"],
  add: ["Add a position", "添加要点"],
  newPosition: ["New position", "新要点"],
  noPositions: [
    "A position is one thing that you want of a contract.",
    "每个要点是对合同的一项要求。",
  ],
  remove: ["Remove", "移除"],
  furtherCase: ["A further case", "另一种情形"],
  off: ["Switched off", "已停用"],
  overBuiltin: [
    "This changes a built-in position. If you remove it, the built-in one applies again. To drop the check, untick “In use”.",
    "此要点修改的是内置要点，移除后将恢复按内置要点审查。如不需要此项检查，请取消勾选“启用”。",
  ],
  test: ["What to check", "审查什么"],
  subject: ["About", "审查对象"],
  words: ["Certain words", "特定词语"],
  wanted: ["What you want", "要求"],
  bounded: ["If it is there, it meets the standard", "如有约定，须符合标准"],
  linesHint: [
    "Every line must be there. Put | between words of which one will do.",
    "每一行都须出现；同一行中任一即可的词语用 | 分隔。",
  ],
  anyLineHint: ["Put | between words.", "多个词语用 | 分隔。"],
  boundHint: ["With its unit: 30%, 60 days, 1,000,000 yuan", "须带单位：30%、60日、100万元"],
  addFallback: ["Add a fallback", "添加让步方案"],
  finding: ["What the review says", "审查意见"],
  cure: ["What to propose to the other side", "向对方提出的修改"],
  wordingHint: [
    "{us} and {them} become the contract's names for the sides, and {standard} your standard.",
    "{us} 和 {them} 将替换为合同对我方和对方的称呼，{standard} 替换为审查标准。",
  ],
  oneLanguage: ["A text in one language serves for both.", "只填一种语言时，两种语言通用。"],
  more: ["When it applies, and finer points", "适用范围及更多设置"],
  anyKind: ["With none ticked, it is for all.", "不勾选则适用于所有类型。"],
  usual: ["As usual", "默认"],
  trial: ["Trial", "试运行"],
  trialText: [
    "See how stored contracts stand against what is in the form. Nothing is saved or changed.",
    "用表单中的当前内容审查已有合同，不会保存或改动任何内容。",
  ],
  findContract: ["Find a contract by name", "按名称查找合同"],
  noContracts: ["No contract was found. Add one in the inbox.", "未找到合同，请先在收件箱中添加。"],
  side: ["Acting for", "我方是"],
  sideHint: ["As in the job, or by our companies", "按任务设置或我方公司确定"],
  run: ["Try it", "开始试运行"],
  pickOne: ["Tick a contract first.", "请先勾选合同。"],
  stale: ["The form has changed since this trial.", "表单在此次试运行之后已有改动。"],
  actingFor: ["Acting for {side}", "我方：{side}"],
  protecting: ["For {side}", "保护{side}"],
  noSide: ["Which side is yours is not known", "未能确定我方是哪一方"],
  notApplied: ["{count} does not apply|{count} do not apply", "{count} 项不适用"],
  notAppliedText: [
    "The contract is of another kind or law, is silent on what is not required, or does not meet a condition.",
    "合同类型或适用法律不符、未涉及非必备的事项，或不满足适用条件。",
  ],
  POSITION_OUTCOME_OFF: ["Off", "不符合"],
  POSITION_OUTCOME_MISSING: ["Missing", "未约定"],
  POSITION_OUTCOME_NOT_UNDERSTOOD: ["Not understood", "未能判断"],
  POSITION_OUTCOME_FALLBACK: ["Fallback", "可让步"],
  POSITION_OUTCOME_STANDARD: ["Standard", "符合"],
  versions: ["Versions", "版本记录"],
  restoredFrom: ["as version {version}", "恢复自第 {version} 版"],
  restore: ["Restore", "恢复"],
  restoreText: [
    "Version {version} is saved again as the newest. What you have not saved will be lost.",
    "第 {version} 版将另存为最新版本，尚未保存的内容将会丢失。",
  ],
  older: ["Show older", "显示更早版本"],
  upload: ["Playbook", "审查清单"],
  uploadDefault: ["The default", "默认"],
});

/** @type {Record<string, Record<string, [string, string]>>} The values of each key that has few. */
const VALUES = {
  kinds: {
    sale: ["Sale", "买卖"],
    service: ["Services", "服务"],
    software: ["Software", "软件"],
    lease: ["Lease", "租赁"],
    loan: ["Loan", "借款"],
    guarantee: ["Guarantee", "担保"],
    employment: ["Employment", "劳动"],
    personal_service: ["Personal services", "劳务"],
    construction: ["Construction", "建设工程"],
    nda: ["Non-disclosure", "保密"],
    licence: ["Licence", "许可"],
    distribution: ["Distribution", "经销"],
    cooperation: ["Cooperation", "合作"],
    ancillary: ["Supplement", "补充协议"],
    other: ["Other", "其他"],
  },
  protects: {
    us: ["Our side", "我方"],
    each: ["Each side in turn", "分别保护每一方"],
    both: ["Neither in particular", "不区分哪一方"],
    a: ["Party A", "甲方"],
    b: ["Party B", "乙方"],
    payer: ["The payer", "付款方"],
    payee: ["The payee", "收款方"],
    customer: ["The customer", "客户"],
    supplier: ["The supplier", "供应方"],
    landlord: ["The landlord", "出租人"],
    tenant: ["The tenant", "承租人"],
    lender: ["The lender", "贷款人"],
    borrower: ["The borrower", "借款人"],
    creditor: ["The creditor", "债权人"],
    guarantor: ["The guarantor", "保证人"],
    employer: ["The employer", "用人单位"],
    worker: ["The worker", "劳动者"],
    discloser: ["The discloser", "披露方"],
    recipient: ["The recipient", "接收方"],
  },
  law: { any: ["Any", "不限"], chinese: ["Chinese law", "中国法"], other: ["Another", "其他法律"] },
  severity: {
    high: ["High", "高"],
    medium: ["Medium", "中"],
    low: ["Low", "低"],
    info: ["For information", "提示"],
  },
  edit: {
    comment: ["Only comment", "只加批注"],
    value: ["Change the figure to the standard", "把数值改为标准值"],
    words: ["Replace the words found", "替换找到的词语"],
    phrase: ["Replace their phrase", "替换所在分句"],
    sentence: ["Replace the sentence", "替换整句"],
    after: ["Add to the sentence", "在句后补充"],
    clause: ["Insert a new clause", "新增条款"],
  },
  by: {
    us: ["We", "我方"],
    them: ["They", "对方"],
    both: ["Both", "双方"],
    unknown: ["Not said", "未写明"],
  },
  modality: {
    must: ["Must", "应当"],
    may: ["May", "有权"],
    must_not: ["Must not", "不得"],
    need_not: ["Need not", "无须"],
  },
  within: {
    phrase: ["In one phrase", "同一分句"],
    sentence: ["In one sentence", "同一句"],
    paragraph: ["In one paragraph", "同一段"],
    clause: ["In one clause", "同一条"],
    title: ["In the contract's title", "合同标题中"],
  },
  negated: { yes: ["Yes", "是"], no: ["No", "否"], any: ["Either", "不限"] },
  sides: { us: ["Our side", "我方"], them: ["Their side", "对方"], both: ["Both", "双方"] },
  forums: {
    us: ["Ours", "我方所在地"],
    them: ["Theirs", "对方所在地"],
    claimant: ["The claimant's", "原告所在地"],
    defendant: ["The defendant's", "被告所在地"],
    other: ["Elsewhere", "其他地点"],
  },
};

/** @param {string} key A key of `VALUES`. @returns {[string, string][]} Values with their words. */
export function valuesOf(key) {
  const at = language() === "zh" ? 1 : 0;
  return Object.entries(VALUES[key]).map(([value, words]) => [value, words[at]]);
}

/** @param {string | { zh: string, en: string } | undefined} text */
export function inLanguage(text) {
  return typeof text === "object" ? text[language() === "zh" ? "zh" : "en"] : (text ?? "");
}

/** @param {Playbook} playbook */
export function titleOf({ name, title_zh, title_en }) {
  return inLanguage({ zh: title_zh, en: title_en }) || name;
}
