// Risks, what needs a person's eye, the model's claims, and how each check ended.

import { cause } from "../../../ui/causes.js";
import { h } from "../../../core/dom.js";
import { dateTime } from "../../../core/format.js";
import { wording } from "../../../core/wording.js";
import { badge, field, select } from "../../../ui/controls.js";
import { notice } from "../../../ui/states.js";
import { coverage, nothingRaised } from "./coverage.js";
import { askCorrection } from "./decisions.js";
import { proposals } from "./edits.js";
import { card, cardSection, countStanding, rulingOf, section, unmatchedSection } from "./items.js";
import { citations } from "./links.js";
import { favoursUs, groupsOf, sidePicker } from "./parties.js";
import { say as sayPanel } from "./words.js";

const TONES = {
  SEVERITY_HIGH: "bad",
  SEVERITY_MEDIUM: "warn",
  SEVERITY_LOW: null,
  SEVERITY_INFO: "info",
};

const say = wording({
  cure: ["What to do", "建议"],
  note: ["Internal note", "内部提示"],
  basis: ["Basis", "依据"],
  absence: [
    "There is nothing to quote: the risk is that something is absent.",
    "此风险在于内容缺失，故无原文可引。",
  ],
  message: ["What is wrong", "问题说明"],
  severity: ["Severity", "等级"],
  undecided: ["Needs a person's eye", "需人工核对"],
  cannotTell: ["Cannot tell", "无法判断"],
  unsureNumber: ["OCR is unsure", "识别存疑"],
  withdrawn: ["Withdrawn after a correction", "更正后已撤回"],
  claims: ["From the model, checked against the text", "模型意见（已核对原文）"],
  unverified: ["From the model, not borne out by the text", "模型意见（未能在原文中核实）"],
  summary: ["Summary", "摘要"],
  signatures: ["Digital signatures", "电子签名"],
  signer: ["Signer", "签署人"],
  changedSince: ["Changed since signing", "签署后有改动"],
  SIGNATURE_STATUS_TRUSTED: ["Intact and trusted", "完整且可信"],
  SIGNATURE_STATUS_UNTRUSTED: ["Intact, from no trusted root", "完整，但证书不受信任"],
  SIGNATURE_STATUS_REVOCATION_UNCHECKED: ["Intact, revocation not checked", "完整，未核实是否吊销"],
  SIGNATURE_STATUS_REVOKED: ["Certificate revoked", "证书已吊销"],
  SIGNATURE_STATUS_BROKEN: ["Broken", "已损坏"],
  SIGNATURE_STATUS_UNVERIFIED: ["Not verified", "未能验证"],
  notice: [
    "Pincite assists a review. It is not legal advice.",
    "Pincite 仅供辅助审查，不构成法律意见。",
  ],
});

export function risksTab(side) {
  const { analysis } = side.desk;
  const count = countStanding(analysis.findings.filter((one) => !favoursUs(analysis, one)));
  const moved = analysis.findings.filter((one) => one.decision?.ruled_on);
  const doubts = undecidedIn(analysis).length + moved.length;
  // A contract's side is chosen here, even if nothing has been raised yet.
  const leads = analysis.sides.length > 0;
  return { name: "risks", label: sayPanel("risks"), count, doubts, leads, draw: () => panel(side) };
}

