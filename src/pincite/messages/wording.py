"""The words of a report, in English and Chinese."""

import re
from collections.abc import Iterable

_WORDS = {
    "facts": ("Facts", "要素"),
    "risks": ("Risks", "风险"),
    "no_risks": ("No rule found a risk.", "规则未发现风险。"),
    "no_risks_left": ("No risk stands after review.", "经复核，已无风险事项。"),
    "undecided": ("Needs a person's eye", "需人工核对"),
    "provisions": ("Key provisions", "主要条款"),
    "summary": ("Summary", "摘要"),
    "claims": ("From the language model, checked against the text", "模型意见（已核对原文）"),
    "unverified": (
        "{count} more of the model's claims were not borne out by the text, and are left out.",
        "另有 {count} 条模型意见未能在原文中核实，未予列出。",
    ),
    "no_answer": ("The documents do not say.", "文档中没有说明。"),
    "signatures": ("Digital signatures", "电子签名"),
    "text": ("The document", "原文"),
    "refused": ("Not read: {message}", "未能读取：{message}"),
    "item": ("Item", "项目"),
    "value": ("Value", "内容"),
    "place": ("Where", "位置"),
    "quote": ("Quote", "原文"),
    "more": ("… and {count} more", "……另有 {count} 处"),
    "severity": ("Severity", "等级"),
    "finding": ("Finding", "问题"),
    "cure": ("Cure", "建议"),
    "basis": ("Basis", "依据"),
    "labelled": ("{label}: {text}", "{label}：{text}"),
    "signer": ("Signer", "签署人"),
    "page": ("p. {page}", "第{page}页"),
    "pages": ("pp. {first}–{last}", "第{first}–{last}页"),
    "page_count_1": ("1 page", "共1页"),
    "page_count": ("{count} pages", "共{count}页"),
    "ocr_count": ("{count} by OCR", "{count}页经OCR识别"),
    "degraded_count": ("{count} by degraded OCR", "{count}页经降级OCR识别"),
    "unread_count": ("{count} unread", "{count}页未读取"),
    "outside_body": ("outside the body", "正文之外"),
    "doubtful": ("check this", "请核对"),
    "cannot_tell": ("Cannot tell", "无法判断"),
    "doubted": ("In doubt: {names}", "有待核实：{names}"),
    "missing": ("Not found: {names}", "未找到：{names}"),
    "doubtful_number": ("OCR is unsure of these numbers.", "以下数字识别存疑。"),
    "passed": ("Checks passed: {count}.", "已通过 {count} 项检查。"),
    "changed_since": ("changed since signing", "签署后有改动"),
    "report": ("Review report", "审查报告"),
    "contents": ("Contents", "目录"),
    "page_of": ("Page {page} of {count}", "第 {page} 页，共 {count} 页"),
    "SEVERITY_HIGH_count": ("High risk", "高风险"),
    "SEVERITY_MEDIUM_count": ("Medium risk", "中风险"),
    "SEVERITY_LOW_count": ("Low risk", "低风险"),
    "to_check": ("To check", "待核对"),
    "about": ("About this report", "报告说明"),
    "file": ("File", "文件"),
    "sha256": ("File's SHA-256", "文件 SHA-256"),
    "engine": ("Pincite's version", "Pincite 版本"),
    "packs": ("Rule packs' SHA-256", "规则包 SHA-256"),
    "model": ("Language model", "语言模型"),
    # What reviewers did
    "review": ("Review", "人工复核"),
    "unreviewed": ("This report holds no reviewer's decision.", "本报告不含人工复核意见。"),
    "set_aside": ("Set aside in review", "复核后排除的内容"),
    "withdrawn": (
        "No longer raised, since a reviewer changed a value that it rested on.",
        "复核人修改了所依据的内容，该风险不再成立。",
    ),
    "signed": ("{name}, {date}", "{name}，{date}"),
    "original": ("Pincite had said: {text}", "机器原结果：{text}"),
    "comment": ("Comment ({who}): {text}", "批注（{who}）：{text}"),
    "RULING_ACCEPTED": ("Accepted ({who})", "已确认（{who}）"),
    "RULING_REJECTED": ("Rejected ({who})", "已驳回（{who}）"),
    "RULING_CORRECTED": ("Corrected by a reviewer ({who})", "人工更正（{who}）"),
    "RULING_SUPPLIED": ("Added by a reviewer ({who})", "人工补充（{who}）"),
    "RULING_ACCEPTED_count": ("{count} accepted", "确认 {count} 项"),
    "RULING_REJECTED_count": ("{count} rejected", "驳回 {count} 项"),
    "RULING_CORRECTED_count": ("{count} corrected", "更正 {count} 项"),
    "RULING_SUPPLIED_count": ("{count} added", "补充 {count} 项"),
    "commented_count": ("{count} with comments", "批注 {count} 项"),
    # Annotations
    "unplaced": ("Findings with no place on a page", "无法定位到页面的问题"),
    # Registers
    "register": ("Register", "台账"),
    "row": ("No.", "序号"),
    "state": ("State", "状态"),
    "type": ("Type", "类型"),
    "page_total": ("Pages", "页数"),
    "currency": ("Currency", "币种"),
    "problem": ("Problem", "未完成原因"),
    "filed_title": ("Filed as", "归档标题"),
    "reference": ("Reference", "业务编号"),
    "job": ("Job", "任务编号"),
    "key_doubtful": ("Red: in doubt, so check it.", "红色：有待核实。"),
    "key_changed": ("Green: a reviewer's value.", "绿色：人工更正或补充。"),
    "JOB_STATE_QUEUED": ("Queued", "排队中"),
    "JOB_STATE_RUNNING": ("Being read", "处理中"),
    "JOB_STATE_SUCCEEDED": ("Read", "已完成"),
    "JOB_STATE_PARTIAL": ("Partly done", "部分完成"),
    "JOB_STATE_FAILED": ("Not read", "未能读取"),
    "JOB_STATE_CANCELLED": ("Cancelled", "已取消"),
    "notice": (
        "Pincite assists a review. It is not legal advice.",
        "本报告仅供辅助审查，不构成法律意见。",
    ),
    "SEVERITY_HIGH": ("High", "高"),
    "SEVERITY_MEDIUM": ("Medium", "中"),
    "SEVERITY_LOW": ("Low", "低"),
    "SEVERITY_INFO": ("Note", "提示"),
    "SEVERITY_UNSPECIFIED": ("Note", "提示"),
    "SIGNATURE_STATUS_TRUSTED": ("intact and trusted", "完整且可信"),
    "SIGNATURE_STATUS_UNTRUSTED": ("intact, from no trusted root", "完整，但证书不受信任"),
    "SIGNATURE_STATUS_BROKEN": ("broken", "已损坏"),
    "SIGNATURE_STATUS_UNVERIFIED": ("present, not verified", "存在，未能验证"),
    "CLAUSE_ROLE_PREFACE": ("opening", "首部"),
    "CLAUSE_ROLE_CONTENTS": ("contents", "目录"),
    "CLAUSE_ROLE_ANNEX": ("annex", "附件"),
    "CLAUSE_ROLE_SIGNATURES": ("signatures", "签署栏"),
}

# Periods and rates are normalised in English, whatever the document's language.
_PERIOD = re.compile(r"([\d.]+) (working day|day|week|month|year|hour)s?")
_RATE = re.compile(r"([\d.]+%) per (day|week|month|year)")
_CHINESE_UNITS = {
    "working day": "个工作日",
    "day": "日",
    "week": "周",
    "month": "个月",
    "year": "年",
    "hour": "小时",
}


class Wording:
    def __init__(self, language: str) -> None:
        self.language = "zh" if language == "zh" else "en"

    def __call__(self, name: str, /, **values: object) -> str:
        return _WORDS[name][self.language == "zh"].format(**values)

    def listed(self, parts: Iterable[str]) -> str:
        return ("、" if self.language == "zh" else ", ").join(parts)

    def value(self, normalised: str) -> str:
        """A field's value as a reader of this language writes it."""
        if self.language == "zh" and (period := _PERIOD.fullmatch(normalised)):
            return period[1] + _CHINESE_UNITS[period[2]]
        if self.language == "zh" and (rate := _RATE.fullmatch(normalised)):
            return f"每{_CHINESE_UNITS[rate[2]].removeprefix('个')}{rate[1]}"
        return normalised