function panel(side) {
  const { analysis } = side.desk;
  const { findings, withdrawn, summary, signatures } = analysis;
  const describe = (finding) => findingLook(side.desk, finding);
  const drawFinding = (finding, key) => {
    const look = describe(finding);
    const isRaised = finding.against && finding.id && !favoursUs(analysis, finding) && rulingOf(finding) !== "RULING_REJECTED";
    if (isRaised && side.openItem === key) look.details.push(proposals(side.desk, finding));
    return card(side, finding, key, look);
  };
  const drawWithdrawn = (finding, key) =>
    card(side, finding, key, { ...describe(finding), tone: "faded", unmatched: true });
  const drawClaim = (claim, key) => claimCard(side, claim, key);
  return [
    sidePicker(side.desk),
    groupsOf(analysis).map((group) =>
      cardSection(side, `findings ${group.name}`, group.title, group.findings, drawFinding),
    ),
    !findings.length && nothingRaised(analysis, side.desk.job.digest),
    undecided(side),
    cardSection(side, "claims", say("claims"), summary?.claims ?? [], drawClaim),
    cardSection(side, "unverified", say("unverified"), summary?.unverified ?? [], drawClaim),
    cardSection(side, "withdrawn", say("withdrawn"), withdrawn, drawWithdrawn),
    unmatchedSection(side, "findings", describe),
    signatures.length > 0 && section(say("signatures"), signatures.map(signatureCard)),
    summarySection(summary),
    coverage(analysis),
    h("p.hint", say("notice")),
  ];
}

export function findingLook(desk, finding) {
  const title = finding.title || finding.rule;
  const notes = ["cure", "basis", "note"].filter((name) => finding[name]);
  const severities = Object.keys(TONES).map((severity) => [severity, sayPanel(severity)]);
  const controls = () => [
    field(
      say("message"),
      h("textarea", { name: "value", rows: 4, required: true, value: finding.message }),
    ),
    field(say("severity"), select({ name: "severity", value: finding.severity }, severities)),
  ];
  return {
    lead: badge(sayPanel(finding.severity), TONES[finding.severity]),
    title,
    summary: finding.message,
    details: [
      citations(desk, finding.related),
      !finding.evidence.length && !finding.related.length && h("p.hint", say("absence")),
      h(
        "dl.notes",
        notes.map((name) => [h("dt", say(name)), h("dd", finding[name])]),
      ),
    ],
    correct: () => askCorrection(desk, finding, title, controls()),
  };
}

/** Checks that could not tell, and numbers that OCR doubts. */
function undecidedIn({ validation, document }) {
  const checks =
    validation?.checks.filter(({ verdict }) => verdict === "VERDICT_CANNOT_TELL") ?? [];
  return [...checks, ...(document?.doubtful ?? []).map((number) => ({ evidence: [number] }))];
}

function undecided(side) {
  const draw = (item, key) => {
    const look = item.rule
      ? { title: item.title || item.rule, summary: item.message, doubt: say("cannotTell") }
      : { title: item.evidence[0].quote, doubt: say("unsureNumber") };
    return card(side, item, key, look);
  };
  return cardSection(side, "undecided", say("undecided"), undecidedIn(side.desk.analysis), draw);
}

export function claimCard(side, claim, key) {
  const title = claim.field ? `${claim.field}: ${claim.text}` : claim.text;
  const doubt = claim.rejection && sayPanel("unverified");
  return card(side, claim, key, { title, summary: claim.rejection, doubt, tone: "claim" });
}

function signatureCard({ signer, status, signed_at, changed_since, detail }) {
  const tone =
    {
      SIGNATURE_STATUS_TRUSTED: "good",
      SIGNATURE_STATUS_REVOCATION_UNCHECKED: "warn",
      SIGNATURE_STATUS_UNTRUSTED: "warn",
    }[status] ?? "bad";
  const marks = [badge(say(status), tone), changed_since && badge(say("changedSince"), "bad")];
  return h(
    "article.item",
    h("div.item-head", h("strong.grow", signer || say("signer")), h("span.item-marks", marks)),
    h("p.hint", [signed_at && dateTime(signed_at), cause(detail)].filter(Boolean).join(" · ")),
  );
}

/** The rules' own summary only repeats the risks above. */
function summarySection(summary) {
  const text = summary?.origin === "SUMMARY_ORIGIN_MODEL" && h("p.item.summary", summary.text);
  const fallback = summary?.fallback_reason && notice("warn", cause(summary.fallback_reason));
  return text || fallback ? section(say("summary"), text, fallback || null) : null;
}
